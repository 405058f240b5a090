"""Bingo's screens."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from geoplay.atlas.maps import load_map
from geoplay.atlas.places import place
from geoplay.atlas.wording import sentence
from geoplay.games.bingo import Bingo, Covered, FreeHit, Skipped, Stopped, TimeUp, WrongSquare
from geoplay.games.game import Card, NotCounted
from geoplay.table import Setup, Table
from geoplay.table.saves import Save
from geoplay.table.shelf import BINGO
from geoplay.ui.assets import count
from geoplay.ui.map_view import Paint
from geoplay.ui.screen import Screen, TableScreen
from geoplay.ui.seats import pace
from geoplay.ui.sharing import bingo_result, clock_note
from geoplay.ui.stage import Action

if TYPE_CHECKING:
    from geoplay.ui.app import App

#: The key for each square: the left of a keyboard, in the shape of the board.
KEYS = "1234qwerasdfzxcv"


@dataclass(frozen=True)
class Reading(Card):
    """The player reads the board before the first country comes."""


class BingoStart(Screen):
    template = "bingo_start.html"
    _clock = "normal"

    def context(self) -> dict[str, object]:
        return {"clock": self._clock, "today": self.app.today, "own": self.app.desk.shelf.items(BINGO)}

    def on_start(self, action: Action) -> None:
        shelf, own = self.app.desk.shelf, action.form.get("squares", "")
        categories = shelf.bingo(own) if shelf.offers(BINGO, own) else ()
        self.app.play(Bingo(categories=categories), self._setup(action))

    def on_daily(self, action: Action) -> None:
        setup = replace(self._setup(action), daily=self.app.today.isoformat())
        self.app.play(Bingo.daily(self.app.today), setup)

    def _setup(self, action: Action) -> Setup:
        self._clock = action.form.get("clock", self._clock)
        return Setup(pace=pace(self._clock))


class BingoScreen(TableScreen[Bingo]):
    template = "bingo.html"
    waits_for_page = True

    def __init__(self, app: App, save: Save, table: Table[Bingo] | None = None) -> None:
        super().__init__(app, save, table)
        #: The square whose meaning was asked for, and the step at which it was.
        self._asked_about: tuple[int, int] | None = None
        self._studying: str | None = None
        self._showing_way = False
        if not self.game.over:
            self.table.lay([Reading()])

    def context(self) -> dict[str, object]:
        view = self.game.view()
        context = super().context() | {
            "view": view,
            "keys": KEYS,
            "reading": isinstance(self.table.card, Reading),
            "country": self._on_show(),
            "wrong_square": self._wrong_square(),
            "line": self._meaning() or self._comment(),
            "covers": dict(enumerate(view.winning_way)) if self._showing_way else view.covered,
            "studying": self._studying,
        }
        if self.game.over:
            context |= {
                "showing_way": self._showing_way,
                "tones": self._review(),
                "called_off": isinstance(self.game.events[-1], Stopped),
                "clock_note": clock_note(self.setup.pace),
                "result": bingo_result(self.game, self.setup),
            }
        return context

    def paint(self) -> Paint:
        world = load_map("world")
        if not self.game.over:
            return Paint(world, glow=self._on_show())
        if not self.shows_answers:
            return Paint(world, dict.fromkeys(self.game.covered.values(), "right"))
        labels = {self._studying: place(self._studying).name} if self._studying else {}
        return Paint(world, self._review(), labels, glow=self._studying, tappable=True)

    def on_place(self, action: Action) -> None:
        index = action.among(range(len(self.game.squares)))
        if isinstance(self.table.card, Reading) or self.game.over or index in self.game.covered:
            self.on_meaning(action)
        elif index is not None:
            self.make(action, "place", index)

    def on_meaning(self, action: Action) -> None:
        if (index := action.among(range(len(self.game.squares)))) is not None:
            self._asked_about = (index, self.step)

    def on_skip(self, action: Action) -> None:
        self.make(action, "skip")

    def on_hit(self, action: Action) -> None:
        self.make(action, "free_hit")

    def on_way(self, _: Action) -> None:
        self._showing_way = self.shows_answers and not self._showing_way
        self._studying = self._asked_about = None

    def on_study(self, action: Action) -> None:
        self._study(action.among(self.game.deal.countries))

    def on_tap(self, action: Action) -> None:
        self._study(self.tapped(action))

    def on_again(self, _: Action) -> None:
        if self.game.over:
            self.app.play(Bingo(categories=self.game.own_categories), self.setup.afresh())

    def _study(self, code: str | None) -> None:
        if self.shows_answers and code in self.game.deal.countries:
            self._studying, self._asked_about = code, None

    def _on_show(self) -> str | None:
        """Behind a card the country waits in the kernel, since its time is not running."""
        return None if self.table.card else self.game.country

    def _wrong_square(self) -> int | None:
        """The square of the latest mistake, while the line is about that."""
        news = None if self._studying or self._showing_way else self.news
        return news.square if isinstance(news, WrongSquare) else None

    def _meaning(self) -> str:
        if not self._asked_about or self._asked_about[1] != self.step:
            return ""
        index = self._asked_about[0]
        square = self.game.squares[index]
        code = self._studying or (self.game.deal.winning_way[index] if self._showing_way else None)
        return square.reasons[code] if code else f"{square.name}: {square.meaning}"

    def _comment(self) -> str:
        if self._studying:
            fits = count(len(self.game.fits(self._studying)), "square")
            return sentence(f"{place(self._studying).the_name} fits {fits}. Tap a square to see why.")
        if self._showing_way:
            return "One way to win. Tap a square to see why."
        match self.news:
            case NotCounted(line):
                return line
            case Covered(reason=reason, arguable=arguable):
                return f"We’ll allow it! {reason}" if arguable else f"Yes! {reason}"
            case WrongSquare(reason=reason):
                return f"Not quite. {reason}"
            case FreeHit(code, squares):
                return f"Free Hit! {sentence(place(code).the_name)} covers {count(len(squares), 'square')}."
            case Skipped(code):
                return f"Skipped {place(code).the_name}."
            case TimeUp(code):
                return f"Time ran out on {place(code).the_name}."
        return "Tap a square to see what it means." if isinstance(self.table.card, Reading) else ""

    def _review(self) -> dict[str, str]:
        """How each country went: used, put on a wrong square, or missed though an empty square fitted it."""
        covered = self.game.covered
        missed = [code for code in self.game.deal.countries if set(self.game.fits(code)) - set(covered)]
        wrong = [event.code for event in self.game.events if isinstance(event, WrongSquare)]
        return (
            dict.fromkeys(missed, "missed")
            | dict.fromkeys(wrong, "wrong")
            | dict.fromkeys(covered.values(), "right")
        )
