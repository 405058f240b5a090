r"""Eurostat's downloads as ordinary tables.

Its TSV packs several columns into the first, headed like `unit,sex,geo\TIME_PERIOD`, and puts letters after
figures, as in `87 p`. Both that and its CSV give countries by its own codes, in a column called `geo`.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from geoplay.atlas.maps import load_map
from geoplay.importing.lists.effort import check_effort
from geoplay.importing.lists.entries import by_code, is_group
from geoplay.importing.lists.sheet import MOST_CELLS, Cell, Row, Sheet, as_text, too_large
from geoplay.importing.lists.vocabulary import vocabulary

_PACKED = re.compile(r"(\w+(?:,\w+){0,20})\\(\w+)")
_FLAGGED = re.compile(r"(:|-?\d+(?:[.,]\d+)?) ?[a-z]{0,5}(?:@\w)?")
_MOST_TITLE_ROWS = 10


def as_ordinary(sheet: Sheet) -> Sheet:
    """Any other sheet is left as it is."""
    for top, head in enumerate(sheet.rows[:_MOST_TITLE_ROWS]):
        rows = sheet.rows[top:]
        packed = [at for at in range(len(head.cells)) if _PACKED.fullmatch(head.text(at))]
        if packed or "TIME_PERIOD" in map(str.upper, head.texts):
            return Sheet(
                sheet.name, (*sheet.rows[:top], *_named(_unpacked(rows, packed[0]) if packed else rows))
            )
    return sheet


def _unpacked(rows: Sequence[Row], column: int) -> list[Row]:
    head = rows[0]
    down, _, across = head.text(column).partition("\\")
    headings = down.split(",")
    if len(headings) * len(rows) > MOST_CELLS:
        raise too_large()
    rest = head.cells[:column] + head.cells[column + 1 :]
    unpacked = [Row(head.number, (*headings, *(map(_country, rest) if across.lower() == "geo" else rest)))]
    for row in rows[1:]:
        check_effort()
        keys = row.text(column).split(",", len(headings) - 1)
        figures = map(_figure, row.cells[:column] + row.cells[column + 1 :])
        unpacked.append(Row(row.number, (*keys, *[""] * (len(headings) - len(keys)), *figures)))
    return unpacked


def _named(rows: Sequence[Row]) -> Sequence[Row]:
    headings = [as_text(cell).lower() for cell in rows[0].cells]
    if "geo" not in headings:
        return rows
    at = headings.index("geo")
    return [
        rows[0],
        *(
            Row(row.number, (*row.cells[:at], _country(row.cells[at]), *row.cells[at + 1 :]))
            if row.cell(at)
            else row
            for row in rows[1:]
        ),
    ]


@lru_cache(maxsize=4096)
def _figure(cell: Cell) -> Cell:
    if isinstance(cell, str) and (flagged := _FLAGGED.fullmatch(cell)):
        return flagged[1] if flagged[1] == ":" or "," in flagged[1] else float(flagged[1])
    return cell


@lru_cache(maxsize=4096)
def _country(cell: Cell) -> Cell:
    """A longer code is a region's or a group's, even where it spells a country's: FRA is overseas France."""
    code = as_text(cell).partition(":")[0]
    if len(code) != 3 and (place := by_code(load_map("world")).get(code)):
        return place.name
    if name := vocabulary()["eurostat"].get(code):
        return str(name)
    return f"{code} (region)" if re.fullmatch(r"[A-Z][A-Z\d_-]{2,20}", code) and not is_group(code) else cell
