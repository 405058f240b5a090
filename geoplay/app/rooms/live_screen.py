"""What the projector and a pupil's device share in a live quiz: the question, and ways to answer it."""

from __future__ import annotations

from dataclasses import dataclass

from geoplay.atlas.names.capitals import suggest_capitals
from geoplay.engine import commentary
from geoplay.engine.game import Move
from geoplay.engine.questions import DrillKind, Question
from geoplay.rooms.attendance import Attendance
from geoplay.rooms.live_events import Answered
from geoplay.rooms.live_quiz import LiveQuiz, Phase
from geoplay.widgets.map_pane import Paint
from geoplay.widgets.screen import Host, Screen
from geoplay.widgets.stage import Action


@dataclass(frozen=True)
class Asking:
    """An open question as `questions.html` draws it. It holds nothing that gives the answer away."""

    named: str | None
    glowing: str | None
    flag: str | None
    choices: tuple[str, ...]

    @classmethod
    def of(cls, question: Question) -> Asking:
        kind, code = question.kind, question.code
        return cls(
            named=code if kind in (DrillKind.FIND, DrillKind.CAPITAL) else None,
            glowing=code if kind in (DrillKind.NAME, DrillKind.CAPITAL) else None,
            flag=code if kind is DrillKind.FLAG else None,
            choices=question.choices,
        )


class LiveScreen(Screen):
    #: Seconds for which this page leaves a question that is overdue for another to reveal.
    patience = 0.0

    def __init__(self, app: Host, attendance: Attendance, live: LiveQuiz) -> None:
        super().__init__(app)
        self.attendance, self.live = attendance, live
        #: Why the latest text did not count, and the step at which it was typed.
        self._refusal = ("", -1)
        self._drawn: object = None
        live.seat_newcomers()

    @property
    def step(self) -> int:
        return self.live.step

    @property
    def contestant(self) -> str | None:
        """Whose answer this page takes now."""
        raise NotImplementedError

    def state(self) -> object:
        """The page is drawn again only when this changes."""
        raise NotImplementedError

    def catch_up(self) -> None:
        live = self.live
        live.catch_up()
        if live.is_overdue(self.patience):
            live.advance(live.step, self.attendance.here)
        if self.state() != self._drawn:
            self.app.draw()

    def context(self) -> dict[str, object]:
        live, self._drawn = self.live, self.state()
        question = live.poll.question if live.poll else None
        view = Asking.of(question) if question else None
        is_revealed = question and live.phase is not Phase.ASKING
        return {
            "live": live,
            "phase": live.phase.name.lower(),
            "map": live.map,
            "view": view,
            "kind": question.kind if question else "",
            "prompt": commentary.prompt(question.kind, question.code, live.map) if question else "",
            "answer": self.worded(question.code) if question and is_revealed else "",
            "lesson": commentary.lesson(question, None, live.map) if question and is_revealed else None,
            "refusal": self._refusal[0] if self._refusal[1] == live.step else "",
        }

    def paint(self) -> Paint:
        live = self.live
        if not live.poll or live.phase is not Phase.ASKING:
            return Paint(live.map)
        view = Asking.of(live.poll.question)
        labels = {view.named: live.map.places[view.named].shown} if view.named and view.glowing else {}
        is_tapped = live.poll.question.kind is DrillKind.FIND
        return Paint(live.map, {}, labels, view.glowing, is_tapped and self.contestant is not None)

    def worded(self, code: str) -> str:
        """A place as an answer to the question on show."""
        place, poll = self.live.map.places[code], self.live.poll
        return place.shown_capital if poll and poll.question.kind is DrillKind.CAPITAL else place.shown

    def echo(self, answered: Answered) -> str:
        """What was given, with no hint of its verdict. The name of a place that was tapped would be one."""
        question = self.live.poll.question if self.live.poll else None
        if not question or question.kind is DrillKind.FIND:
            return ""
        return self.worded(answered.given) if answered.given in question.choices else answered.given

    def suggestions(self, text: str) -> tuple[str, ...]:
        is_capital = self.live.poll and self.live.poll.question.kind is DrillKind.CAPITAL
        return suggest_capitals(text, self.live.map) if is_capital else super().suggestions(text)

    def on_tap(self, action: Action) -> None:
        if (poll := self.live.poll) and (code := self.tapped(action, wanted=poll.question.code)):
            self.give(action, Move("point", code))

    def on_answer(self, action: Action) -> None:
        if (poll := self.live.poll) and not poll.question.choices:
            self.give(action, Move("answer", action.value))

    def on_pick(self, action: Action) -> None:
        if (poll := self.live.poll) and (code := action.among(poll.question.choices)):
            self.give(action, Move("pick", code))

    def give(self, action: Action, move: Move) -> None:
        if (contestant := self.contestant) is not None:
            self._refusal = self.live.answer(contestant, action.step, move), action.step
