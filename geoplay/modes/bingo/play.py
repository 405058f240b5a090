"""Bingo in play, and its review."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from geoplay.app.sharing import GOT, MISSED, clock_note, hearts
from geoplay.atlas.maps import load_map
from geoplay.atlas.places import place
from geoplay.engine.game import NotCounted
from geoplay.engine.solo import Phase
from geoplay.modes.bingo.dealing import USUAL, BingoRules
from geoplay.modes.bingo.rules import Covered, FreeHit, Skipped, TimeUp, View, WrongSquare
from geoplay.table import Setup, Table
from geoplay.table.saves import Save
from geoplay.text import (
    sentence,
    tr,
    trn,
)
from geoplay.text.phrases import shown
from geoplay.widgets.map_pane import Paint
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action
from geoplay.widgets.table_screen import Pause, TableScreen

#: The key for each square: the left of a keyboard, in the shape of the board.
KEYS = "1234qwerasdfzxcv"


@dataclass(frozen=True)
class Reading(Pause):
    """The player reads the board before the first country comes."""


class BingoScreen(TableScreen):
    template, controls = "bingo.html", "bingo_controls.html"
    waits_for_page = True

    def __init__(self, app: Host, save: Save, table: Table[Any] | None = None) -> None:
        super().__init__(app, save, table)
        #: The square whose meaning was asked for, and the step at which it was.
        self._asked_about: tuple[int, int] | None = None
        self._studying: str | None = None
        self._showing_way = False
        self.wait_to_start()

    def wait_to_start(self) -> None:
        if not self.table.over:
            self.table.lay([Reading()])

    def view(self) -> View:
        view: View = super().view()
        return view

    @property
    def message(self) -> str:
        view, ending = self.view(), ""
        if self.table.over:
            won = view.phase is Phase.WON
            lost = tr(
                "Game over: {covered} of {squares} covered.",
                covered=len(view.covered),
                squares=len(view.squares),
            )
            ending = tr("Bingo!") if won else lost
        return f"{self._comment()} {ending}".strip()

    @property
    def prompt(self) -> str:
        return tr("Where does {name} go?", name=_name(code)) if (code := self._on_show()) else ""

    def context(self) -> dict[str, object]:
        view = self.view()
        context = super().context() | {
            "keys": KEYS,
            "reading": isinstance(self.table.card, Reading),
            "country": self._on_show(),
            "wrong_square": self._wrong_square(),
            "line": self._meaning() or self._comment(),
            "oops": self._wrong_square() is not None and not self._meaning(),
            "covers": dict(enumerate(view.winning_way)) if self._showing_way else view.covered,
            "studying": self._studying,
        }
        if self.table.over:
            context |= {
                "showing_way": self._showing_way,
                "tones": self._review(),
                "called_off": view.was_stopped,
                "result": to_share(view, self.setup, self.rules),
            }
        return context

    def paint(self) -> Paint:
        world = load_map("world")
        if not self.table.over:
            return Paint(world, glow=self._on_show())
        if not self.shows_answers:
            return Paint(world, dict.fromkeys(self.view().covered.values(), "right"))
        labels = {self._studying: place(self._studying).shown} if self._studying else {}
        return Paint(world, self._review(), labels, glow=self._studying, tappable=True)

    def on_place(self, action: Action) -> None:
        index = action.among(range(len(self.view().squares)))
        if isinstance(self.table.card, Reading) or self.table.over or index in self.view().covered:
            self.on_meaning(action)
        elif index is not None:
            self.make(action, "place", index)

    def on_meaning(self, action: Action) -> None:
        if (index := action.among(range(len(self.view().squares)))) is not None:
            self._asked_about = (index, self.step)

    def on_skip(self, action: Action) -> None:
        self.make(action, "skip")

    def on_hit(self, action: Action) -> None:
        self.make(action, "free_hit")

    def on_way(self, _: Action) -> None:
        self._showing_way = self.shows_answers and not self._showing_way
        self._studying = self._asked_about = None

    def on_study(self, action: Action) -> None:
        self._study(action.among(list(self.view().fitted)))

    def on_tap(self, action: Action) -> None:
        self._study(self.tapped(action))

    def _study(self, code: str | None) -> None:
        if self.shows_answers and code in self.view().fitted:
            self._studying, self._asked_about = code, None

    def _on_show(self) -> str | None:
        """Behind a card the country waits in the kernel, since its time is not running."""
        return None if self.table.card else self.view().country

    def _wrong_square(self) -> int | None:
        """The square of the latest mistake, while the line is about that."""
        news = None if self._studying or self._showing_way else self.news
        return news.square if isinstance(news, WrongSquare) else None

    def _meaning(self) -> str:
        if not self._asked_about or self._asked_about[1] != self.step:
            return ""
        view, at = self.view(), self._asked_about[0]
        square, code = (
            view.squares[at],
            self._studying or (view.winning_way[at] if self._showing_way else None),
        )
        return shown(view.reasons[code][at]) if code else f"{shown(square.name)}: {shown(square.meaning)}"

    def _comment(self) -> str:
        if self._studying:
            line = trn(
                "{name} fits {n} square. Tap a square to see why.",
                "{name} fits {n} squares. Tap a square to see why.",
                len(self.view().fitted[self._studying]),
                name=_name(self._studying),
            )
            return sentence(line)
        if self._showing_way:
            return tr("One way to win. Tap a square to see why.")
        match self.news:
            case NotCounted(line):
                return line
            case Covered(arguable=arguable):
                verdict = tr("We’ll allow it!") if arguable else tr("Yes!")
                return f"{verdict} {shown(self.view().last_reason)}"
            case WrongSquare():
                return " ".join([tr("Not quite."), shown(self.view().last_reason)])
            case FreeHit(code, squares):
                return trn(
                    "Free Hit! {name} covers {n} square.",
                    "Free Hit! {name} covers {n} squares.",
                    len(squares),
                    name=sentence(_name(code)),
                )
            case Skipped(code):
                return tr("Skipped {name}.", name=_name(code))
            case TimeUp(code):
                return tr("Time ran out on {name}.", name=_name(code))
        return tr("Tap a square to see what it means.") if isinstance(self.table.card, Reading) else ""

    def _review(self) -> dict[str, str]:
        """How each country went: used, put on a wrong square, or missed though an empty square fitted it."""
        view = self.view()
        missed = [code for code, squares in view.fitted.items() if set(squares) - set(view.covered)]
        return (
            dict.fromkeys(missed, "missed")
            | dict.fromkeys(view.misplaced, "wrong")
            | dict.fromkeys(view.covered.values(), "right")
        )


def _name(code: str) -> str:
    return place(code).shown_in_sentence


def to_share(view: View, setup: Setup, rules: BingoRules = USUAL) -> list[str]:
    """It names no country and no square, so it spoils nothing."""
    cells = [GOT if index in view.covered else MISSED for index in range(len(view.squares))]
    score = tr("Bingo!") if view.phase is Phase.WON else f"{len(view.covered)}/{len(cells)}"
    return [
        " ".join(["geoplay", tr("Bingo"), setup.daily]).strip(),
        *("".join(cells[start : start + 4]) for start in range(0, len(cells), 4)),
        " · ".join(filter(None, [score, hearts(view.lives, rules.lives), clock_note(setup.pace)])),
        *filter(None, [rules.note]),
    ]
