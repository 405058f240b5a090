from geoplay.modes.geograb.tactics import best_claims
from tests.modes.geograb.positions import after


def test_a_rich_pocket_is_preferred_to_a_bigger_place() -> None:
    view = after("Poland", "Greece").view("red")
    assert best_claims(view, ["UKR", "SWE", "FRA"])[0] == "FRA"
    view = after("Portugal").view("blue")
    assert view.worth["UKR"] > view.worth["ESP"]
    assert best_claims(view, ["UKR", "ESP"]) == ["ESP", "UKR"]


def test_a_claim_that_hands_the_opponent_a_pocket_is_avoided() -> None:
    view = after().view("red")
    assert view.worth["PRT"] > view.worth["MLT"]
    assert best_claims(view, ["PRT", "MLT"]) == ["MLT", "PRT"]


def test_every_candidate_is_ranked_even_when_few_are_looked_ahead_from() -> None:
    view = after("Chile", "Kenya", map="world").view("red")
    assert sorted(best_claims(view, view.open)) == sorted(view.open)
