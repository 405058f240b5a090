"""The saved attempts at a test, and what closing it does to them."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import suppress

from geoplay.engine.attempt import Attempt, Ended, Ending, Event, Opened
from geoplay.engine.registry import all_modes
from geoplay.store import Header, Learner, Store, StoreError
from geoplay.table.saves import Save
from geoplay.table.setup import Setup

#: The jotting that says that an attempt's answers have been shown.
SEEN = "seen"


class SavedAttempt:
    def __init__(self, save: Save) -> None:
        assert isinstance(save.game, Attempt)
        self.save, self.game = save, save.game

    @property
    def was_reviewed(self) -> bool:
        return SEEN in self.save.notes.jottings()

    def note_review(self) -> None:
        self.save.notes.jot(SEEN, ["answers"])

    @property
    def can_go_on(self) -> bool:
        """Not once its pupil has seen the answers."""
        return self.game.has_questions_left and not self.was_reviewed

    def change(self, decide: Callable[[Attempt], Event | None]) -> None:
        """Add an event from outside its table. If the pupil has just moved, decide afresh."""
        self.save.catch_up()
        while event := decide(self.game):
            self.game.replay([event])
            if self.save.write([event]):
                break
            self.save.catch_up()
        if self.save.problem:
            raise StoreError(self.save.problem)

    def remember(self, *, released: bool) -> None:
        """Have the pupil's own record hold its answers as they stand, or none of them."""
        header, answers = self.save.header, self.game.answers
        moments = {self.game.began or 0, *(answer.at for answer in answers)}
        self.save.store.replace_answers(
            Learner(header.owner, header.player), self.game.mode, moments, answers if released else ()
        )


def attempt_type() -> type[Attempt]:
    return next(mode.game for mode in all_modes().values() if mode.game and issubclass(mode.game, Attempt))


def headers(store: Store, code: str) -> list[Header]:
    return [header for header in store.tagged(Setup(code=code).tag) if header.kind == attempt_type().mode]


def close(store: Store, code: str) -> None:
    """End those that are under way, and let every one into its pupil's memory."""
    for attempt in _readable(store, code):
        attempt.change(lambda game: game.ending_at(time.time(), closing=True))
        attempt.remember(released=True)


def reopen(store: Store, code: str) -> None:
    """Those that the closing ended go on with the time that they had, unless their answers were seen."""
    for attempt in _readable(store, code):
        attempt.remember(released=False)
        if attempt.can_go_on:
            attempt.change(_resumed)


def _resumed(game: Attempt) -> Opened | None:
    match game.ended:
        case Ended(why=Ending.CLOSED):
            return game.going_on(time.time())
    return None


def _readable(store: Store, code: str) -> Iterator[SavedAttempt]:
    for header in headers(store, code):
        loaded = None
        with suppress(StoreError):  # One damaged save must not keep the whole class waiting.
            loaded = Save.load(store, header)
        if loaded:
            yield SavedAttempt(loaded)
