"""The challenge cards, and for each clue the states that give it and the states that it fits."""

from collections import defaultdict
from collections.abc import Sequence

from data.state_cards.clues import true_sentences
from data.state_cards.facts import State
from data.tabular import Disagreement, rows
from geoplay.atlas.lines import line
from geoplay.text.phrases import to_data

# Words of a state's name that tell nothing on their own.
_COMMON_WORDS = {"new", "north", "south", "west", "island"}

Holders = dict[tuple[str, str], set[str]]
"""Codes of states, by topic and sentence."""


def deck(states: Sequence[State]) -> dict[str, object]:
    true_of: Holders = defaultdict(set)
    given_by: Holders = defaultdict(set)
    for state in states:
        for topic, sentences in true_sentences(state).items():
            for sentence in sentences:
                true_of[topic, sentence].add(state.card.code)
                if not gives_away(sentence, state.card.name):
                    given_by[topic, sentence].add(state.card.code)
    for row in rows("state_cards/clue_rulings"):
        # A row with no id adds states to a clue that the cards have given.
        clue = line(f"clue/{row['id']}") if row["id"] else row["clue"]
        true_of[row["topic"], clue].update(row["true_of"].split())
        given_by[row["topic"], clue].update(row["given_by"].split())
    topics = {}
    for row in rows("state_cards/clue_topics"):
        given = {text: codes for (topic, text), codes in sorted(given_by.items()) if topic == row["id"]}
        if silent := {state.card.code for state in states}.difference(*given.values()):
            raise Disagreement(
                f"{sorted(silent)} have no clue on {row['id']}: add one to state_cards/clue_rulings.csv."
            )
        topics[row["id"]] = [
            [_codes(codes, true_of[row["id"], text]), to_data(text)] for text, codes in given.items()
        ]
    cards = [{key: row[key] for key in ("id", "kind", "topics")} for row in rows("state_cards/challenges")]
    return {"challenges": cards, "topics": topics}


def gives_away(sentence: str, name: str) -> bool:
    return any(word in sentence.lower() for word in set(name.lower().split()) - _COMMON_WORDS)


def _codes(givers: set[str], true_of: set[str]) -> str:
    """For example "MO / KS": those that give a clue, then any others that it fits."""
    return " / ".join(" ".join(sorted(codes)) for codes in (givers, true_of - givers) if codes)
