import json

import pytest

from data.capital_names.build import built
from geoplay.atlas.maps import MAP_NAMES, REGION_MAP_NAMES, load_map
from geoplay.atlas.names.capitals import FILE, City, read_city, suggest_capitals
from geoplay.atlas.places import place
from geoplay.atlas.shipped import read_bytes


def whose(text, asked, map="world"):
    city = read_city(text, place(asked), load_map(map))
    return city.of.code if isinstance(city, City) and city.is_capital else None


def test_the_built_names_are_those_of_the_table():
    assert json.loads(read_bytes(FILE)) == built()


@pytest.mark.parametrize("name", MAP_NAMES + REGION_MAP_NAMES)
def test_every_capital_is_read_as_its_own_places_in_any_case(name):
    places = [one for one in load_map(name).places.values() if one.capital]
    assert [one.code for one in places if whose(one.capital.upper(), one.code, name) != one.code] == []


def test_every_other_name_and_every_one_of_several_capitals_counts():
    for code, rows in built().items():
        for role, *names in rows:
            counts = {whose(name, code, _map_of(code)) == code for name in names}
            assert counts == {role in ("name", "capital")}, names


def _map_of(code):
    return next(name for name in MAP_NAMES + REGION_MAP_NAMES if code in load_map(name).places)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *[("Kiev", "UKR"), ("kyiv", "UKR"), ("Bogota", "COL"), ("Chisinau", "MDA"), ("ndjamena", "TCD")],
        *[("St Johns", "ATG"), ("St. George's", "GRD"), ("Washington DC", "USA"), ("Sana'a", "YEM")],
        *[("Wagadougou", "BFA"), ("Ljubliana", "SVN"), ("Rekjavik", "ISL"), ("Cape Twon", "ZAF")],
        *[("Paris, France", "FRA"), ("Luxembourg City", "LUX"), ("Djibouti", "DJI"), ("La Paz", "BOL")],
    ],
)
def test_typos_accents_and_other_true_names_count(text, code):
    assert whose(text, code) == code


def test_a_swapped_or_dropped_letter_counts_and_never_makes_another_places_capital():
    tries = [
        (one.code, slip)
        for one in load_map("world").places.values()
        if len(name := one.capital) > 5
        for at in range(1, len(name) - 1)
        for slip in (name[:at] + name[at + 1 :], name[:at] + name[at + 1] + name[at] + name[at + 2 :])
    ]
    read = [(code, slip, whose(slip, code)) for code, slip in tries]
    assert [slip for code, slip, found in read if found not in (code, None)] == ["Kingston"]
    assert sum(found == code for code, _, found in read) > 0.98 * len(read)


def test_no_capital_passes_for_another_countrys():
    countries = load_map("world").places.values()
    passed = [(a.code, b.capital) for a in countries for b in countries if whose(b.capital, a.code) == a.code]
    assert [pair for pair in passed if place(pair[0]).capital != pair[1]] == [("PSE", "Jerusalem")]


def test_a_countrys_name_is_not_a_typo_of_its_capital():
    countries = load_map("world").places.values()
    assert [one.name for one in countries if whose(one.name, one.code) and one.name != one.capital] == []


@pytest.mark.parametrize(("text", "name"), [("sydney", "Sydney"), ("New York", "New York City")])
def test_another_city_is_nobodys_capital(text, name):
    assert read_city(text, place("USA"), load_map("world")) == City(name)


@pytest.mark.parametrize("text", ["", ",", "qwerty", "dont know", "x" * 50_000, "<b>"])
def test_nonsense_names_nothing(text):
    assert read_city(text, place("FRA"), load_map("europe")) is None


def test_suggestions_are_of_the_whole_map_from_the_third_letter():
    europe = load_map("europe")
    assert (suggest_capitals("ber", europe), suggest_capitals("be", europe)) == (("Berlin", "Bern"), ())
