"""One pupil's page, which prints on one sheet for a parent."""

from __future__ import annotations

import re
import time
from collections import Counter
from pathlib import Path

from anyascii import anyascii
from markupsafe import Markup

from geoplay.app.teacher.editing import UnderResults
from geoplay.engine.answers import Topic
from geoplay.pictures.chart import Line, line_chart, round_top
from geoplay.pictures.svg import LAND, map_svg
from geoplay.school.classes import SchoolClass
from geoplay.school.marks import average
from geoplay.school.progress import Progress
from geoplay.store.classes import Pupil
from geoplay.text import commas, day, percent, screen_language, tr
from geoplay.widgets.rendering import render
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action

#: Each differs in lightness too, for a printer with no colour.
FILLS = {"mastered": "#2e9e62", "learnt": "#a9e2bb", "shaky": "#ffd23f", "missed": "#a82a1f", "unseen": LAND}
#: The assignments that fit on the sheet.
LATEST = 12
STYLES = Path(__file__).parents[1] / "styles" / "pupil-sheet.css"


class PupilPage(UnderResults):
    template = "teacher_pupil.html"

    def __init__(self, app: Host, pupil: Pupil, group: SchoolClass) -> None:
        super().__init__(app)
        self.where, self._group = f"pupil/{pupil.id}", group
        self._progress = Progress(app.session.store, pupil, time.time(), app.session.zone)
        self._topic = self._progress.topics[0]

    def context(self) -> dict[str, object]:
        pupils = self._group.pupils
        at = next((at for at, one in enumerate(pupils) if one.id == self._progress.pupil.id), -1)
        return super().context() | self._sheet() | {"following": next(iter(pupils[at + 1 :]), None)}

    def on_topic(self, action: Action) -> None:
        if action.value in self._progress.topics:
            self._topic = Topic(action.value)

    def on_print(self, action: Action) -> None:
        styles = Markup(STYLES.read_text(encoding="utf-8"))
        page = render("pupil_to_print.html", **self._sheet(), styles=styles, language=screen_language())
        name = "-".join(["geoplay", *re.findall("[A-Za-z0-9]+", anyascii(self._progress.pupil.name))])
        self.download(action, f"{name}.html", "text/html", "\n".join(page))
        self.notes = (tr("The sheet is in your downloads. Open it, and print."),)

    def _sheet(self) -> dict[str, object]:
        progress = self._progress
        map, known = progress.map(self._topic)
        fills = {code: FILLS[memory.word] for code, memory in known.items() if memory.word != "unseen"}
        return {
            "progress": progress,
            "group": self._group,
            "today": self.app.today,
            "zone": self.app.session.zone,
            "topic": self._topic,
            "map": map,
            "picture": Markup(map_svg(map, fills)),
            "fills": FILLS,
            "counts": Counter(memory.word for memory in known.values()),
            "average": average(progress.cells),
            "work": progress.work,
            "latest": LATEST,
            **self._charts(),
        }

    def _charts(self) -> dict[str, Markup]:
        weeks = self._progress.weeks
        labels, marks = [day(week.monday) for week in weeks], [week.mark for week in weeks]
        met, mastered = [week.met for week in weeks], [week.mastered for week in weeks]
        lines = [Line(met, "#47607a", dashed=True), Line(mastered, "#17794a")]
        growth = (
            line_chart(tr("Week by week"), labels, lines, round_top(max(met)), commas) if any(met) else ""
        )
        has_marks = any(mark is not None for mark in marks)
        title = tr("Average mark each week")
        chart = line_chart(title, labels, [Line(marks, "#1d62bd")], 100, percent) if has_marks else ""
        return {"growth_chart": Markup(growth), "marks_chart": Markup(chart)}
