"""The widget that shows a screen's HTML and reports what the player does with it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

import traitlets

from geoplay.text import current_language
from geoplay.text.language import ENGLISH
from geoplay.widgets.assets import script, style_sheet
from geoplay.widgets.fonts import font_faces
from geoplay.widgets.internals import ScriptedWidget
from geoplay.widgets.page_language import page_language

#: A run of lines that the page already has, as [start, stop], or one new line.
Piece = list[int] | str


@dataclass(frozen=True)
class Action:
    """Something that a page says was done. Any page can say anything, so screens check it."""

    name: str
    value: str = ""
    step: int = -1
    form: Mapping[str, str] = field(default_factory=dict)
    today: date | None = None
    #: Which of the views of this widget it came from.
    viewer: str = ""
    piece: bytes = b""

    @classmethod
    def from_message(cls, message: object, piece: bytes = b"") -> Action | None:
        """``None`` for a message of any other shape."""
        if not isinstance(message, dict):
            return None
        name, value = message.get("act"), message.get("value", "")
        step, form = message.get("step", -1), message.get("form", {})
        if isinstance(form, dict) and isinstance(step, int):
            texts = [name, value, *form.values()]
            if all(isinstance(text, str) for text in texts):
                return cls(
                    str(name),
                    value,
                    step,
                    form,
                    _date(message.get("today")),
                    str(message.get("viewer")),
                    piece,
                )
        return None

    def among(self, options: Sequence[Any]) -> Any:
        """The option whose position is this action's value, or ``None``."""
        return next((option for at, option in enumerate(options) if str(at) == self.value), None)


def _date(text: object) -> date | None:
    try:
        return date.fromisoformat(str(text))
    except ValueError:
        return None


def patch(old: Sequence[str], new: Sequence[str]) -> list[Piece]:
    """The new lines, with those that the page already has given by position."""
    first = {line: at for at, line in reversed(list(enumerate(old)))}
    pieces: list[Piece] = []
    for line in new:
        run = pieces[-1] if pieces else None
        if isinstance(run, list) and run[1] < len(old) and old[run[1]] == line:
            run[1] += 1
        else:
            pieces.append([first[line], first[line] + 1] if line in first else line)
    return pieces


class Stage(ScriptedWidget):
    """Controls whose every press names the step it answers, which the stock Button and Text cannot.

    A change goes to the page as one message, holding only the lines that differ.
    """

    _esm = script("stage")
    #: What a page draws until the kernel answers it. Changed in place, so that it is never sent again.
    lines: traitlets.List[str] = traitlets.List().tag(sync=True)
    #: The language of those lines, likewise.
    language: traitlets.Dict[str, object] = traitlets.Dict().tag(sync=True)
    fonts = traitlets.Unicode().tag(sync=True)

    def __init__(self, on_action: Callable[[Action], None], css: str | None = "") -> None:
        """With `css` of ``None``, another widget brings the styles."""
        if css is not None:
            self._css = css or style_sheet()
        super().__init__()
        self.add_class("gp-stage")
        self._version = 0
        self._on_action = on_action
        self.on_msg(self._receive)

    def draw(self, lines: list[str], step: int, address: str, *, whole: bool = False) -> None:
        self._version += 1
        pieces = patch([] if whole else self.lines, lines)
        self.lines[:] = lines
        message: dict[str, object] = {
            "patch": pieces,
            "version": self._version,
            "whole": whole,
            "step": step,
            "address": address,
        }
        if whole or self.language.get("tag", ENGLISH) != current_language():
            self.language.clear()
            self.language.update(page_language())
            self.fonts = font_faces(current_language())
            message["language"] = self.language
        self.send(message)

    def snapshot(self) -> dict[str, object]:
        """What first-screen.js needs to show this stage before the widget itself has loaded."""
        return {
            "id": self.own_id,
            "css": self._css,
            "lines": self.lines,
            "language": self.language,
            "fonts": self.fonts,
        }

    def reply(self, name: str, detail: object) -> None:
        """Answer one part of the page, such as the text box, without drawing."""
        self.send({"reply": name, "detail": detail})

    def _receive(self, _widget: object, message: object, buffers: Sequence[memoryview]) -> None:
        if action := Action.from_message(message, b"".join(buffers)):
            self._on_action(action)
