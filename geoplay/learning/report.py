"""A class's results: who finished, what was missed, and what was taken for what."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import replace
from html import escape
from itertools import count
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from geoplay.atlas.maps import Map
from geoplay.atlas.top_ten_categories import is_listed
from geoplay.engine.answers import Mark
from geoplay.learning.answers import marking_of
from geoplay.learning.map_choice import map_for
from geoplay.learning.results import Result, shown_name
from geoplay.learning.spreadsheet import safe_csv
from geoplay.pictures.svg import map_svg
from geoplay.text import tr

if TYPE_CHECKING:
    import pandas as pd

#: The fills of places that few, some and most of the class missed.
HEAT = ("#ffe08a", "#ffa45c", "#d9402f")


class Pupil(NamedTuple):
    pupil: str
    game: str
    mode: str
    finished: bool
    score: int
    right: int
    wrong: int
    missed: str
    wrong_guesses: int


class Miss(NamedTuple):
    code: str
    place: str
    pupils: int
    misses: int


class Guess(NamedTuple):
    code: str
    place: str
    pupils: int
    times: int


class MixUp(NamedTuple):
    place: str
    mixed_up_with: str
    times: int


class Report:
    """`pupils`, `missed`, `wrong_guesses` and `confusions` are DataFrames. `problems` lists bad results."""

    def __init__(
        self, results: Iterable[Result], own_maps: Sequence[Map] = (), problems: Sequence[str] = ()
    ) -> None:
        # A pupil may hand in twice, and the copy that got further counts.
        by_progress = sorted(results, key=lambda result: (result.finished, len(result.answers)))
        self.results = _told_apart({result.id: result for result in by_progress}.values())
        self.problems = list(problems)
        self._names = {code: name for result in self.results for code, name in result.names.items()}
        self._own_maps = own_maps
        self._marks = [
            (result, marking_of(result.mode).mark(result.answers, result.score, finished=result.finished))
            for result in self.results
        ]

    def as_shown(self) -> Report:
        """With its places named in the current language."""
        shown = copy(self)
        shown._names = {code: shown_name(code, name) for code, name in self._names.items()}
        return shown

    @property
    def pupils(self) -> pd.DataFrame:
        return _frame(self.pupil_rows(), Pupil._fields)

    @property
    def missed(self) -> pd.DataFrame:
        return _frame(self.missed_rows(), Miss._fields).set_index("code")

    @property
    def wrong_guesses(self) -> pd.DataFrame:
        return _frame(self.guess_rows(), Guess._fields).set_index("code")

    @property
    def confusions(self) -> pd.DataFrame:
        return _frame(self.confusion_rows(), MixUp._fields)

    @property
    def notes(self) -> list[str]:
        """How the games in it are marked, where that needs saying."""
        return [*filter(None, dict.fromkeys(tr(marking_of(result.mode).note) for result in self.results))]

    def pupil_rows(self) -> list[Pupil]:
        """By game, with those who finished first, and the best score first."""
        rows = [
            Pupil(
                *(result.pupil, result.code, result.mode, result.finished),
                score=marked.score,
                right=marked.right,
                wrong=len(marked.missed),
                missed=", ".join(dict.fromkeys(self._names[code] for code in marked.missed)),
                wrong_guesses=len(marked.wrong_guesses),
            )
            for result, marked in self._marks
        ]
        return sorted(rows, key=lambda row: (row.game, not row.finished, -row.score, row.pupil.casefold()))

    def missed_rows(self) -> list[Miss]:
        """The place that most pupils missed comes first."""
        return [Miss(*row) for row in self._tally(lambda marked: marked.missed)]

    def guess_rows(self) -> list[Guess]:
        """The place that most pupils wrongly offered comes first."""
        return [Guess(*row) for row in self._tally(lambda marked: marked.wrong_guesses)]

    def _tally(self, places: Callable[[Mark], Sequence[str]]) -> list[tuple[str, str, int, int]]:
        """Each place's code and name, how many pupils have it, and how often in all."""
        by: defaultdict[str, list[str]] = defaultdict(list)
        for result, marked in self._marks:
            for code in places(marked):
                by[code].append(result.pupil.casefold())
        rows = [(code, self._names[code], len(set(pupils)), len(pupils)) for code, pupils in by.items()]
        return sorted(rows, key=lambda row: (-row[2], -row[3], row[1]))

    def confusion_rows(self) -> list[MixUp]:
        """Pairs of places, whichever was taken for which."""
        pairs = Counter(
            (min(names), max(names))
            for result in self.results
            for answer in result.answers
            if answer.said and not answer.right
            for names in [(self._names[answer.code], self._names[answer.said])]
        )
        return [
            MixUp(*pair, times) for pair, times in sorted(pairs.items(), key=lambda item: (-item[1], item[0]))
        ]

    @property
    def has_map(self) -> bool:
        """Not if it is only about lists of any names."""
        return not (self._names and all(map(is_listed, self._names)))

    def map(self) -> Map:
        """The smallest map that holds most of what was missed, and then of what was asked."""
        asked = {answer.code for result in self.results for answer in result.answers}
        return map_for({row.code for row in self.missed_rows()}, self._own_maps, asked)

    def heat(self) -> dict[str, int]:
        """For each missed place on `map`, from 0 to 2: in which third of the worst count it lies."""
        places = self.map().places
        rows = [row for row in self.missed_rows() if row.code in places]
        return {row.code: math.ceil(len(HEAT) * row.pupils / rows[0].pupils) - 1 for row in rows}

    def csv(self, headings: Sequence[str] = Pupil._fields) -> str:
        return safe_csv([headings, *self.pupil_rows()])

    def to_csv(self, path: str | PathLike[str]) -> None:
        """Write `pupils` for a spreadsheet. Unlike in a DataFrame's own CSV, no text can be a formula."""
        Path(path).write_text(self.csv(), encoding="utf-8", newline="")

    def __repr__(self) -> str:
        return f"<Report of {len(self.results)} results>"

    def _repr_html_(self) -> str:
        parts = [f"<p>{escape(problem)}</p>" for problem in self.problems]
        if not self.results:
            return "".join([*parts, "<p>No results yet.</p>"])
        parts += ["<h3>Pupils</h3>", self.pupils.to_html(index=False)]
        parts += ["<h3>Most missed</h3>"]
        if self.has_map:
            parts += [map_svg(self.map(), {code: HEAT[n] for code, n in self.heat().items()})]
        parts += [self.missed.head(10).to_html(index=False)]
        if self.guess_rows():
            parts += ["<h3>Commonest wrong guesses</h3>", self.wrong_guesses.head(10).to_html(index=False)]
        parts += ["<h3>Commonest confusions</h3>", self.confusions.head(10).to_html(index=False)]
        # Jupyter would otherwise typeset a nickname that holds dollar signs.
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _told_apart(results: Iterable[Result]) -> list[Result]:
    """A nickname has one go at a game, so a second under it is another pupil: "Sam (2)"."""
    results = sorted(results, key=lambda result: result.id)
    taken = {(result.code, result.pupil.casefold()) for result in results}
    seen: set[tuple[str, str]] = set()
    apart = []
    for result in results:
        label = result.pupil
        if (result.code, label.casefold()) in seen:
            labels = (numbered(result.pupil, number) for number in count(2))
            label = next(label for label in labels if (result.code, label.casefold()) not in taken)
        for labels_in_use in (seen, taken):
            labels_in_use.add((result.code, label.casefold()))
        apart.append(replace(result, pupil=label))
    return apart


def numbered(nickname: str, number: int) -> str:
    return nickname if number == 1 else f"{nickname} ({number})"


def _frame(rows: Sequence[tuple[object, ...]], columns: Sequence[str]) -> pd.DataFrame:
    import pandas as pd

    return pd.DataFrame(rows, columns=list(columns))
