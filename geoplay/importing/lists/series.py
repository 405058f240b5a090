"""The sets of figures in a table: one for each measure and year."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from geoplay.importing.lists.effort import check_effort
from geoplay.importing.lists.entries import Entrant
from geoplay.importing.lists.figures import is_missing, written
from geoplay.importing.lists.headings import Heading, year_in
from geoplay.importing.lists.layout import TableLayout
from geoplay.importing.lists.measures import measures_of, repeats
from geoplay.importing.lists.sheet import Row
from geoplay.importing.lists.vocabulary import says, says_only, words

_ROWS_TRIED = 300


@dataclass(frozen=True)
class Series:
    """One figure, or a gap, for each of some rows."""

    measure: str
    year: str
    column: int
    rows: Sequence[Row]
    layout: TableLayout
    is_rank: bool = False
    years: int | None = None
    """The column of years, where each place has a year of its own, as in an almanac."""

    @property
    def label(self) -> str:
        return f"{self.measure} {self.year}".strip()

    @property
    def heading(self) -> Heading:
        return self.layout.headings[self.column]

    @cached_property
    def filled(self) -> int:
        check_effort()
        given = (row for row in self.rows if not is_missing(row.cell(self.column)))
        return sum(isinstance(self.layout.entry(row), Entrant) for row in given)


def all_series(layout: TableLayout) -> list[Series]:
    """Empty for a list of names alone."""
    rows = [row for row in layout.body if isinstance(layout.entry(row), Entrant)]
    headings = {at: str(each) for at, each in enumerate(layout.headings) if at != layout.names}
    numeric = [at for at in headings if _is_numeric(rows, at, layout.headings[at])]
    ranks = [at for at in numeric if _is_rank(rows, at, headings[at])]
    figures = [at for at in numeric if at not in ranks and not _is_label(rows, at, headings[at])]
    if len(figures) > 1 and figures[0] == 0 and not headings[0] and headings[figures[1]] and _rises(rows, 0):
        figures.pop(0)  # The index that R and pandas write, after some rows were taken out.
    dated = [at for at in figures if _holds_years(rows, at, headings[at])]
    when = dated[0] if dated and len(figures) > len(dated) else None
    figures = [at for at in figures if when is None or at not in dated]
    if not figures:
        return [Series(headings[at], "", at, layout.body, layout, is_rank=True) for at in ranks[:1]]
    figures = [at for at in figures if says_only(headings[at], "value")] or figures
    own_years = None
    if when is not None and not repeats(layout, rows) and len({row.text(when) for row in rows}) > 1:
        when, own_years = None, when
    others = [at for at in headings if at not in figures + dated + ranks and not layout.headings[at].year]
    measures = measures_of(layout, rows, others, when)
    parts: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in layout.body:
        parts[measures[row], "" if when is None else year_in(row.text(when))].append(row)
    names = _column_names(layout, figures)
    series = (
        Series(
            _measure(part, names[at], len(figures)),
            layout.headings[at].year or year,
            at,
            held,
            layout,
            years=own_years,
        )
        for (part, year), held in parts.items()
        for at in figures
    )
    return [each for each in series if each.filled]


def _column_names(layout: TableLayout, columns: Sequence[int]) -> dict[int, str]:
    """What tells each from the others, but for its year."""
    counts = Counter(layout.headings[at] for at in columns)
    corner = layout.headings[layout.names].words
    # Bare years need a name when other years have one. Their unit may stand over the places.
    several = any(layout.headings[at].words and layout.headings[at].year for at in columns)
    bare = (corner if corner and not says(corner, "name") else "Value") * several
    names = {}
    for at in columns:
        heading = layout.headings[at]
        if not str(heading):
            names[at] = f"column {at + 1}" * (len(columns) > 1)
        elif counts[heading] > 1:
            names[at] = f"{heading.words or heading.year} (column {at + 1})"
        else:
            names[at] = heading.words or bare
    return names


def _measure(part: str, column_name: str, columns: int) -> str:
    return part if part and columns == 1 else ": ".join(filter(None, [part, column_name]))


def _is_numeric(rows: Sequence[Row], column: int, heading: Heading) -> bool:
    check_effort()
    cells = [cell for row in rows if not is_missing(cell := row.cell(column))]
    tried = cells[:: len(cells) // _ROWS_TRIED + 1]
    numbers = sum(bool(written(cell)) or str(cell)[0].isdigit() for cell in tried)
    enough = len(cells) >= min(5, len(rows)) or heading.year
    return bool(enough) and numbers > len(tried) / 2


def _counts_from(rows: Sequence[Row], column: int, first: int) -> bool:
    """Whether it numbers the rows, allowing for ties and for rows that hold no place in play."""
    check_effort()
    texts = [row.text(column).rstrip(".") for row in rows]
    if not all(text.isdecimal() and len(text) < 7 for text in texts):
        return False
    numbers = list(map(int, texts))
    span = rows[-1].number - rows[0].number + 1
    return numbers[0] == first and numbers == sorted(numbers) and 0.8 * len(rows) <= numbers[-1] <= span


def _rises(rows: Sequence[Row], column: int) -> bool:
    texts = [row.text(column) for row in rows]
    return all(text.isdecimal() and len(text) < 7 for text in texts) and all(
        int(first) < int(second) for first, second in pairwise(texts)
    )


def _is_rank(rows: Sequence[Row], column: int, heading: str) -> bool:
    return (
        says_only(heading, "rank")
        or "rank" in words(heading)
        or (heading in ("", "#") and _counts_from(rows, column, 1))
    )


def _is_label(rows: Sequence[Row], column: int, heading: str) -> bool:
    """Codes and row numbers are no figures."""
    if not heading:
        return _counts_from(rows, column, 0)
    return (
        says(heading, "code")
        or heading == "#"
        or says_only(heading, "unit")
        or (says_only(heading, "count") and (_counts_from(rows, column, 0) or _counts_from(rows, column, 1)))
    )


def _holds_years(rows: Sequence[Row], column: int, heading: str) -> bool:
    check_effort()
    texts = (text for row in rows if (text := row.text(column)))
    if says_only(heading, "year"):
        return any(map(year_in, texts))
    return not heading and all(map(year_in, texts))
