"""Marks that a teacher types in. All are checked before any is kept."""

from __future__ import annotations

import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, tzinfo

from geoplay.school.assignments import Assignment, Kind, checked_day, checked_maximum
from geoplay.store import Store, classes, results
from geoplay.store.classes import Pupil
from geoplay.text import decimal, listed, tr

_NUMBER = re.compile(r"(\d{1,5}(?:[.,٫]\d{1,2})?)?\s?(½)?")


class WrongMarks(ValueError):
    def __init__(self, message: str, marks: Mapping[str, str]) -> None:
        super().__init__(message)
        #: What was given, by each pupil's id.
        self.marks = marks


@dataclass(frozen=True)
class Sheet:
    """As it was typed. A blank mark is none, and a pupil who is not on it keeps theirs."""

    title: str
    out_of: object
    marks: Mapping[Pupil, object]
    day: date | str | None = None


def marks_in(paper: Assignment) -> dict[str, float]:
    return {go.pupil: go.score for go in results.under(paper.store.database, [paper.code])}


def differs(typed: str, mark: float | None) -> bool:
    return bool(typed.strip()) if mark is None else _number(typed) != mark


def enter(
    store: Store, class_id: str, sheet: Sheet, paper: Assignment | None = None, zone: tzinfo | None = None
) -> Assignment:
    """Make a column of the gradebook, or change `paper`. Raises ValueError, with words for the teacher."""
    most, day = checked_maximum(_number(sheet.out_of) or 0) or 0, checked_day(sheet.day)
    kept = marks_in(paper) if paper else {}
    given = {pupil.id: mark for pupil, mark in sheet.marks.items()}
    marks = _checked(store, {id: mark for id, mark in {**kept, **given}.items() if not _is_blank(mark)}, most)
    if paper:
        paper.edit(sheet.title, day)
        paper.mark_out_of(most)
    else:
        paper = Assignment.of_marks(store, class_id, Kind.PAPER, sheet.title, out_of=most, on=day)
    at = datetime(day.year, day.month, day.day, 12, tzinfo=zone).timestamp() if day else time.time()
    with store.database.transaction(paper.id):
        for id in kept.keys() - marks.keys():
            paper.unrecord(id)
        for id, mark in marks.items():
            paper.record(id, mark, at=at)
    return paper


def _checked(store: Store, given: Mapping[str, object], most: float) -> dict[str, float]:
    marks = {id: mark for id, text in given.items() if (mark := _number(text)) is not None and mark <= most}
    if wrong := {id: str(text) for id, text in given.items() if id not in marks}:
        names = [pupil.name for id in wrong if (pupil := classes.pupil_with(store, id))]
        message = tr(
            "Nothing was saved. A mark is a number from 0 to {most}. Check: {names}.",
            most=decimal(most, 2),
            names=listed(names, 5),
        )
        raise WrongMarks(message, wrong)
    return marks


def _is_blank(mark: object) -> bool:
    """A notebook's missing mark is NaN."""
    return not mark.strip() if isinstance(mark, str) else str(mark) in ("None", "nan", "<NA>")


def _number(given: object) -> float | None:
    """With a point, a comma or "½", in any script's digits."""
    text = f"{round(given, 2):g}" if isinstance(given, float) else str(given).strip()
    if not (text and (found := _NUMBER.fullmatch(text))):
        return None
    return float(re.sub("[,٫]", ".", found[1] or "0")) + bool(found[2]) / 2
