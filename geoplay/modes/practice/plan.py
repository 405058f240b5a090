"""What to drill next."""

import random
from collections.abc import Mapping, Sequence
from zlib import crc32

from geoplay.atlas.maps import Map
from geoplay.engine.answers import Answer, Topic
from geoplay.engine.game import new_seed
from geoplay.engine.mode import DealRequest, Revision
from geoplay.engine.questions import DrillKind, askable
from geoplay.learning.memory import Mastery, Memory, memories
from geoplay.modes.practice.rules import Drill
from geoplay.text import tr

#: With the misses that come round again, this many questions take about five minutes.
LENGTH = 15
#: Room that is kept for new places, however many are due.
NEW = 3
#: The most questions in a drill that a teacher sets.
SET_LENGTH = 20
KINDS = {Topic.PLACE: DrillKind.FIND, Topic.FLAG: DrillKind.FLAG, Topic.CAPITAL: DrillKind.CAPITAL}


def planned_drill(
    answers: Sequence[Answer], map: Map, kind: DrillKind, now: float, *, only_shaky: bool = False
) -> Drill | None:
    """A drill of the places that a player's record calls for, if there are any."""
    codes = (shaky_places if only_shaky else next_places)(answers, map, kind, now)
    seed = new_seed(None)
    random.Random(seed).shuffle(
        codes
    )  # In the plan's order, the biggest place left would always be the answer.
    return Drill(map, [(kind, code) for code in codes], seed) if codes else None


def revise(wish: Revision) -> Drill | None:
    return planned_drill(wish.answers, wish.map, KINDS[wish.topic], wish.now, only_shaky=wish.only_shaky)


def set_drill(request: DealRequest) -> Drill:
    map, kind = request.subject, DrillKind(request.option)
    places = request.places or askable(map, kind)
    if not places:
        raise ValueError(
            tr("The map of {map} has no flag questions. Choose another drill.", map=map.shown)
            if kind is DrillKind.FLAG
            else tr("The map of {map} has no capital questions. Choose another drill.", map=map.shown)
        )
    asked = random.Random(request.seed).sample(places, min(SET_LENGTH, len(places)))
    return Drill(map, [(kind, code) for code in asked], request.seed)


def next_places(answers: Sequence[Answer], map: Map, kind: DrillKind, now: float) -> list[str]:
    """Missed and due places, then a few new ones. Any room left goes to more of each, then to the rest."""
    known = memories(answers, now, Topic.of(kind))
    # A place that was missed in some other way is a good one to meet the flag or capital of.
    missed = {answer.code for answer in answers if not answer.right}
    codes = _weakest_first(known, map, kind)
    due = [code for code in codes if known[code].due]
    new = sorted((code for code in codes if not known[code].recall), key=lambda code: code not in missed)
    resting = sorted(codes, key=lambda code: known[code].mastery is Mastery.MASTERED)
    return list(dict.fromkeys([*due[: LENGTH - NEW], *new[:NEW], *due, *new, *resting]))[:LENGTH]


def shaky_places(answers: Sequence[Answer], map: Map, kind: DrillKind, now: float) -> list[str]:
    """One drill's worth of the shaky places, and no others."""
    known = memories(answers, now, Topic.of(kind))
    codes = _weakest_first(known, map, kind)
    return [code for code in codes if known[code].mastery is Mastery.SHAKY][:LENGTH]


def _weakest_first(known: Mapping[str, Memory], map: Map, kind: DrillKind) -> list[str]:
    """Among equals the better-known place comes first, judged by its people and its size.

    Rivers and ranges have neither, and are mixed, so that a first drill is not all deserts.
    """

    def order(code: str) -> tuple[bool, bool, bool, float, float, int]:
        memory, place = known[code], map.places[code]
        fame = max(place.population, 1) * max(place.area_km2, 1) ** 0.5
        return (
            not memory.missed,
            not memory.due,
            not memory.stumbled,
            memory.recall,
            -fame,
            crc32(code.encode()),
        )

    return sorted(askable(map, kind), key=order)
