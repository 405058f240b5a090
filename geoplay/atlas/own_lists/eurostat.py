r"""Eurostat's downloads as ordinary tables.

Its TSV packs several columns into the first, headed like `unit,sex,geo\TIME_PERIOD`, and puts letters after
figures, as in `87 p`. Both that and its CSV give countries by its own codes, in a column called `geo`.
"""

import re
from functools import lru_cache

from geoplay.atlas.maps import load_map
from geoplay.atlas.own_lists.effort import check_effort
from geoplay.atlas.own_lists.entries import by_code, is_group
from geoplay.atlas.own_lists.sheet import MOST_CELLS, Cell, Row, Sheet, as_text, too_large
from geoplay.atlas.own_lists.vocabulary import vocabulary

_PACKED = re.compile(r"(\w+(?:,\w+){0,20})\\(\w+)")
_FLAGGED = re.compile(r"(:|-?\d+(?:\.\d+)?)(?: ?[a-z]{0,5}(?:@\w)?)")


def as_ordinary(sheet: Sheet) -> Sheet:
    """Any other sheet is left as it is."""
    if not sheet.rows:
        return sheet
    head, *body = sheet.rows
    if packed := _PACKED.fullmatch(head.text(0)):
        columns = packed[1].split(",")
        if len(columns) * len(body) > MOST_CELLS:
            raise too_large()
        across = map(_country, head.cells[1:]) if packed[2].lower() == "geo" else head.cells[1:]
        head = Row(head.number, (*columns, *across))
        body = [_unpacked(row, len(columns)) for row in body]
    elif "TIME_PERIOD" not in head.cells:
        return sheet
    if "geo" in head.cells:
        at = head.cells.index("geo")
        body = [
            Row(row.number, (*row.cells[:at], _country(row.cells[at]), *row.cells[at + 1 :]))
            if row.cell(at)
            else row
            for row in body
        ]
    return Sheet(sheet.name, (head, *body))


def _unpacked(row: Row, columns: int) -> Row:
    check_effort()
    keys = row.text(0).split(",", columns - 1)
    return Row(row.number, (*keys, *[""] * (columns - len(keys)), *map(_figure, row.cells[1:])))


@lru_cache(maxsize=4096)
def _figure(cell: Cell) -> Cell:
    if isinstance(cell, str) and (flagged := _FLAGGED.fullmatch(cell)):
        return ":" if flagged[1] == ":" else float(flagged[1])
    return cell


def _country(cell: Cell) -> Cell:
    """A longer code is a region's or a group's, even where it spells a country's: FRA is overseas France."""
    code = as_text(cell).partition(":")[0]
    if len(code) != 3 and (place := by_code(load_map("world")).get(code)):
        return place.name
    if name := vocabulary()["eurostat"].get(code):
        return str(name)
    return f"{code} (region)" if re.fullmatch(r"[A-Z][A-Z\d_-]{2,20}", code) and not is_group(code) else cell
