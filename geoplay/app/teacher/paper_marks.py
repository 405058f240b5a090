"""Entering the marks of a test on paper."""

from __future__ import annotations

from collections.abc import Mapping

from geoplay.app.teacher.editing import Deletes
from geoplay.app.teacher.results import show_results
from geoplay.school import paper_tests
from geoplay.school.assignments import Assignment
from geoplay.school.classes import SchoolClass
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action


class PaperMarks(Deletes):
    template = "teacher_marks.html"

    def __init__(self, app: Host, group: SchoolClass, assignment: Assignment | None = None) -> None:
        super().__init__(app)
        self._group, self.assignment = group, assignment
        self.where = assignment.code if assignment else f"paper/{group.id}"
        self._marks = paper_tests.marks_in(assignment) if assignment else {}
        self._wrong: Mapping[str, str] = {}

    def context(self) -> dict[str, object]:
        return super().context() | {
            "group": self._group,
            "marks": self._marks,
            "wrong": self._wrong,
            "today": self.app.today,
        }

    def on_save(self, action: Action) -> None:
        """Only a box that was changed is saved, so that this page cannot undo what another has entered."""
        form, self._wrong = action.form, {}
        typed = {
            pupil: text
            for pupil in self._group.pupils
            if (text := form.get(f"mark {pupil.id}")) is not None
            and paper_tests.differs(text, self._marks.get(pupil.id))
        }
        sheet = paper_tests.Sheet(form.get("title", ""), form.get("out_of", ""), typed, form.get("day"))
        try:
            paper_tests.enter(
                self._group.store, self._group.id, sheet, self.assignment, self.app.session.zone
            )
        except paper_tests.WrongMarks as wrong:
            self._wrong = wrong.marks
            raise
        show_results(self.app, f"class/{self._group.id}")
