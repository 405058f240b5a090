"""A class's marks and answers as DataFrames, and as files for a spreadsheet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo
from typing import TYPE_CHECKING

from geoplay.learning.results import shipped_name
from geoplay.learning.spreadsheet import safe_csv, workbook
from geoplay.school.assignments import Assignment
from geoplay.school.marks import Cell, Marks, average
from geoplay.school.progress import Record
from geoplay.school.pupil_names import unlike
from geoplay.store import Store
from geoplay.store.classes import Pupil
from geoplay.text import decimal, tr
from geoplay.text.numbers import rounded

if TYPE_CHECKING:
    import pandas as pd

ANSWER_COLUMNS = ("pupil", "date", "assignment", "mode", "code", "place", "skill", "right", "said")


def marks_frame(marks: Marks, *, percent: bool) -> pd.DataFrame:
    import pandas as pd

    def number(cell: Cell | None) -> float | None:
        if not (cell and cell.go):
            return None
        if percent:
            return 100 * cell.go.score / cell.out_of if cell.out_of else None
        return cell.go.score

    return pd.DataFrame(
        [[number(cell) for cell in cells] for cells in marks.rows.values()],
        index=pd.Index(_names(marks), name="pupil"),
        columns=[one.title for one in marks.assignments],
        dtype=float,
    )


def answers_frame(store: Store, pupils: Sequence[Pupil]) -> pd.DataFrame:
    import pandas as pd

    rows = []
    for pupil in pupils:
        record = Record.of(store, pupil)
        codes = {code for one in record.answers for code in (one.code, one.said) if code}
        names = {code: record.names.get(code) or shipped_name(code) or code for code in codes}
        rows += [
            (
                *(pupil.name, datetime.fromtimestamp(one.at), record.titles.get(one), one.mode, one.code),
                *(names[one.code], one.skill.value, one.right, names.get(one.said or "")),
            )
            for one in record.answers
        ]
    frame = pd.DataFrame(rows, columns=list(ANSWER_COLUMNS)).astype({"date": "datetime64[us]", "right": bool})
    return frame.sort_values("date", kind="stable", ignore_index=True)


def marks_csv(marks: Marks, zone: tzinfo | None) -> str:
    """A row a pupil. Each assignment has its mark, its state, its date and, if it is timed, its seconds."""
    head: list[object] = [tr("Pupil"), tr("Average (%)")]
    rows = [[name, _average(cells)] for name, cells in zip(_names(marks), marks.rows.values(), strict=True)]
    for at, one in enumerate(marks.assignments):
        width = 3 + any(cell.time for cell in marks.column(at))
        head += [_heading(one), *(f"{one.title}: {part}" for part in _parts())][:width]
        for row, cells in zip(rows, marks.rows.values(), strict=True):
            row += _details(cells[at], zone)[:width]
    return safe_csv([head, *rows])


def marks_workbook(marks: Marks, zone: tzinfo | None) -> bytes:
    """One sheet is the grid, with a word where work is not done. The other has a row for each result."""
    named = list(zip(_names(marks), marks.rows.values(), strict=True))
    grid: list[Sequence[object]] = [[tr("Pupil"), tr("Average (%)"), *map(_heading, marks.assignments)]]
    grid += ([name, _average(cells), *map(_entry, cells)] for name, cells in named)
    details: list[Sequence[object]] = [
        [tr("Pupil"), tr("Assignment"), tr("Due"), tr("Out of"), tr("Mark"), *_parts()]
    ]
    details += (
        [name, cell.assignment.title, cell.assignment.due, cell.out_of, *_details(cell, zone)]
        for name, cells in named
        for cell in filter(None, cells)
    )
    return workbook([(tr("Marks"), grid), (tr("Details"), details)])


def _names(marks: Marks) -> list[str]:
    """One who has left may share a name with one who has come."""
    names: list[str] = []
    for pupil in marks.rows:
        names.append(unlike(pupil.name, {name.casefold() for name in names}))
    return names


def _heading(one: Assignment) -> str:
    if one.out_of in (None, 100):
        return one.title
    return tr("{title} (out of {most})", title=one.title, most=decimal(one.out_of or 0, 2))


def _parts() -> Iterator[str]:
    yield from (tr("Status"), tr("Date"), tr("Seconds"))


def _details(cell: Cell | None, zone: tzinfo | None) -> list[object]:
    if not cell:
        return [None] * 4
    go = cell.go
    return [_plain(go.score) if go else None, cell.state.shown, cell.day(zone), go.seconds if go else None]


def _entry(cell: Cell | None) -> object:
    return None if not cell else _plain(cell.go.score) if cell.go and cell.is_done else cell.state.shown


def _average(cells: Sequence[Cell | None]) -> object:
    found = average(cells)
    return None if found is None else _plain(rounded(found, 1))


def _plain(number: float) -> float:
    return int(number) if float(number).is_integer() else number
