"""What a teacher is told: refusals, and notes on what was chosen."""

import sys
from collections.abc import Iterable


class ListError(ValueError):
    """A list that cannot be played. Where a choice may settle it, `columns` or `sheets` holds the options."""

    def __init__(self, message: str, columns: Iterable[str] = (), *, sheets: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.columns = tuple(columns)
        self.sheets = tuple(sheets)


def refusal(heading: str, lines: Iterable[str], most: int = 200) -> ListError:
    """Every fault at once, so that one visit to the file mends them all."""
    faults = list(dict.fromkeys(lines))
    rest = [f"… and {len(faults) - most:,} more."] if len(faults) > most else []
    return ListError("\n".join([heading, *faults[:most], *rest]))


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def quoted(text: str) -> str:
    return f"“{clipped(text, 80)}”"


def listed(items: Iterable[object], most: int = 8) -> str:
    """As in "A, B and C", or "A, B and 7 more"."""
    names = list(dict.fromkeys(clipped(str(item), 200) for item in items))
    if len(names) > most:
        names[most:] = [f"{len(names) - most:,} more"]
    comma = "; " if any(", " in name for name in names) else ", "
    return " and ".join(filter(None, [comma.join(names[:-1]), *names[-1:]]))


def show_notes(notes: Iterable[str]) -> None:
    """Print them under the cell that is running. A script prints nothing."""
    ipython = sys.modules.get("IPython")
    if ipython and ipython.get_ipython():
        for note in notes:
            print(note)
