"""Top 10: name all ten answers of a category."""

from __future__ import annotations

import random
from dataclasses import dataclass, replace
from datetime import date
from os import PathLike
from typing import TYPE_CHECKING

from geoplay.atlas.maps import Map, load_map
from geoplay.atlas.names import Found, read
from geoplay.atlas.names.spelling import key_of, trimmed
from geoplay.atlas.places import Place
from geoplay.atlas.top_ten_categories import (
    LONGEST_NAME,
    TopTenCategory,
    entrant,
    listed_code,
    pick_category,
    top_ten_categories,
    with_phrases,
)
from geoplay.engine.captions import once_written
from geoplay.engine.game import NotCounted, action, new_seed
from geoplay.engine.solo import LIVES, PLAYER, Phase, SoloGame, SoloRules, daily_seed
from geoplay.engine.typed import names_no_place
from geoplay.modes.top_ten.picture import picture
from geoplay.modes.top_ten.view import View as View
from geoplay.text import tr
from geoplay.text.phrases import phrase

if TYPE_CHECKING:
    from pandas import DataFrame

BOXES = 10


@dataclass(frozen=True)
class Deal:
    seed: str
    category: TopTenCategory
    rules: SoloRules = SoloGame.usual_rules


@dataclass(frozen=True)
class Right:
    stored_as = "right"
    code: str
    box: int


@dataclass(frozen=True)
class Wrong:
    """`rank` is the guess's real rank, where it has one."""

    stored_as = "wrong"
    code: str
    rank: int | None


@dataclass(frozen=True)
class GaveUp:
    stored_as = "gave-up"


Event = Right | Wrong | GaveUp


class TopTen(SoloGame[Event]):
    """A game of Top 10. Without a category, the seed picks one. A wrong guess costs one of the `lives`."""

    mode = "top-ten"
    moves = frozenset({"guess", "give_up"})
    deal_type, event_type = Deal, Event
    deal: Deal
    #: What was chosen and left out, in a game made from a file or a frame.
    notes: tuple[str, ...] = ()

    def __init__(
        self,
        category: str | TopTenCategory | None = None,
        seed: int | str | None = None,
        *,
        lives: int = LIVES,
    ) -> None:
        seed = new_seed(seed)
        if not isinstance(category, TopTenCategory):
            category = pick_category(category, seed)
        super().__init__(Deal(seed, category, SoloRules(lives)))

    def _lay_out(self) -> None:
        super()._lay_out()
        self._boxes: list[str | None] = [None] * len(self.category.answers)
        self._wrong: list[str] = []

    @classmethod
    def from_deal(cls, deal: Deal) -> TopTen:
        """The game with this deal, before any event."""
        return super().from_deal(replace(deal, category=with_phrases(deal.category)))

    @classmethod
    def daily(cls, day: date) -> TopTen:
        """The puzzle that everybody gets on this date. Each category has its day before any comes again."""
        order = sorted(top_ten_categories())
        random.Random("daily").shuffle(order)
        return cls(order[day.toordinal() % len(order)], daily_seed(day))

    @classmethod
    def from_file(
        cls,
        path: str | PathLike[str],
        *,
        title: str | None = None,
        column: str | int | None = None,
        lowest: bool = False,
        decimal: str | None = None,
        sheet: str | None = None,
        lives: int = LIVES,
    ) -> TopTen:
        """A game of your own list, from CSV or Excel: names, with or without figures.

        `column` picks the figures by heading, indicator or year. `lowest` puts the smallest first.
        `sheet` names the sheet of a workbook.
        """
        from geoplay.importing.lists import read_top_ten, with_notes

        category, notes = read_top_ten(
            path, title=title, column=column, lowest=lowest, decimal=decimal, sheet=sheet
        )
        return with_notes(cls(category, lives=lives), notes)

    @classmethod
    def from_frame(
        cls,
        dataframe: DataFrame,
        column: str | int | None = None,
        *,
        title: str | None = None,
        lowest: bool = False,
        decimal: str | None = None,
        lives: int = LIVES,
    ) -> TopTen:
        """As `from_file`, from a DataFrame or Series such as ``geoplay.countries()``."""
        from geoplay.importing.lists import top_ten_from_frame, with_notes

        category, notes = top_ten_from_frame(dataframe, column, title=title, lowest=lowest, decimal=decimal)
        return with_notes(cls(category, lives=lives), notes)

    @property
    def caption(self) -> str:
        return _caption(self.score(PLAYER))

    def score(self, seat: str) -> int:
        return sum(map(bool, self._boxes))

    @property
    def category(self) -> TopTenCategory:
        """The list: its name, rule, answers and figures."""
        return self.deal.category

    @property
    def subject(self) -> TopTenCategory:
        return self.category

    @property
    def map(self) -> Map | None:
        """The map that shows the answers. A list of any names has none."""
        return load_map(self.category.map) if self.category.map else None

    @property
    def among(self) -> Map | None:
        """All the places that can be guessed: every state, or every country. None for a list of any names."""
        return self.map and (self.map if self.map.noun == "state" else load_map("world"))

    @property
    def boxes(self) -> list[str | None]:
        """The code in each of the ten boxes, or ``None`` until it is found."""
        return list(self._boxes)

    @property
    def wrong(self) -> list[str]:
        """The codes of the wrong guesses, in order."""
        return list(self._wrong)

    @property
    def perfect(self) -> bool:
        """Whether all ten were found with no wrong guess."""
        return self.phase is Phase.WON and not self._wrong

    @action
    def guess(self, text: str) -> Right | Wrong | NotCounted:
        """Name a place. Only a real wrong guess costs a life."""
        place = self._place_named(text, self.among) if self.among else self._listed_name(trimmed(text))
        if isinstance(place, NotCounted):
            return place
        if place.code in self._boxes:
            return NotCounted(tr("You already have {name}.", name=place.shown_in_sentence))
        if place.code in self._wrong:
            return NotCounted(tr("You already tried {name}.", name=place.shown_in_sentence))
        event: Right | Wrong = Wrong(place.code, self.category.ranks.get(place.code))
        if place.code in self.category.answers:
            event = Right(place.code, self.category.answers.index(place.code))
        self._record(event)
        return event

    def _place_named(self, text: str, among: Map) -> Place | NotCounted:
        reading = read(text, among)
        if not isinstance(reading, Found):
            return names_no_place(reading, among.noun)
        place = reading.place
        if place.code not in among.places:
            return NotCounted(
                tr("That’s a country. Name a state!")
                if among.noun == "state"
                else tr("That’s a state. Name a country!")
            )
        if place.code in self.category.excused:
            where = load_map(self.category.map).shown
            return NotCounted(
                tr(
                    "Good thought, but this list doesn’t count {name} in {continent}.",
                    name=place.shown_in_sentence,
                    continent=where,
                )
            )
        return place

    def _listed_name(self, text: str) -> Place | NotCounted:
        """No atlas can say whether a guess is real, so any costs a life that is not close to an answer."""
        from geoplay.atlas.names.listed import read_guess

        if (len(key_of(text)) < 2 and listed_code(text) not in self.category.answers) or len(
            text
        ) > LONGEST_NAME:
            return NotCounted(tr("Type one name."))
        listed = {entrant(code).name: code for code in (*self.category.answers, *self.category.ranks)}
        guess = read_guess(text, listed)
        if not (guess.names or guess.close):
            tried = read_guess(text, (entrant(code).name for code in self._wrong)).names
            return entrant(listed_code(tried[0] if tried else text))
        meant = [
            name for name in guess.names if listed[name] not in (*self._boxes, *self._wrong)
        ] or guess.names
        if len(meant) == 1:
            return entrant(listed[meant[0]])
        return NotCounted(tr("Check the spelling, and type the whole name. That try was free."))

    @action
    def give_up(self) -> None:
        """End the game, and show the answers."""
        self._record(GaveUp())

    def view(self, seat: str = "") -> View:
        known = whole = self.category
        if not self.over:
            named = {*self._boxes, *self._wrong}
            figures = {code: figure for code, figure in whole.figures.items() if code in named}
            ranks = {code: rank for code, rank in whole.ranks.items() if code in named}
            known = replace(whole, answers=(), figures=figures, ranks=ranks, excused=())
        return View(
            phase=self.phase,
            boxes=tuple(self._boxes),
            wrong=tuple(self._wrong),
            lives=self.lives,
            perfect=self.perfect,
            answers=known.answers,
            category=replace(known, figures=dict(known.figures), ranks=dict(known.ranks)),
            joint=tuple(filter(whole.is_joint, known.ranks)),
            among=self.among.name if self.among else "",
        )

    def __repr__(self) -> str:
        return f"<TopTen {self.category.id!r}: {self.caption}, {self.phase}>"

    def _repr_svg_(self) -> str:
        return picture(self.view(), self.rules.lives)

    def _apply(self, event: Event) -> None:
        self.question += 1
        match event:
            case Right(code, box):
                self._boxes[box] = code
            case Wrong(code):
                self._wrong.append(code)
                self.lives -= 1
        if all(self._boxes):
            self.phase = Phase.WON
        elif isinstance(event, GaveUp) or not self.lives:
            self.phase = Phase.LOST


@phrase("top-ten.caption")
def _caption(found: int) -> str:
    return tr("{found} of 10 found", found=found)


once_written(r"(?P<found>\d+) of 10 found", _caption)
