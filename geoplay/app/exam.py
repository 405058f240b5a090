"""A pupil's way into a test."""

from __future__ import annotations

from geoplay.school.assignments import Assignment
from geoplay.school.exams import Exam, Sitting
from geoplay.text import tr
from geoplay.widgets.screen import Host, Screen
from geoplay.widgets.stage import Action


def open_test(app: Host, code: str) -> None:
    """Show the pupil's attempt, or the page before it. Raises ValueError if they can have neither."""
    sitting = _sitting(app, code)
    if sitting.may_begin:
        app.show(BeforeATest(app, sitting))
    elif sitting.logs:
        app.resume(sitting.logs[-1].id)
    else:
        raise ValueError(tr("This test is closed."))


def _sitting(app: Host, code: str) -> Sitting:
    assignment, pupil = Assignment.with_code(app.session.store, code), app.session.pupil
    if not pupil:
        raise ValueError(tr("This is a test. First type the code on your own card."))
    sitting = Exam(assignment).sitting(pupil) if assignment and assignment.test else None
    if not sitting or not (sitting.logs or pupil.class_id == sitting.exam.assignment.class_id):
        raise ValueError(tr("This test is for another class."))
    return sitting


class BeforeATest(Screen):
    """The time starts only when the pupil says."""

    template = "before_a_test.html"

    def __init__(self, app: Host, sitting: Sitting) -> None:
        super().__init__(app)
        self._sitting, self._problem = sitting, ""
        self._total = len(sitting.exam.paper().deal.questions)

    @property
    def address(self) -> str:
        return f"test={self._sitting.exam.assignment.code}"

    def context(self) -> dict[str, object]:
        sitting = self._sitting
        return {
            "title": sitting.exam.assignment.title,
            "pupil": sitting.pupil,
            "can_sign_out": self.app.session.can_sign_out,
            "total": self._total,
            "minutes": sitting.minutes,
            "is_retake": bool(sitting.logs),
            "problem": self._problem,
        }

    def on_sign_out(self, _: Action) -> None:
        self.app.sign_out()

    def on_begin(self, _: Action) -> None:
        """Another page may have begun it, or the teacher closed it, since this one was drawn."""
        try:
            now = _sitting(self.app, self._sitting.exam.assignment.code)
            is_begun = len(now.logs) > len(self._sitting.logs)
            self.app.resume(now.logs[-1].id if is_begun else now.begin())
        except ValueError as problem:
            self._problem = str(problem)
