"""Where things are on a sheet: the column of names, the title, the headings and the rows of data."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from geoplay.atlas.maps import Map, load_map
from geoplay.importing.lists.effort import check_effort
from geoplay.importing.lists.entries import Entry, by_code, exactly, read_entries
from geoplay.importing.lists.figures import is_missing, written
from geoplay.importing.lists.headings import (
    MOST_HEADING_ROWS,
    Heading,
    continues_headings,
    read_headings,
    split_top,
    year_in,
)
from geoplay.importing.lists.messages import ListError
from geoplay.importing.lists.sheet import Row, Sheet
from geoplay.importing.lists.vocabulary import is_footnote, says_only
from geoplay.text import tr

_MOST_TITLE_ROWS = 30
_TEXTS_TRIED = 400


@dataclass(frozen=True)
class TableLayout:
    among: Map
    names: int
    """The column that holds them."""
    above: tuple[Row, ...]
    headings: tuple[Heading, ...]
    """One for each column, empty where it has none."""
    body: tuple[Row, ...]
    entries: dict[str, Entry]

    def entry(self, row: Row) -> Entry:
        return self.entries[self.name(row)]

    def name(self, row: Row) -> str:
        return _name(row, self.names)


@dataclass(frozen=True)
class Names:
    """A column's claim to hold the names."""

    count: int
    column: int
    among: Map
    coded: bool = False


def find_names(sheet: Sheet) -> Names:
    """The column that names the most places. Codes serve where none names half as many."""
    named, coded = [], []
    world, usa = load_map("world"), load_map("usa")
    for column in range(sheet.width):
        check_effort()
        texts = _texts(sheet.rows, column)
        meanings = [exactly(text) for text in texts]
        for among in world, usa:
            places = among.places
            named.append(Names(sum(any(code in places for code in each) for each in meanings), column, among))
            if (count := sum(text in by_code(among) for text in texts)) >= 0.7 * len(texts):
                coded.append(Names(count, column, among))
    best = max(named, key=lambda each: each.count)
    # CA, GA and IN are states where nothing says otherwise.
    by_codes = max(coded, key=lambda each: (each.count, each.among is usa), default=best)
    return replace(by_codes, coded=True) if by_codes.count > 2 * best.count else best


def names_across(sheet: Sheet) -> int | None:
    """Of the first rows, the one that names the most places, if it names several."""
    codes = {*by_code(load_map("world")), *by_code(load_map("usa"))}
    counts = [
        sum(bool(exactly(text)) or text in codes for text in set(row.texts))
        for row in sheet.rows[:_MOST_TITLE_ROWS]
    ]
    return counts.index(max(counts)) if max(counts) > 2 else None


def lay_out(sheet: Sheet, names: Names, headed: bool = False) -> TableLayout:
    """`headed` says that the first row is known to hold the headings."""
    rows, column, width = sheet.rows, names.column, sheet.width
    start = 1 if headed else _start(rows, names)
    above, heading_rows = ((), rows[:1]) if headed else split_top(rows[:start], rows[start], column)
    headings = read_headings(heading_rows, column, width)
    repeats = {row.cells for row in heading_rows}
    body = tuple(row for row in rows[start:] if row.cells not in repeats and not _is_remark(row, names))
    check_widths(heading_rows, body)
    entries = read_entries((_name(row, column) for row in body), names.among, _codes(body, names, width))
    return TableLayout(names.among, column, tuple(above), headings, body, entries)


def _texts(rows: Sequence[Row], column: int) -> list[str]:
    cells = dict.fromkeys(row.cell(column) for row in rows)
    return [cell for cell in cells if isinstance(cell, str) and cell.lower() != cell.upper()][:_TEXTS_TRIED]


def _name(row: Row, column: int) -> str:
    """A row of totals may have its word in the first column."""
    return row.text(column) or (row.text(0) if row.text(0).lower().startswith("total") else "")


def _is_place(row: Row, names: Names) -> bool:
    text = row.text(names.column)
    return bool(exactly(text)) or text in (by_code(names.among) if names.coded else names.among.places)


def _is_remark(row: Row, names: Names) -> bool:
    check_effort()
    first = row.texts[0]
    if all(re.fullmatch(r"\(\d{1,3}\)", text) for text in row.texts):
        return True  # It numbers the columns.
    # "*Frnace, 5" is a row of data, though it starts as a footnote does.
    return (
        is_footnote(first)
        and (first[0].isalpha() or not any(map(written, row.cells[1:])))
        and not _is_place(row, names)
    )


def _start(rows: Sequence[Row], names: Names) -> int:
    """The first row of data. It may hold a name that is misspelt, or no country's."""
    column = names.column
    places = [at for at, row in enumerate(rows) if _is_place(row, names)]
    # The first of them could be a title, such as "Brazil".
    top = rows[: min(places[min(1, len(places) - 1)], _MOST_TITLE_ROWS)]
    labelled = [at for at, row in enumerate(top) if _labels_names(row, names)]
    if labelled:
        start = labelled[-1] + 1
        last = min(start + MOST_HEADING_ROWS, len(rows)) - 1
        while start < last and continues_headings(rows[start], column):
            start += 1
        return start
    start = places[0]
    first = rows[start]
    numeric = [at for at, cell in enumerate(first.cells) if at != column and written(cell)]
    years = {at for at in numeric if year_in(first.text(at))}

    def is_data(row: Row) -> bool:
        figures = [at for at in numeric if written(row.cell(at))]
        if not figures:
            return bool(numeric) and all(row.text(at) and is_missing(row.cell(at)) for at in numeric)
        return len(figures) == len(numeric) and any(
            at in years or not year_in(row.text(at)) for at in figures
        )

    while start and rows[start - 1].text(column) and is_data(rows[start - 1]):
        start -= 1
    return start


def _labels_names(row: Row, names: Names) -> bool:
    """Over names, "GEO" is a heading and not Georgia."""
    text = row.text(names.column)
    return says_only(text, "name") and not (_is_place(row, names) if names.coded else exactly(text))


def check_widths(heading_rows: Sequence[Row], body: Sequence[Row]) -> None:
    """France,1,234 with no quotation marks must not be read as 1."""
    width = max((len(row.cells) for row in heading_rows), default=0)
    for row in body if width > 1 else ():
        if re.fullmatch(r"\d[\d.]*\W?", row.text(width)) and written(row.cell(width - 1)):
            raise ListError(
                tr(
                    "Row {row} has more figures than there are headings. Give every column a heading, "
                    "and put quotation marks round any figure with a comma in it.",
                    row=row.number,
                )
            )


def _codes(body: Sequence[Row], names: Names, width: int) -> dict[str, str]:
    """The codes beside the names, if some column agrees with most of them."""
    rows = {row.text(names.column): row for row in body}
    for column in range(width):
        check_effort()
        agreed = sum(row.text(column) in exactly(name) for name, row in rows.items())
        if agreed > names.count / 2:
            return {name: row.text(column) for name, row in rows.items() if name}
    return {}
