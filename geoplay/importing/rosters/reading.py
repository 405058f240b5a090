"""From a file or pasted text to names, with a note of each choice that was made."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from geoplay.importing.lists.delimited import decoded, read_delimited
from geoplay.importing.lists.effort import bounded_effort, check_effort
from geoplay.importing.lists.files import FilePath, contents, is_packed, read_sheets
from geoplay.importing.lists.messages import ListError, a_few, quoted
from geoplay.importing.lists.sheet import Row, Sheet, sheet_of
from geoplay.importing.rosters.columns import Columns, by_their_look, under_headings
from geoplay.importing.rosters.spelling import bare, first_name_first, is_a_name, old_encoding
from geoplay.importing.rosters.words import meaning_of, what_follows
from geoplay.text import listed, tr

MOST_ROWS = 5_000


@dataclass(frozen=True)
class RosterLine:
    name: str
    #: Their class, if the roster says.
    group: str = ""
    #: Their user name, which only a hub keeps.
    account: str = ""


@dataclass(frozen=True)
class Roster:
    lines: tuple[RosterLine, ...]
    notes: tuple[str, ...] = ()

    @property
    def groups(self) -> list[str]:
        """The classes that it names. Where only some pupils have one, the others' is ""."""
        groups = list({line.group.casefold(): line.group for line in reversed(self.lines)}.values())
        return sorted(groups) if any(groups) else []

    def only(self, *groups: str) -> "Roster":
        wanted = {group.casefold() for group in groups}
        return replace(self, lines=tuple(line for line in self.lines if line.group.casefold() in wanted))


def read_roster(path: FilePath) -> Roster:
    """CSV or Excel. Raises ListError, with words for a teacher."""
    with bounded_effort():
        if is_packed(data := contents(Path(path).expanduser())):
            return _roster(read_sheets(path))
        text = decoded(data, old_encoding)
        roster = _roster([_sheet(text)])
    if b"\0" in data or text == data.decode(errors="replace"):
        return roster
    return replace(roster, notes=(*roster.notes, tr("The file is not in UTF-8, so check any accents.")))


def read_pasted(text: str) -> Roster:
    """A name on each line, one line of names, or the cells of a spreadsheet."""
    with bounded_effort():
        return _roster([_sheet(text)])


def _sheet(text: str) -> Sheet:
    """People put a space after a comma, as in "Lee, Sam", and programs that part cells do not."""
    lines = [line for line in text.splitlines() if line.strip()]
    has_headings = any(sum(bool(meaning_of(cell)) for cell in line.split(",")[:20]) > 1 for line in lines[:5])
    if (
        len(lines) == 1
        and not (has_headings or re.search(r"[\d\t]", bare(text)))
        and (";" in text or text.count(",") > 1)
    ):
        return sheet_of("", ([name] for name in text.split(";" if ";" in text else ",")))
    is_typed = not has_headings and not re.search(r'[\t;|\0]|,\S|^"', text, re.MULTILINE) and ", " in text
    if is_typed and all(bare(line).count(",") <= 2 for line in lines[:MOST_ROWS]):
        return sheet_of("", ([line] for line in text.splitlines()))
    return read_delimited("", text.encode(errors="replace"))


def _roster(sheets: Sequence[Sheet]) -> Roster:
    if sum(len(sheet.rows) for sheet in sheets) > MOST_ROWS:
        raise ListError(tr("That list is too long. Keep only your own classes in it."))
    headed = [(sheet, columns) for sheet in sheets if (columns := under_headings(sheet))]
    chosen = headed or [(sheet, columns) for sheet in sheets if (columns := by_their_look(sheet))]
    lines: list[RosterLine] = []
    notes: list[str] = []
    left_out = [sheet.name for sheet in sheets if all(sheet is not one for one, _ in chosen)]
    for sheet, columns in chosen:
        read = list(_lines(sheet, columns, sheet.name if len(chosen) > 1 else ""))
        lines += [line for line in read if isinstance(line, RosterLine)]
        left_out += [line for line in read if isinstance(line, str) and line]
        notes += _notes(sheet, columns)
    if not lines:
        raise ListError(tr("There are no names in that. Put one pupil on each line."))
    if left_out:
        notes.append(tr("Left out: {names}.", names=a_few(map(quoted, left_out))))
    return Roster(tuple(lines), tuple(dict.fromkeys(notes)))


def _lines(sheet: Sheet, columns: Columns, group: str) -> Iterator[RosterLine | str]:
    """A pupil for each row, or the words of one that is none."""
    heading = columns.heading
    rows = [
        row
        for row in sheet.rows
        if not heading or (row.number > heading.number and row.cells != heading.cells)
    ]
    is_wide = 2 * sum(len(row.texts) > 1 for row in rows) > len(rows)
    full = [at for at, row in enumerate(rows) if len(row.texts) > 1 or not is_wide]
    seen: set[tuple[str, ...]] = set()
    for at, row in enumerate(rows):
        check_effort()
        name, own_group = _name(row, columns), columns.text(row, "group") or group
        is_title = not heading and (at < full[0] or (at == 0 and what_follows(name, "titles") is not None))
        is_footer = at > full[-1] and (
            row.number > rows[full[-1]].number + at - full[-1] or len(name.split()) > 4
        )
        is_staff = what_follows(columns.text(row, "role"), "staff") is not None
        if is_title or is_footer or is_staff or not is_a_name(name) or _is_a_total(row, columns):
            yield name
        elif (
            key := (name, own_group, identity := columns.text(row, "identity"))
        ) not in seen or not identity:
            seen.add(key)
            yield RosterLine(name, own_group, columns.text(row, "account"))


def _is_a_total(row: Row, columns: Columns) -> bool:
    """Its figures are gone from its name by then."""
    return what_follows(text := " ".join(map(row.text, columns.name)), "not_pupils") is not None and (
        not is_a_name(text)
    )


def _name(row: Row, columns: Columns) -> str:
    parts = [bare(row.text(column)) for column in columns.name]
    if len(parts) == 1:
        return first_name_first(parts[0])
    liked = bare(columns.text(row, "preferred"))
    parts[0] = liked.removesuffix(f" {parts[-1]}") or parts[0]
    return " ".join(filter(None, parts))


def _notes(sheet: Sheet, columns: Columns) -> Iterator[str]:
    if sheet.width == 1:
        return
    if heading := columns.heading:
        used = listed([quoted(heading.text(column)) for column in columns.name])
        yield tr("The names are from {columns}.", columns=used)
    else:
        numbers = listed([str(column + 1) for column in columns.name])
        yield tr("There are no headings, so the names are from these columns: {numbers}.", numbers=numbers)
