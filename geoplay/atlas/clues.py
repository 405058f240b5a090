"""GeoChallenge's challenge cards, and the clues that they call for.

Every sentence is worked out from the state cards by the data build. docs/state-cards.md lists the topics.
"""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any

from geoplay.atlas import place_phrases  # noqa: F401 (it words the names in clues)
from geoplay.atlas.clue_wording import SPELLING
from geoplay.atlas.lines import about_english_names, line
from geoplay.atlas.shipped import read_json
from geoplay.atlas.state_cards import state_cards
from geoplay.text.phrases import from_data, shown


class Kind(StrEnum):
    """Who picks the clue: the card itself, the guesser who drew it, or the clue-giver."""

    NAMED = "named"
    YOU_CHOOSE = "you-choose"
    OPPONENT_CHOOSES = "opponent-chooses"


@dataclass(frozen=True)
class Challenge:
    id: str
    kind: Kind
    title: str
    """What the card says."""
    topics: tuple[str, ...]

    @property
    def is_about_spelling(self) -> bool:
        """Whether it can call for a clue about an English name."""
        return not SPELLING.isdisjoint(self.topics)


@dataclass(frozen=True)
class _Clue:
    says: str
    topic: str
    true_of: frozenset[str]
    withheld_by: frozenset[str]
    """States that it is true of but that never give it, such as one whose name it would spell."""


@cache
def challenge_deck() -> tuple[Challenge, ...]:
    return tuple(
        Challenge(
            card["id"], Kind(card["kind"]), line(f"challenge/{card['id']}"), tuple(card["topics"].split())
        )
        for card in _built()["challenges"]
    )


def topic_label(topic: str) -> str:
    """A few words for a button."""
    return line(f"topic/{topic}")


@cache
def clues(topic: str, code: str) -> tuple[str, ...]:
    """The true sentences on this topic that a state's holder may give. There is always one at least."""
    if code not in state_cards():
        raise KeyError(f"No state has the code {code!r}.")
    return tuple(clue.says for clue in _on(topic) if code in clue.true_of - clue.withheld_by)


def shown_clue(clue: str) -> str:
    """In the current language. An old save's sentence that is no longer in the deck stays as it is."""
    return shown(known.says if (known := _clues().get(clue)) else clue)


def shown_topic(topic: str) -> str:
    label = shown(topic_label(topic))
    return about_english_names(label) if topic in SPELLING else label


def shown_challenge(title: str, topics: Collection[str]) -> str:
    words = shown(next((card.title for card in challenge_deck() if card.title == title), title))
    return words if SPELLING.isdisjoint(topics) else about_english_names(words)


def fitting(clue: str) -> frozenset[str]:
    """Every state that a clue is true of. A sentence from another edition of the deck rules out none."""
    known = _clues().get(clue)
    return known.true_of if known else frozenset(state_cards())


def topic_of(clue: str) -> str:
    """The topic of a clue, or "" for a sentence from another edition of the deck."""
    known = _clues().get(clue)
    return known.topic if known else ""


@cache
def _built() -> Any:
    return read_json("clues.json")


@cache
def _clues() -> dict[str, _Clue]:
    """A phrase equals its English, so this finds an old save's sentence too."""
    return {clue.says: clue for topic in _built()["topics"] for clue in _on(topic)}


@cache
def _on(topic: str) -> tuple[_Clue, ...]:
    found = []
    for states, says in _built()["topics"][topic]:
        givers, _, others = states.partition(" / ")
        withheld_by = frozenset(others.split())
        found.append(_Clue(from_data(says), topic, withheld_by.union(givers.split()), withheld_by))
    return tuple(found)
