"""Questions about a place: which can be asked, and choices among which only one is right."""

import random
from dataclasses import dataclass

from geoplay.atlas.flags import flag_uri
from geoplay.atlas.maps import Map
from geoplay.atlas.places import Place
from geoplay.engine.game import Word

CHOICES = 4
#: Wrong choices are drawn from this many nearest places.
NEAR = 8
#: Flags that a small picture cannot fairly tell apart. Two of one group are never offered together.
LOOK_ALIKES = (
    ("ROU", "TCD"),
    ("IDN", "MCO"),
    ("LUX", "NLD"),
    ("AUS", "NZL"),
    ("CIV", "IRL"),
    ("GIN", "MLI"),
    ("BHR", "QAT"),
    ("NIC", "SLV"),
)


class DrillKind(Word):
    #: Find a named place on the map.
    FIND = "find"
    #: Name the place that glows.
    NAME = "name"
    FLAG = "flag"
    CAPITAL = "capital"


@dataclass(frozen=True)
class Question:
    kind: DrillKind
    code: str
    #: The places whose names or capitals are offered. Empty where the player taps or types.
    choices: tuple[str, ...] = ()

    @property
    def named(self) -> str | None:
        """Its place, if the question names it."""
        return self.code if self.kind in (DrillKind.FIND, DrillKind.CAPITAL) else None

    @property
    def glowing(self) -> str | None:
        return self.code if self.kind in (DrillKind.NAME, DrillKind.CAPITAL) else None

    @property
    def flag(self) -> str | None:
        return self.code if self.kind is DrillKind.FLAG else None


@dataclass(frozen=True)
class Deal:
    """The questions of a drill or a test, in the order that they are first asked."""

    map: str
    seed: str
    questions: tuple[Question, ...]


def percent_right(right: int, total: int) -> int:
    """To the nearest, but 100 only if all were right, and 0 only if none was."""
    nearest = (200 * right + total) // (2 * total)
    return min(max(nearest, min(right, 1)), 99 + (right == total))


def askable(map: Map, kind: DrillKind) -> list[str]:
    """The places of a map that can be asked about in this way."""
    if kind in (DrillKind.FIND, DrillKind.NAME):
        return list(map.codes)
    having = [place for place in map.places.values() if _has(place, kind)]
    return [place.code for place in having if any(_told_apart(place, other, kind) for other in having)]


def look_alikes(code: str) -> list[str]:
    return [other for group in LOOK_ALIKES if code in group for other in group if other != code]


def with_choices(question: Question, map: Map, dice: random.Random) -> Question:
    """The question, with its place among some near ones if it is a multiple choice."""
    kind, asked = question.kind, map.places[question.code]
    if kind in (DrillKind.FIND, DrillKind.NAME):
        return Question(kind, asked.code)
    near: list[Place] = []
    for code in _outwards(map, asked, dice):
        other = map.places[code]
        if _has(other, kind) and all(_told_apart(other, taken, kind) for taken in (asked, *near)):
            near.append(other)
        if len(near) == NEAR:
            break
    choices = [asked, *dice.sample(near, min(len(near), CHOICES - 1))]
    dice.shuffle(choices)
    return Question(kind, asked.code, tuple(choice.code for choice in choices))


def _has(place: Place, kind: DrillKind) -> bool:
    if kind is DrillKind.CAPITAL:
        return bool(place.capital)
    # A region's code may happen to be that of a country or a state.
    return place.kind != "region" and bool(flag_uri(place.code))


def _told_apart(one: Place, other: Place, kind: DrillKind) -> bool:
    if kind is DrillKind.FLAG:
        return other.code not in (one.code, *look_alikes(one.code))
    return not any(a.capital in f"{b.capital} {b.capital_note}" for a, b in ((one, other), (other, one)))


def _outwards(map: Map, start: Place, dice: random.Random) -> list[str]:
    """Every code, by borders crossed from `start`, and then overseas, its own continent first."""
    reached = [start.code]
    seen = set(reached)
    for code in reached:
        fresh = [other for other in map.neighbours[code] if other not in seen]
        reached += fresh
        seen.update(fresh)
    overseas = [code for code in map.codes if code not in seen]
    dice.shuffle(overseas)
    return reached + sorted(overseas, key=lambda code: map.places[code].continents != start.continents)
