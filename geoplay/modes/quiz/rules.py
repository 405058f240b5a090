"""A quiz: each place is asked once, and has one try."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, cast

from geoplay.atlas.maps import Map, load_map
from geoplay.engine.captions import map_title
from geoplay.engine.game import Card, IllegalMove, NotCounted, OnAMap, Word, action, new_seed
from geoplay.engine.judging import meant
from geoplay.engine.questions import DrillKind, Question, percent_right
from geoplay.engine.solo import PLAYER, OnePlayer
from geoplay.modes.quiz import captions
from geoplay.modes.quiz.dealing import MIX, Deal, QuizRules, dealt
from geoplay.modes.quiz.ways import way_of
from geoplay.pictures.svg import map_svg
from geoplay.text import tr


class Outcome(Word):
    RIGHT = "right"
    MISSED = "missed"
    SKIPPED = "skipped"


FILLS = {Outcome.RIGHT: "#6fcb8f", Outcome.MISSED: "#c2372b", Outcome.SKIPPED: "#ffa45c"}
GLOW_FILL = "#ffd23f"


@dataclass(frozen=True)
class Right:
    """`seconds` is how long the question was on show, or ``None`` if nobody was timing it."""

    stored_as = "right"
    outcome = Outcome.RIGHT
    question: Question
    seconds: float | None


@dataclass(frozen=True)
class Missed(Card):
    """`said` is the place that was taken for this one. A typed `city` is its capital, or nobody's."""

    stored_as = "missed"
    outcome = Outcome.MISSED
    question: Question
    seconds: float | None
    said: str | None
    city: str = ""


@dataclass(frozen=True)
class Skipped(Card):
    stored_as = "skipped"
    outcome = Outcome.SKIPPED
    question: Question
    seconds: float | None


@dataclass(frozen=True)
class Stopped:
    stored_as = "stopped"


Try = Right | Missed | Skipped
Event = Try | Stopped


@dataclass(frozen=True)
class Run:
    """How a quiz has gone so far."""

    tries: tuple[Try, ...]
    total: int

    @property
    def right(self) -> int:
        return sum(isinstance(one, Right) for one in self.tries)

    @property
    def percent(self) -> int:
        return percent_right(self.right, self.total)

    @property
    def seconds(self) -> float | None:
        """``None`` if any of it was not timed."""
        timed = [one.seconds for one in self.tries if one.seconds is not None]
        return round(sum(timed), 1) if len(timed) == len(self.tries) else None

    @property
    def is_complete(self) -> bool:
        return len(self.tries) == self.total

    @property
    def outcomes(self) -> dict[str, Outcome]:
        return {one.question.code: one.outcome for one in self.tries}

    @property
    def misses(self) -> list[Question]:
        return [one.question for one in self.tries if not isinstance(one, Right)]


@dataclass(frozen=True)
class View:
    """What is asked now. `glowing` stands for a shape, and `flag` for a picture: a page gets no codes."""

    run: Run
    course: str
    kind: DrillKind | None = None
    named: str | None = None
    glowing: str | None = None
    flag: str | None = None
    choices: tuple[str, ...] = ()

    @property
    def done(self) -> int:
        return len(self.run.tries)

    @property
    def total(self) -> int:
        return self.run.total


class Quiz(OnePlayer[Event], OnAMap[Event]):
    """Every place of a map once, or `length` of them: ``Quiz("africa", ask="capital")``.

    `ask` is "find", "name", "capital", "flag", a list of them, or "mix" for all that the map has.
    A capital is typed, or with `choices` picked from four.
    """

    mode = "quiz"
    moves = frozenset({"point", "answer", "pick", "skip", "stop"})
    deal_type, event_type, usual_rules = Deal, Event, QuizRules()
    deal: Deal
    #: Reads the seconds for which this question has been on show. Whoever shows the quiz supplies it.
    stopwatch: Callable[[], float | None] | None = None

    def __init__(
        self,
        map: str | Map = "world",
        ask: str | Iterable[str] = "name",
        length: int | None = None,
        seed: int | str | None = None,
        *,
        choices: bool = False,
    ) -> None:
        self.map = map if isinstance(map, Map) else load_map(map)
        super().__init__(dealt(self.map, QuizRules(cast(Any, ask), length, choices), new_seed(seed)))

    def _lay_out(self) -> None:
        self._tries: list[Try] = []
        self._stopped = False

    @property
    def run(self) -> Run:
        """Its `tries`, how many are `right`, each place's `outcomes`, and the `seconds` that they took."""
        return Run(tuple(self._tries), len(self.deal.questions))

    @property
    def percent(self) -> int:
        """The share of all its questions that were right at the first try, from 0 to 100."""
        return self.run.percent

    @property
    def over(self) -> bool:
        return self._stopped or len(self._tries) == len(self.deal.questions)

    @property
    def asked(self) -> str | None:
        """The code of the place that is asked about now."""
        return None if self.over else self._current.code

    @property
    def kind(self) -> DrillKind | None:
        """How it is asked: "find", "name", "capital" or "flag"."""
        return None if self.over else self._current.kind

    @property
    def choices(self) -> tuple[str, ...]:
        """The codes that `pick` takes now."""
        return () if self.over else self._current.choices

    @property
    def caption(self) -> str:
        run, about = self.run, (map_title(self.map), way_of(self.rules) or MIX)
        if self.over:
            return captions.result(*about, run.percent, (run.seconds or 0) if run.is_complete else 0)
        return captions.progress(*about, len(run.tries), run.total)

    def score(self, seat: str) -> int:
        """The questions that were right."""
        return self.run.right

    @action
    def point(self, code: str) -> Right | Missed | NotCounted:
        """Find the named place on the map."""
        if self.kind is not DrillKind.FIND:
            raise IllegalMove(tr("This question is not answered on the map."))
        if not isinstance(code, str) or code not in self.map.places:
            raise IllegalMove(tr("That is not on this map."))
        # The second half of a double tap would otherwise miss the next question.
        if self._tries and isinstance(last := self._tries[-1], Right) and code == last.question.code:
            return NotCounted(tr("You’ve just had {name}.", name=self.map.places[code].shown_in_sentence))
        return self._judge(code)

    @action
    def answer(self, text: str) -> Right | Missed | NotCounted:
        """Name the place that glows or whose flag is shown, or its capital. Nonsense costs nothing."""
        if self.kind is DrillKind.FIND:
            raise IllegalMove(tr("Find this one on the map."))
        if not isinstance(text, str):
            raise IllegalMove(f"An answer is text, not {text!r}.")
        reading = meant(text, self._current, self.map)
        return reading if isinstance(reading, NotCounted) else self._judge(*reading)

    @action
    def pick(self, code: str) -> Right | Missed:
        """Choose the place whose flag is on show, or whose capital is the one asked for."""
        if code not in self.choices:
            raise IllegalMove(tr("That is not one of the choices."))
        return self._judge(code)

    @action
    def skip(self) -> Skipped:
        """See the answer. It counts as not known."""
        self._record(skipped := Skipped(self._current, self._seconds()))
        return skipped

    @action
    def stop(self) -> None:
        """End it here. The questions that are left count against the mark."""
        self._record(Stopped())

    def retry(self) -> Quiz:
        """A quiz of just those that were missed or skipped. It sets no personal best."""
        if not (misses := self.run.misses):
            raise IllegalMove("Nothing has been missed.")
        self._dice().shuffle(misses)
        seed = f"{self.seed}/retry"
        dice = random.Random(seed)
        questions = (
            replace(one, choices=tuple(dice.sample(one.choices, len(one.choices)))) for one in misses
        )
        quiz = Quiz.from_deal(replace(self.deal, seed=seed, questions=tuple(questions), course=""))
        quiz.map = self.map
        return quiz

    def view(self, seat: str = PLAYER) -> View:
        if self.over:
            return View(self.run, self.deal.course)
        asked = self._current
        return View(
            self.run, self.deal.course, asked.kind, asked.named, asked.glowing, asked.flag, asked.choices
        )

    def __repr__(self) -> str:
        return f"<Quiz: {self.caption}>"

    def _repr_svg_(self) -> str:
        fills = {code: FILLS[outcome] for code, outcome in self.run.outcomes.items()}
        return map_svg(self.map, fills | ({glowing: GLOW_FILL} if (glowing := self.view().glowing) else {}))

    @property
    def _current(self) -> Question:
        return self.deal.questions[len(self._tries)]

    def _seconds(self) -> float | None:
        return self.stopwatch() if self.stopwatch else None

    def _judge(self, said: str | None, city: str = "") -> Right | Missed:
        asked, seconds = self._current, self._seconds()
        verdict = Right(asked, seconds) if said == asked.code else Missed(asked, seconds, said, city)
        self._record(verdict)
        return verdict

    def _apply(self, event: Event) -> None:
        self.question += 1
        if isinstance(event, Stopped):
            self._stopped = True
        else:
            self._tries.append(event)
