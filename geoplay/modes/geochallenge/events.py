"""The words of GeoChallenge: its phases, rules, deal, events and view."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from geoplay.atlas.clues import Challenge
from geoplay.engine.game import Card, Word
from geoplay.engine.rules import Rules, rule
from geoplay.modes.geochallenge.seating import Team
from geoplay.text import (
    translatable,
)


class Phase(Word):
    CHOOSE = "choose"
    GUESS = "guess"
    OVER = "over"


@dataclass(frozen=True)
class GeoChallengeRules(Rules):
    # Translators: {amount} is the score that wins.
    target: int = rule(50, translatable("first to {amount}"), most=1000)


USUAL = GeoChallengeRules()


@dataclass(frozen=True)
class Deal:
    seed: str
    players: tuple[str, ...]
    teams: tuple[Team, ...]
    deck: tuple[Challenge, ...]
    rules: GeoChallengeRules = USUAL


@dataclass(frozen=True)
class Dealt:
    """A round's hands, and the challenge deck from the top, as positions in the deal's deck."""

    stored_as = "dealt"
    hands: Mapping[str, tuple[str, ...]]
    order: tuple[int, ...]


@dataclass(frozen=True)
class Drawn:
    """A turn begins: the top challenge card is drawn."""

    stored_as = "drawn"
    giver: str
    drawer: str


@dataclass(frozen=True)
class PutInPlay:
    stored_as = "put-in-play"
    giver: str
    code: str


@dataclass(frozen=True)
class ClueGiven:
    stored_as = "clue-given"
    giver: str
    clue: str


@dataclass(frozen=True)
class GuessedWrong:
    """`code` is ``None`` for a guess that was given up."""

    stored_as = "guessed-wrong"
    player: str
    giver: str
    code: str | None


@dataclass(frozen=True)
class GuessedRight(Card):
    """The card is turned over for all to read."""

    stored_as = "guessed-right"
    player: str
    giver: str
    code: str
    clues: tuple[str, ...]


@dataclass(frozen=True)
class RoundWon(Card):
    """The round's summary. `held` is what the winners still had, and `guessed` who found which state."""

    stored_as = "round-won"
    round: int
    team: Team
    points: int
    held: tuple[str, ...]
    guessed: tuple[tuple[str, str], ...]


Event = Dealt | Drawn | PutInPlay | ClueGiven | GuessedWrong | GuessedRight | RoundWon

Choosing = Literal["card", "topic", "clue"]


class ChallengeView(TypedDict):
    kind: str
    title: str
    topics: list[str]


class InPlayView(TypedDict):
    clues: list[str]
    #: Each is a player, and the code of the state that they guessed.
    wrong: list[list[str]]


class View(TypedDict):
    """All that a seat may know, as plain data. Only `hand`, `card` and `options` are its own."""

    seat: str | None
    players: list[str]
    teams: list[list[str]]
    round: int
    phase: str
    turn: str
    giver: str
    drawer: str
    choosing: Choosing | None
    challenge: ChallengeView
    #: Whether the deck has challenges about the letters of English names.
    spelling: bool
    scores: dict[str, int]
    cards_left: dict[str, int]
    in_play: dict[str, InPlayView]
    discards: list[str]
    winners: list[str]
    #: Once the game is over, the fields of the `RoundWon` that ended it.
    ending: dict[str, Any] | None
    hand: list[str]
    card: str | None
    options: list[str]
