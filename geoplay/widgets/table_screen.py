"""The screen of a running game. It is drawn from a seat's view, and never holds the game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar

from geoplay.atlas.maps import Map
from geoplay.engine.game import Card, Move, NotCounted, OnAMap
from geoplay.engine.mode import resolve
from geoplay.engine.registry import mode_of
from geoplay.rooms.shared_table import SharedTable
from geoplay.school.gradebook import results_of
from geoplay.table import Table
from geoplay.table.saves import Save
from geoplay.text.phrases import shown
from geoplay.widgets.hand_in import HandIn
from geoplay.widgets.screen import Host, Screen
from geoplay.widgets.stage import Action

#: What a notebook's button may do beside a game's own moves.
STOP, AGAIN = "stop", "again"


class Pause(Card):
    """Marks a card that only waits for the players to be ready."""


@dataclass(frozen=True)
class Menu(Pause):
    """The card that pauses a game and shows its rules."""


class TableScreen(Screen):
    """Its template gets the seat's `view`, and the `table` with its clock and its cards."""

    waits_for_page: ClassVar[bool] = False
    #: The template whose macros are the screen's parts, which a notebook can show one by one.
    controls: ClassVar[str] = ""

    def __init__(self, app: Host, save: Save, table: Table[Any] | None = None) -> None:
        super().__init__(app)
        self.save, self.setup = save, save.setup
        self.mode = mode_of(save.game)
        self.table = table or Table(
            save.game,
            bots=self.setup.bots(save.game),
            pace=self.setup.pace,
            clock=app.clock,
            waits_for_page=self.waits_for_page,
            save=save,
        )
        self.table.on_change = app.draw

    @property
    def seat(self) -> str | None:
        """Whose view is on show: at a shared table this device's, and otherwise whoever's turn it is."""
        return self.table.seat if isinstance(self.table, SharedTable) else self.table.turn

    def view(self) -> Any:
        return self.table.view(self.seat)

    @property
    def map(self) -> Map:
        """That of a game which is `OnAMap`."""
        assert isinstance(self.table.game, OnAMap)
        return self.table.game.map

    @property
    def rules(self) -> Any:
        return self.table.game.rules

    @property
    def address(self) -> str:
        return f"game={self.save.header.id}"

    @property
    def unsaved(self) -> str:
        return self.save.problem

    def resumed(self) -> None:
        """Told when the game has been read back from the store. Its clock stays paused until asked."""
        self.table.recall_clock()
        self._hold()

    @property
    def shows_answers(self) -> bool:
        return self.table.over and not (self.app.attendance and self.app.attendance.is_racing)

    @property
    def news(self) -> object:
        """The first event of the latest move, or why the latest try did not count."""
        return next(iter(self.table.news), None)

    @property
    def message(self) -> str:
        """What has just happened, in words that stand without any card."""
        if isinstance(self.news, NotCounted):
            return self.news.line
        return shown(self.table.game.caption) if self.table.over else ""

    @property
    def prompt(self) -> str:
        """What is asked now."""
        return ""

    @property
    def moves(self) -> list[str]:
        plays_again = self.mode.again or type(self).on_again is not TableScreen.on_again
        extras = [name for name, offered in ((STOP, self.mode.concede), (AGAIN, plays_again)) if offered]
        return list(dict.fromkeys([*sorted(self.table.game.moves), *extras]))

    def meant_by(self, move: Move) -> Move:
        """The move for a notebook's press, which may have no control for this kind of question."""
        return move

    def wait_to_start(self) -> None:
        """Hold a clock back until the players say that they are ready."""
        self._hold()

    @property
    def step(self) -> int:
        return self.table.step

    def context(self) -> dict[str, object]:
        return {
            "view": self.view(),
            "table": self.table,
            "verdict": self._verdict(),
            "moment": len(self.table.game.events),
            "over": self.table.over,
            "setup": self.setup,
            "rules": self.rules,
            "pace": self.setup.pace,
            "begun": self.save.header.moves > 0 or not self.setup.code,
            "can_hand_in": self.table.over and bool(self.setup.code) and not self.setup.room,
            "shows_answers": self.shows_answers,
            "shared_table": isinstance(self.table, SharedTable),
            "menu": isinstance(self.table.card, Menu),
            "retry": isinstance(self.news, NotCounted),
        }

    def _verdict(self) -> str:
        """Whether a person's latest move was "right" or "wrong", for its sound."""
        table = self.table
        if table.news is self.save.last_move and not isinstance(table, SharedTable):
            return ""  # It was made before this page was opened.
        events = (event for event in table.news if not isinstance(event, NotCounted))
        found = (finding for event in events for finding in self.mode.marking.findings(table.game, event))
        mine = [table.seat] if isinstance(table, SharedTable) else set(table.seats) - set(table.bots)
        return next(("right" if one.right else "wrong" for one in found if one.seat in mine), "")

    def watched(self, watched: bool) -> None:
        if watched:
            self.table.resume()
        else:
            if self.table.countdown.running:
                self._hold()
            self.table.pause()

    def _hold(self) -> None:
        if self.table.seconds is not None:
            self.table.open_card(Menu())

    def close(self) -> None:
        self.table.close()

    def handle(self, action: Action) -> None:
        if self.app.attendance and action.name in ("room", "again", "back"):
            self.app.attendance.show_lobby()
        else:
            super().handle(action)

    def make(self, action: Action, name: str, argument: object = None) -> None:
        self.table.act(action.step, Move(name, argument))

    def concede(self) -> None:
        if self.mode.concede and not self.table.over:
            self.mode.concede(self.table.game)

    def on_again(self, _: Action) -> None:
        if self.mode.again and self.table.over:
            self.app.play(self.mode.again(self.table.game), self.setup.afresh())

    def on_menu(self, _: Action) -> None:
        if not self.table.over:
            self.table.open_card(Menu())

    def on_close(self, action: Action) -> None:
        self.table.close_card(action.step)

    def on_shown(self, action: Action) -> None:
        self.table.shown(action.step)

    def on_back(self, _: Action) -> None:
        self.app.go_to(self.mode.name if self.mode.start else "home")

    def on_show_hand_in(self, _: Action) -> None:
        if self.table.over and (page := self._hand_in()):
            self.app.show(page)

    def on_hand_in(self, action: Action) -> None:
        if page := self._hand_in():
            page.on_hand_in(action)

    def _hand_in(self) -> HandIn | None:
        results = results_of(self.save) if self.setup.code and not self.setup.room else []
        return HandIn(self.app, self.save.header.id, results[0]) if results else None


def screen_of(app: Host, save: Save, table: Table[Any] | None = None) -> TableScreen:
    screen: TableScreen = resolve(mode_of(save.game).screen)(app, save, table)
    return screen
