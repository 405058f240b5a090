"""A test for a class: who may sit it and for how long, and what its teacher can change."""

from __future__ import annotations

import hashlib
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from geoplay.engine.attempt import Attempt, Opened, Overruled
from geoplay.engine.game import OnAMap, new_seed
from geoplay.engine.solo import PLAYER
from geoplay.school import attempts
from geoplay.school.assignments import Assignment
from geoplay.school.attempts import SavedAttempt
from geoplay.school.library import Library
from geoplay.store import Header, Learner, StoreError, classes, codec
from geoplay.store.classes import Pupil
from geoplay.table.saves import Save
from geoplay.table.setup import Seat, Setup
from geoplay.text import tr

MOST_MINUTES = 600


@dataclass(frozen=True)
class Limit:
    """An assignment's `settings`."""

    minutes: int | None = None


@dataclass(frozen=True)
class Arrangement:
    """What is kept for one pupil."""

    #: Added to the limit of each attempt that they have yet to begin.
    extra_minutes: int = 0
    attempts: int = 1
    #: Whether the last of those was allowed when the test was already closed.
    late: bool = False


def limit_of(minutes: int | None) -> str:
    """The `settings` of a test with this time limit."""
    return codec.dumps(Limit(None if minutes is None else _checked(minutes)))


class Exam:
    """An assignment that is a test. What is refused raises ValueError, with words for the teacher."""

    def __init__(self, assignment: Assignment) -> None:
        if not assignment.test:
            raise ValueError(f"{assignment.title!r} is not a test. Assign it with test=True.")
        self.assignment, self.store = assignment, assignment.store

    @property
    def minutes(self) -> int | None:
        """The time limit, if there is one."""
        settings = self.assignment.settings
        limit: Limit = codec.loads(Limit, settings) if settings else Limit()
        return limit.minutes

    @property
    def is_begun(self) -> bool:
        return bool(attempts.headers(self.store, self.assignment.code))

    def limit(self, minutes: int | None) -> None:
        """Set the time limit, or with ``None`` take it away."""
        if self.is_begun:
            raise ValueError(tr("The time limit can’t change once a pupil has begun."))
        self.assignment.keep_settings(limit_of(minutes))

    def sitting(self, pupil: Pupil) -> Sitting:
        return self._sitting(pupil, self.assignment.arrangements().get(pupil.id, ""))

    def sittings(self) -> list[Sitting]:
        """Those of the class, and of pupils who began it and have left the class."""
        pupils = {one.id: one for one in classes.pupils_of(self.store, self.assignment.class_id)}
        pupils = {id: one for id, one in pupils.items() if not one.removed}
        for header in sorted(attempts.headers(self.store, self.assignment.code), key=lambda one: one.id):
            if (id := _pupil_of(header)) not in pupils and (gone := classes.pupil_with(self.store, id)):
                pupils[id] = gone
        kept = self.assignment.arrangements()
        return [self._sitting(pupil, kept.get(id, "")) for id, pupil in pupils.items()]

    def paper(self) -> Attempt:
        """Its questions, in an order that nothing on a page gives away."""
        game = self.assignment.game
        assert game and game.its_mode.test
        dealt, _ = game.deal(Library(self.store), "Pupil")
        assert isinstance(dealt, OnAMap)
        return attempts.attempt_type()(dealt.map, game.its_mode.test(dealt), new_seed(None))

    def _sitting(self, pupil: Pupil, kept: str) -> Sitting:
        return Sitting(self, pupil, _arrangement(kept), list(self._logs(pupil)))

    def _logs(self, pupil: Pupil) -> Iterator[Header]:
        for number in count():
            if not (header := self.store.header(_log_id(self.assignment, pupil, number))):
                return
            yield header


@dataclass(frozen=True)
class Sitting:
    """One pupil's side of a test, as it stood when it was read. The last of its `logs` counts."""

    exam: Exam
    pupil: Pupil
    arrangement: Arrangement
    logs: list[Header]

    @classmethod
    def of(cls, save: Save) -> Sitting | None:
        """That of an attempt, unless its test or its pupil has been deleted."""
        assignment = Assignment.with_code(save.store, save.setup.code)
        pupil = classes.pupil_with(save.store, _pupil_of(save.header))
        return Exam(assignment).sitting(pupil) if assignment and pupil else None

    @property
    def may_begin(self) -> bool:
        assignment, pupil = self.exam.assignment, self.pupil
        is_in_class = pupil.class_id == assignment.class_id and not pupil.removed
        is_open = not assignment.closed or self.arrangement.late
        return is_in_class and is_open and len(self.logs) < self.arrangement.attempts

    @property
    def is_released(self) -> bool:
        """Whether the pupil may see the verdicts. Never while they have an attempt to finish or to come."""
        is_done = bool(self.logs) and self.logs[-1].finished and not self.may_begin
        return self.exam.assignment.closed and is_done

    @property
    def minutes(self) -> int | None:
        """The limit of the next attempt."""
        return self.exam.minutes and self.exam.minutes + self.arrangement.extra_minutes

    def attempt(self, number: int = -1) -> SavedAttempt:
        """It is ended first, if that is due. Raises StoreError if it is damaged."""
        attempt = SavedAttempt(Save.load(self.exam.store, self.logs[number]))
        if not attempt.game.over:
            attempt.change(lambda game: game.ending_at(time.time(), closing=self.closes(game)))
            if attempt.game.over and self.exam.assignment.closed:
                attempt.remember(released=True)
        return attempt

    def closes(self, game: Attempt) -> bool:
        return self.exam.assignment.closed and not game.is_late

    def begin(self) -> str:
        """The id of a new attempt. Two pages that both begin get the same one."""
        if not self.may_begin:
            raise ValueError(tr("You can’t start this test now. Ask your teacher."))
        assignment, store, pupil, now = self.exam.assignment, self.exam.store, self.pupil, time.time()
        game = self.exam.paper()
        game.replay([Opened(now, self.minutes and now + 60 * self.minutes, assignment.closed)])
        seat = Seat(pupil.nickname, player=pupil.nickname, owner=pupil.owner)
        setup = Setup({PLAYER: seat}, pace=None, code=assignment.code)
        id = _log_id(assignment, pupil, len(self.logs))
        if problem := Save.begin(store, pupil.owner, game, setup, id, pupil.nickname).problem:
            raise StoreError(problem)
        return id

    def give_time(self, minutes: int = 5) -> None:
        """Add to the pupil's limit. An attempt that ended with questions left goes on, closed test or not."""
        extra = _checked(minutes)
        if self.may_begin or not self.logs:
            self._arrange(extra_minutes=min(self.arrangement.extra_minutes + extra, MOST_MINUTES))
            return
        attempt = self.attempt()
        if not attempt.can_go_on:
            raise ValueError(tr("This attempt can’t go on. Allow a retake instead."))
        attempt.remember(released=False)
        late = self.exam.assignment.closed
        attempt.change(
            lambda game: (
                game.going_on(time.time(), 60 * extra, late=late) if game.has_questions_left else None
            )
        )

    def allow_retake(self) -> None:
        """One more attempt, closed test or not. The earlier one counts until it is begun."""
        if self.logs and not self.attempt().game.over:
            raise ValueError(tr("This pupil is still taking the test."))
        self._arrange(attempts=len(self.logs) + 1, late=self.exam.assignment.closed)

    def withdraw_retake(self) -> None:
        self._arrange(attempts=max(len(self.logs), 1), late=False)

    def overrule(self, code: str, right: bool, number: int = -1) -> None:
        """Count the question about this place as right, or as wrong."""
        attempt = self.attempt(number) if self.logs else None
        asked = [question.code for question in attempt.game.deal.questions] if attempt else []
        if not attempt or code not in asked:
            raise ValueError(f"{self.pupil.name} has had no question about {code!r}.")
        at = asked.index(code)
        attempt.change(lambda game: Overruled(at, bool(right)) if game.verdicts[at].right != right else None)
        if self.exam.assignment.closed and attempt.game.over:
            attempt.remember(released=True)

    def _arrange(self, **changes: int | bool) -> None:
        self.exam.assignment.arrange(
            self.pupil.id,
            lambda kept: codec.dumps(replace(_arrangement(kept), **changes)),  # type: ignore[arg-type]
        )


def _arrangement(kept: str) -> Arrangement:
    arrangement: Arrangement = codec.loads(Arrangement, kept) if kept else Arrangement()
    return arrangement


def _log_id(assignment: Assignment, pupil: Pupil, number: int) -> str:
    """The store keeps one log with an id, which is what holds a pupil to one attempt."""
    return "t" + hashlib.sha256(f"{assignment.id}/{pupil.id}/{number}".encode()).hexdigest()[:28]


def _pupil_of(header: Header) -> str:
    return Learner(header.owner, header.player).pupil


def _checked(minutes: int) -> int:
    if type(minutes) is not int or not 0 < minutes <= MOST_MINUTES:
        raise ValueError(tr("Give a whole number of minutes from 1 to {most}.", most=MOST_MINUTES))
    return minutes
