"""The Results tab. For a teacher who has classes it opens on a gradebook, which leads to the reports."""

from __future__ import annotations

import re
import time
from urllib.parse import urlencode

from anyascii import anyascii

from geoplay.app.teacher.editing import EditAssignment
from geoplay.app.teacher.exam import show_test
from geoplay.app.teacher.paper_marks import PaperMarks
from geoplay.app.teacher.pupil_page import PupilPage
from geoplay.app.teacher.results import Results
from geoplay.app.teacher.set_game import SetAGame, own_assignment
from geoplay.learning.spreadsheet import EXCEL_TYPE
from geoplay.school import mark_tables
from geoplay.school.assignments import Assignment, Kind
from geoplay.school.classes import SchoolClass
from geoplay.school.marks import Marks, average
from geoplay.store import classes
from geoplay.widgets.map_pane import Paint
from geoplay.widgets.stage import Action

#: The assignments on a page. Only their results are read, so a long year opens as quickly as a short one.
COLUMNS = 8


class Gradebook(Results):
    """Its address is a game's code, "games", or begins "class/", "pupil/", "edit/", "paper/" or "report/"."""

    _class_id = ""
    #: Whether games that are no assignments were asked for, and how many of the latest columns to pass over.
    _wants_games = False
    _skipped = 0
    _marks: Marks | None = None

    @property
    def address(self) -> str:
        group = self._group()
        where = f"class/{group.id}" if group else "games" if self._wants_games and not self.code else ""
        if self._assignment and self._assignment.test and self._assignment.code == self.code:
            where = f"report/{self.code}"
        return urlencode({"results": where}) if where else super().address

    def context(self) -> dict[str, object]:
        if not (group := self._group()):
            return super().context()
        self._marks, total = self._read(group)
        return self._shared_context() | {
            "grid": self._marks,
            "group": group,
            "averages": [average(self._marks.column(at)) for at in range(len(self._marks.assignments))],
            "zone": self.app.session.zone,
            "has_newer": bool(self._skipped),
            "has_older": self._skipped + COLUMNS < total,
        }

    def paint(self) -> Paint | None:
        return None if self._group() else super().paint()

    def close(self) -> None:
        super().close()
        self._wants_games, self._marks = False, None

    def look_at(self, code: str) -> None:
        session, (kind, _, id) = self.app.session, code.partition("/")
        work = own_assignment(session, id or code)
        pupil = classes.pupil_with(session.store, id) if kind == "pupil" else None
        if pupil and (group := session.school_class(pupil.class_id)):
            self.app.show(PupilPage(self.app, pupil, group))
        elif work and work.kind is Kind.PAPER and (group := session.school_class(work.class_id)):
            self.app.show(PaperMarks(self.app, group, work))
        elif work and kind == "edit":
            self.app.show(EditAssignment(self.app, work))
        elif work and kind == "report":
            super().look_at(work.code)
        elif work and work.test:
            show_test(self.app, work.code)
        elif kind == "paper" and (group := session.school_class(id)):
            self.app.show(PaperMarks(self.app, group))
        else:
            if kind == "class" and id != self._class_id:
                self._class_id, self._skipped = id, 0
            self._wants_games = code == "games"
            super().look_at("" if id or self._wants_games else code)

    def on_page(self, action: Action) -> None:
        self._skipped = max(0, self._skipped + (COLUMNS if action.value == "older" else -COLUMNS))

    def on_assign(self, _: Action) -> None:
        group, self._skipped = self._group(), 0
        self.app.go_to("teacher")
        if group and isinstance(self.app.screen, SetAGame):
            self.app.screen.class_id = group.id

    def on_export(self, action: Action) -> None:
        if not (group := self._group()):
            return
        marks, zone = Marks.read(group.store, group.id, group.assignments, time.time()), self.app.session.zone
        name = "-".join(["geoplay", *re.findall("[A-Za-z0-9]+", anyascii(group.name)), str(self.app.today)])
        if action.value == "xlsx":
            self.download(action, f"{name}.xlsx", EXCEL_TYPE, mark_tables.marks_workbook(marks, zone))
        else:
            self.download(action, f"{name}.csv", "text/csv", mark_tables.marks_csv(marks, zone))

    def _group(self) -> SchoolClass | None:
        """The class whose gradebook is on show, if one is."""
        groups = [] if self.code or self._wants_games else self.app.session.classes()
        return next((group for group in groups if group.id == self._class_id), next(iter(groups), None))

    def _read(self, group: SchoolClass) -> tuple[Marks, int]:
        """This page of marks, and how many assignments there are in all."""
        work = Assignment.of_class(group.store, group.id)[::-1]
        self._skipped = min(self._skipped, max(len(work) - 1, 0) // COLUMNS * COLUMNS)
        return Marks.read(group.store, group.id, work[self._skipped :][:COLUMNS], time.time()), len(work)

    def _has_changed(self) -> bool:
        group = self._group()
        return self._read(group)[0] != self._marks if group else super()._has_changed()
