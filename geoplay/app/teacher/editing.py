"""Changing, closing and deleting an assignment."""

from __future__ import annotations

from urllib.parse import urlencode

from geoplay.app.teacher.page import TeacherPage
from geoplay.app.teacher.results import show_results
from geoplay.school.assignments import Assignment
from geoplay.store import results
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action


class UnderResults(TeacherPage):
    """A page that the Results tab leads to."""

    #: What `Gradebook.look_at` takes to come back here.
    where = ""

    @property
    def address(self) -> str:
        return urlencode({"results": self.where})

    def context(self) -> dict[str, object]:
        return super().context() | {"here": "teacher-results"}

    def on_open(self, action: Action) -> None:
        show_results(self.app, action.value[:40])


class Deletes(UnderResults):
    """Its template includes ``teacher_delete.html``, which asks first."""

    assignment: Assignment | None = None
    _is_deleting = False

    def context(self) -> dict[str, object]:
        work = self.assignment
        goes = results.under(work.store.database, [work.code]) if work and self._is_deleting else []
        return super().context() | {
            "assignment": work,
            "deleting": self._is_deleting,
            "to_lose": len({go.pupil or go.identity for go in goes}),
        }

    def on_ask_to_delete(self, action: Action) -> None:
        self._is_deleting = bool(self.assignment) and action.value == "ask"

    def on_delete(self, _: Action) -> None:
        if self.assignment and self._is_deleting:
            self.assignment.delete()
            show_results(self.app, f"class/{self.assignment.class_id}")


class EditAssignment(Deletes):
    template = "teacher_edit.html"
    assignment: Assignment

    def __init__(self, app: Host, assignment: Assignment) -> None:
        super().__init__(app)
        self.assignment, self.where = assignment, f"edit/{assignment.code}"

    def on_save(self, action: Action) -> None:
        work, form = self.assignment, action.form
        work.edit(form.get("title", ""), form.get("due"), zone=self.app.session.zone)
        # A test is closed on its own page, which says what that does.
        if work.is_played and not work.test and work.closed == ("waiting" in form):
            work.reopen() if work.closed else work.close()
        show_results(self.app, f"class/{work.class_id}")
