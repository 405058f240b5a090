"""The screen of a quiz."""

from __future__ import annotations

from collections import Counter

from geoplay.atlas.names.capitals import suggest_capitals
from geoplay.engine import commentary as words
from geoplay.engine.game import NotCounted
from geoplay.engine.questions import DrillKind
from geoplay.modes.quiz import captions, commentary
from geoplay.modes.quiz.bests import beats, best_before, gap
from geoplay.modes.quiz.rules import Missed, Outcome, Right, Skipped, View
from geoplay.modes.quiz.timing import GLIMPSE, PAUSED_QUESTION, TimedTable
from geoplay.modes.quiz.ways import label
from geoplay.table.saves import Save
from geoplay.text import tr
from geoplay.widgets.map_pane import Paint
from geoplay.widgets.question_screen import QuestionScreen
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action
from geoplay.widgets.table_screen import Menu

TONES = {Outcome.RIGHT: "right", Outcome.MISSED: "wrong", Outcome.SKIPPED: "missed"}
#: More names than this would cover the finished map.
MOST_LABELS = 30


class QuizScreen(QuestionScreen):
    template, controls = "quiz.html", "quiz_controls.html"
    table: TimedTable

    def __init__(self, app: Host, save: Save, table: None = None) -> None:
        super().__init__(app, save, TimedTable(save, app.clock))
        self._best = best_before(app.session, save.header, self.view().course)
        if self._is_unbegun:
            self.table.lay([Menu()])  # Or a slow device's first drawing of the map would be timed.

    def view(self) -> View:
        """The stopwatch stands still for any card, so the question is hidden behind one."""
        view: View = super().view()
        return View(view.run, view.course) if self.table.card else view

    @property
    def _is_unbegun(self) -> bool:
        spent = self.table.spent
        return not self.view().done and spent is not None and spent <= GLIMPSE

    @property
    def _lesson(self) -> Missed | Skipped | None:
        card = self.table.card
        return card if isinstance(card, Missed | Skipped) else None

    @property
    def _ended(self) -> bool:
        return self.table.over and not self._lesson

    @property
    def _sets_best(self) -> bool:
        """A race's game is the room's, and is not among the player's own."""
        return bool(self.view().course) and not self.setup.room

    @property
    def message(self) -> str:
        line = self._comment()
        if isinstance(news := self.news, Missed | Skipped):
            lesson = commentary.lesson(news, self.map)
            said = news.said if isinstance(news, Missed) else None
            line = lesson.line if self._lesson else words.recap(news.question, said, self.map)
        ending = tr("You scored {mark}.", mark=commentary.mark(self.view().run)) if self.table.over else ""
        return f"{line} {ending}".strip()

    @property
    def prompt(self) -> str:
        view = self.view()
        return words.prompt(view.kind, view.named or view.glowing, self.map)

    def context(self) -> dict[str, object]:
        view, lesson, best = self.view(), self._lesson, self._best
        run, sets_best = view.run, self._sets_best
        return super().context() | {
            "map": self.map,
            "kind": lesson.question.kind if lesson else view.kind or "",
            "title": tr(label(self.rules)) if view.course else tr("The misses"),
            "prompt": self.prompt,
            "news": self._comment(),
            "lesson": commentary.lesson(lesson, self.map) if lesson else None,
            "ready": self._is_unbegun,
            "ended": self._ended,
            "tally": Counter(run.outcomes.values()),
            "time": run.seconds,
            "taken": captions.time_taken(run.seconds),
            "best": commentary.mark(best) if best else "",
            "standing": commentary.standing(gap(run, best)) if best and run.tries else None,
            "headline": commentary.headline(run, best, sets_best=sets_best),
            "is_record": bool(sets_best and best and run.is_complete and beats(run, best)),
            "paused_question": PAUSED_QUESTION,
        }

    def paint(self) -> Paint:
        view, map = self.view(), self.map
        tones = {code: TONES[outcome] for code, outcome in view.run.outcomes.items()}
        named, glow = [view.named] if view.named and view.glowing else [], view.glowing
        if lesson := self._lesson:
            glow = lesson.question.code
            named = [glow]
            if isinstance(lesson, Missed) and lesson.said and lesson.said in map.places:
                tones[lesson.said] = "crossed"
                named.append(lesson.said)
        elif self._ended:
            named = [question.code for question in view.run.misses][:MOST_LABELS]
        elif isinstance(self.news, Right):
            named.append(self.news.question.code)
        labels = {code: map.places[code].shown for code in named}
        return Paint(map, tones, labels, glow, tappable=view.kind is DrillKind.FIND)

    def suggestions(self, text: str) -> tuple[str, ...]:
        is_capital = self.view().kind is DrillKind.CAPITAL
        return suggest_capitals(text, self.map) if is_capital else super().suggestions(text)

    def on_skip(self, action: Action) -> None:
        self.make(action, "skip")

    def on_stop(self, action: Action) -> None:
        if action.step == self.step:
            self.concede()

    def on_retry(self, _: Action) -> None:
        if self._ended and self.view().run.misses and not self.setup.room:
            self.app.play(self.table.retry(), self.setup.afresh())

    def _comment(self) -> str:
        if isinstance(self.news, NotCounted):
            return self.news.line
        return words.praise(self.news.question, self.map) if isinstance(self.news, Right) else ""
