"""What to drill next."""

from collections.abc import Mapping, Sequence

from geoplay.atlas.maps import Map
from geoplay.games.drill_questions import Kind, askable
from geoplay.learning.answers import Answer
from geoplay.learning.memory import Memory, Standing, Topic, memories

#: With the misses that come round again, this many questions take about five minutes.
LENGTH = 15
#: Room that is kept for new places, however many are due.
NEW = 3


def next_places(answers: Sequence[Answer], map: Map, kind: Kind, now: float) -> list[str]:
    """Missed and due places, then a few new ones. Any room left goes to more of each, then to the rest."""
    known = memories(answers, now, Topic.of(kind))
    # A place that was missed in some other way is a good one to meet the flag or capital of.
    missed = {answer.code for answer in answers if not answer.right}
    codes = _weakest_first(known, map, kind)
    due = [code for code in codes if known[code].due]
    new = sorted((code for code in codes if not known[code].recall), key=lambda code: code not in missed)
    resting = sorted(codes, key=lambda code: known[code].standing is Standing.MASTERED)
    return list(dict.fromkeys([*due[: LENGTH - NEW], *new[:NEW], *due, *new, *resting]))[:LENGTH]


def shaky_places(answers: Sequence[Answer], map: Map, kind: Kind, now: float) -> list[str]:
    """One drill's worth of the shaky places, and no others."""
    known = memories(answers, now, Topic.of(kind))
    codes = _weakest_first(known, map, kind)
    return [code for code in codes if known[code].standing is Standing.SHAKY][:LENGTH]


def _weakest_first(known: Mapping[str, Memory], map: Map, kind: Kind) -> list[str]:
    """Among equals the better-known place comes first, judged by its people and its size."""

    def order(code: str) -> tuple[bool, bool, bool, float, float]:
        memory, place = known[code], map.places[code]
        fame = max(place.population, 1) * max(place.area_km2, 1) ** 0.5
        return not memory.missed, not memory.due, not memory.stumbled, memory.recall, -fame

    return sorted(askable(map, kind), key=order)
