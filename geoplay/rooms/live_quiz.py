"""A quiz that the teacher paces: one log, which holds each question's opening, its answers and its reveal.

So an answer either lands before the reveal and counts, or is refused, whichever kernels the two come from.
"""

from __future__ import annotations

import random
import time
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, cast

from geoplay.engine.answers import Answer, Skill
from geoplay.engine.game import Game, IllegalMove, Move, NotCounted, OnAMap
from geoplay.engine.questions import Question
from geoplay.rooms.live_events import Answered, Asked, Ended, Event, LeadersShown, Revealed, Seated
from geoplay.rooms.room import Room
from geoplay.rooms.shared_log import SharedLog
from geoplay.school.library import Library
from geoplay.store import Header, Learner, codec
from geoplay.table.setup import Seat

KIND = "live"
#: For a right answer, and at most this many more for a quick one.
POINTS, BONUS = 100, 50
#: Seconds after the countdown in which an answer that was already on its way still counts.
GRACE = 1.0
LONGEST_ANSWER = 80


class Phase(Enum):
    READY = auto()
    ASKING = auto()
    REVEALED = auto()
    LEADERS = auto()
    OVER = auto()


@dataclass
class Poll:
    """A question that has been put, and the answers to it by contestant."""

    question: Question
    asked: Asked
    answers: dict[str, Answered] = field(default_factory=dict)

    @property
    def contestants(self) -> set[str]:
        return {*self.asked.present, *self.answers}


class LiveQuiz(SharedLog[Event]):
    """That of a room's latest round. The teacher's actions quote a `step`, so a doubled one does nothing."""

    event_type = Event

    def __init__(self, room: Room) -> None:
        round, store = room.round, room.store
        assert round and round.live and round.game.its_mode.live and round.game.its_mode.game
        self.room, self.round, self.settings = room, round, round.live
        self.mode, self.way = round.game.its_mode, round.game.its_mode.live
        library, id = Library(store), f"{KIND}/{room.label(round)}"
        header = Header(id, KIND, f"room/{room.code}", tag=KIND)
        if not (start := store.start(id)):
            start = codec.dumps(round.game.deal_for(library, [Seat(KIND)], round.seed)[0].deal_to_keep)
            store.create(header, start)
        rules = round.game.its_mode.game
        self._dealt = cast(OnAMap[Any], rules.from_deal(codec.loads(rules.deal_type, start)))
        self.map = self._dealt.map = library.map(round.game.subject)
        self.questions = self.way.questions(self._dealt)
        self.phase, self.step = Phase.READY, 0
        #: The questions that have been revealed, and the one that is open or was last.
        self.polls: list[Poll] = []
        self.poll: Poll | None = None
        self.revealed_at = 0.0
        #: Each contestant's team.
        self.teams = {str(team): team for team in range(self.settings.teams) if self.settings.on_board}
        super().__init__(store, header)

    @property
    def number(self) -> int:
        """That of the question on show, from 1."""
        return len(self.polls) + (self.phase is Phase.ASKING)

    @property
    def seconds_left(self) -> float | None:
        """Below nought once the countdown has ended."""
        if self.phase is not Phase.ASKING or not self.poll or not (whole := self.settings.seconds):
            return None
        return min(whole, self.poll.asked.at + whole - time.time())

    def is_overdue(self, by: float = 0) -> bool:
        """With no devices the countdown is for thinking, and the teacher enters the answers after it."""
        left = self.seconds_left
        return left is not None and left < -GRACE - by and not self.settings.on_board

    def game_of(self, questions: Sequence[Question]) -> Game[Any]:
        return self.way.only(self._dealt, questions)

    def seat_newcomers(self) -> None:
        """Each goes into the smallest team."""

        def event() -> Seated | None:
            ids, teams = [member.id for member in self.room.members], dict(self.teams)
            newcomers = [id for id in ids if id not in teams]
            for id in random.sample(newcomers, len(newcomers)):
                teams[id] = min(range(self.settings.teams), key=[teams.get(one) for one in ids].count)
            return Seated({id: teams[id] for id in newcomers}) if newcomers else None

        if self.settings.teams and not self.settings.on_board and self.phase is not Phase.OVER and event():
            self._decide(event)

    def move_to_next_team(self, id: str) -> None:
        def event() -> Seated | None:
            is_free = self.phase is Phase.READY and id in self.teams and not self.settings.on_board
            return Seated({id: (self.teams[id] + 1) % self.settings.teams}) if is_free else None

        self._decide(event)

    def advance(self, step: int, here: Collection[str]) -> None:
        """Go on to whatever comes next. `here` are the members whose pages are open."""

        def event() -> Event | None:
            if step != self.step or self.phase is Phase.OVER:
                return None
            if self.phase is Phase.ASKING:
                return Revealed(time.time())
            if len(self.polls) == len(self.questions):
                return Ended()
            if self.phase is Phase.REVEALED:
                return LeadersShown()
            present = self.teams if self.settings.on_board else set(here) - self.room.removed
            return Asked(time.time(), tuple(sorted(present)))

        self._decide(event)

    def end(self) -> None:
        """A question that is still open counts for nobody."""
        self._decide(lambda: None if self.phase is Phase.OVER else Ended())

    def answer(self, contestant: str, step: int, move: Move) -> str:
        """A pupil has one try, and the teacher may correct a team's. Gives why a text does not count."""
        self.catch_up()
        if not (self.poll and self._is_open_to(contestant, step)):
            return ""
        points, game = self._points_now(), self.game_of([self.poll.question])
        try:
            outcome = game.make(move)
        except IllegalMove:
            return ""
        if isinstance(outcome, NotCounted):
            return outcome.line
        (found,) = (one for event in game.events for one in self.mode.marking.findings(game, event))
        given, events = str(move.argument).strip()[:LONGEST_ANSWER], codec.dumps(game.events)
        answered = Answered(contestant, given, found.right, found.said, points * found.right, events)
        self._decide(lambda: answered if self._is_open_to(contestant, step) else None)
        return ""

    def _is_open_to(self, contestant: str, step: int) -> bool:
        if not self.poll or self.phase is not Phase.ASKING or step != self.step or self.is_overdue():
            return False
        return self.settings.on_board or contestant not in self.poll.answers

    def _points_now(self) -> int:
        left, whole = self.seconds_left, self.settings.seconds
        is_timed = left is not None and not self.settings.on_board
        return POINTS + (round(BONUS * max(0, left or 0) / whole) if is_timed else 0)

    def _answers_with(self, event: Event) -> Iterator[tuple[Learner, Answer]]:
        """Only at the reveal, or My map would give the verdict away."""
        if isinstance(event, Revealed) and self.poll:
            self.room.catch_up()
            code, skill = self.poll.question.code, Skill(self.poll.question.kind)
            for id, one in self.poll.answers.items():
                if member := self.room.everyone.get(id):
                    yield member.learner, Answer(code, skill, one.right, one.said, self.mode.name, event.at)

    def _apply(self, event: Event) -> None:
        before = self.phase
        match event:
            case Seated(teams):
                self.teams |= teams
            case Asked():
                self.phase, self.poll = Phase.ASKING, Poll(self.questions[len(self.polls)], event)
            case Answered() if self.poll:
                self.poll.answers[event.contestant] = event
            case Revealed(at) if self.poll:
                self.phase, self.revealed_at = Phase.REVEALED, at
                self.polls.append(self.poll)
            case LeadersShown():
                self.phase = Phase.LEADERS
            case Ended():
                self.phase, self.poll = Phase.OVER, None
        self.step += self.phase is not before
