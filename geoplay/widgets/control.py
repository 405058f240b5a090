"""What every control is: one part of a game's screen, in a box of its own."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar

import ipywidgets

from geoplay.text import current_language
from geoplay.widgets.base import OwningBox
from geoplay.widgets.internals import ScriptedWidget
from geoplay.widgets.live import LiveGame
from geoplay.widgets.rendering import part_names, render_part, styles
from geoplay.widgets.spoken import spoken
from geoplay.widgets.stage import Action, Stage
from geoplay.widgets.table_screen import TableScreen

#: The actions that need no button, by the element that sends them.
ELEMENTS = {"answer": "<gp-answer", "suggest": "<gp-answer", "shown": "<gp-clock"}


class StyleSheet(ScriptedWidget):
    """It is large, so all the controls of a kernel share one. Each holds it, for hosts that load no other."""

    _esm = "export default { render() {} };"
    _shared: ClassVar[StyleSheet | None] = None

    def __init__(self) -> None:
        self._css = styles()
        super().__init__()
        self.add_class("gp-style-sheet")

    @classmethod
    def shared(cls) -> StyleSheet:
        if cls._shared is None or cls._shared.comm is None:
            cls._shared = cls()
        cls._shared._css = styles()
        return cls._shared


class Control(OwningBox):
    """Draws the macro `part` of a mode's controls, which that mode's own screen draws too."""

    part = ""
    children: Sequence[ipywidgets.Widget]

    def __init__(self, live: LiveGame, **traits: Any) -> None:
        """It takes the options of any ipywidgets box, such as `layout`."""
        if not isinstance(live, LiveGame):
            raise TypeError(
                f"{type(self).__name__} needs a LiveGame, not {live!r}. Make one with widgets.LiveGame(game)."
            )
        if live._screen:
            self._check(live._screen)
        self._stand_alone(live, traits)
        live._attach(self)

    def _stand_alone(self, live: LiveGame | None, traits: dict[str, Any]) -> None:
        self._live = live
        self._stage = Stage(self._receive, css=None)
        self._drawn: tuple[list[str], int] | None = None
        self._has_own_layout = "layout" not in traits
        super().__init__([StyleSheet.shared(), self._stage], **traits)
        self.add_class("gp-root").add_class("gp-control").add_class(f"gp-is-{self.part.replace('_', '-')}")
        if live:
            self.add_class(f"gp-game-{live.id}")

    @property
    def language(self) -> str:
        """The tag of the language that it speaks, such as "es"."""
        return self._live.language if self._live else current_language()

    def _check(self, screen: TableScreen) -> None:
        if self.part not in part_names(screen.controls):
            raise ValueError(f"{screen.mode.title} has no {type(self).__name__}.")

    def _redraw(self) -> None:
        self._draw()

    def close(self) -> None:
        """Take it off the page. The game goes on."""
        if getattr(self, "comm", None) is None:
            return
        self.children = [child for child in self.children if not isinstance(child, StyleSheet)]
        if not self._has_own_layout:
            self.layout = ipywidgets.Layout()  # Other widgets may have the one that was given.
        super().close()
        if self._live:
            self._live._detach(self)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    def _lines(self, screen: TableScreen) -> list[str]:
        return self._render(screen, self.part)

    def _render(self, screen: TableScreen, part: str, *arguments: object) -> list[str]:
        live = self._live
        assert live
        game = {"message": live.message, "scores": live.scores, "unsaved": live.unsaved, "asked": live.prompt}
        is_on_a_card = screen.table.card and (live._shows("cards") or not live._is_bare)
        game["news"] = "" if is_on_a_card or live.message == live.prompt else live.message
        context = {"attendance": screen.app.attendance, **screen.context(), "live": game}
        return render_part(screen.controls, part, context, *arguments)

    @spoken
    def _draw(self, *, whole: bool = False) -> None:
        screen = self._live._screen if self._live else None
        drawn = (self._lines(screen), screen.step) if screen else ([], 0)
        if whole or drawn != self._drawn:
            self._drawn = drawn
            self._stage.draw(*drawn, "", whole=whole)

    def _offers(self, act: str) -> bool:
        """A page may do only what this control shows it how to do."""
        signs = [f'data-act="{act}"', *filter(None, [ELEMENTS.get(act)])]
        return any(sign in line for line in self._stage.lines for sign in signs)

    @spoken
    def _receive(self, action: Action) -> None:
        try:
            if action.name == "suggest":
                screen = self._live._screen if self._live and self._offers("suggest") else None
                names = screen.suggestions(action.value) if screen else ()
                self._stage.reply("suggestions", {"text": action.value, "names": names})
            elif action.name in ("hello", "bye") or self._offers(action.name):
                self._pass_on(action)
        finally:
            if action.name == "hello":
                self._draw(whole=True)
            elif action.name not in ("suggest", "bye"):
                self._stage.reply("heard", None)  # Until then the page takes the same press for an echo.

    def _pass_on(self, action: Action) -> None:
        if self._live:
            self._live._receive(action)
