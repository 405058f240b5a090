"""What a quiz asks, and in what order."""

from __future__ import annotations

import hashlib
import random
from collections import Counter
from dataclasses import dataclass
from numbers import Integral
from typing import Any

from geoplay.atlas.maps import Map
from geoplay.engine.questions import DrillKind, Question, askable, with_choices
from geoplay.engine.rules import Rules
from geoplay.text import either, tr

MIX = "mix"


def _kinds(ask: Any) -> tuple[DrillKind, ...]:
    names = list(ask) if isinstance(ask, list | tuple | set | frozenset) else [ask]
    if not names or not all(isinstance(name, str) and name in (*DrillKind, MIX) for name in names):
        known = either([f'"{name}"' for name in (*DrillKind, MIX)])
        raise ValueError(f"ask must be {known}, or a list of them, not {ask!r}.")
    return tuple(kind for kind in DrillKind if kind in names or MIX in names)


@dataclass(frozen=True)
class QuizRules(Rules):
    ask: tuple[DrillKind, ...] = (DrillKind.NAME,)
    #: How many places are asked, or ``None`` for all of them.
    length: int | None = None
    #: Whether a capital is picked from four, and not typed.
    choices: bool = False

    def __post_init__(self) -> None:
        length: Any = self.length
        if length is not None and (
            isinstance(length, bool) or not isinstance(length, Integral) or int(length) < 1
        ):
            raise ValueError(
                f"length must be a whole number above 0, or None for every place, not {length!r}."
            )
        if not isinstance(self.choices, bool):
            raise ValueError(f"choices must be True or False, not {self.choices!r}.")
        object.__setattr__(self, "ask", _kinds(self.ask))
        object.__setattr__(self, "length", length and int(length))

    @property
    def unusual(self) -> list[str]:
        """Every way of asking is as usual as another."""
        return []

    @property
    def note(self) -> str:
        return ""


@dataclass(frozen=True)
class Deal:
    map: str
    seed: str
    questions: tuple[Question, ...]
    #: The same for all quizzes that share a personal best. A retry of the misses has none.
    course: str
    rules: QuizRules = QuizRules()


def _none_to_ask(map: Map, rules: QuizRules) -> str:
    """Any place can be found and named, so only flags and capitals can be lacking."""
    if rules.ask == (DrillKind.FLAG,):
        return tr("The map of {map} has no flag questions. Choose another kind.", map=map.shown)
    if rules.ask == (DrillKind.CAPITAL,):
        return tr("The map of {map} has no capital questions. Choose another kind.", map=map.shown)
    return tr("The map of {map} has no flag or capital questions. Choose another kind.", map=map.shown)


def dealt(map: Map, rules: QuizRules, seed: str) -> Deal:
    """Each place once. In a mix it gets, of the kinds that it can have, the one that has come up least."""
    pools = {kind: set(pool) for kind in rules.ask if (pool := askable(map, kind))}
    if not pools:
        raise ValueError(_none_to_ask(map, rules))
    codes = [code for code in map.codes if any(code in pool for pool in pools.values())]
    dice = random.Random(seed)
    used: Counter[DrillKind] = Counter()
    questions = []
    for code in dice.sample(codes, min(rules.length or len(codes), len(codes))):
        kinds = [kind for kind, pool in pools.items() if code in pool]
        kind = min(dice.sample(kinds, len(kinds)), key=used.__getitem__)
        used[kind] += 1
        is_typed = kind is DrillKind.CAPITAL and not rules.choices
        questions.append(Question(kind, code) if is_typed else with_choices(Question(kind, code), map, dice))
    from_four = rules.choices and DrillKind.CAPITAL in pools
    course = " ".join([map.name, *codes, *pools, str(from_four), str(len(questions))])
    return Deal(map.name, seed, tuple(questions), hashlib.sha256(course.encode()).hexdigest()[:16], rules)
