"""Which sheet of a workbook to read."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from geoplay.importing.lists.messages import ListError, a_few, choose_with, quoted
from geoplay.importing.lists.sheet import Sheet
from geoplay.text import tr

Found = TypeVar("Found")


@dataclass(frozen=True)
class SheetChoice:
    name: str
    """Empty for a text file."""
    others: tuple[str, ...] = ()
    """Those that would do as well."""
    one_of_several: bool = False

    @property
    def notes(self) -> list[str]:
        notes = [tr("Read the sheet {name}.", name=quoted(self.name))] if self.name else []
        return [*notes, self._offer] if self.others else notes

    @property
    def _offer(self) -> str:
        return tr("Other sheets have lists too.") + choose_with("sheet", a_few(map(quoted, self.others)))

    @contextmanager
    def named_in_errors(self) -> Iterator[None]:
        try:
            yield
        except ListError as error:
            if not self.one_of_several:
                raise
            lines = [
                str(error),
                tr("That is on the sheet {name}.", name=quoted(self.name)),
                *[self._offer] * bool(self.others),
            ]
            raise ListError("\n".join(lines), error.columns, sheets=self.others) from None


def choose_sheet(
    sheets: Sequence[Sheet],
    wanted: str | None,
    find: Callable[[Sheet], tuple[int, Found | ListError] | None],
    none: ListError,
    *,
    ask: bool,
) -> tuple[Found, SheetChoice]:
    """`find` gives a sheet's merit, with its list or its fault. The first of the best is taken."""
    candidates = sheets if wanted in (None, "") else [_named(sheets, str(wanted))]
    lists = [(sheet.name, *found) for sheet in candidates if (found := find(sheet))]
    if not lists:
        raise none
    name, merit, first = max(lists, key=lambda each: each[1])
    best = [each[0] for each in lists if each[1] == merit]
    if ask and len(best) > 1:
        raise ListError(tr("Which sheet has the list?") + choose_with("sheet", a_few(best, 20)), sheets=best)
    choice = SheetChoice(name, tuple(best[1:]), len(sheets) > 1)
    with choice.named_in_errors():
        if isinstance(first, ListError):
            raise first
    return first, choice


def _named(sheets: Sequence[Sheet], wanted: str) -> Sheet:
    alike = [sheet for sheet in sheets if sheet.name.strip().casefold() == wanted.strip().casefold()]
    if alike:
        return max(alike, key=lambda sheet: sheet.name == wanted)
    if names := [sheet.name for sheet in sheets if sheet.name]:
        raise ListError(
            tr("The sheet {name} is missing or empty.", name=quoted(wanted))
            + choose_with("sheet", a_few(names, 20)),
            sheets=names,
        )
    raise ListError(f"There is no sheet called {quoted(wanted)}: the file is not a workbook.")
