"""A live quiz on the teacher's screen, for the whole class to see."""

from __future__ import annotations

import time
from dataclasses import replace

from geoplay.app.rooms.class_paint import class_paint
from geoplay.app.rooms.live_screen import LiveScreen
from geoplay.app.teacher.results import show_results
from geoplay.engine.game import Move
from geoplay.engine.questions import DrillKind
from geoplay.rooms import class_map, live_scores, rounds
from geoplay.rooms.live_quiz import Phase, Poll
from geoplay.rooms.live_results import wind_up
from geoplay.rooms.teams import TEAMS
from geoplay.text import listed
from geoplay.widgets.map_pane import Paint
from geoplay.widgets.stage import Action

#: How many of the wrong answers get a bar, and a name on the map.
MOST_BARS, MOST_LABELS = 3, 7
MOST_STARS = 5
#: A press within this many seconds of a reveal that came by itself was meant for the question.
SETTLE = 0.6


class Projector(LiveScreen):
    template = "live_projector.html"
    for_teacher = True
    _has_menu = False
    #: The step at which the teacher last chose a team to enter, and the team.
    _chosen = (-1, "")
    _pressed_step = -1

    @property
    def contestant(self) -> str | None:
        """With no devices, the team that was chosen, or else the first that has no answer."""
        live = self.live
        if not (live.settings.on_board and live.poll and live.phase is Phase.ASKING):
            return None
        if self._chosen[0] == live.step:
            return self._chosen[1]
        return next((team for team in live.teams if team not in live.poll.answers), None)

    def _count(self) -> tuple[int, int]:
        """How many have answered, and how many can."""
        live, poll = self.live, self.live.poll
        answered = set(poll.answers if poll else ()) - live.room.removed
        able = live.teams if live.settings.on_board else self.attendance.here - live.room.removed
        return len(answered), len({*answered, *able})

    def state(self) -> object:
        live = self.live
        return live.step, self._count(), dict(live.teams), live.room.members, self.attendance.here

    def catch_up(self) -> None:
        super().catch_up()
        if self._have_all_answered():
            self.attendance.call_the_roll()  # Somebody may have come in since the last look.
            if self._have_all_answered():
                self.live.advance(self.live.step, self.attendance.here)
            self.app.draw()
        self._wind_up()

    def _have_all_answered(self) -> bool:
        live, (answered, able) = self.live, self._count()
        return live.phase is Phase.ASKING and 0 < answered == able and not live.settings.on_board

    def _wind_up(self) -> None:
        if self.live.phase is Phase.OVER and self.live.room.playing:
            wind_up(self.live, {group.id for group in self.app.session.classes()})

    def context(self) -> dict[str, object]:
        live, visitor = self.live, self.app.session.visitor
        poll, is_over = live.poll, live.phase is Phase.OVER
        return super().context() | {
            "room": live.room,
            "link": self.app.link(live.room.code),
            "shared": bool(visitor.address),
            "teams": TEAMS[: live.settings.teams],
            "count": self._count(),
            "entering": self.contestant,
            "entered": {id: self.echo(one) for id, one in poll.answers.items()} if poll else {},
            "bars": self._bars(poll) if poll and live.phase is Phase.REVEALED else [],
            "scores": live_scores.standings(live) if is_over else live_scores.leaders(live),
            "stars": self._stars() if is_over and live.settings.teams else [],
            "has_menu": self._has_menu and not is_over,
        }

    def _stars(self) -> list[str]:
        """The pupils with most points, unless that is a crowd."""
        names = [one.name for one in live_scores.pupils(self.live) if one.rank == 1 and one.score]
        return names if len(names) <= MOST_STARS else []

    def _bars(self, poll: Poll) -> list[tuple[str | None, int]]:
        """The right answer, the commonest wrong ones, and under ``None`` the rest."""
        counts = live_scores.pointed_at(self.live, poll)
        right = poll.question.code
        codes = [right, *[code for code, _ in counts.most_common() if code and code != right][:MOST_BARS]]
        rest = counts.total() - sum(counts[code] for code in codes)
        return [*((self.worded(code), counts[code]) for code in codes), *([(None, rest)] if rest else [])]

    def paint(self) -> Paint:
        live, poll = self.live, self.live.poll
        if live.phase is Phase.OVER:
            return class_paint(class_map.of_live_quiz(live))
        if not poll or live.phase is Phase.ASKING:
            return self._with_entries(super().paint())
        counts, right = live_scores.pointed_at(live, poll), poll.question.code
        wrong = [code for code, _ in counts.most_common() if code and code != right]
        labels = {code: f"{self.worded(code)} · {counts[code]}" for code in [right, *wrong[:MOST_LABELS]]}
        # A glow would close in on a small place, and lose where the others pointed.
        return Paint(live.map, dict.fromkeys(wrong, "missed") | {right: "right"}, labels)

    def _with_entries(self, plain: Paint) -> Paint:
        """With no devices, where each team has pointed."""
        poll = self.live.poll
        if not (poll and self.live.settings.on_board and poll.question.kind is DrillKind.FIND):
            return plain
        names: dict[str, list[str]] = {}
        for team, answer in sorted(poll.answers.items()):
            names.setdefault(answer.given, []).append(TEAMS[int(team)].shown)
        labels = {code: listed(teams) for code, teams in names.items()}
        return replace(plain, tones=dict.fromkeys(names, "blue"), labels=labels)

    def give(self, action: Action, move: Move) -> None:
        super().give(action, move)
        if not self._refusal[0]:
            self._chosen = (-1, "")

    def on_team(self, action: Action) -> None:
        if action.value in self.live.teams:
            self._chosen = (action.step, action.value)

    def on_next(self, action: Action) -> None:
        live = self.live
        came_by_itself = live.phase is Phase.REVEALED and self._pressed_step != live.step - 1
        if not (came_by_itself and 0 <= time.time() - live.revealed_at < SETTLE):
            self._pressed_step = action.step
            live.advance(action.step, self.attendance.here)
            self._wind_up()

    def on_move(self, action: Action) -> None:
        self.live.move_to_next_team(action.value)

    def on_remove(self, action: Action) -> None:
        self.live.room.remove(action.value)

    def on_readmit(self, action: Action) -> None:
        self.live.room.readmit(action.value)

    def on_menu(self, _: Action) -> None:
        self._has_menu = True

    def on_close(self, _: Action) -> None:
        self._has_menu = False

    def on_finish(self, action: Action) -> None:
        self.live.end()
        self._wind_up()
        if not self.live.polls:
            self.on_room(action)

    def on_room(self, _: Action) -> None:
        if self.live.phase is not Phase.OVER:
            return
        self._wind_up()
        if self.live.settings.on_board and not self.live.room.members:
            self.app.go_to("teacher-live")
        else:
            self.attendance.show_lobby()

    def on_report(self, _: Action) -> None:
        show_results(self.app, rounds.class_code(self.live.room))
