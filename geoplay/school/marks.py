"""A class's marks: pupils by assignments."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from statistics import fmean

from geoplay.engine.game import Word
from geoplay.engine.times import minutes
from geoplay.school.assignments import Assignment
from geoplay.store import Store, classes, results
from geoplay.store.classes import Pupil
from geoplay.store.results import Go
from geoplay.text import decimal, percent, tr, trc


class State(Word):
    NOT_BEGUN = "not-begun"
    UNDER_WAY = "under-way"
    #: Its due day is over, and it is not finished.
    LATE = "late"
    DONE = "done"
    DONE_LATE = "done-late"

    @property
    def shown(self) -> str:
        return {
            State.NOT_BEGUN: trc("homework", "Not begun"),
            State.UNDER_WAY: trc("homework", "Under way"),
            State.LATE: trc("homework", "Late"),
            State.DONE: trc("homework", "Done"),
            State.DONE_LATE: trc("homework", "Done late"),
        }[self]


@dataclass(frozen=True)
class Cell:
    """How one pupil stands in one assignment."""

    assignment: Assignment
    go: Go | None
    state: State

    @classmethod
    def of(cls, assignment: Assignment, go: Go | None, now: float) -> Cell:
        is_done = bool(go and go.finished)
        is_late = (
            assignment.deadline is not None and (go.at if go and is_done else now) >= assignment.deadline
        )
        if is_done:
            return cls(assignment, go, State.DONE_LATE if is_late else State.DONE)
        return cls(assignment, go, State.LATE if is_late else State.UNDER_WAY if go else State.NOT_BEGUN)

    @property
    def is_done(self) -> bool:
        return self.state in (State.DONE, State.DONE_LATE)

    @property
    def out_of(self) -> float | None:
        return self.assignment.out_of or (self.go.out_of if self.go else None)

    @property
    def percent(self) -> float | None:
        """Only for work that is done, and has full marks."""
        return 100 * self.go.score / self.out_of if self.go and self.is_done and self.out_of else None

    @property
    def mark(self) -> str:
        """As it is written in a register: "85%", "17/20" or "1,200"."""
        if not self.go:
            return ""
        if self.out_of == 100:
            return (
                percent(self.go.score)
                if float(self.go.score).is_integer()
                else f"{decimal(self.go.score, 2)}/100"
            )
        return "/".join(decimal(number, 2) for number in (self.go.score, self.out_of) if number is not None)

    @property
    def time(self) -> str:
        return minutes(self.go.seconds) if self.go and self.go.seconds is not None else ""

    def day(self, zone: tzinfo | None) -> date | None:
        return datetime.fromtimestamp(self.go.at, zone).date() if self.go else None


@dataclass(frozen=True)
class Marks:
    assignments: Sequence[Assignment]
    #: The class's pupils, and then those who have left it and have a mark here.
    rows: Mapping[Pupil, Sequence[Cell | None]]
    #: The ids of those who have left. They have no cell where they have no mark.
    gone: frozenset[str]
    #: How many results count for no pupil, by the assignment's code.
    unmatched: Mapping[str, int]

    @classmethod
    def read(cls, store: Store, class_id: str, work: Sequence[Assignment], now: float) -> Marks:
        """It reads no result but those of `work`."""
        goes = _by_code(results.under(store.database, [one.code for one in work]))
        counted = [one.counted(goes[one.code]) for one in work]
        pupils = [pupil for pupil in classes.pupils_of(store, class_id) if not pupil.removed]
        others = {id for column in counted for id in column} - {pupil.id for pupil in pupils}
        own_classes = classes.classes_of(store, (classes.class_with(store, class_id) or ("", ""))[0])
        known = filter(None, (classes.pupil_with(store, id) for id in others))
        gone = sorted(
            (one for one in known if one.class_id in own_classes), key=lambda one: (one.name, one.id)
        )
        rows = {
            pupil: [
                Cell.of(one, column.get(pupil.id), now)
                if pupil.id in column or pupil.id not in others
                else None
                for one, column in zip(work, counted, strict=True)
            ]
            for pupil in pupils + gone
        }
        loose = {
            code: len({go.identity for go in its} - {go.identity for go in its if go.pupil})
            for code, its in goes.items()
        }
        return cls(work, rows, frozenset(pupil.id for pupil in gone), loose)

    def column(self, at: int) -> list[Cell]:
        return [cell for cells in self.rows.values() if (cell := cells[at])]

    def summary(self, at: int) -> str:
        """How many have done an assignment."""
        cells = self.column(at)
        return tr("{done} of {all} done", done=sum(cell.is_done for cell in cells), all=len(cells))


def average(cells: Iterable[Cell | None]) -> float | None:
    """In per cent, of the work that is done."""
    marks = [cell.percent for cell in cells if cell and cell.percent is not None]
    return fmean(marks) if marks else None


def cells_of(store: Store, pupil: Pupil, now: float) -> list[Cell]:
    """A pupil's work, the oldest first: all of their class's, and what they did in an earlier one."""
    work = {
        one.id: one
        for one in [*Assignment.of_class(store, pupil.class_id), *Assignment.begun_by(store, pupil)]
    }
    goes = _by_code(results.of_pupil(store.database, pupil.id))
    in_order = sorted(work.values(), key=lambda one: one.created)
    return [Cell.of(one, one.counted(goes[one.code]).get(pupil.id), now) for one in in_order]


def _by_code(goes: Iterable[Go]) -> defaultdict[str, list[Go]]:
    found = defaultdict(list)
    for go in goes:
        found[go.code].append(go)
    return found
