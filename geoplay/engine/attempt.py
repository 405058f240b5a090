"""One pupil's attempt at a test. Its verdicts are in its events, and never in its view."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from geoplay.atlas.maps import Map
from geoplay.engine.answers import Answer, Skill
from geoplay.engine.captions import map_title
from geoplay.engine.game import IllegalMove, NotCounted, OnAMap, Word, action
from geoplay.engine.judging import meant
from geoplay.engine.questions import Deal, DrillKind, Question, percent_right
from geoplay.engine.solo import PLAYER, OnePlayer
from geoplay.text import tr
from geoplay.text.phrases import phrase

#: As in answer.js.
LONGEST_ANSWER = 200


class Ending(Word):
    ANSWERED = "answered"
    GAVE_UP = "gave-up"
    TIME = "time"
    CLOSED = "closed"


@dataclass(frozen=True)
class Opened:
    """It begins or goes on, `until` a time or with no limit. Times are seconds since 1970."""

    stored_as = "opened"
    at: float
    until: float | None
    #: Whether the teacher allowed it when the test was already closed.
    late: bool = False


@dataclass(frozen=True)
class Gave:
    """`said` is the place that was tapped or picked, or that `typed` was read as. A blank has neither."""

    stored_as = "gave"
    at: float
    right: bool
    said: str | None = None
    typed: str = ""


@dataclass(frozen=True)
class PutOff:
    stored_as = "put-off"


@dataclass(frozen=True)
class Ended:
    stored_as = "ended"
    at: float
    why: Ending


@dataclass(frozen=True)
class Overruled:
    stored_as = "overruled"
    number: int
    right: bool


Event = Opened | Gave | PutOff | Ended | Overruled


@dataclass(frozen=True)
class Verdict:
    """A question, what was given if it was reached, and whether that counts as right."""

    question: Question
    given: Gave | None
    right: bool

    @property
    def is_overruled(self) -> bool:
        return self.right != bool(self.given and self.given.right)


@dataclass(frozen=True)
class View:
    """It is the same whatever has been answered. `glowing` stands for a shape, and `flag` for a picture."""

    done: int
    total: int
    kind: DrillKind | None = None
    named: str | None = None
    glowing: str | None = None
    flag: str | None = None
    choices: tuple[str, ...] = ()
    can_put_off: bool = False


class Attempt(OnePlayer[Event], OnAMap[Event]):
    """The questions in an order that `seed` gives. It asks nothing until it has been opened.

    A mode names it and shows it. Its rules lie here because a class's tests are closed and marked by them.
    """

    moves = frozenset({"point", "answer", "pick", "skip", "stop"})
    deal_type, event_type = Deal, Event
    deal: Deal
    #: Reads the time. Whoever shows the attempt supplies it.
    now: Callable[[], float] = float

    def __init__(self, map: Map, questions: Sequence[Question], seed: str) -> None:
        self.map = map
        dice = random.Random(seed)
        own = (
            replace(one, choices=tuple(dice.sample(one.choices, len(one.choices))))
            for one in dice.sample(questions, len(questions))
        )
        super().__init__(Deal(map.name, seed, tuple(own)))

    def _lay_out(self) -> None:
        self._queue = list(range(len(self.deal.questions)))
        self._put_off: set[int] = set()
        self._given: dict[int, Gave] = {}
        self._overruled: dict[int, bool] = {}
        self.began: float | None = None
        self.until: float | None = None
        self.is_late = False
        self.ended: Ended | None = None

    @property
    def over(self) -> bool:
        return self.ended is not None

    @property
    def caption(self) -> str:
        return _caption(map_title(self.map), len(self._given), len(self.deal.questions))

    def score(self, seat: str) -> int:
        """Always nought, since a game's score is shown while it is played. The mark is `percent`."""
        return 0

    @property
    def verdicts(self) -> list[Verdict]:
        """In the order of the deal."""
        right = {number: given.right for number, given in self._given.items()} | self._overruled
        return [
            Verdict(question, self._given.get(number), right.get(number, False))
            for number, question in enumerate(self.deal.questions)
        ]

    @property
    def answers(self) -> list[Answer]:
        """What it shows of the pupil's knowledge. A question that was not reached shows nothing."""
        answers = []
        for verdict in self.verdicts:
            asked, given, right = verdict.question, verdict.given, verdict.right
            if given or right:
                said = given.said if given and not right and given.said != asked.code else None
                at = given.at if given else self.began or 0
                on_map = said if said in self.map.places else None
                answers.append(Answer(asked.code, Skill(asked.kind), right, on_map, self.mode, at))
        return answers

    @property
    def right(self) -> int:
        return sum(verdict.right for verdict in self.verdicts)

    @property
    def percent(self) -> int:
        return percent_right(self.right, len(self.deal.questions))

    @property
    def has_questions_left(self) -> bool:
        return bool(self._queue)

    def ending_at(self, now: float, *, closing: bool) -> Ended | None:
        """The end that is due, if any. Time that ran out unseen is dated to when it did."""
        if self.over:
            return None
        if self.until is not None and now >= self.until:
            return Ended(self.until, Ending.TIME)
        return Ended(now, Ending.CLOSED) if closing else None

    def going_on(self, now: float, extra: float = 0, *, late: bool = False) -> Opened:
        """With the seconds that it has left, or had when it ended, and `extra` ones."""
        if self.until is None:
            return Opened(now, None, late)
        left = max(0, self.until - (self.ended.at if self.ended else now))
        return Opened(now, now + left + extra, late)

    def view(self, seat: str = PLAYER) -> View:
        done, total = len(self._given), len(self.deal.questions)
        if self.over or self.began is None:
            return View(done, total)
        asked = self._asked()
        return View(
            done,
            total,
            asked.kind,
            asked.named,
            asked.glowing,
            asked.flag,
            asked.choices,
            can_put_off=len(self._queue) > 1 and self._queue[0] not in self._put_off,
        )

    @action
    def point(self, code: str) -> None:
        if self._asked().kind is not DrillKind.FIND or not (
            isinstance(code, str) and code in self.map.places
        ):
            raise IllegalMove(tr("This question is not answered that way."))
        self._give(code)

    @action
    def pick(self, code: str) -> None:
        if code not in self._asked().choices:
            raise IllegalMove(tr("That is not one of the choices."))
        self._give(code)

    @action
    def answer(self, text: str) -> None:
        """Text that a quiz would not count is wrong here, since to say so would be a hint."""
        asked = self._asked()
        if asked.kind is DrillKind.FIND or asked.choices or not (isinstance(text, str) and text.strip()):
            raise IllegalMove(tr("This question is not answered that way."))
        # A page can send half of a character, which no page or file could then hold.
        typed = text[:LONGEST_ANSWER].encode(errors="replace").decode()
        reading = meant(typed, asked, self.map)
        self._give(None if isinstance(reading, NotCounted) else reading.code, typed)

    @action
    def skip(self) -> None:
        """The question comes again after the rest. A second skip, or one of the last, leaves it blank."""
        if self.view().can_put_off:
            self._record(PutOff())
        else:
            self._give(None)

    def stop(self) -> None:
        self.end(Ended(self.now(), Ending.GAVE_UP))

    @action
    def end(self, ended: Ended) -> None:
        self._record(ended)

    def _asked(self) -> Question:
        if self.began is None:
            raise IllegalMove("The test has not begun.")
        return self.deal.questions[self._queue[0]]

    def _give(self, said: str | None, typed: str = "") -> None:
        right = said == self._asked().code
        self._record(Gave(self.now(), right, said, typed))

    def _apply(self, event: Event) -> None:
        match event:
            case Opened(at, until, late):
                self.began = at if self.began is None else self.began
                self.until, self.is_late, self.ended = until, late, None
            case Gave():
                self._given[self._queue.pop(0)] = event
                self.question += 1
                self.ended = None if self._queue else Ended(event.at, Ending.ANSWERED)
            case PutOff():
                self._put_off.add(self._queue[0])
                self._queue.append(self._queue.pop(0))
                self.question += 1
            case Ended():
                self.ended = event
            case Overruled(number, right):
                self._overruled[number] = right


@phrase("test.progress")
def _caption(map: str, done: int, total: int) -> str:
    return tr("{map}, {done} of {total} answered", map=map, done=done, total=total)
