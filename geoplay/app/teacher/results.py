"""The report of one game, and taking in what pupils hand in."""

from __future__ import annotations

import re
import time
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from types import MappingProxyType
from urllib.parse import urlencode

from geoplay.app.polling import Poll
from geoplay.app.teacher.page import TeacherPage
from geoplay.app.teacher.set_game import ShowCode, own_assignment, show_code
from geoplay.engine.times import minutes
from geoplay.learning.report import Report
from geoplay.learning.results import Result
from geoplay.school import gradebook, handing_in
from geoplay.school.assignments import Assignment
from geoplay.school.marks import Marks
from geoplay.school.set_games import SetGame
from geoplay.store import StoreError, results
from geoplay.store.results import Go, Source
from geoplay.store.store import pupil_of
from geoplay.text import commas, day, tr, trc, trn
from geoplay.widgets.map_pane import Paint
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action

#: The characters that one paste may hold, which keeps it within one of a server's messages.
LONGEST_PASTE = 300_000
#: The most unread texts or files that are named at a time.
MOST_NAMED = 100
#: Seconds between looks for new results.
LOOK_EVERY = 2


class Results(TeacherPage):
    template = "teacher_results.html"
    upload_limit = 20_000_000
    #: The game on show: the latest when the page was opened, until another is chosen.
    code = ""
    #: The list of games. It keeps its order while the page is open, so that nothing moves under a finger.
    _codes: Mapping[str, str] = MappingProxyType({})
    _report: Report | None = None
    #: The assignment that the game is, if it is one of this teacher's.
    _assignment: Assignment | None = None
    _pasting = False

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        #: The results as they stood when the report was made.
        self._goes: list[Go] = []
        self._poll = Poll(app, LOOK_EVERY, self._has_changed)

    @property
    def address(self) -> str:
        return urlencode({"results": self.code}) if self.code else ""

    @property
    def report(self) -> Report:
        if self._report is None:
            session = self.app.session
            try:
                self._assignment = own_assignment(session, self.code)
                if not self._assignment:
                    self._list_games()
                self._goes = self._read_goes()
                codes = filter(None, [self.code])
                self._report = gradebook.report(session.store, codes, teacher=session.teacher).as_shown()
            except StoreError as problem:
                return Report([], problems=[tr("The results can’t be read just now. {why}", why=problem)])
        return self._report

    def context(self) -> dict[str, object]:
        report = self.report
        # A room's round has no results until somebody has begun it.
        codes = {self.code: tr("No results yet")} if self.code and self.code not in self._codes else {}
        return (
            self._shared_context()
            | {
                "codes": {**codes, **self._codes},
                "code": self.code,
                "is_set_game": self._has_code(),
                "report": report,
                "whens": {result.pupil: self._when(result) for result in report.results},
                "is_timed": any(result.seconds is not None for result in report.results),
                "assignment": self._assignment,
            }
            | (self._of_class(self._assignment) if self._assignment else {})
        )

    def paint(self) -> Paint | None:
        if not self.report.has_map:
            return None
        map, heat = self.report.map(), self.report.heat()
        labels = {code: map.places[code].shown for code in list(heat)[:12]}
        return Paint(map, {code: f"heat-{level}" for code, level in heat.items()}, labels)

    def watched(self, watched: bool) -> None:
        self._poll.run(watched)

    def close(self) -> None:
        self.code, self._codes, self._report, self._assignment = "", {}, None, None
        self._pasting = False
        self._poll.run(False)

    def look_at(self, code: str) -> None:
        self.code, self._report = code, None

    def on_open(self, action: Action) -> None:
        show_results(self.app, action.value[:40])

    def on_show(self, action: Action) -> None:
        chosen = action.form.get("code", "")
        self.look_at(chosen if chosen in self._codes else self.code)

    def on_code(self, _: Action) -> None:
        show_code(self.app, self.code)

    def on_csv(self, action: Action) -> None:
        self._report = None
        name = "-".join(["geoplay-results", *re.findall("[0-9A-Z]+", self.code)])
        self.download(action, f"{name}.csv", "text/csv", self._whole_report().csv(_headings()))

    def on_drill(self, _: Action) -> None:
        """What a class missed in an assignment becomes its next one."""
        session, self._report = self.app.session, None
        report = self._whole_report()
        if work := self._assignment:
            drill = gradebook.drill_for(session.store, report)
            show_code(self.app, Assignment.of_game(session.store, work.class_id, drill).code)
        else:
            self.app.show(
                ShowCode(self.app, gradebook.drill_of_misses(session.store, session.visitor.owner, report))
            )

    def on_give(self, action: Action) -> None:
        """Say whose each result is that came under a nickname."""
        session, given = self.app.session, []
        group = session.school_class(self._assignment.class_id) if self._assignment else None
        allowed = {"", *(pupil.id for pupil in group.pupils)} if group else set()
        for go in _by_nickname(self._read_goes()):
            if (pupil := action.form.get(f"whose {go.identity}")) in allowed and pupil != go.pupil:
                given.append(go)
                results.give(session.store.database, go, pupil or "")
        self._report = None
        self.notes = (trn("{n} result was moved.", "{n} results were moved.", len(given)),)

    def on_hand_in(self, _: Action) -> None:
        self._take(*gradebook.read_files((file.name, file.content) for file in self.uploads()))

    def on_paste(self, action: Action) -> None:
        self._pasting = action.value == "open"

    def on_read_texts(self, action: Action) -> None:
        from geoplay.learning.result_texts import read_texts

        pasted = action.form.get("texts", "")
        found, problems = read_texts(pasted[:LONGEST_PASTE])
        if len(pasted) >= LONGEST_PASTE:
            most = commas(LONGEST_PASTE)
            problems.insert(
                0, tr("The box holds {many} characters, and was full. Paste the rest next.", many=most)
            )
        if not (found or problems):
            raise ValueError(
                tr("There is no result in that. Each begins “{words}”.", words="geoplay result from")
            )
        self._pasting = False
        self._take(found, problems)

    def _shared_context(self) -> dict[str, object]:
        return super().context() | {
            "classes": self.app.session.classes(),
            "grid": None,
            "limit": self.upload_limit,
            "pasting": self._pasting,
            "longest_paste": LONGEST_PASTE,
        }

    def _has_changed(self) -> bool:
        if self._report is not None and self.code and self._read_goes() == self._goes:
            return False
        self._report = None
        return True

    def _read_goes(self) -> list[Go]:
        session = self.app.session
        goes = results.under(session.store.database, [self.code] if self.code else [])
        return sorted(gradebook.seen_by(session.store, session.teacher, goes), key=lambda go: go.id)

    def _list_games(self) -> None:
        known = gradebook.class_codes(self.app.session.store, self.app.session.teacher, assigned=False)
        self._codes = {code: known[code] for code in known if code not in self._codes} | {
            code: known[code] for code in self._codes if code in known
        }
        self.code = self.code or next(iter(known), "")

    def _of_class(self, work: Assignment) -> dict[str, object]:
        marks = Marks.read(self.app.session.store, work.class_id, [work], time.time())
        pupils = [pupil for pupil in marks.rows if pupil.id not in marks.gone]
        free = [pupil for pupil in pupils if not ((cell := marks.rows[pupil][0]) and cell.is_done)]
        loose = _by_nickname(self._goes)
        return {
            "summary": marks.summary(0),
            "everybody": list(marks.rows),
            "zoned": lambda at: datetime.fromtimestamp(at, self.app.session.zone),
            "not_begun": [pupil.name for pupil in pupils if not ((cell := marks.rows[pupil][0]) and cell.go)],
            # With the pupil whose it may be.
            "loose": [(go, None if go.pupil else handing_in.likeliest(work, go, free)) for go in loose],
            "unmatched": sum(not go.pupil for go in loose),
        }

    def _when(self, result: Result) -> tuple[str, str]:
        """The time that it took, and its date."""
        taken = "" if result.seconds is None else minutes(result.seconds)
        return taken, day(datetime.fromtimestamp(result.at, self.app.session.zone)) if result.at else ""

    def _take(self, found: list[Result], problems: list[str]) -> None:
        """Keep them all, and show the game that most are for."""
        session = self.app.session
        kept, refused = handing_in.take_in(session.store, session.visitor.owner, session.teacher, found)
        games = Counter(code for code, _ in dict.fromkeys((result.code, result.id) for result in kept))
        for code, _ in games.most_common(1):
            self.look_at(code)
        problems, read = problems + refused, games.total()
        more = len(problems) - MOST_NAMED
        unnamed = [trn("{n} more was left out.", "{n} more were left out.", more)] if more > 0 else []
        if len(games) < 2:
            self.notes = (trn("Read {n} result.", "Read {n} results.", read),)
        else:
            counts = {
                "results": trn("{n} result", "{n} results", read),
                "games": trn("{n} game", "{n} games", len(games)),
            }
            # Translators: as in "Read 5 results, for 2 games."
            self.notes = (
                tr("Read {results}, for {games}.", **counts),
                *([] if self.app.session.classes() else [tr("Choose each under Game.")]),
            )
        self.problem = "\n".join([*problems[:MOST_NAMED], *unnamed])

    def _has_code(self) -> bool:
        """A game that was set on another device can be shown again only if its code holds the whole of it."""
        if self._assignment:
            return self._assignment.is_played
        with suppress(StoreError, ValueError):
            return bool(SetGame.find(self.code, self.app.session.store))
        return False

    def _whole_report(self) -> Report:
        """Raises ValueError rather than let an empty report stand for one that could not be read."""
        report = self.report
        if self._report is None:
            raise ValueError(tr("Nothing was made. Try again in a moment."))
        return report


def show_results(app: Host, code: str) -> None:
    app.go_to("teacher-results")
    if isinstance(app.screen, Results):
        app.screen.look_at(code)


def _by_nickname(goes: list[Go]) -> list[Go]:
    """Those that no pupil made while signed in, each once, and those that are nobody's first."""
    own = {go.identity for go in goes if go.source is not Source.HANDED_IN and pupil_of(go.owner)}
    furthest = {go.identity: go for go in sorted(goes, key=lambda go: (go.finished, go.at))}
    loose = (go for identity, go in furthest.items() if identity not in own)
    return sorted(loose, key=lambda go: (bool(go.pupil), go.name.casefold(), go.at))


def _headings() -> list[str]:
    """Those of `Report.pupils`."""
    return [
        *(trc("CSV heading", "pupil"), trc("CSV heading", "game"), trc("CSV heading", "mode")),
        *(trc("CSV heading", "finished"), trc("CSV heading", "score"), trc("CSV heading", "right")),
        *(trc("CSV heading", "wrong"), trc("CSV heading", "missed"), trc("CSV heading", "wrong_guesses")),
    ]
