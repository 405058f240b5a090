"""What brings a player back: the places that are due, and the run of days on which they have played."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo

from geoplay.atlas.maps import Map
from geoplay.engine.answers import Answer, Topic
from geoplay.learning.map_choice import map_for
from geoplay.learning.memory import memories


@dataclass(frozen=True)
class Due:
    map: Map
    topic: Topic
    count: int


def most_due(answers: Sequence[Answer], now: float) -> Due | None:
    """The shipped map and the topic with the most to go over, since a drill is of one map and one topic."""
    found = []
    for topic in Topic:
        if codes := {code for code, memory in memories(answers, now, topic).items() if memory.due}:
            map = map_for(codes)
            found.append(Due(map, topic, len(codes & map.places.keys())))
    return max((due for due in found if due.count), key=lambda due: due.count, default=None)


def run_of_days(answers: Sequence[Answer], today: date, zone: tzinfo | None) -> int:
    """The days in a row with an answer, up to today. A run that reaches yesterday is not yet over."""
    played = {datetime.fromtimestamp(answer.at, zone).date() for answer in answers}
    last = today if today in played else today - timedelta(1)
    return next(days for days in range(len(played) + 1) if last - timedelta(days) not in played)
