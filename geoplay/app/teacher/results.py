"""The class report."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from types import MappingProxyType
from urllib.parse import urlencode

from geoplay.app.teacher.page import TeacherPage
from geoplay.app.teacher.set_game import ShowCode, show_code
from geoplay.learning.report import Report
from geoplay.learning.results import Result
from geoplay.school import gradebook
from geoplay.school.set_games import SetGame
from geoplay.store import StoreError
from geoplay.text import count
from geoplay.widgets.map_pane import Paint
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action

#: The characters that one paste may hold, which keeps it within one of a server's messages.
LONGEST_PASTE = 300_000
#: The most unread texts or files that are named at a time.
MOST_NAMED = 100


class Results(TeacherPage):
    template = "teacher_results.html"
    upload_limit = 20_000_000
    #: The game on show: the latest when the page was opened, until another is chosen.
    code = ""
    #: The list of games. It keeps its order while the page is open, so that nothing moves under a finger.
    _codes: Mapping[str, str] = MappingProxyType({})
    _report: Report | None = None
    _pasting = False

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
            "is_set_game": self._has_code(),
            "report": report,
            "limit": self.upload_limit,
            "pasting": self._pasting,
            "longest_paste": LONGEST_PASTE,
        }

    def paint(self) -> Paint | None:
        if not self.report.has_map:
            return None
        map, heat = self.report.map(), self.report.heat()
        labels = {code: map.places[code].name for code in list(heat)[:12]}
        return Paint(map, {code: f"heat-{level}" for code, level in heat.items()}, labels)

    def close(self) -> None:
        self.code, self._codes, self._report = "", {}, None
        self._pasting = False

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
        self._take(*gradebook.read_files((file.name, file.content) for file in self.uploads()))

    def on_paste(self, action: Action) -> None:
        self._pasting = action.value == "open"

    def on_read_texts(self, action: Action) -> None:
        from geoplay.learning.result_texts import read_texts

        pasted = action.form.get("texts", "")
        results, problems = read_texts(pasted[:LONGEST_PASTE])
        if len(pasted) >= LONGEST_PASTE:
            problems.insert(
                0, f"The box holds {LONGEST_PASTE:,} characters, and was full. Paste the rest next."
            )
        if not (results or problems):
            raise ValueError("There is no result in that. Each begins “geoplay result from”.")
        self._pasting = False
        self._take(results, problems)

    def _take(self, results: list[Result], problems: list[str]) -> None:
        """Keep them all, and show the game that most are for."""
        for result in results:
            gradebook.hand_in(self.app.session.store, self.app.session.owner, result)
        games = Counter(code for code, _ in dict.fromkeys((result.code, result.id) for result in results))
        for code, _ in games.most_common(1):
            self.look_at(code)
        several = f", for {len(games)} games. Choose each under Game" if len(games) > 1 else ""
        unnamed = [f"{len(problems) - MOST_NAMED:,} more were left out."] * (len(problems) > MOST_NAMED)
        self.notes = (f"Read {count(games.total(), 'result')}{several}.",)
        self.problem = "\n".join([*problems[:MOST_NAMED], *unnamed])

    def _has_code(self) -> bool:
        """A game that was set on another device can be shown again only if its code holds the whole of it."""
        with suppress(StoreError, ValueError):
            return bool(SetGame.find(self.code, self.app.session.store))
        return False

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
