"""Which columns of a sheet hold the names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from geoplay.importing.lists.sheet import Row, Sheet
from geoplay.importing.rosters.spelling import bare
from geoplay.importing.rosters.words import meaning_of, what_follows

#: The rows among which a heading is looked for, and by which a column is judged.
TOP, SAMPLE = 30, 200


@dataclass(frozen=True)
class Columns:
    #: The parts of a name, in the order in which they are said.
    name: tuple[int, ...]
    heading: Row | None = None
    #: The first column with each meaning.
    meaning: Mapping[str, int] = field(default_factory=dict)

    def text(self, row: Row, meaning: str) -> str:
        return row.text(self.meaning[meaning]) if meaning in self.meaning else ""


def under_headings(sheet: Sheet) -> Columns | None:
    """A title may hold the word "Name" too, so the row that says most is the heading."""
    top = sheet.rows[:TOP]
    if sheet.width == 1:  # Once the names have begun, Nimi is a child and not Finnish for "name".
        top = top[: 1 + sum(1 for _ in takewhile(bool, map(_is_a_title, top, top[1:])))]
    found = [one for at, row in enumerate(top) if (one := _headed(row, sheet.rows[at + 1 :]))]
    return max(found, key=lambda one: (len(one.name), len(one.meaning)), default=None)


def by_their_look(sheet: Sheet) -> Columns | None:
    """With no heading: the first column of names, and the next too if the first has single words."""
    rows = sheet.rows[:SAMPLE]
    wide = [row for row in rows if len(row.texts) > 1]
    rows = tuple(wide) if 2 * len(wide) > len(rows) else rows
    columns = [[row.text(at) for row in rows] for at in range(sheet.width)]
    if len(columns) == 1:
        return Columns((0,))
    first = next((at for at, cells in enumerate(columns) if _are_names(cells)), None)
    if first is None:
        return None
    is_whole = _most([" " in bare(cell) for cell in columns[first]])
    has_second = not is_whole and first + 1 < len(columns) and _are_names(columns[first + 1])
    return Columns((first, first + 1) if has_second else (first,))


def _headed(row: Row, below: Sequence[Row]) -> Columns | None:
    at = {meaning_of(row.text(column)): column for column in reversed(range(len(row.cells)))}
    at.pop("", None)
    first, last, name = at.get("first", at.get("preferred")), at.get("last"), at.get("name")
    whole = at.get("whole", name)
    if (first is None) != (last is None) and name is not None:
        part = first if last is None else last
        assert part is not None
        if not _most([_holds(one.text(name), one.text(part)) for one in below[:SAMPLE]]):
            first, last = (first, name) if last is None else (name, last)
    parts: tuple[int | None, ...]
    if first is not None and last is not None:
        parts = (first, at.get("between"), last, at.get("second_last"))
    else:
        parts = (next((one for one in (whole, first, last) if one is not None), None),)
    columns = tuple(part for part in parts if part is not None)
    return Columns(columns, row, at) if columns else None


def _is_a_title(row: Row, next_row: Row) -> bool:
    text = row.text(0)
    is_set_apart = next_row.number > row.number + 1
    return (
        is_set_apart or what_follows(text, "titles") is not None or any(one in text for one in "0123456789:")
    )


def _holds(whole: str, part: str) -> bool:
    return f" {part} " in f" {whole.replace(',', ' ')} "


def _are_names(cells: Sequence[str]) -> bool:
    """Not a column of "F" and "M", nor of one class's name."""
    names = [name for name in map(bare, cells) if len(name) > 1 and not any(map(str.isdigit, name))]
    return 2 * len(names) > len(cells) and 2 * len(set(names)) > len(names)


def _most(truths: Sequence[bool]) -> bool:
    return 2 * sum(truths) > len(truths)
