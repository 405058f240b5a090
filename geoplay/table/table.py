"""The table that serves every game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Generic

from geoplay.engine.game import AnyGame, Card, IllegalMove, Move, NotCounted
from geoplay.store import StoreError
from geoplay.table.clock import Clock, Countdown, KernelClock
from geoplay.table.saves import Save

#: Seconds that a bot waits before it acts, so that people can follow it.
BOT_PAUSE = 1.8
#: Seconds between notes of a running clock. A page that is reloaded may go without saying so.
NOTE_EVERY = 1.0


class Table(Generic[AnyGame]):
    """Runs one game. Every action names the `step` that it answers, so a late or doubled one does nothing.

    `pace` multiplies the time that the rules allow, and ``None`` turns the clock off.
    Time passes only between `resume` and `pause`, which is while somebody is looking.
    With `waits_for_page`, the time for each question starts only when it has been `shown`.
    """

    def __init__(
        self,
        game: AnyGame,
        *,
        bots: Mapping[str, Callable[[Any], Move]] | None = None,
        pace: float | None = 1.0,
        clock: Clock | None = None,
        waits_for_page: bool = False,
        save: Save | None = None,
    ) -> None:
        self.game = game
        self.bots = dict(bots or {})
        self.pace = pace
        self.save = save
        self.step = 0
        #: The cards that are waiting to be read, the open one first.
        self.cards: list[Card] = []
        #: The events of the latest move, or why the latest try did not count.
        self.news: Sequence[Any] = ()
        self.on_change: Callable[[], None] = lambda: None
        clock = clock or KernelClock()
        self.countdown = Countdown(clock, self._time_out)
        self._bot_wait = Countdown(clock, self.move_for_bot)
        self._card_wait = Countdown(clock, self._next_card)
        self._note_wait = Countdown(clock, self._note_and_run_on)
        self._waits_for_page = waits_for_page
        #: Whether the clock is waiting to hear that the question is on screen.
        self.unseen = False
        #: How often in a row the clock has run out.
        self.time_outs = 0
        self._paused = True
        self._closed = False
        self._question = -1
        self._by_bot = False
        game.watchers.append(self._moved)
        if save:
            save.on_overtaken = self._overtaken
        self._take_in(save.last_move if save and not game.over else ())

    def view(self, seat: Any) -> Any:
        """All that a seat may know. With the cards and the news, it is all that its screen is drawn from."""
        return self.game.view(seat)

    @property
    def seats(self) -> Sequence[str]:
        return self.game.seats

    @property
    def turn(self) -> str:
        return self.game.turn

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def question(self) -> int:
        return self.game.question

    @property
    def card(self) -> Card | None:
        return self.cards[0] if self.cards else None

    @property
    def seconds(self) -> float | None:
        """The whole time allowed for what is asked now."""
        allowed = self.game.seconds
        return None if allowed is None or self.pace is None else allowed * self.pace

    @property
    def cards_close_themselves(self) -> bool:
        return False

    @property
    def awaits_person(self) -> bool:
        return not (self._closed or self.game.over or self.card or self.game.turn in self.bots)

    def act(self, step: int, move: Move) -> None:
        """Make a person's move, if it is their turn and they are in time."""
        if step != self.step or not self.awaits_person:
            return
        if self._overdue:
            self._time_out()
            return
        self.time_outs = 0
        try:
            outcome = self.game.make(move)
        except IllegalMove as refusal:
            outcome = NotCounted(str(refusal))
        if isinstance(outcome, NotCounted):
            self.news = (outcome,)
            self.on_change()

    def open_card(self, card: Card) -> None:
        """Stop the game for something that the players asked to read."""
        if self._overdue:
            self._time_out()
        if self.card is None:
            self.cards = [card]
            self._changed()

    def close_card(self, step: int) -> None:
        if step == self.step and self.card is not None:
            self._next_card()

    def _next_card(self) -> None:
        closed, *rest = self.cards
        self.lay(rest)
        if self.countdown.left is not None and self.is_the_games(closed):
            self.countdown.set(self.countdown.left + self.game.card_bonus)
        self._changed()

    def recall_clock(self) -> None:
        """Put back the time that was left. The clock has run, so the last move's cards have been read."""
        if self.save and (left := self.save.time_left) is not None:
            self.countdown.set(left)
            self.lay([card for card in self.cards if not self.is_the_games(card)])

    def restart_clock(self) -> None:
        self._question = -1
        self._wind()
        self._run()

    def catch_up(self) -> None:
        """Take in what other pages have done."""
        moves = self.save.catch_up() if self.save else []
        for move in moves:
            self._take_in(move)
        if moves:
            self._changed()

    def shown(self, step: int) -> None:
        if step == self.step and self.card is None:
            self.unseen = False
            self._run()

    def pause(self) -> None:
        self._paused = True
        self._run()
        self._note_clock()

    def resume(self) -> None:
        self._paused = False
        self._run()

    def close(self) -> None:
        """Leave the game as it stands, with nothing ticking. A closed table stays closed."""
        self._closed = True
        self.pause()
        if self._moved in self.game.watchers:
            self.game.watchers.remove(self._moved)

    def _moved(self, events: Sequence[Any]) -> None:
        if self.save and not self.save.write(events, by_person=not self._by_bot):
            self._overtaken()
        else:
            self._take_in(events)
            self._changed()

    def _overtaken(self) -> None:
        """Another page moved first, or a room's store failed. The game has been wound back."""
        assert self.save
        with suppress(StoreError):
            self.save.catch_up()
        self._question = -1
        self._take_in(self.save.last_move)
        self._changed()

    def is_the_games(self, card: Card) -> bool:
        """As against one that the players asked for, such as a pause."""
        return any(card is event for event in reversed(self.game.events))

    def _take_in(self, events: Sequence[Any]) -> None:
        self.news = events
        self.lay(self._cards_after(events))
        self._wind()

    def _cards_after(self, events: Sequence[Any]) -> list[Card]:
        return [event for event in events if isinstance(event, Card)]

    def _note_clock(self) -> None:
        if self.save and self.countdown.left not in (None, self.seconds):
            self.save.time_left = self.countdown.left

    def _note_and_run_on(self) -> None:
        self._note_clock()
        self._run()

    def lay(self, cards: list[Card]) -> None:
        """Put these cards in place of those that were waiting."""
        self.cards = cards
        self._card_wait.set(cards[0].closes_after if cards else None)

    def close_card_soon(self, seconds: float) -> None:
        """Have the open card close by itself, unless it is going to."""
        if self.card and self._card_wait.left is None:
            self._card_wait.set(seconds)
            self._run()

    def _wind(self) -> None:
        if self._question != self.game.question:
            self._question = self.game.question
            self.countdown.set(self.seconds)
            self.unseen = self._waits_for_page
        self._bot_wait.set(self._patience())

    def _patience(self) -> float | None:
        """Seconds until a bot takes the turn, if one does."""
        return BOT_PAUSE if self.game.turn in self.bots else None

    def _changed(self) -> None:
        self.step += 1
        self._run()
        self.on_change()

    def _run(self) -> None:
        watched = not (self._paused or self._closed)
        running = watched and not (self.card or self.game.over)
        self.countdown.run(running and not self.unseen)
        if self._note_wait.left is None and self._notes_clock:
            self._note_wait.set(NOTE_EVERY)
        self._note_wait.run(self.countdown.running)
        self._bot_wait.run(running)
        self._card_wait.run(watched)

    @property
    def _notes_clock(self) -> bool:
        return self.save is not None

    @property
    def _overdue(self) -> bool:
        """A busy kernel can deliver a click before the alarm that was due first."""
        return self.countdown.left == 0 and not self._closed

    def _time_out(self) -> None:
        self.time_outs += 1
        self.game.time_out()

    def move_for_bot(self) -> None:
        seat = self.game.turn
        move = self._bot_for(seat)(self.game.view(seat))
        self._by_bot = True
        try:
            self.game.make(move)
        finally:
            self._by_bot = False

    def _bot_for(self, seat: str) -> Callable[[Any], Move]:
        return self.bots[seat]
