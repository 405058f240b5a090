"""A drill: a list of questions on one map, in which what was missed or shown comes round again."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from geoplay.atlas.maps import Map, load_map
from geoplay.engine.captions import map_title
from geoplay.engine.game import Card, IllegalMove, NotCounted, OnAMap, action, new_seed
from geoplay.engine.questions import Deal, DrillKind, Question, askable, with_choices
from geoplay.engine.solo import PLAYER, OnePlayer
from geoplay.engine.typed import place_named
from geoplay.pictures.svg import map_svg
from geoplay.text import tr
from geoplay.text.phrases import phrase

#: A question is asked at most this many times, so that every drill ends.
ROUNDS = 3
#: Other questions that come before one is asked again.
BETWEEN = 3
RIGHT_FILL, GLOW_FILL = "#6fcb8f", "#ffd23f"


@dataclass(frozen=True)
class Right:
    """`helped` is whether the player had asked to be shown this one."""

    stored_as = "right"
    question: Question
    helped: bool


@dataclass(frozen=True)
class Missed(Card):
    """`back_after` is how many questions come before this one does again, or ``None`` if it does not."""

    stored_as = "missed"
    question: Question
    said: str
    back_after: int | None


@dataclass(frozen=True)
class Shown(Card):
    stored_as = "shown"
    question: Question
    back_after: int | None


Event = Right | Missed | Shown


@dataclass(frozen=True)
class View:
    """What is asked now. `glowing` stands for a shape, and `flag` for a picture: a page gets no codes."""

    kind: DrillKind | None
    #: The place that the question names.
    named: str | None
    glowing: str | None
    flag: str | None
    choices: tuple[str, ...]
    #: Places that were got right and will not be asked again.
    right: tuple[str, ...]
    done: int
    total: int
    #: Those that were right at the first try.
    score: int = 0
    #: Once the drill is over: what it asked, and all that happened.
    questions: tuple[Question, ...] = ()
    events: tuple[Event, ...] = ()


class Drill(OnePlayer[Event], OnAMap[Event]):
    """Questions in the order given, each a kind and a code: ``Drill("europe", [("flag", "SVK")])``."""

    mode = "drill"
    moves = frozenset({"point", "answer", "pick", "show_me"})
    deal_type, event_type = Deal, Event
    deal: Deal

    def __init__(
        self, map: str | Map, questions: Iterable[tuple[str, str]], seed: int | str | None = None
    ) -> None:
        self.map = load_map(map) if isinstance(map, str) else map
        seed = new_seed(seed)
        dice = random.Random(seed)
        dealt = tuple(with_choices(question, self.map, dice) for question in _checked(questions, self.map))
        super().__init__(Deal(self.map.name, seed, dealt))

    def _lay_out(self) -> None:
        self._queue = list(self.deal.questions)
        self._times: Counter[Question] = Counter()
        self._shown: set[Question] = set()
        self._right: list[Question] = []

    @property
    def caption(self) -> str:
        return _caption(map_title(self.map), self.score(PLAYER), len(self.deal.questions))

    def score(self, seat: str) -> int:
        """The questions that were right at the first try."""
        return sum(self._times[question] == 1 for question in self._right)

    @property
    def over(self) -> bool:
        return not self._queue

    @property
    def asked(self) -> Question | None:
        """The question that is waiting for an answer."""
        return next(iter(self._queue), None)

    @action
    def point(self, code: str) -> Right | Missed | NotCounted:
        """Find the named place on the map."""
        asked = self._expect(DrillKind.FIND)
        if code not in self.map.places:
            raise IllegalMove(tr("That is not on this map."))
        # The second half of a double tap would otherwise miss the next question.
        last = next(reversed(self.events), None)
        if isinstance(last, Right) and code == last.question.code != asked.code:
            return NotCounted(tr("You’ve just found {name}.", name=self.map.places[code].shown_in_sentence))
        return self._judge(code)

    @action
    def answer(self, text: str) -> Right | Missed | NotCounted:
        """Name the place that glows."""
        named = place_named(text, self.map, self._expect(DrillKind.NAME).code)
        return named if isinstance(named, NotCounted) else self._judge(named)

    @action
    def pick(self, code: str) -> Right | Missed:
        """Choose the place whose flag is on show, or whose capital is the one asked for."""
        if code not in self._expect(DrillKind.FLAG, DrillKind.CAPITAL).choices:
            raise IllegalMove(tr("That is not one of the choices."))
        return self._judge(code)

    @action
    def show_me(self) -> Shown:
        """See the answer. It is no miss, and the question comes round again."""
        shown = Shown(self._queue[0], self._back_after)
        self._record(shown)
        return shown

    def view(self, seat: str = "") -> View:
        asked, total = self.asked, len(self.deal.questions)
        coming = {question.code for question in self._queue}
        return View(
            kind=asked.kind if asked else None,
            named=asked.named if asked else None,
            glowing=asked.glowing if asked else None,
            flag=asked.flag if asked else None,
            choices=asked.choices if asked else (),
            right=tuple(question.code for question in self._right if question.code not in coming),
            done=total - len(self._queue),
            total=total,
            score=self.score(PLAYER),
            questions=self.deal.questions if self.over else (),
            events=tuple(self.events) if self.over else (),
        )

    def __repr__(self) -> str:
        return f"<Drill: {self.caption}>"

    def _repr_svg_(self) -> str:
        view = self.view()
        glow = {view.glowing: GLOW_FILL} if view.glowing else {}
        return map_svg(self.map, dict.fromkeys(view.right, RIGHT_FILL) | glow)

    def _expect(self, *kinds: DrillKind) -> Question:
        if self._queue[0].kind not in kinds:
            raise IllegalMove(tr("This question is not answered that way."))
        return self._queue[0]

    @property
    def _back_after(self) -> int | None:
        return BETWEEN if self._times[self._queue[0]] + 1 < ROUNDS else None

    def _judge(self, code: str) -> Right | Missed:
        asked = self._queue[0]
        verdict: Right | Missed = Missed(asked, code, self._back_after)
        if code == asked.code:
            verdict = Right(asked, helped=asked in self._shown)
        self._record(verdict)
        return verdict

    def _apply(self, event: Event) -> None:
        self.question += 1
        asked = self._queue.pop(0)
        self._times[asked] += 1
        if isinstance(event, Shown):
            self._shown.add(asked)
        if isinstance(event, Right):
            self._right.append(asked)
        elif event.back_after is not None:
            self._queue.insert(event.back_after, asked)


@phrase("drill.progress")
def _caption(map: str, right: int, total: int) -> str:
    return tr("{map}, {right} of {total} right", map=map, right=right, total=total)


def _checked(questions: Iterable[tuple[str, str]], map: Map) -> list[Question]:
    """The questions, each once. Raises ValueError for one that cannot be asked on this map."""
    possible: dict[str, set[str]] = {}
    checked = []
    for kind, code in questions:
        if kind not in list(DrillKind):
            raise ValueError(f"There is no drill called {kind!r}. Choose one of: {', '.join(DrillKind)}.")
        if code not in map.places:
            raise ValueError(f"No place on the map {map.name!r} has the code {code!r}.")
        if kind not in possible:
            possible[kind] = set(askable(map, DrillKind(kind)))
        if code not in possible[kind]:
            raise ValueError(f"This map has no {kind} question for {map.places[code].the_name}.")
        checked.append(Question(DrillKind(kind), code))
    if not checked:
        raise ValueError("A drill needs at least one question.")
    return list(dict.fromkeys(checked))
