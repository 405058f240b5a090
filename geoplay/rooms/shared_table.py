"""A table at which each seat has a kernel of its own.

Every kernel runs the clock and the bots, and tries to save what they do. The store takes the first entry
for each move and refuses the rest, so nothing happens twice and no one kernel is needed.
"""

from __future__ import annotations

import time
from collections.abc import Collection, Sequence
from typing import Any, cast

from geoplay.engine.game import AnyGame, Card
from geoplay.engine.levels import Level
from geoplay.engine.mode import Bot
from geoplay.table.clock import Clock
from geoplay.table.saves import Save
from geoplay.table.setup import bot_for
from geoplay.table.table import Table

#: Seconds that a card is open on every device in a timed game, so that all the clocks agree.
READING = 5.0
#: With no clock, the seconds after which the computer takes one turn for a person who is here, or away.
PATIENCE, PATIENCE_WHEN_AWAY = 90.0, 10.0
#: The unread cards that are kept for a player who has fallen behind.
BACKLOG = 3


class SharedTable(Table[AnyGame]):
    def __init__(self, save: Save, seat: str, clock: Clock | None = None) -> None:
        self.seat = seat
        self.setup = save.setup
        self._away: Collection[str] = ()
        game, setup = cast(AnyGame, save.game), save.setup
        super().__init__(game, bots=setup.bots(game), pace=setup.pace, clock=clock, save=save)
        # Somebody who comes back joins the clock where it has got to.
        if self.seconds is not None and not self.card:
            self.countdown.set(max(1.0, self.seconds - max(0.0, time.time() - save.header.updated)))
        self.resume()

    @property
    def awaits_person(self) -> bool:
        return super().awaits_person and self.game.turn == self.seat

    @property
    def cards_close_themselves(self) -> bool:
        return self.seconds is not None

    def reseat(self, handed_over: Collection[str], away: Collection[str]) -> None:
        """Say which people's seats the computer has, and which people are not at their page."""
        before = set(self.bots), self._patience()
        self.bots = self.setup.bots(self.game) | {
            seat: bot_for(self.game, seat, Level.MEDIUM) for seat in handed_over
        }
        self._away = away
        if self._patience() != before[1]:
            self._bot_wait.set(self._patience())
            self._run()
        if set(self.bots) != before[0]:
            self._changed()

    def open_card(self, card: Card) -> None:
        if not self.cards_close_themselves:
            super().open_card(card)

    def close_card(self, step: int) -> None:
        if not self.cards_close_themselves:
            super().close_card(step)

    def pause(self) -> None:
        """The others play on."""
        self._run()

    def lay(self, cards: list[Card]) -> None:
        super().lay(cards)
        if cards and self.cards_close_themselves:
            self._card_wait.set(READING)

    @property
    def _notes_clock(self) -> bool:
        return False

    def _cards_after(self, events: Sequence[Any]) -> list[Card]:
        unread = [] if self.cards_close_themselves or self.game.seconds else self.cards
        return [*unread, *super()._cards_after(events)][-BACKLOG:]

    def _patience(self) -> float | None:
        if self.game.turn in self.bots or self.seconds is not None:
            return super()._patience()
        return PATIENCE_WHEN_AWAY if self.game.turn in self._away else PATIENCE

    def _bot_for(self, seat: str) -> Bot:
        return self.bots.get(seat) or bot_for(self.game, seat, Level.EASY)
