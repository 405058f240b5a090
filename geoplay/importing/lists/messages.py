"""What a teacher is told: refusals, and notes on what was chosen."""

import sys
from collections.abc import Iterable
from typing import Protocol, TypeVar

from geoplay.text import listed, tr, trn

LONGEST_QUOTE = 80


class HasNotes(Protocol):
    notes: tuple[str, ...]


Noted = TypeVar("Noted", bound=HasNotes)


class ListError(ValueError):
    """A list that cannot be played. Where a choice may settle it, `columns` or `sheets` holds the options."""

    def __init__(self, message: str, columns: Iterable[str] = (), *, sheets: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.columns = tuple(columns)
        self.sheets = tuple(sheets)


def refusal(heading: str, lines: Iterable[str], most: int = 200) -> ListError:
    """Every fault at once, so that one visit to the file mends them all."""
    faults = list(dict.fromkeys(lines))
    rest = [trn("… and {n} more.", "… and {n} more.", len(faults) - most)] if len(faults) > most else []
    return ListError("\n".join([heading, *faults[:most], *rest]))


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def quoted(text: str) -> str:
    # Translators: your language’s quotation marks.
    return tr("“{text}”", text=clipped(text, LONGEST_QUOTE))


def in_row(row: int, fault: str) -> str:
    return tr("Row {row}: {fault}", row=row, fault=fault)


def with_row(text: str, row: int) -> str:
    return tr("{text} (row {row})", text=text, row=row)


def choose_with(argument: str, options: str) -> str:
    """Advice to someone who writes Python, so it stays English. The dashboard puts its own in its place."""
    return f" Choose one with {argument}=: {options}."


def a_few(items: Iterable[object], most: int = 8) -> str:
    """Each once, and none at length: a file may hold anything."""
    return listed(list(dict.fromkeys(clipped(str(item), 200) for item in items)), most)


def show_notes(notes: Iterable[str]) -> None:
    """Print them under the cell that is running. A script prints nothing."""
    ipython = sys.modules.get("IPython")
    if ipython and ipython.get_ipython():
        for note in notes:
            print(note)


def with_notes(game: Noted, notes: tuple[str, ...]) -> Noted:
    """Keep the notes with a game that was made from a list, and show them."""
    game.notes = notes
    show_notes(notes)
    return game
