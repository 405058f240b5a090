"""The teacher's page of a test: who is where, and each pupil's answers."""

from __future__ import annotations

import math
import time
from dataclasses import dataclass

from geoplay.app.polling import Poll, changes_in
from geoplay.app.teacher.editing import UnderResults
from geoplay.engine.answer_sheet import Line, answer_sheet
from geoplay.engine.attempt import Attempt, Ending
from geoplay.school.assignments import Assignment
from geoplay.school.attempts import SavedAttempt
from geoplay.school.exams import Exam, Sitting
from geoplay.store import StoreError, results
from geoplay.store.results import Source
from geoplay.text import tr, trn
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action

LIMITS = (5, 10, 15, 20, 30, 45, 60)
MORE_MINUTES = 5
#: Seconds between looks at how far everybody is.
LOOK_EVERY = 2


def show_test(app: Host, code: str, pupil: str = "") -> None:
    """Only to the teacher of its class."""
    assignment = Assignment.with_code(app.session.store, code)
    if assignment and assignment.test and (group := app.session.school_class(assignment.class_id)):
        app.show(ExamPage(app, Exam(assignment), group.name, pupil))
    else:
        app.go_to("teacher")


@dataclass(frozen=True)
class Row:
    sitting: Sitting
    #: The attempt that counts, and its answers. There is none before it is begun, or if it is damaged.
    game: Attempt | None
    lines: list[Line]

    @property
    def state(self) -> str:
        if not self.game:
            return "damaged" if self.sitting.logs else "not-begun"
        return "done" if self.game.over else "under-way"

    @property
    def words(self) -> str:
        game = self.game
        if not game:
            return tr("Can’t be read") if self.sitting.logs else tr("Not begun")
        if game.ended:
            return {
                Ending.ANSWERED: tr("Done"),
                Ending.GAVE_UP: tr("Handed in early"),
                Ending.TIME: tr("Ran out of time"),
                Ending.CLOSED: tr("Ended by closing"),
            }[game.ended.why]
        if game.until is None:
            return tr("Under way")
        left = max(1, math.ceil((game.until - time.time()) / 60))
        return trn("{n} minute left", "{n} minutes left", left)


class ExamPage(UnderResults):
    template = "teacher_exam.html"

    def __init__(self, app: Host, exam: Exam, class_name: str, pupil: str) -> None:
        super().__init__(app)
        self._exam, self._class_name = exam, class_name
        #: The id of the pupil whose answers are on show, and which of their attempts.
        self._pupil, self._number = pupil, -1
        self._asks_to_close = self._is_unfolded = False
        self._loaded: dict[tuple[str, int], SavedAttempt] = {}
        self._poll = Poll(app, LOOK_EVERY, changes_in(self._news))

    @property
    def address(self) -> str:
        return f"marking={self._exam.assignment.code}" + (f"&of={self._pupil}" if self._chosen() else "")

    def context(self) -> dict[str, object]:
        self._read_again()
        rows, exam = self._rows(), self._exam
        chosen = next((row for row in rows if row.sitting.pupil.id == self._pupil), None)
        goes = results.under(exam.store.database, [exam.assignment.code])
        return super().context() | {
            "test": exam.assignment,
            "class_name": self._class_name,
            "minutes": exam.minutes,
            "limits": sorted({*LIMITS, *filter(None, [exam.minutes])}),
            "is_begun": any(row.sitting.logs for row in rows),
            "rows": rows,
            "unread": [(row, line) for row in rows for line in row.lines if line.is_unread],
            "recorded": {go.pupil: go.score for go in goes if go.source is Source.RECORDED},
            "chosen": chosen and self._row(chosen.sitting, self._number),
            "number": self._number % len(chosen.sitting.logs) if chosen and chosen.sitting.logs else 0,
            "can_go_on": bool(chosen and chosen.game and chosen.sitting.attempt().can_go_on),
            "more": MORE_MINUTES,
            "unfolded": self._is_unfolded,
            "asks_to_close": self._asks_to_close,
        }

    def watched(self, watched: bool) -> None:
        self._poll.run(watched)

    def close(self) -> None:
        self._poll.run(False)

    def handle(self, action: Action) -> None:
        self._read_again()
        super().handle(action)

    def on_pupil(self, action: Action) -> None:
        self._pupil, self._number = action.value, -1

    def on_attempt(self, action: Action) -> None:
        if (sitting := self._chosen()) and (number := action.among(range(len(sitting.logs)))) is not None:
            self._number = number

    def on_limit(self, action: Action) -> None:
        offered = {str(minutes): minutes for minutes in (*LIMITS, self._exam.minutes)}
        self._exam.limit(offered.get(action.form.get("minutes", "")))

    def on_unfold(self, _: Action) -> None:
        self._is_unfolded = not self._is_unfolded

    def on_ask(self, action: Action) -> None:
        self._asks_to_close = bool(action.value)

    def on_close_test(self, _: Action) -> None:
        self._asks_to_close = False
        self._exam.assignment.close()

    def on_reopen(self, _: Action) -> None:
        self._exam.assignment.reopen()

    def on_more_time(self, _: Action) -> None:
        if sitting := self._chosen():
            sitting.give_time(MORE_MINUTES)

    def on_retake(self, action: Action) -> None:
        if sitting := self._chosen():
            (sitting.allow_retake if action.value else sitting.withdraw_retake)()

    def on_mark(self, action: Action) -> None:
        """The press names its attempt and its verdict, so that a late or doubled one changes nothing else."""
        log, _, rest = action.value.partition(" ")
        verdict, _, code = rest.partition(" ")
        for sitting in self._exam.sittings():
            for number, header in enumerate(sitting.logs):
                if header.id == log:
                    sitting.overrule(code, verdict == "right", number)

    def _read_again(self) -> None:
        """It may have been closed or renamed on another page."""
        self._exam = Exam(
            Assignment.with_id(self._exam.store, self._exam.assignment.id) or self._exam.assignment
        )

    def _chosen(self) -> Sitting | None:
        sittings = self._exam.sittings() if self._pupil else []
        return next((sitting for sitting in sittings if sitting.pupil.id == self._pupil), None)

    def _rows(self) -> list[Row]:
        return [self._row(sitting) for sitting in self._exam.sittings()]

    def _row(self, sitting: Sitting, number: int = -1) -> Row:
        if not sitting.logs:
            return Row(sitting, None, [])
        header = sitting.logs[number]
        attempt = self._loaded.get((header.id, header.moves))
        try:
            if not attempt or attempt.game.ending_at(time.time(), closing=sitting.closes(attempt.game)):
                attempt = sitting.attempt(number)
        except StoreError:
            return Row(sitting, None, [])
        self._loaded = {key: kept for key, kept in self._loaded.items() if key[0] != header.id}
        self._loaded[header.id, attempt.save.header.moves] = attempt
        return Row(sitting, attempt.game, answer_sheet(attempt.game.verdicts, attempt.game.map))

    def _news(self) -> object:
        self._read_again()
        rows = (
            (row.sitting.pupil, row.sitting.logs, row.sitting.arrangement, row.words) for row in self._rows()
        )
        return self._exam.assignment, list(rows)
