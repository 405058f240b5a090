"""The challenge cards, and for each clue the states that give it and the states that it fits."""

from collections import defaultdict
from collections.abc import Sequence

from data.state_cards.clues import true_sentences
from data.state_cards.facts import State
from data.tabular import Disagreement, rows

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
        true_of[row["topic"], row["clue"]].update(row["true_of"].split())
        given_by[row["topic"], row["clue"]].update(row["given_by"].split())
    topics = {}
    for row in rows("state_cards/clue_topics"):
        given = {text: codes for (topic, text), codes in sorted(given_by.items()) if topic == row["id"]}
        if silent := {state.card.code for state in states}.difference(*given.values()):
            raise Disagreement(
                f"{sorted(silent)} have no clue on {row['id']}: add one to state_cards/clue_rulings.csv."
            )
        clues = {text: _codes(codes, true_of[row["id"], text]) for text, codes in given.items()}
        topics[row["id"]] = {"label": row["label"], "clues": clues}
    return {"challenges": rows("state_cards/challenges"), "topics": topics}


def gives_away(sentence: str, name: str) -> bool:
    return any(word in sentence.lower() for word in set(name.lower().split()) - _COMMON_WORDS)


def _codes(givers: set[str], true_of: set[str]) -> str:
    """For example "MO / KS": those that give a clue, then any others that it fits."""
    return " / ".join(" ".join(sorted(codes)) for codes in (givers, true_of - givers) if codes)
