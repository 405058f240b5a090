from collections import Counter

import pytest

from data.bingo.findings import Finding, Ruling, Verdict, settle
from data.tabular import Disagreement, by_code, rows
from geoplay.atlas.bingo_categories import bingo_categories
from geoplay.atlas.places import all_countries

AGREED = Finding(True, "The Gambia borders only Senegal.", second_opinion=True)
DISPUTED = Finding(True, "The Gambia borders only Senegal.", second_opinion=False)
CLOSE = Finding(True, "The Gambia borders only Senegal.", second_opinion=True, close=True)
ACCEPTED = {"GMB": Ruling(Verdict.FITS, "The Gambia borders only Senegal.")}


def test_a_finding_stands_when_the_sources_agree():
    assert settle("square", {"GMB": AGREED}, {}, []) == ACCEPTED


@pytest.mark.parametrize("finding", [DISPUTED, CLOSE])
def test_a_doubt_stops_the_build_until_a_table_answers_it(finding):
    with pytest.raises(Disagreement, match="square: GMB is in doubt"):
        settle("square", {"GMB": finding}, {}, [])
    assert settle("square", {"GMB": finding}, {}, ["GMB"]) == ACCEPTED
    rulings = {"GMB": Ruling(Verdict.ARGUABLE, "Sources differ.")}
    assert settle("square", {"GMB": finding}, rulings, []) == rulings


def test_a_note_on_a_difference_that_has_gone_stops_the_build():
    with pytest.raises(Disagreement, match="GMB has no difference"):
        settle("square", {"GMB": AGREED}, {}, ["GMB"])


def test_a_ruling_on_a_mistyped_code_stops_the_build():
    with pytest.raises(Disagreement, match="GAM is ruled on"):
        settle("square", {"GMB": AGREED}, {"GAM": ACCEPTED["GMB"]}, [])


def test_every_ruling_is_in_the_built_file():
    for row in rows("bingo/rulings"):
        category, code = bingo_categories()[row["category"]], row["code"]
        assert category.reasons[code] == row["reason"]
        assert (code in category.members) == (row["verdict"] == "fits")
        assert (code in category.arguable) == (row["verdict"] == "arguable")


@pytest.mark.parametrize("table", ["bingo/countries", "bingo/flags"])
def test_a_table_of_labels_has_every_country(table):
    assert list(by_code(table)) == list(all_countries())


def test_each_organisation_has_its_number_of_members():
    members = {(row["organisation"], row["code"]) for row in rows("places/memberships")}
    assert {code for _, code in members} <= set(all_countries())
    assert Counter(name for name, _ in members) == {"EU": 27, "euro": 21, "NATO": 32, "Commonwealth": 56}
