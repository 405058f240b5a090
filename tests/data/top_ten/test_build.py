"""The checks that keep a doubtful category out, and the tables against the built file."""

import pytest

from data.tabular import by_code, rows
from data.top_ten.ranking import Ranking, Unsettled, require_same
from geoplay.atlas.places import all_states, place
from geoplay.atlas.shipped import read_json
from geoplay.atlas.top_ten_categories import top_ten_categories

TWELVE = ["AK", "AL", "AR", "AZ", "CA", "CO", "CT", "DE", "FL", "GA", "HI", "IA"]
VALUES = {code: 1200.0 - 100 * index for index, code in enumerate(TWELVE)}


def test_ties_share_a_rank_and_are_boxed_by_name():
    ranking = Ranking(VALUES | {"AL": 1200}, most_first=True)
    assert list(ranking.ranks.items())[:3] == [("AL", 1), ("AK", 1), ("AR", 3)]


def test_the_least_can_come_first():
    assert Ranking(VALUES, most_first=False).order == TWELVE[::-1]


def test_a_tie_for_tenth_is_refused():
    with pytest.raises(Unsettled, match="Georgia and Hawaii tie"):
        Ranking(VALUES | {"HI": 300}, most_first=True).require_gap("1%")


@pytest.mark.parametrize(("enough", "too_much"), [("1%", "2%"), ("5", "6")])
def test_tenth_must_lead_eleventh_by_the_gap(enough, too_much):
    ranking = Ranking(VALUES | {"HI": 295}, most_first=True)
    ranking.require_gap(enough)
    with pytest.raises(Unsettled, match="too close"):
        ranking.require_gap(too_much)


def test_a_second_source_may_reorder_the_ten_but_not_change_them():
    ranking = Ranking(VALUES, most_first=True)
    ranking.require_agreement("the almanac", {"GA": 5000})
    with pytest.raises(Unsettled, match="the almanac, Iowa would displace Georgia"):
        ranking.require_agreement("the almanac", {"IA": 301})


def test_a_second_list_must_name_the_same_places():
    require_same(["AK", "AL"], "the almanac", ["AL", "AK"])
    with pytest.raises(Unsettled, match="changes for Alabama and Iowa"):
        require_same(["AK", "AL"], "the almanac", ["AK", "IA"])


def test_every_row_is_built_as_written_or_left_out_with_a_reason():
    left_out = {row["name"]: row["reason"] for row in read_json("top-ten.json")["left_out"]}
    candidates = rows("top_ten/ranked") + rows("top_ten/unranked")
    offered = {row["id"]: row for row in candidates if row["name"] not in left_out}
    assert set(offered) == set(top_ten_categories())
    assert len(offered) + len(left_out) == len(candidates) + len(rows("top_ten/left_out"))
    assert all(reason.endswith(".") for reason in left_out.values())
    for key, row in offered.items():
        built = top_ten_categories()[key]
        assert (built.name, built.map) == (row["name"], row["map"])
        assert built.rule.startswith(row["rule"])


@pytest.mark.parametrize(
    ("key", "field"), [("largest-countries", "area_km2"), ("most-people-usa", "population")]
)
def test_ranks_follow_the_atlas_as_it_is_now(key, field):
    figures = [getattr(place(code), field) for code in top_ten_categories()[key].ranks]
    assert figures == sorted(figures, reverse=True)


def test_every_state_has_a_date_in_the_year_that_its_facts_give():
    assert set(by_code("places/statehood")) == set(all_states())
    for code, row in by_code("places/statehood").items():
        assert f"{place(code).name} became a state in {row['date'][:4]}." in place(code).facts
