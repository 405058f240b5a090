"""A live quiz on a pupil's own device."""

from __future__ import annotations

from dataclasses import replace

from geoplay.app.rooms.live_screen import LiveScreen
from geoplay.engine.questions import DrillKind
from geoplay.rooms import live_scores
from geoplay.rooms.live_events import Answered
from geoplay.rooms.live_quiz import Phase
from geoplay.rooms.teams import TEAMS
from geoplay.widgets.map_pane import Paint


class PupilsScreen(LiveScreen):
    template = "live_pupil.html"
    patience = 3.0

    @property
    def _id(self) -> str:
        assert self.attendance.member
        return self.attendance.member.id

    @property
    def _mine(self) -> Answered | None:
        return self.live.poll.answers.get(self._id) if self.live.poll else None

    @property
    def contestant(self) -> str | None:
        return None if self._mine or self.attendance.is_removed else self._id

    def state(self) -> object:
        """Others' answers are no part of it."""
        return self.live.step, self._mine, self.live.teams.get(self._id)

    def context(self) -> dict[str, object]:
        live, mine, team = self.live, self._mine, self.live.teams.get(self._id)
        context = super().context() | {
            "team": None if team is None else TEAMS[team],
            "record": live_scores.record_of(live, self._id),
            "has_answered": bool(mine),
            "given": self.echo(mine) if mine else "",
        }
        if live.phase is Phase.REVEALED and mine:
            verdict = "right" if mine.right else "wrong"
            context |= {"gained": mine.points, "verdict": verdict, "moment": live.step}
        if live.phase in (Phase.LEADERS, Phase.OVER):
            ranked = live_scores.leaders(live) if live.phase is Phase.LEADERS else live_scores.standings(live)
            context |= {"scores": ranked, "me": self._id if team is None else str(team)}
        return context

    def paint(self) -> Paint:
        live, mine, plain = self.live, self._mine, super().paint()
        if not live.poll:
            return plain
        question = live.poll.question
        if live.phase is Phase.ASKING:
            return (
                replace(plain, tones={mine.given: "blue"})
                if mine and question.kind is DrillKind.FIND
                else plain
            )
        mistaken = [mine.said] if mine and mine.said else []
        labels = {code: live.map.places[code].shown for code in (question.code, *mistaken)}
        return Paint(live.map, dict.fromkeys(mistaken, "crossed"), labels, question.code)
