"""Bingo: put each country on a square that it fits, and cover all sixteen."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from os import PathLike
from typing import TYPE_CHECKING

from geoplay.atlas.bingo_categories import BingoCategory, with_phrases
from geoplay.atlas.places import place
from geoplay.engine.captions import once_written
from geoplay.engine.game import Card, IllegalMove, action, new_seed
from geoplay.engine.solo import Phase, SoloGame, daily_seed
from geoplay.modes.bingo.dealing import SQUARES, USUAL, BingoRules, Deal, deal
from geoplay.modes.bingo.pool import pool
from geoplay.pictures.board_svg import board_svg
from geoplay.text import tr
from geoplay.text.phrases import phrase

if TYPE_CHECKING:
    from pandas import DataFrame

SECONDS = USUAL.seconds


@dataclass(frozen=True)
class Covered:
    stored_as = "covered"
    code: str
    square: int
    reason: str
    arguable: bool


@dataclass(frozen=True)
class WrongSquare:
    stored_as = "wrong-square"
    code: str
    square: int
    reason: str


@dataclass(frozen=True)
class Skipped:
    stored_as = "skipped"
    code: str


@dataclass(frozen=True)
class TimeUp(Card):
    """A skip by the clock. Its card holds the next country back, so that a late click lands on nothing."""

    stored_as = "time-up"
    code: str
    closes_after = 1.0


@dataclass(frozen=True)
class FreeHit:
    stored_as = "free-hit"
    code: str
    squares: tuple[int, ...]


@dataclass(frozen=True)
class Stopped:
    stored_as = "stopped"


Event = Covered | WrongSquare | Skipped | TimeUp | FreeHit | Stopped


@dataclass(frozen=True)
class Square:
    """A category without the countries that fit it."""

    name: str
    meaning: str
    theme: str


@dataclass(frozen=True)
class View:
    """The game without the countries to come. The review's three fields are empty until it is over."""

    phase: Phase
    squares: tuple[Square, ...]
    covered: Mapping[int, str]
    country: str | None
    countries_left: int
    lives: int
    has_free_hit: bool
    #: The countries that were put on a square that they do not fit.
    misplaced: tuple[str, ...]
    has_begun: bool
    was_stopped: bool
    winning_way: tuple[str, ...]
    #: For each country that was dealt: the squares that it fits, and for every square, why or why not.
    fitted: Mapping[str, tuple[int, ...]]
    reasons: Mapping[str, tuple[str, ...]]
    #: Why the latest move was right or wrong, if it put a country on a square.
    last_reason: str = ""


class Bingo(SoloGame[Event]):
    """A game of Bingo, which can always be won. Any `categories` given are all on the board.

    A wrong square costs one of the `lives`, and each country has `seconds`. With more than six lives
    there are more than 26 countries, so that the game can still be won with the last one.
    """

    mode = "bingo"
    moves = frozenset({"place", "skip", "free_hit"})
    deal_type, event_type = Deal, Event
    usual_rules = USUAL
    deal: Deal
    #: What was read and left out, in a game made from a file or a frame.
    notes: tuple[str, ...] = ()

    def __init__(
        self,
        seed: int | str | None = None,
        categories: Iterable[BingoCategory] = (),
        *,
        lives: int = USUAL.lives,
        seconds: float = USUAL.seconds,
    ) -> None:
        seed = new_seed(seed)
        super().__init__(
            deal(seed, pool(seed, tuple(map(with_phrases, categories))), BingoRules(lives, seconds))
        )

    def _lay_out(self) -> None:
        super()._lay_out()
        self.has_free_hit = True
        self._covered: dict[int, str] = {}
        self._shown = 0
        self._removed = 0

    @classmethod
    def from_deal(cls, deal: Deal) -> Bingo:
        """The game with this deal, before any event."""
        return super().from_deal(replace(deal, squares=tuple(map(with_phrases, deal.squares))))

    @classmethod
    def daily(cls, day: date) -> Bingo:
        """The puzzle that everybody gets on this date."""
        return cls(daily_seed(day))

    @classmethod
    def from_file(
        cls,
        path: str | PathLike[str],
        seed: int | str | None = None,
        *,
        sheet: str | None = None,
        lives: int = USUAL.lives,
        seconds: float = USUAL.seconds,
    ) -> Bingo:
        """A game with your own categories, from CSV or Excel. Shipped ones fill the rest of the board."""
        from geoplay.importing.lists import read_bingo, with_notes

        categories, notes = read_bingo(path, sheet=sheet)
        return with_notes(cls(seed, categories, lives=lives, seconds=seconds), notes)

    @classmethod
    def from_frame(
        cls,
        dataframe: DataFrame,
        seed: int | str | None = None,
        *,
        lives: int = USUAL.lives,
        seconds: float = USUAL.seconds,
    ) -> Bingo:
        """As `from_file`, from a DataFrame: a column for each category, of countries or of True and False."""
        from geoplay.importing.lists import bingo_from_frame, with_notes

        categories, notes = bingo_from_frame(dataframe)
        return with_notes(cls(seed, categories, lives=lives, seconds=seconds), notes)

    @property
    def deal_to_keep(self) -> Deal:
        """Of a shipped category, only the reasons for the countries that were dealt."""
        dealt, own = self.deal.countries, self.own_categories
        squares = (
            square
            if square in own
            else replace(square, reasons={code: square.reasons[code] for code in dealt})
            for square in self.squares
        )
        return replace(self.deal, squares=tuple(squares))

    @property
    def caption(self) -> str:
        return _caption(len(self._covered), SQUARES)

    def score(self, seat: str) -> int:
        return len(self._covered)

    @property
    def squares(self) -> tuple[BingoCategory, ...]:
        """The board's sixteen categories, along the rows."""
        return self.deal.squares

    @property
    def subject(self) -> tuple[BingoCategory, ...]:
        return self.own_categories

    @property
    def own_categories(self) -> tuple[BingoCategory, ...]:
        """The squares that are a teacher's."""
        return tuple(square for square in self.squares if square.id.startswith("own-"))

    @property
    def country(self) -> str | None:
        """The country on show, or ``None`` once the game is over."""
        return None if self.over else self.deal.countries[self._shown]

    @property
    def queue(self) -> list[str]:
        """The countries still to come after the one on show."""
        return list(self.deal.countries[self._shown + 1 : len(self.deal.countries) - self._removed])

    @property
    def covered(self) -> dict[int, str]:
        """The code of the country on each covered square, by the square's index."""
        return dict(self._covered)

    @property
    def seconds(self) -> float | None:
        return None if self.over else self.deal.rules.seconds

    def fits(self, code: str) -> tuple[int, ...]:
        """The squares that a country would cover. An arguable one gets the benefit of the doubt."""
        return tuple(
            index
            for index, square in enumerate(self.squares)
            if code in square.members or code in square.arguable
        )

    @action
    def place(self, index: int) -> Covered | WrongSquare:
        """Put the country on show on an empty square, counted from 0 along the rows."""
        if index not in range(SQUARES):
            raise IllegalMove(f"There is no square {index!r}: they go from 0 to {SQUARES - 1}.")
        if index in self._covered:
            raise IllegalMove(tr("That square is already covered."))
        index, code = int(index), self._on_show
        square = self.squares[index]
        event: Covered | WrongSquare = WrongSquare(code, index, square.reasons[code])
        if index in self.fits(code):
            event = Covered(code, index, square.reasons[code], arguable=code in square.arguable)
        self._record(event)
        return event

    @action
    def skip(self) -> None:
        """Let the country on show go by."""
        self._record(Skipped(self._on_show))

    @action
    def time_out(self) -> None:
        """A skip, by the clock."""
        self._record(TimeUp(self._on_show))

    @action
    def free_hit(self) -> FreeHit:
        """Once a game, cover every empty square that the country on show fits."""
        if not self.has_free_hit:
            raise IllegalMove(tr("The Free Hit has been used."))
        code = self._on_show
        hit = FreeHit(code, tuple(index for index in self.fits(code) if index not in self._covered))
        self._record(hit)
        return hit

    @action
    def stop(self) -> None:
        """End the game as it stands."""
        self._record(Stopped())

    def view(self, seat: str = "") -> View:
        dealt = self.deal.countries if self.over else ()
        return View(
            phase=self.phase,
            squares=tuple(Square(square.name, square.meaning, square.theme) for square in self.squares),
            covered=self.covered,
            country=self.country,
            countries_left=len(self.queue),
            lives=self.lives,
            has_free_hit=self.has_free_hit,
            misplaced=tuple(event.code for event in self.events if isinstance(event, WrongSquare)),
            has_begun=bool(self.events),
            was_stopped=any(isinstance(event, Stopped) for event in self.events),
            winning_way=self.deal.winning_way if self.over else (),
            fitted={code: self.fits(code) for code in dealt},
            reasons={code: tuple(square.reasons[code] for square in self.squares) for code in dealt},
            last_reason=self._last_reason(),
        )

    def _last_reason(self) -> str:
        """The deal's, because an old save's event has it only in English."""
        match self.events[-1:]:
            case [Covered(code, square) | WrongSquare(code, square)]:
                return self.squares[square].reasons[code]
        return ""

    def __repr__(self) -> str:
        return f"<Bingo: {self.caption}, {self.phase}>"

    def _repr_svg_(self) -> str:
        title = place(self.country).name if self.country else f"Bingo: {self.phase}"
        covers = {index: place(code).name for index, code in self._covered.items()}
        return board_svg(title, [square.name for square in self.squares], covers)

    @property
    def _on_show(self) -> str:
        return self.deal.countries[self._shown]

    def _apply(self, event: Event) -> None:
        was_the_last = not self.queue
        self._shown += not isinstance(event, Stopped)
        self.question += 1
        match event:
            case Covered(code, square):
                self._covered[square] = code
            case FreeHit(code, squares):
                self.has_free_hit = False
                self._covered.update(dict.fromkeys(squares, code))
            case WrongSquare():
                self.lives -= 1
                self._removed += 1
        if len(self._covered) == SQUARES:
            self.phase = Phase.WON
        elif was_the_last or not self.lives or isinstance(event, Stopped):
            self.phase = Phase.LOST


@phrase("bingo.caption")
def _caption(covered: int, squares: int) -> str:
    return tr("{covered} of {squares} covered", covered=covered, squares=squares)


once_written(r"(?P<covered>\d+) of (?P<squares>\d+) covered", _caption)
