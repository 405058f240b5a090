import random
import re
from collections import Counter

import pytest

from geoplay.atlas.clues import Kind, challenge_deck, clues, fitting, topic_label, topic_of
from geoplay.atlas.state_cards import state_cards
from tests.atlas.clue_reader import is_true

CARDS = state_cards()
TOPICS = sorted({topic for challenge in challenge_deck() for topic in challenge.topics})
SENTENCES = sorted({clue for topic in TOPICS for code in CARDS for clue in clues(topic, code)})


def offered(challenge, code):
    return [clue for topic in challenge.topics for clue in clues(topic, code)]


def test_the_deck_has_forty_cards_and_a_quarter_of_each_kind():
    deck = challenge_deck()
    kinds = Counter(challenge.kind for challenge in deck)
    assert len({challenge.id for challenge in deck}) == len(deck) >= 40
    assert all(4 * kinds[kind] >= len(deck) for kind in Kind)


@pytest.mark.parametrize("challenge", challenge_deck(), ids=lambda challenge: challenge.id)
def test_every_card_has_a_true_clue_for_every_state_that_does_not_spell_its_name(challenge):
    for code, card in CARDS.items():
        telling_word = card.name.removesuffix(" Island").split()[-1].lower()
        for topic in challenge.topics:
            assert clues(topic, code), (topic, code)
            for clue in clues(topic, code):
                assert is_true(clue, card), (code, clue)
                assert telling_word not in clue.lower(), (code, clue)
                assert code in fitting(clue)
                assert topic_of(clue) == topic


@pytest.mark.parametrize("challenge", challenge_deck(), ids=lambda challenge: challenge.id)
def test_each_kind_of_card_leaves_the_choice_to_the_right_player(challenge):
    assert len({topic_label(topic) for topic in challenge.topics}) == len(challenge.topics)
    if challenge.kind == Kind.OPPONENT_CHOOSES:
        assert sum(len(offered(challenge, code)) >= 2 for code in CARDS) >= 45
    else:
        assert (len(challenge.topics) == 1) == (challenge.kind == Kind.NAMED)
        assert all(len(clues(topic, code)) == 1 for topic in challenge.topics for code in CARDS)


@pytest.mark.slow
def test_a_clue_fits_exactly_the_states_that_it_is_true_of():
    same_species = {
        "Its state bird is the black-capped chickadee.": {"ME"},
        "Its state flower is the wild prairie rose.": {"IA"},
        "Its state flower is the wild rose.": {"GA", "ND"},
        "Its state flower is the wood violet.": {"IL", "NJ", "RI"},
    }
    for clue in SENTENCES:
        true_of = {code for code, card in CARDS.items() if is_true(clue, card)}
        assert fitting(clue) == true_of | same_species.get(clue, set()), clue


@pytest.mark.parametrize(
    "slip",
    [
        r"^(?!It |Its |One of its )",
        r"[^.]$|\.\.|  | [,.]|[{}_]|None",
        r"\ba [aeiouAEIOU]|\ban [^aeiouAEIOU]|\b[Tt]he [Tt]he\b",
        r"\bone (letter|word|state|time zone)s",
        r"\b(two|three|four|five|six|seven|eight|nine|ten|\d+) (letter|word|state|time zone)\b",
        r"electoral vote\b",
        r"(?<!1)[123]th|1[123](st|nd|rd)|[04-9](st|nd|rd)|first largest",
        r"the \w+ coasts|and \w+ coast\.",
        r".{75}",
    ],
)
def test_clues_read_as_good_english(slip):
    assert [clue for clue in SENTENCES if re.search(slip, clue)] == []


@pytest.mark.parametrize(
    ("topic", "code", "expected"),
    [
        ("neighbour", "HI", ["It borders no state."]),
        ("neighbour", "ND", ["It borders Minnesota.", "It borders Montana."]),
        ("neighbour-count", "ME", ["It borders exactly one state."]),
        ("capital", "IN", ["Its capital has the state's own name in it."]),
        ("largest-city", "MO", ["Its largest city is Kansas City."]),
        ("bird", "RI", ["Its state bird is a kind of chicken."]),
        ("bird", "UT", ["Its state bird is the California gull."]),
        ("president", "VT", ["It became a state while George Washington was president."]),
        ("area-rank", "TX", ["It is the second largest state by area."]),
        ("statehood-rank", "ME", ["It was the 23rd state to join the USA."]),
    ],
)
def test_examples(topic, code, expected):
    assert list(clues(topic, code)) == expected


def test_a_clue_fits_a_state_that_would_never_give_it():
    assert fitting("One of its five largest cities is Kansas City.") == {"KS", "MO"}
    assert "WV" in fitting("It borders Virginia.")


def test_a_sentence_from_another_edition_rules_out_nothing():
    assert fitting("Its state fish is the trout.") == set(CARDS)
    assert topic_of("Its state fish is the trout.") == ""


@pytest.mark.parametrize(("topic", "code"), [("bird", "DC"), ("fish", "OH")])
def test_there_are_no_clues_for_an_unknown_state_or_topic(topic, code):
    with pytest.raises(KeyError):
        clues(topic, code)


def clues_needed(code, rng):
    left = set(CARDS)
    for count, challenge in enumerate(rng.sample(challenge_deck(), len(challenge_deck())), 1):
        left &= fitting(rng.choice(offered(challenge, code)))
        if left == {code}:
            return count
    raise AssertionError(f"The whole deck does not tell {sorted(left)} apart.")


def test_a_state_usually_takes_two_to_four_clues_to_pin_down():
    rng = random.Random(1)
    needed = Counter(clues_needed(code, rng) for code in CARDS for _ in range(100))
    assert needed[2] + needed[3] + needed[4] > 0.6 * needed.total()
    assert needed[1] < 0.2 * needed.total()
