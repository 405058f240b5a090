"""A table as rows of cells, whatever it came from."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from numbers import Real

from geoplay.importing.lists.effort import check_effort
from geoplay.importing.lists.messages import ListError
from geoplay.text import commas, tr

MOST_ROWS = 100_000
MOST_COLUMNS = 500
MOST_CELLS = 2_000_000
MOST_CHARACTERS = 60_000_000

Cell = str | float
"""A float is a number that a workbook or a frame held as one, so its decimal mark is in no doubt."""

_UNSEEN = dict.fromkeys([*range(9), *range(14, 28), 0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF])


@dataclass(frozen=True, eq=False)
class Row:
    number: int
    """As a spreadsheet would show it."""
    cells: tuple[Cell, ...]

    def cell(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else ""

    def text(self, column: int) -> str:
        return as_text(self.cell(column))

    @property
    def texts(self) -> list[str]:
        """Those that are not empty."""
        return [as_text(cell) for cell in self.cells if cell != ""]


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: tuple[Row, ...]
    """None of them is empty, or ends in an empty cell."""

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    def turned(self) -> "Sheet":
        """Rows for columns."""
        columns = ([row.cell(at) for row in self.rows[:MOST_COLUMNS]] for at in range(self.width))
        return sheet_of(self.name, columns)


def sheet_of(name: str, lines: Iterable[Sequence[object]], first_row: int = 1) -> Sheet:
    rows: list[Row] = []
    size = 0
    # Most texts recur, and so are tidied once and held once.
    tidy = lru_cache(maxsize=20_000)(_cell)
    for number, line in enumerate(lines, first_row):
        check_effort()
        cells = [tidy(value) if isinstance(value, str) else _cell(value) for value in line]
        size += len(cells)
        while cells and cells[-1] == "":
            cells.pop()
        if cells:
            rows.append(Row(number, tuple(cells)))
        if len(rows) > MOST_ROWS or len(cells) > MOST_COLUMNS or size > MOST_CELLS:
            raise too_large()
    return Sheet(name, tuple(rows))


def too_large() -> ListError:
    return ListError(
        tr(
            "The table is too large. The limits are {rows} rows, {columns} columns, "
            "{cells} cells and {characters} characters. Copy the part that you need to a new file.",
            rows=commas(MOST_ROWS),
            columns=MOST_COLUMNS,
            cells=commas(MOST_CELLS),
            characters=commas(MOST_CHARACTERS),
        )
    )


def as_text(cell: Cell) -> str:
    return cell if isinstance(cell, str) else f"{cell:.15g}"


def _cell(value: object) -> Cell:
    if isinstance(value, str):
        if not value or value.isalnum():
            return value
    elif isinstance(value, float | Real | Decimal) and not isinstance(value, bool):
        return "" if math.isnan(value) else float(value)
    text = " ".join(("" if value is None else str(value)).translate(_UNSEEN).split())
    # Exports write ="12" and '12 to keep a spreadsheet from changing a cell.
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text.removeprefix("'")
