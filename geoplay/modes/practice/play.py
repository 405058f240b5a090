"""The screen of a drill."""

from __future__ import annotations

import time
from functools import cached_property

from geoplay.app.my_map import show_my_map
from geoplay.engine import commentary
from geoplay.engine.answers import Topic
from geoplay.engine.game import Move, NotCounted
from geoplay.engine.questions import DrillKind
from geoplay.engine.solo import PLAYER
from geoplay.engine.typed import picked
from geoplay.modes.practice.plan import planned_drill
from geoplay.modes.practice.progress import Gain, gains
from geoplay.modes.practice.rules import Missed, Right, Shown, View
from geoplay.store import StoreError
from geoplay.text import tr
from geoplay.widgets.map_pane import Paint
from geoplay.widgets.question_screen import QuestionScreen
from geoplay.widgets.stage import Action

TONES = {Gain.MASTERED: "mastered", Gain.NOT_YET: "missed"}


def _said(event: Missed | Shown) -> str | None:
    return event.said if isinstance(event, Missed) else None


class DrillScreen(QuestionScreen):
    template, controls = "drill.html", "drill_controls.html"

    def view(self) -> View:
        view: View = super().view()
        return view

    @property
    def _lesson(self) -> Missed | Shown | None:
        card = self.table.card
        return card if isinstance(card, Missed | Shown) else None

    @property
    def _ended(self) -> bool:
        return self.table.over and not self._lesson

    @cached_property
    def _gains(self) -> dict[Gain, list[str]]:
        try:
            answers = self.save.store.answers(self.setup.learners[PLAYER])
        except StoreError:  # The drill's own events still say most of it.
            answers = []
        return gains(self.view(), answers, time.time())

    @property
    def message(self) -> str:
        line = self._comment()
        if self._lesson:
            line = commentary.lesson(self._lesson.question, _said(self._lesson), self.map).line
        elif isinstance(news := self.news, Missed | Shown):
            line = commentary.recap(news.question, _said(news), self.map) if self._is_behind_us(news) else ""
        ending = f"{self._first_time}." if self.table.over else ""
        return f"{line} {ending}".strip()

    @property
    def _first_time(self) -> str:
        view = self.view()
        return tr("{right} of {total} right first time", right=view.score, total=view.total)

    @property
    def prompt(self) -> str:
        view = self.view()
        return "" if self._lesson else commentary.prompt(view.kind, view.named or view.glowing, self.map)

    def meant_by(self, move: Move) -> Move:
        view = self.view()
        if view.kind is not DrillKind.CAPITAL:
            return picked(move, view.choices, self.map)
        offered = [self.map.places[code] for code in view.choices]
        capitals = {
            name.casefold(): place.code for place in offered for name in (place.capital, place.shown_capital)
        }
        code = capitals.get(str(move.argument).strip().casefold()) if move.name == "answer" else None
        return Move("pick", code) if code else move

    def context(self) -> dict[str, object]:
        view, map, lesson = self.view(), self.map, self._lesson
        kind = lesson.question.kind if lesson else view.kind or view.questions[-1].kind
        return super().context() | {
            "map": map,
            "kind": kind,
            "title": tr(commentary.TITLES[kind]),
            "first_time": self._first_time,
            "prompt": self.prompt,
            "news": self._comment(),
            "lesson": commentary.lesson(lesson.question, _said(lesson), map) if lesson else None,
            "comes_again": bool(lesson and lesson.back_after is not None),
            "gains": self._gains if self._ended else None,
        }

    def paint(self) -> Paint:
        view, map = self.view(), self.map
        tones = dict.fromkeys(view.right, "right")
        named, glow = [view.named] if view.glowing else [], view.glowing
        if lesson := self._lesson:
            glow = lesson.question.code
            named = [glow]
            if isinstance(lesson, Missed):
                tones[lesson.said] = "wrong"
                named.append(lesson.said)
        elif self._ended:
            tones = {code: TONES.get(gain, "right") for gain, codes in self._gains.items() for code in codes}
            named = list(tones)
        elif praised := self._praised:
            named.append(praised.question.code)
        labels = {code: map.places[code].shown for code in named if code}
        return Paint(map, tones, labels, glow, tappable=view.kind is DrillKind.FIND and not lesson)

    def on_show(self, action: Action) -> None:
        self.make(action, "show_me")

    def on_again(self, _: Action) -> None:
        if self._ended:
            kind = self.view().questions[-1].kind
            if drill := planned_drill(self.app.session.answers(), self.map, kind, time.time()):
                self.app.play(drill)

    def on_my_map(self, _: Action) -> None:
        if self._ended:
            show_my_map(self.app, self.map, Topic.of(self.view().questions[-1].kind))

    def on_back(self, _: Action) -> None:
        self.app.go_to("practice")

    def on_menu(self, _: Action) -> None:
        """A drill has no clock to pause."""

    @property
    def _praised(self) -> Right | None:
        """The right answer just given, unless naming its place would answer the next question."""
        news, view = self.news, self.view()
        asked = view.named or view.glowing or view.flag
        return news if isinstance(news, Right) and asked and asked != news.question.code else None

    def _is_behind_us(self, event: Missed | Shown) -> bool:
        """Naming its place would give away a question about the same one."""
        view = self.view()
        return event.question.code not in (view.named, view.glowing, view.flag)

    def _comment(self) -> str:
        if isinstance(self.news, NotCounted):
            return self.news.line
        if praised := self._praised:
            return commentary.praise(praised.question, self.map)
        return tr("Yes!") if isinstance(self.news, Right) and not self.table.over else ""
