"""The parts of the decks' build that need no downloads."""

from dataclasses import replace

import pytest

from data.state_cards.deck import deck, gives_away
from data.state_cards.differences import unexplained
from data.state_cards.facts import president_on, states
from data.state_cards.votes import electoral_votes
from data.tabular import Disagreement, rows
from geoplay.atlas.shipped import read_json
from geoplay.atlas.state_cards import state_cards

STATES = states()


def test_the_built_decks_are_those_of_the_tables():
    assert [state.card for state in STATES] == list(state_cards().values())
    assert deck(STATES) == read_json("clues.json")


def test_every_topic_is_on_a_card():
    used = {topic for row in rows("state_cards/challenges") for topic in row["topics"].split()}
    assert used == {row["id"] for row in rows("state_cards/clue_topics")}


def test_electoral_votes_follow_from_the_census():
    assert electoral_votes() == {code: card.electoral_votes for code, card in state_cards().items()}


def test_a_presidency_starts_on_its_first_day():
    assert [president_on(day) for day in ("1789-04-29", "1845-03-03", "1845-03-04")] == [
        "None yet",
        "John Tyler",
        "James K. Polk",
    ]


@pytest.mark.parametrize(
    ("sentence", "name", "verdict"),
    [
        ("Its capital is Indianapolis.", "Indiana", True),
        ("It borders West Virginia.", "Virginia", True),
        ("It borders North Carolina.", "South Carolina", True),
        ("It borders New York.", "New Jersey", False),
    ],
)
def test_a_telling_word_of_the_name_gives_a_state_away(sentence, name, verdict):
    assert gives_away(sentence, name) is verdict


def test_the_build_stops_when_a_state_is_left_with_nothing_to_say():
    first, *rest = STATES
    renamed = replace(first, card=replace(first.card, bird=f"{first.card.name} owl"))
    with pytest.raises(Disagreement, match=r"AK.*no clue on bird"):
        deck([renamed, *rest])


def test_a_new_difference_and_a_needless_row_are_both_reported():
    complaints = unexplained({("NJ", "larger place", "Edison"), ("OH", "year", "1903")})
    assert "OH year: 1903 differs from the second source." in complaints
    assert "VA larger place: Arlington needs no row in state_cards/differences.csv." in complaints
    assert not any("Edison" in complaint for complaint in complaints)


@pytest.mark.parametrize("table", ["state_cards/clue_rulings", "state_cards/differences"])
def test_every_exception_gives_its_reason(table):
    assert all(row["reason"].endswith(".") and None not in row for row in rows(table))
