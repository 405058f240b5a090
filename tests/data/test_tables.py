"""The tables agree with one another and with the built files, so a forgotten rebuild is caught."""

import json

import pytest

from data.tabular import by_code, rows
from geoplay.atlas.maps import MAP_NAMES
from geoplay.atlas.places import all_countries, all_states, place


@pytest.mark.parametrize(
    "table",
    [
        "places/borders",
        "places/corrections",
        "places/doubts",
        "flags/exceptions",
        "maps/homes",
        "outlines/rivers",
        "outlines/territories",
        "outlines/transfers",
    ],
)
def test_every_exception_gives_its_reason(table):
    assert all(row["reason"].endswith(".") and None not in row for row in rows(table))


@pytest.mark.parametrize(
    "table",
    ["places/capital_notes", "places/corrections", "places/doubts", "maps/homes", "outlines/territories"],
)
def test_every_row_is_about_a_country(table):
    assert set(by_code(table)) <= set(all_countries())


def test_the_built_places_are_those_of_the_tables():
    for table, places in (("places/countries", all_countries()), ("places/states", all_states())):
        assert {row["code"]: row["name"] for row in rows(table)} == {c: p.name for c, p in places.items()}
    assert tuple(row["name"] for row in rows("maps/maps")) == MAP_NAMES


def test_every_correction_and_note_is_built_in():
    for row in rows("places/corrections"):
        built = getattr(place(row["code"]), row["field"])
        assert built == (row["value"] if isinstance(built, str) else json.loads(row["value"])), row
    assert all(row["note"] in place(row["code"]).facts for row in rows("places/capital_notes"))


def test_no_fact_states_a_doubted_figure():
    telltales = {"area_km2": "covers about", "population": "people live", "highest_point": "highest point"}
    for row in rows("places/doubts"):
        if telltale := telltales.get(row["field"]):
            assert not any(telltale in fact for fact in place(row["code"]).facts), row
