"""A pupil's assignments, which wait on their home page."""

from __future__ import annotations

import math
import time

from geoplay.app.polling import Poll
from geoplay.school.marks import Cell, cells_of
from geoplay.widgets.screen import Host, Screen
from geoplay.widgets.stage import Action

#: Seconds between looks for new work, and for which finished work stays on show.
LOOK_EVERY, RECENT = 5, 7 * 24 * 60 * 60
#: The cards that are shown until the pupil asks for all.
CARDS = 3


class ShowsAssignments(Screen):
    """Its template calls `cards` of ``assigned.html``."""

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._work: list[Cell] = []
        self._shows_all_work = False
        self._work_poll = Poll(app, LOOK_EVERY, lambda: self._read_work() != self._work)

    def context(self) -> dict[str, object]:
        self._work = self._read_work()
        shown = self._work if self._shows_all_work else self._work[:CARDS]
        return {"work": shown, "more_work": len(self._work) - len(shown)}

    def watched(self, watched: bool) -> None:
        self._work_poll.run(watched and bool(self.app.session.pupil))

    def on_all_work(self, _: Action) -> None:
        self._shows_all_work = True

    def on_assignment(self, action: Action) -> None:
        session = self.app.session
        for cell in (cell for cell in self._read_work() if cell.assignment.id == action.value):
            if cell.assignment.test:
                self.app.go_to("join")
                self.app.screen.handle(Action("join", form={"code": cell.assignment.code}))
            elif game := cell.assignment.game:
                dealt, setup = game.deal(session.library, session.player)
                self.app.play(dealt, setup)
                if len(dealt.seats) > 1 and not cell.go:  # This passes over the start screen and its rules.
                    self.app.screen.handle(Action("menu"))

    def _read_work(self) -> list[Cell]:
        """What is to do, the soonest due first, and then what was done lately."""
        session, now = self.app.session, time.time()
        if not (pupil := session.pupil):
            return []
        cells = [cell for cell in cells_of(session.store, pupil, now) if cell.assignment.is_played]
        waiting = [
            cell
            for cell in cells
            if not (cell.is_done or cell.assignment.closed) and cell.assignment.class_id == pupil.class_id
        ]
        waiting.sort(key=lambda cell: _urgency(cell, now))
        return waiting + [
            cell for cell in reversed(cells) if cell.go and cell.is_done and now - cell.go.at < RECENT
        ]


def _urgency(cell: Cell, now: float) -> tuple[bool, bool, float, float]:
    """A test is sat now. Work that was missed long ago must not hide this week's."""
    work = cell.assignment
    deadline = math.inf if work.deadline is None else work.deadline
    return not work.test, now - deadline > RECENT, deadline, -work.created
