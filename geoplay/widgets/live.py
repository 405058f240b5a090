"""A running game, for a notebook to observe and to drive."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, Protocol, Self
from uuid import uuid4

import traitlets

from geoplay.engine.game import Game, IllegalMove, Move
from geoplay.school.languages import browsers_language, checked
from geoplay.school.session import Session
from geoplay.table import Clock, Setup, Table
from geoplay.table.clock import KernelClock
from geoplay.table.setup import computer_seats
from geoplay.text import tr, translatable
from geoplay.widgets.bare_host import BareHost
from geoplay.widgets.cells import close_with_running_cell
from geoplay.widgets.presses import PressGuard
from geoplay.widgets.retrying import Retrying
from geoplay.widgets.screen import Host
from geoplay.widgets.spoken import SpokenClock, spoken
from geoplay.widgets.stage import Action
from geoplay.widgets.table_screen import AGAIN, STOP, Pause, TableScreen

#: After this many time-outs in a row nobody is playing, and the clock must not go on marking them wrong.
UNATTENDED = 4
#: Seconds for which a card holds the game up when no control shows it. The map and the message tell it.
READING = 3.0
WAITING = translatable("The clock has stopped until the next move.")


class Follower(Protocol):
    """A control, as the game knows it."""

    @property
    def part(self) -> str: ...
    def _redraw(self) -> None: ...
    def close(self) -> None: ...


class LiveGame(traitlets.HasTraits):
    """Runs a game, with its clock, its computer players and its saving. Its traits are read-only.

    `computers` gives seats to the computer, as in ``{"blue": "easy"}``. `pace` multiplies the time allowed,
    and ``None`` turns the clock off. `helper` is GeoChallenge's. `language` is as for `geoplay.play`.
    `clock` and `session` are for tests.
    In a script, where there is no event loop, no time passes and the computer answers at once.
    """

    phase = traitlets.Unicode(read_only=True, help="The game's phase, such as “move”, “quiz” or “over”.")
    turn = traitlets.Unicode(read_only=True, help="The seat that must act, such as “red”.")
    scores: traitlets.Dict[str, int] = traitlets.Dict(read_only=True, help="Each seat's score.")
    over = traitlets.Bool(read_only=True, help="Whether the game has ended.")
    message = traitlets.Unicode(read_only=True, help="What has just happened, or else the prompt.")
    prompt = traitlets.Unicode(read_only=True, help="What the player on turn is asked to do.")
    unsaved = traitlets.Unicode(read_only=True, help="Why the game is not being saved, if it is not.")

    def __init__(
        self,
        game: Game[Any],
        *,
        computers: Mapping[str, str] | None = None,
        pace: float | None = 1.0,
        helper: bool = False,
        language: str | None = None,
        clock: Clock | None = None,
        session: Session | None = None,
    ) -> None:
        session = session or Session()
        if language is not None:
            session.language_choice.asked_for = checked(language)
        self._follow(BareHost(session, clock, self._catch_up))
        self._computers, self._setup = dict(computers or {}), Setup(pace=pace, helper=bool(helper))
        self.play(game)
        close_with_running_cell(self.close)

    @classmethod
    def _of(cls, app: Host) -> Self:
        """Whichever game an app is showing."""
        live = cls.__new__(cls)
        live._follow(app)
        live._catch_up()
        return live

    def _follow(self, host: Host) -> None:
        super().__init__()
        self.id = uuid4().hex[:8]
        self._host = host
        self._computers, self._setup = {}, Setup()
        self._controls: list[Follower] = []
        self._guard = PressGuard(host.clock or KernelClock())
        self._retrying = Retrying(host.session, host.clock or KernelClock(), self._catch_up)
        self._is_acting = self._is_closed = self._is_unattended = False
        self._known: TableScreen | None = None
        self._time_outs = 0

    @property
    def game(self) -> Game[Any] | None:
        """The game itself. It is ``None`` only for the `live` of an app that is showing no game."""
        return self._screen.table.game if self._screen else None

    @property
    def language(self) -> str:
        """The tag of the language that it speaks, such as "es"."""
        return self._host.session.language

    @property
    def moves(self) -> list[str]:
        """The names that `make` and `MoveButton` take for this game."""
        return self._screen.moves if self._screen else []

    @spoken
    def make(self, move: str, argument: object = None) -> None:
        """Make a move for the person on turn: ``make("answer", "Poland")``, ``make("pass_turn")``.

        It closes any card that is open. A move that the rules refuse changes only `message`. One on the
        computer's turn does nothing, and nor does a button's doubled or late press.
        """
        if not (screen := self._screen) or self._is_closed:
            raise IllegalMove("No game is running here.")
        if move not in self.moves:
            raise IllegalMove(f"This game has no move called {move!r}. It has: {', '.join(self.moves)}.")
        is_blank = isinstance(argument, str) and not argument.strip()
        if is_blank or not self._guard.lets_through(Move(move, argument)):
            return
        with self._acting():
            table = screen.table
            if self._has_time:
                table.resume()
            while table.card and not (table.card.closes_after and self._has_time):
                step = table.step
                table.close_card(step)
                if table.step == step:
                    break
            self._move(screen, Action(move, step=table.step), argument)

    @spoken
    def play(self, game: Game[Any]) -> None:
        """Go on to another game, with the same computer players and pace. The controls follow."""
        if not isinstance(game, Game):
            raise TypeError(f"A LiveGame runs a game, such as geoplay.GeoGrab('europe'), not {game!r}.")
        if self._is_closed:
            raise ValueError("This LiveGame is closed. Make a new one.")
        self._host.play(game, replace(self._setup, seats=computer_seats(game, self._computers)))

    def close(self) -> None:
        """Stop the clock, and take the controls off the page. The game can be continued from Home."""
        self._is_closed = True
        for control in list(self._controls):
            control.close()
        self._retrying.close()
        if self._is_bare:
            self._host.screen.close()

    def __repr__(self) -> str:
        return f"<LiveGame of {self.game!r}>"

    # The rest is for the controls and the app.

    @property
    def _screen(self) -> TableScreen | None:
        """What decides the words and the pictures, both here and in the app."""
        screen = self._host.screen
        return screen if isinstance(screen, TableScreen) else None

    @spoken
    def _catch_up(self) -> None:
        """Bring the controls and the traits up to date."""
        if self._is_acting or self._is_closed:
            return
        if screen := self._screen:
            self._is_acting = True
            try:
                self._run_on(screen)
            finally:
                self._is_acting = False
        self._publish(screen)

    def _publish(self, screen: TableScreen | None) -> None:
        traits = self.traits().items()
        values = self._values(screen) if screen else {name: at_rest.default() for name, at_rest in traits}
        # Observers are told once all is set and drawn, and may then make a move.
        with self.hold_trait_notifications():
            for name, value in values.items():
                self.set_trait(name, value)
            for control in self._controls:
                control._redraw()

    def _values(self, screen: TableScreen) -> dict[str, object]:
        game = screen.table.game
        return {
            "phase": str(getattr(game, "phase", "over" if game.over else "play")),
            "turn": str(game.turn),
            "scores": {str(seat): game.score(seat) for seat in game.seats},
            "over": game.over,
            "message": tr(WAITING) if self._is_unattended else screen.message or screen.prompt,
            "prompt": screen.prompt,
            "unsaved": self._host.session.worded(self._host.session.unsaved or screen.unsaved),
        }

    def _attach(self, control: Follower) -> None:
        self._controls.append(control)
        if self._is_bare and (screen := self._screen) and not screen.save.header.moves:
            self._known = None
        self._catch_up()

    def _detach(self, control: Follower) -> None:
        with suppress(ValueError):
            self._controls.remove(control)
        if not sys.is_finalizing():
            self._catch_up()

    @spoken
    def _receive(self, action: Action, move: Move | None = None) -> None:
        """What was done on a control. A plain button stands for a `move`."""
        with self._acting():
            self._host.today = action.today or self._host.today
            if action.name == "hello" and (wanted := action.form.get("languages")):
                self._host.session.language_choice.browsers = browsers_language(wanted)
            if action.name in ("hello", "bye"):
                self._host.watch(action.viewer, action.name == "hello")
            elif (screen := self._screen) and move:
                if move.name in self.moves:
                    self._move(screen, replace(action, name=move.name), move.argument)
            elif screen:
                screen.handle(action)

    def _move(self, screen: TableScreen, action: Action, argument: object) -> None:
        if action.name == AGAIN:
            screen.on_again(action)
        elif action.name == STOP and STOP not in screen.table.game.moves:
            if action.step == screen.step and not screen.setup.room:
                screen.concede()
        else:
            screen.table.act(action.step, screen.meant_by(Move(action.name, argument)))

    @contextmanager
    def _acting(self) -> Iterator[None]:
        was_acting, self._is_acting = self._is_acting, True
        try:
            yield
        finally:
            self._is_acting = was_acting
            self._host.draw()

    @property
    def _is_bare(self) -> bool:
        return isinstance(self._host, BareHost)

    @property
    def _has_time(self) -> bool:
        clock = self._host.clock
        with suppress(RuntimeError):
            is_given = isinstance(clock, SpokenClock) and not clock.needs_event_loop
            return bool(is_given or asyncio.get_running_loop())
        return False

    def _shows(self, part: str) -> bool:
        return any(control.part == part for control in self._controls)

    def _run_on(self, screen: TableScreen) -> None:
        """Do for the game what a part that the notebook has left out would have done."""
        table = screen.table
        if table.time_outs > self._time_outs:
            self._guard.time_ran_out()
        self._time_outs = table.time_outs
        if not self._is_bare:
            return
        if screen is not self._known:
            self._known = screen
            self._begin(screen)
        self._close_unread_cards(table)
        if self._has_time:
            self._keep_time(table)
            self._retrying.keep_on()
        while not self._has_time and table.turn in table.bots and not table.over:
            table.move_for_bot()
            self._close_unread_cards(table)

    def _begin(self, screen: TableScreen) -> None:
        """With controls of ours, the clock waits until they are on a page."""
        if self._has_time and (self._host.is_watched or not self._controls):
            screen.table.resume()
        else:
            screen.table.pause()
        screen.table.restart_clock()
        if self._shows("cards"):
            screen.wait_to_start()

    def _close_unread_cards(self, table: Table[Any]) -> None:
        """A card that a player asked for has its own way out."""
        while (card := table.card) and not self._shows("cards"):
            if isinstance(card, Pause) or (table.is_the_games(card) and not self._has_time):
                table.close_card(table.step)
                continue
            if table.is_the_games(card):
                table.close_card_soon(READING)
            return

    def _keep_time(self, table: Table[Any]) -> None:
        if table.unseen and not self._shows("clock"):
            table.shown(table.step)
        was_unattended, self._is_unattended = self._is_unattended, table.time_outs >= UNATTENDED
        self._is_unattended &= table.awaits_person
        if self._is_unattended:
            table.pause()
        elif was_unattended:
            table.resume()
