"""The class report."""

from __future__ import annotations

import re
from collections.abc import Mapping
from types import MappingProxyType
from urllib.parse import urlencode

from geoplay.app.teacher.page import TeacherPage
from geoplay.app.teacher.set_game import ShowCode, show_code
from geoplay.learning.report import Report
from geoplay.school import gradebook
from geoplay.school.set_games import is_code
from geoplay.store import StoreError
from geoplay.text import count
from geoplay.widgets.map_pane import Paint
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action


class Results(TeacherPage):
    template = "teacher_results.html"
    upload_limit = 20_000_000
    #: The game on show: the latest when the page was opened, until another is chosen.
    code = ""
    #: The list of games. It keeps its order while the page is open, so that nothing moves under a finger.
    _codes: Mapping[str, str] = MappingProxyType({})
    _report: Report | None = None

    @property
    def address(self) -> str:
        return urlencode({"results": self.code}) if self.code else ""

    @property
    def report(self) -> Report:
        if self._report is None:
            store = self.app.session.store
            try:
                known = gradebook.class_codes(store)
                self._codes = {code: known[code] for code in known if code not in self._codes} | {
                    code: known[code] for code in self._codes if code in known
                }
                self.code = self.code or next(iter(known), "")
                self._report = gradebook.report(store, filter(None, [self.code]))
            except StoreError as problem:
                return Report([], problems=[f"The results can’t be read just now. {problem}"])
        return self._report

    def context(self) -> dict[str, object]:
        report = self.report
        # A room's round has no results until somebody has begun it.
        codes = {self.code: "No results yet"} if self.code and self.code not in self._codes else {}
        return super().context() | {
            "codes": {**codes, **self._codes},
            "code": self.code,
            "is_set_game": is_code(self.code),
            "report": report,
            "limit": self.upload_limit,
        }

    def paint(self) -> Paint:
        map, heat = self.report.map(), self.report.heat()
        labels = {code: map.places[code].name for code in list(heat)[:12]}
        return Paint(map, {code: f"heat-{level}" for code, level in heat.items()}, labels)

    def close(self) -> None:
        self.code, self._codes, self._report = "", {}, None

    def look_at(self, code: str) -> None:
        self.code, self._report = code, None

    def on_show(self, action: Action) -> None:
        chosen = action.form.get("code", "")
        self.look_at(chosen if chosen in self._codes else self.code)

    def on_code(self, _: Action) -> None:
        show_code(self.app, self.code)

    def on_csv(self, action: Action) -> None:
        self._report = None
        name = "-".join(["geoplay-results", *re.findall("[0-9A-Z]+", self.code)])
        self.download(action, f"{name}.csv", "text/csv", self._whole_report().csv())

    def on_drill(self, _: Action) -> None:
        session, self._report = self.app.session, None
        drill = gradebook.drill_of_misses(session.store, session.owner, self._whole_report())
        self.app.show(ShowCode(self.app, drill))

    def on_hand_in(self, _: Action) -> None:
        results, problems = gradebook.read_files((file.name, file.content) for file in self.uploads())
        for result in results:
            gradebook.hand_in(self.app.session.store, self.app.session.owner, result)
            self.look_at(result.code)
        self.notes = (f"Read {count(len(results), 'result')}.", *problems)

    def _whole_report(self) -> Report:
        """Raises ValueError rather than let an empty report stand for one that could not be read."""
        report = self.report
        if self._report is None:
            raise ValueError("Nothing was made. Try again in a moment.")
        return report


def show_results(app: Host, code: str) -> None:
    app.go_to("teacher-results")
    if isinstance(app.screen, Results):
        app.screen.look_at(code)
