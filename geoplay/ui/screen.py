"""What a screen is: a template, what fills it, and a method for each thing that a player can do."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Generic, cast

from geoplay.atlas.names import suggest
from geoplay.games.game import AnyGame, Card, Move, NotCounted
from geoplay.table import Table
from geoplay.table.gradebook import results_of
from geoplay.table.saves import Save
from geoplay.table.shared import SharedTable
from geoplay.ui.map_view import Paint
from geoplay.ui.stage import Action
from geoplay.ui.uploads import Upload

if TYPE_CHECKING:
    from geoplay.ui.app import App


class Screen:
    """A press on ``data-act="hint"`` calls ``on_hint``, and the screen is drawn again."""

    template: ClassVar[str]
    #: Whether the app keeps this screen from anybody but a teacher.
    for_teacher: ClassVar[bool] = False
    #: The bytes that this screen takes from a file input.
    upload_limit: ClassVar[int] = 0

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def step(self) -> int:
        """What the page must quote with its next action."""
        return 0

    @property
    def address(self) -> str:
        """The query that brings a reloaded page back here. A mode's start screen is known to the app."""
        return ""

    @property
    def unsaved(self) -> str:
        """Why what happens here is not being saved, if it is not."""
        return ""

    def handle(self, action: Action) -> None:
        if handler := getattr(self, f"on_{action.name}", None):
            handler(action)

    def on_go(self, action: Action) -> None:
        self.app.go_to(action.value)

    def context(self) -> dict[str, object]:
        """The values in the template."""
        return {}

    def paint(self) -> Paint | None:
        """The map, on a screen that has one."""
        return None

    def watched(self, watched: bool) -> None:
        """Told whenever the screen comes on to a page or leaves the last one."""

    def close(self) -> None:
        """Told when the screen is replaced."""

    def uploads(self) -> list[Upload]:
        """The files behind this action. Raises ValueError if they are past `upload_limit`."""
        return self.app.inbox.take(self.upload_limit)

    def download(self, action: Action, name: str, media_type: str, text: str) -> None:
        """Save a file on the device that this action came from."""
        self.app.stage.reply(
            "download", {"name": name, "type": media_type, "text": text, "viewer": action.viewer}
        )

    def tapped(self, action: Action) -> str | None:
        """The code of the place that a "tap" was on."""
        paint = self.paint()
        shape = action.among(paint.map.drawing.shapes) if paint and paint.tappable else None
        return shape.code if shape else None

    def suggestions(self, text: str) -> tuple[str, ...]:
        paint = self.paint()
        return suggest(text, paint.map) if paint else ()


@dataclass(frozen=True)
class Menu(Card):
    """The card that pauses a game and shows its rules."""


class TableScreen(Screen, Generic[AnyGame]):
    """The screen of a running game."""

    waits_for_page: ClassVar[bool] = False

    def __init__(self, app: App, save: Save, table: Table[AnyGame] | None = None) -> None:
        super().__init__(app)
        self.save, self.setup = save, save.setup
        self.game = game = cast(AnyGame, save.game)
        self.table = table or Table(
            game,
            bots=self.setup.bots(game),
            pace=self.setup.pace,
            clock=app.clock,
            waits_for_page=self.waits_for_page,
            save=save,
        )
        self.table.on_change = app.draw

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
        return self.game.over and not (self.app.visit and self.app.visit.is_racing)

    @property
    def news(self) -> object:
        """The first event of the latest move, or why the latest try did not count."""
        return next(iter(self.table.news), None)

    @property
    def step(self) -> int:
        return self.table.step

    def context(self) -> dict[str, object]:
        return {
            "table": self.table,
            "setup": self.setup,
            "begun": self.save.header.moves > 0 or not self.setup.code,
            "can_hand_in": self.game.over and bool(self.setup.code) and not self.setup.room,
            "shows_answers": self.shows_answers,
            "shared_table": isinstance(self.table, SharedTable),
            "menu": isinstance(self.table.card, Menu),
            "retry": isinstance(self.news, NotCounted),
        }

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
        if self.app.visit and action.name in ("room", "again", "back"):
            self.app.visit.show_lobby()
        else:
            super().handle(action)

    def make(self, action: Action, name: str, argument: object = None) -> None:
        self.table.act(action.step, Move(name, argument))

    def on_menu(self, _: Action) -> None:
        if not self.game.over:
            self.table.open_card(Menu())

    def on_close(self, action: Action) -> None:
        self.table.close_card(action.step)

    def on_shown(self, action: Action) -> None:
        self.table.shown(action.step)

    def on_back(self, _: Action) -> None:
        self.app.go_to(self.game.mode)

    def on_hand_in(self, action: Action) -> None:
        for result in results_of(self.save)[:1] if self.setup.code and not self.setup.room else ():
            name = "".join(filter(str.isalnum, result.pupil))
            self.download(action, f"geoplay-{result.code}-{name}.json", "application/json", result.to_json())
