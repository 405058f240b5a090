"""The screen of a test: its questions, the wait for the teacher, and then the answers."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass

from geoplay.app.exam import open_test
from geoplay.app.polling import Poll, changes_in
from geoplay.engine import commentary
from geoplay.engine.answer_sheet import answer_sheet
from geoplay.engine.attempt import Ending, View
from geoplay.engine.game import Card
from geoplay.engine.questions import DrillKind, percent_right
from geoplay.modes.exam.table import AttemptTable
from geoplay.table.saves import Save
from geoplay.text import tr
from geoplay.widgets.map_pane import Paint, places_under
from geoplay.widgets.question_screen import QuestionScreen
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action

#: Seconds between looks at what the teacher has done.
LOOK_EVERY = 2


@dataclass(frozen=True)
class GivingUp(Card):
    """Asks whether the pupil means it."""


class AttemptScreen(QuestionScreen):
    template = "exam.html"
    table: AttemptTable

    def __init__(self, app: Host, save: Save, table: None = None) -> None:
        super().__init__(app, save, AttemptTable(save, app.clock))
        #: The question, and the place that has been tapped for it and not yet sent.
        self._tap: tuple[int, str] | None = None
        self._looked_at: int | None = None
        self._poll = Poll(app, LOOK_EVERY, changes_in(self._news))

    def view(self) -> View:
        view: View = super().view()
        return view

    @property
    def _chosen(self) -> str | None:
        is_current = self._tap and self._tap[0] == self.table.question and not self.table.over
        return self._tap[1] if self._tap and is_current else None

    @property
    def prompt(self) -> str:
        view = self.view()
        return commentary.prompt(view.kind, view.named or view.glowing, self.map)

    def context(self) -> dict[str, object]:
        view, sitting, verdicts = self.view(), self.table.sitting, self.table.verdicts
        right = sum(verdict.right for verdict in verdicts)
        return super().context() | {
            "map": self.map,
            "kind": view.kind or "",
            "title": sitting.exam.assignment.title if sitting else self.mode.shown,
            "prompt": self.prompt,
            "pupil": self.app.session.player,
            "chosen": bool(self._chosen),
            "left": self.table.seconds_left,
            "giving_up": isinstance(self.table.card, GivingUp),
            "headline": _headline(self.table.ending) if self.table.ending else "",
            "released": self.table.is_released,
            "may_retake": bool(sitting and sitting.may_begin),
            "lines": answer_sheet(verdicts, self.map),
            "right": right,
            "share": percent_right(right, view.total),
            "looked_at": self._looked_at,
            "can_hand_in": False,
        }

    def paint(self) -> Paint:
        view, map = self.view(), self.map
        if verdicts := self.table.verdicts:
            tones = {one.question.code: "right" if one.right else "wrong" for one in verdicts}
            if self._looked_at is None:
                return Paint(map, tones)
            verdict = verdicts[self._looked_at]
            named = [
                verdict.question.code,
                None if verdict.right or not verdict.given else verdict.given.said,
            ]
            labels = {code: map.places[code].shown for code in named if code and code in map.places}
            return Paint(map, tones, labels, verdict.question.code)
        labels = {view.named: map.places[view.named].shown} if view.named and view.glowing else {}
        tones = {self._chosen: "blue"} if self._chosen else {}
        return Paint(map, tones, labels, view.glowing, tappable=view.kind is DrillKind.FIND)

    def suggestions(self, text: str) -> tuple[str, ...]:
        return ()

    def watched(self, watched: bool) -> None:
        super().watched(watched)
        self._poll.run(watched)

    def close(self) -> None:
        self._poll.run(False)
        super().close()

    def on_tap(self, action: Action) -> None:
        """A tap chooses, and a second one confirms. Where features overlap, it chooses the next of them.

        A quiz would take the right one of several, which here would show which that is.
        """
        under = places_under(self.map, action)
        if not under or action.step != self.step or self.view().kind is not DrillKind.FIND:
            return
        if under == [self._chosen]:
            self.on_confirm(action)
        else:
            at = under.index(self._chosen) + 1 if self._chosen in under else 0
            self._tap = self.table.question, under[at % len(under)]

    def on_confirm(self, action: Action) -> None:
        if self._chosen:
            self.make(action, "point", self._chosen)

    def on_skip(self, action: Action) -> None:
        self.make(action, "skip")

    def on_menu(self, _: Action) -> None:
        if not self.table.over:
            self.table.open_card(GivingUp())

    def on_stop(self, action: Action) -> None:
        if action.step == self.step and self.table.card:
            self.table.close_card(action.step)
            self.make(Action("stop", step=self.step), "stop")

    def on_review(self, _: Action) -> None:
        self.table.review()

    def on_look(self, action: Action) -> None:
        number = action.among(range(len(self.table.verdicts)))
        self._looked_at = None if number == self._looked_at else number

    def on_retake(self, _: Action) -> None:
        with suppress(ValueError):  # The test has been deleted.
            open_test(self.app, self.setup.code)

    def _hand_in(self) -> None:
        """A result's text holds its verdicts, and the teacher has them already."""

    def _news(self) -> object:
        self.table.refresh()
        if not (sitting := self.table.sitting) and not self.save.store.header(self.save.header.id):
            self.app.go_to("home")
        return self.table.is_released, bool(sitting and sitting.may_begin)


def _headline(why: Ending) -> str:
    return {
        Ending.ANSWERED: tr("All done"),
        Ending.GAVE_UP: tr("Handed in"),
        Ending.TIME: tr("Time’s up"),
        Ending.CLOSED: tr("The test is closed"),
    }[why]
