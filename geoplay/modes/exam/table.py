"""The table of an attempt. Its time runs on whether or not anybody is looking."""

from __future__ import annotations

import time
from contextlib import suppress

from geoplay.engine.attempt import Attempt, Ending, Verdict
from geoplay.engine.game import Move
from geoplay.school.attempts import SavedAttempt
from geoplay.school.exams import Sitting
from geoplay.store import StoreError
from geoplay.table import Clock, Table
from geoplay.table.saves import Save


class AttemptTable(Table[Attempt]):
    def __init__(self, save: Save, clock: Clock | None) -> None:
        assert isinstance(save.game, Attempt)
        super().__init__(save.game, pace=None, clock=clock, save=save)
        self.saved = SavedAttempt(save)
        self._is_reviewed = self.saved.was_reviewed
        #: The step at which its answers last went into the pupil's memory.
        self._remembered = -1
        self.game.now = lambda: time.time()
        #: As it was last read. It is ``None`` if the test has been deleted.
        self.sitting: Sitting | None = None
        self.refresh()

    @property
    def seconds_left(self) -> float | None:
        until = self.game.until
        return None if until is None or self.over else max(0, until - time.time())

    @property
    def ending(self) -> Ending | None:
        return self.game.ended.why if self.game.ended else None

    @property
    def is_released(self) -> bool:
        return self.over and bool(self.sitting and self.sitting.is_released)

    @property
    def verdicts(self) -> list[Verdict]:
        """None until the test is closed and the pupil has asked. Its screen has no other way to them."""
        return self.game.verdicts if self.is_released and self._is_reviewed else []

    def review(self) -> None:
        """It is noted, since whoever has seen the answers cannot be let back into the attempt."""
        self.refresh()
        if self.is_released:
            self.saved.note_review()
            self._is_reviewed = self.saved.was_reviewed

    def act(self, step: int, move: Move) -> None:
        """More time from the teacher must not cost the answer that was on its way."""
        question = self.question if step == self.step else None
        self.refresh()
        if question == self.question:
            super().act(self.step, move)
            self._remember()

    def refresh(self) -> None:
        """Take in what the teacher and other pages have done, and end the attempt if that is due."""
        with suppress(StoreError):  # The pupil goes on, and their answers wait to be saved.
            self.catch_up()
            self.sitting = Sitting.of(self.saved.save)
        closing = bool(self.sitting and self.sitting.closes(self.game))
        if ending := self.game.ending_at(time.time(), closing=closing):
            self.game.end(ending)
        self._remember()

    def _remember(self) -> None:
        """For an attempt that ends when the test is already closed."""
        is_due = self.over and not self.saved.save.is_waiting
        if is_due and self.sitting and self.sitting.exam.assignment.closed and self._remembered != self.step:
            with suppress(StoreError):
                self.saved.remember(released=True)
                self.sitting, self._remembered = Sitting.of(self.saved.save), self.step
