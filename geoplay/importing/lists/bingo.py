"""A table as categories of Bingo."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from geoplay.atlas.bingo_categories import BingoCategory, own_bingo_category
from geoplay.atlas.maps import load_map
from geoplay.atlas.places import all_countries
from geoplay.importing.lists.effort import bounded_effort, check_effort
from geoplay.importing.lists.entries import Entrant, Puzzle, read_entries, respellings
from geoplay.importing.lists.files import FilePath, read_sheets, title_of
from geoplay.importing.lists.frames import as_sheet, as_table
from geoplay.importing.lists.mentions import Mention, Mentions, mentions_in
from geoplay.importing.lists.messages import ListError, a_few, in_row, quoted, refusal
from geoplay.importing.lists.sheet import Sheet
from geoplay.importing.lists.sheet_choice import choose_sheet
from geoplay.text import tr, translatable, trn

if TYPE_CHECKING:
    from pandas import DataFrame

MOST_CATEGORIES = 16
LONGEST_NAME = 60
NO_COUNTRIES = translatable(
    "No countries were found. Put each category at the top of a column, over its countries."
)

Read = tuple[tuple[BingoCategory, ...], tuple[str, ...]]


def read_bingo(path: FilePath, *, sheet: str | None = None, ask_for_sheet: bool = False) -> Read:
    """The categories in a file, and notes on what was read and left out. Raises `ListError`.

    `sheet` is a sheet's name. Of several that have lists the first is read, unless `ask_for_sheet` is set.
    """

    def find(sheet: Sheet) -> tuple[int, Mentions | ListError] | None:
        try:
            found = mentions_in(sheet, title_of(path))
        except ListError as error:
            check_effort()
            return 1, error
        # A bare list of countries, with no category's name, is likely a key to the other sheets.
        return (found[0] != [title_of(path)], found) if found else None

    with bounded_effort():
        found, choice = choose_sheet(
            read_sheets(path), sheet, find, ListError(tr(NO_COUNTRIES)), ask=ask_for_sheet
        )
        with choice.named_in_errors():
            categories, notes = _categories(*found, source=Path(path).name)
    return categories, (*choice.notes, *notes)


def bingo_from_frame(frame: "DataFrame") -> Read:
    """The same for a DataFrame or a Series, whose index may hold the names or codes. Rows count from 1."""
    table = as_table(frame, unnamed=0)
    if 0 < len(table.columns) <= 2 and table.columns.is_unique:
        table = table.explode(
            table.columns[-1:].tolist()
        )  # A category's countries may be a list in one cell.
    with bounded_effort():
        sheet = as_sheet(table, headed=table.columns.dtype.kind not in "iu")
        if not (found := mentions_in(sheet, "Our list")):
            raise ListError(tr(NO_COUNTRIES))
        return _categories(*found, source="Our own table")


def _categories(names: Sequence[str], mentions: Sequence[Mention], source: str) -> Read:
    _check_names(names)
    entries = read_entries((each.text for each in mentions), load_map("world"))
    faults = [in_row(each.row, it.line) for each in mentions if isinstance(it := entries[each.text], Puzzle)]
    if faults:
        raise refusal(tr("Correct these names, or delete them."), faults)
    fitting: dict[str, list[tuple[str, Mention]]] = defaultdict(list)
    for each in mentions:
        if isinstance(entry := entries[each.text], Entrant):
            fitting[each.category].append((entry.place.code, each))
    categories = [_category(name, fitting[name], source) for name in names]
    notes = []
    if playable := [f"{quoted(each.name)} ({len(each.members)})" for each in categories if each.members]:
        notes.append(
            tr(
                "Read {categories}. A country that is not listed does not fit.",
                categories=a_few(playable, MOST_CATEGORIES),
            )
        )
    if empty := [quoted(each.name) for each in categories if not each.members]:
        raise ListError(
            tr("No country fits {categories}. Every category needs at least one.", categories=a_few(empty))
        )
    if others := [text for text, entry in entries.items() if not isinstance(entry, Entrant)]:
        notes.append(tr("Left out as no country of the game: {names}.", names=a_few(others)))
    for name in names:
        counts = Counter(code for code, _ in fitting[name])
        if twice := [all_countries()[code].shown for code, count in counts.items() if count > 1]:
            notes.append(
                tr(
                    "Listed more than once under {category}: {names}.",
                    category=quoted(name),
                    names=a_few(twice),
                )
            )
    return tuple(categories), (*notes, *respellings(entries))


def _check_names(names: Sequence[str]) -> None:
    if len(names) > MOST_CATEGORIES:
        raise ListError(
            trn(
                "A board has {most} squares, and the file has {n} category.",
                "A board has {most} squares, and the file has {n} categories.",
                len(names),
                most=MOST_CATEGORIES,
            )
        )
    if twice := [quoted(name) for name, count in Counter(names).items() if count > 1]:
        raise ListError(tr("Two categories have the same name: {names}.", names=a_few(twice)))
    if long := [quoted(name) for name in names if len(name) > LONGEST_NAME]:
        raise ListError(
            tr("A square holds {most} characters. Shorten {names}.", most=LONGEST_NAME, names=a_few(long))
        )


def _category(name: str, fitting: Sequence[tuple[str, Mention]], source: str) -> BingoCategory:
    members = frozenset(code for code, mention in fitting if not mention.arguable)
    arguable = frozenset(code for code, _ in fitting) - members
    return own_bingo_category(name, source, members, arguable)
