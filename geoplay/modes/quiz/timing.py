"""A quiz's stopwatch. It is the table's countdown read backwards, so it is paused and saved alike."""

from __future__ import annotations

from geoplay.engine.game import Card
from geoplay.modes.quiz.rules import Quiz
from geoplay.table import Clock, Table
from geoplay.table.saves import Save

#: Seconds that each question is wound up to: longer than any page stays open, and within a browser's timers.
WOUND_TO = 1_000_000.0
#: A question that was seen and then paused counts as at least this long, or a pause would be free thought.
PAUSED_QUESTION = 10
#: Nobody reads a question in less.
GLIMPSE = 0.2


class TimedTable(Table[Quiz]):
    def __init__(self, save: Save, clock: Clock | None) -> None:
        assert isinstance(save.game, Quiz)
        super().__init__(save.game, pace=save.setup.pace, clock=clock, save=save)
        self.game.stopwatch = lambda: self.spent if self.countdown.running else None
        # A room shows a game again without resuming it.
        if save.time_left is not None:
            self.recall_clock()

    @property
    def seconds(self) -> float | None:
        return None if self.pace is None or self.game.over else WOUND_TO

    @property
    def spent(self) -> float | None:
        """Seconds for which this question has been on show."""
        return None if self.countdown.left is None else round(WOUND_TO - self.countdown.left, 2)

    def open_card(self, card: Card) -> None:
        if (self.spent or 0) > GLIMPSE:
            self._charge_for_pause()
        super().open_card(card)

    def recall_clock(self) -> None:
        """A question with no note was left within a second, unless the quiz or a lesson still hid it."""
        super().recall_clock()
        if not self.card and (self.game.events or (self.spent or 0) > GLIMPSE):
            self._charge_for_pause()

    def retry(self) -> Quiz:
        return self.game.retry()

    def _charge_for_pause(self) -> None:
        if self.spent is not None and self.spent < PAUSED_QUESTION:
            self.countdown.set(WOUND_TO - PAUSED_QUESTION)
            self._note_clock()

    def _time_out(self) -> None:
        self.game.skip()
