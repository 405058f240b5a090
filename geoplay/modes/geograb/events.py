"""The words of GeoGrab: its players, phases, rules, deal and events."""

from collections.abc import Mapping
from dataclasses import dataclass

from geoplay.engine.game import Card, Word
from geoplay.engine.rules import Rules, rule, time_allowed
from geoplay.text import (
    translatable,
)


class Player(Word):
    RED = "red"
    BLUE = "blue"

    @property
    def opponent(self) -> "Player":
        return Player.BLUE if self is Player.RED else Player.RED


class Phase(Word):
    MOVE = "move"
    QUIZ = "quiz"
    STEAL = "steal"
    CHOICE = "choice"
    OVER = "over"


@dataclass(frozen=True)
class GeoGrabRules(Rules):
    # Translators: {amount} is such as "2 hints", or in the next three "30 seconds".
    hints: int = rule(3, translatable("{amount} each"), unit="hint", least=0, most=100)
    move_seconds: float = time_allowed(40, translatable("{amount} a move"))
    quiz_seconds: float = time_allowed(25, translatable("{amount} a quiz question"))
    choice_seconds: float = time_allowed(20, translatable("{amount} in multiple choice"))

    @property
    def seconds(self) -> dict[Phase, float]:
        return {
            Phase.MOVE: self.move_seconds,
            Phase.QUIZ: self.quiz_seconds,
            Phase.STEAL: self.quiz_seconds,
            Phase.CHOICE: self.choice_seconds,
        }


USUAL = GeoGrabRules()


@dataclass(frozen=True)
class Deal:
    """The board as it stood when the game began, so that newer data cannot change the game."""

    map: str
    seed: str
    worth: Mapping[str, int]
    neighbours: Mapping[str, tuple[str, ...]]
    rules: GeoGrabRules = USUAL


@dataclass(frozen=True)
class Claimed:
    """A place is won, and `boxed_in` is the quiz that this starts, in the order of asking."""

    stored_as = "claimed"
    player: Player
    phase: Phase
    code: str
    boxed_in: tuple[str, ...] = ()


@dataclass(frozen=True)
class Missed:
    """`asked` is the glowing place, if one was asked. `said` is ``None`` for a pass or a time-out."""

    stored_as = "missed"
    player: Player
    phase: Phase
    asked: str | None
    said: str | None
    timed_out: bool = False


@dataclass(frozen=True)
class Passed:
    stored_as = "passed"
    player: Player
    timed_out: bool = False


@dataclass(frozen=True)
class Revealed(Card):
    """The answer that nobody gave, and which of its facts to tell."""

    stored_as = "revealed"
    code: str
    said: str | None
    fact: int


@dataclass(frozen=True)
class Offered:
    """A multiple-choice question."""

    stored_as = "offered"
    code: str
    choices: tuple[str, ...]


@dataclass(frozen=True)
class Hinted:
    """`letter` is that of the English name. A screen shows that of the name in its own language."""

    stored_as = "hinted"
    player: Player
    code: str
    letter: str
    glows: bool


@dataclass(frozen=True)
class Stopped:
    """The players agreed to count up."""

    stored_as = "stopped"


Event = Claimed | Missed | Passed | Revealed | Offered | Hinted | Stopped
