"""An answer, and how a game says which answers its events hold."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from geoplay.engine.game import Word


class Skill(Word):
    #: Finding a named place on the map.
    FIND = "find"
    #: Naming the place that glows.
    NAME = "name"
    FLAG = "flag"
    CAPITAL = "capital"
    #: Picking the glowing place's name from three, or giving an answer that was shown a moment ago.
    PICK = "pick"
    #: Thinking of a place's name, with nothing asked about it.
    RECALL = "recall"
    #: Knowing something about a place: a Bingo square, a Top 10 list, a GeoChallenge clue.
    FACT = "fact"


class Topic(Word):
    """Where a place is, its flag and its capital are remembered apart."""

    PLACE = "place"
    FLAG = "flag"
    CAPITAL = "capital"

    @classmethod
    def of(cls, skill: str) -> Topic:
        """The topic of a skill, or of a kind of drill."""
        return cls(skill) if skill in (cls.FLAG, cls.CAPITAL) else cls.PLACE


@dataclass(frozen=True)
class Answer:
    """One time that a player showed that they knew a place, or did not."""

    code: str
    skill: Skill
    right: bool
    #: The place that they took it for, if they named another.
    said: str | None
    mode: str
    #: Seconds since 1970, UTC.
    at: float


class Finding(NamedTuple):
    """An answer as an event holds it: with its seat, and without its game and its time."""

    seat: str
    code: str
    skill: Skill
    right: bool
    said: str | None = None


@dataclass(frozen=True)
class Mark:
    score: int
    right: int
    #: The places that were wanted, and not known.
    missed: tuple[str, ...]
    #: The places that were offered, and were not wanted.
    wrong_guesses: tuple[str, ...] = ()


class Marking:
    """What a game shows of its players' knowledge. A mode overrides the parts that it has."""

    #: A line for the teacher, under the marks.
    note = ""
    #: Whether what it finds at the end is kept from the player's own record, as a test's is until it closes.
    withheld = False

    def findings(self, game: Any, event: Any) -> Iterable[Finding]:
        """`game` stands just after the move that this event is part of."""
        return ()

    def findings_for_marks(self, game: Any, event: Any) -> Iterable[Finding]:
        """Those that count in a teacher's report, and not in the player's own record."""
        return ()

    def findings_at_end(self, game: Any) -> Iterable[Finding]:
        """What a game that is over shows besides its moves."""
        return ()

    def score(self, game: Any, seat: str) -> int:
        """The score that goes into a teacher's report."""
        return int(game.score(seat))

    def last_played(self, game: Any) -> float | None:
        """When its player last moved, in a game that others can end or change."""
        return None

    def out_of(self, game: Any) -> int | None:
        """The best that `score` can be, if that is not a race's full score."""
        return None

    def mark(self, answers: Sequence[Answer], score: int, *, finished: bool) -> Mark:
        """It is worked out from the answers alone, so that a file that is handed in is marked alike."""
        wrong = tuple(answer.code for answer in answers if not answer.right)
        return Mark(score, len(answers) - len(wrong), wrong)

    def is_stumble(self, answer: Answer) -> bool:
        """Whether the player did not know it at once."""
        return not answer.right
