"""Who leads a live quiz. Only questions that have been revealed count."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from geoplay.rooms.live_quiz import LiveQuiz, Poll
from geoplay.rooms.teams import TEAMS, Team

#: The lowest rank that is shown between questions.
LEADERS = 5


@dataclass(frozen=True)
class Score:
    """A pupil's or a team's. `rank` is one more than the number who have more."""

    id: str
    name: str
    score: int
    gained: int
    rank: int
    team: Team | None = None


@dataclass(frozen=True)
class Record:
    """One pupil's own part."""

    points: int
    right: int
    asked: int
    #: How many of the latest were right in a row.
    streak: int


def polls_of(live: LiveQuiz, contestant: str) -> list[Poll]:
    """Those that a pupil is marked on: all from the first that they were there for."""
    first = next((at for at, poll in enumerate(live.polls) if contestant in poll.contestants), None)
    return [] if first is None else live.polls[first:]


def record_of(live: LiveQuiz, contestant: str) -> Record:
    points = [_points(poll, contestant) for poll in polls_of(live, contestant)]
    streak = len(list(takewhile(bool, reversed(points))))
    return Record(sum(points), sum(map(bool, points)), len(points), streak)


def pupils(live: LiveQuiz) -> list[Score]:
    members = [] if live.settings.on_board else live.room.members
    return _ranked(
        [(one.id, one.nickname, [_points(p, one.id) for p in live.polls], None) for one in members]
    )


def teams(live: LiveQuiz) -> list[Score]:
    """For each question a team gets the mean of those who were there, so its size does not matter."""
    rows = []
    for number, team in enumerate(TEAMS[: live.settings.teams]):
        if ids := {id for id, its in live.teams.items() if its == number} - live.room.removed:
            points = [_mean([_points(poll, id) for id in ids & poll.contestants]) for poll in live.polls]
            rows.append((str(number), team.shown, points, team))
    return _ranked(rows)


def standings(live: LiveQuiz) -> list[Score]:
    return teams(live) if live.settings.teams else pupils(live)


def leaders(live: LiveQuiz) -> list[Score]:
    """Every team, or the first few pupils. However small the class, whoever is last is not among those."""
    everyone = standings(live)
    if live.settings.teams or not everyone:
        return everyone
    lowest = max(1, min(LEADERS, everyone[-1].rank - 1))
    return [one for one in everyone if one.score and one.rank <= lowest]


def pointed_at(live: LiveQuiz, poll: Poll) -> Counter[str | None]:
    """How many took each place for the answer. ``None`` is for answers that are not on the map."""
    answers = (one for id, one in poll.answers.items() if id not in live.room.removed)
    return Counter(poll.question.code if one.right else one.said for one in answers)


def _points(poll: Poll, contestant: str) -> int:
    return poll.answers[contestant].points if contestant in poll.answers else 0


def _mean(points: Sequence[int]) -> int:
    return (2 * sum(points) + len(points)) // (2 * len(points)) if points else 0


def _ranked(rows: Sequence[tuple[str, str, list[int], Team | None]]) -> list[Score]:
    rows = sorted(rows, key=lambda row: -sum(row[2]))
    totals = [sum(row[2]) for row in rows]
    return [
        Score(id, name, total, sum(points[-1:]), totals.index(total) + 1, team)
        for (id, name, points, team), total in zip(rows, totals, strict=True)
    ]
