"""What every game is: a deal, and the events since."""

from __future__ import annotations

import functools
import inspect
import random
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, ClassVar, Concatenate, Generic, ParamSpec, Self, TypeVar

from geoplay.atlas.maps import Map, load_map
from geoplay.engine.rules import Rules
from geoplay.text import (
    tr,
)


class IllegalMove(Exception):
    """An action that the game does not allow now. The game is unchanged."""


@dataclass(frozen=True)
class Move:
    """An action as data, so that people and bots make the same ones: ``Move("answer", "Poland")``."""

    name: str
    argument: Any = None


@dataclass(frozen=True)
class NotCounted:
    """The outcome of text that costs nothing and wins nothing. The same player tries again."""

    line: str


class Card:
    """Marks an event that the players stop to read."""

    #: Seconds until it closes by itself, or ``None`` if a player must close it.
    closes_after: ClassVar[float | None] = None


class Word(StrEnum):
    """An enum that equals its text, and shows as that text in a notebook."""

    def __repr__(self) -> str:
        return repr(self.value)


Event = TypeVar("Event")
AnyGame = TypeVar("AnyGame", bound="Game[Any]")
Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")


def action(
    method: Callable[Concatenate[AnyGame, Arguments], Outcome],
) -> Callable[Concatenate[AnyGame, Arguments], Outcome]:
    """Make a method a move: refused once the game is over, and told to its watchers as one whole."""

    @functools.wraps(method)
    def act(game: AnyGame, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Outcome:
        if game.over:
            raise IllegalMove(tr("The game is over."))
        before = len(game.events)
        outcome = method(game, *args, **kwargs)
        if events := game.events[before:]:
            for watcher in list(game.watchers):
                watcher(events)
        return outcome

    return act


def new_seed(seed: int | str | None) -> str:
    """The seed as text, which ``random`` reads alike in every process. ``None`` gives a fresh one."""
    return secrets.token_hex(8) if seed is None else str(seed)


class Game(ABC, Generic[Event]):
    """The part of a game that a table needs in order to run it."""

    mode: ClassVar[str]
    #: The methods that a seat may call through `make`.
    moves: ClassVar[frozenset[str]]
    #: Seconds that the clock gains when a card closes.
    card_bonus: ClassVar[float] = 0

    #: The types that a save is read back as. Their fields, and each event's `stored_as`, are its format.
    deal_type: ClassVar[type]
    event_type: ClassVar[object]
    #: Its rules as the rule sheet has them.
    usual_rules: ClassVar[Rules] = Rules()

    def __init__(self, deal: Any) -> None:
        self.deal = deal
        self.seed: str = deal.seed
        self.watchers: list[Callable[[Sequence[Event]], None]] = []
        self._start_over()

    @classmethod
    def from_deal(cls, deal: Any) -> Self:
        """The game with this deal, before any event."""
        game = cls.__new__(cls)
        Game.__init__(game, deal)
        return game

    @property
    def rules(self) -> Any:
        """The numbers that this game is played by, such as ``game.rules.hints``."""
        return getattr(self.deal, "rules", self.usual_rules)

    @property
    def deal_to_keep(self) -> Any:
        """As much of the deal as a save needs."""
        return self.deal

    @property
    def subject(self) -> Any:
        """The list or the squares that it is about, for a teacher to share."""
        return None

    @property
    @abstractmethod
    def caption(self) -> str:
        """How the game stands, in a few words that give nothing away."""

    @abstractmethod
    def score(self, seat: str) -> int:
        """A seat's points so far."""

    @property
    @abstractmethod
    def seats(self) -> Sequence[str]:
        """Everybody who plays."""

    @property
    @abstractmethod
    def turn(self) -> str:
        """The seat that must act."""

    @property
    @abstractmethod
    def over(self) -> bool:
        """Whether the game has ended."""

    @property
    def seconds(self) -> float | None:
        """The time allowed for what is asked now, or ``None`` for as long as it takes."""
        return None

    @abstractmethod
    def view(self, seat: str) -> Any:
        """All that this seat may know."""

    def time_out(self) -> object:
        """What happens when `seconds` run out."""
        raise IllegalMove("This game has no clock.")

    def make(self, move: Move) -> object:
        """Make a move that is given as data."""
        if move.name not in self.moves:
            raise IllegalMove(f"This game has no move called {move.name!r}.")
        method = getattr(self, move.name)
        arguments = () if move.argument is None else (move.argument,)
        try:
            inspect.signature(method).bind(*arguments)
        except TypeError as mismatch:
            raise IllegalMove(f"{move.name!r} cannot be made with {move.argument!r}.") from mismatch
        return method(*arguments)

    def replay(self, events: Sequence[Event]) -> None:
        """Take up events that were decided before. The watchers are not told."""
        for event in events:
            self._record(event)

    def rewind(self, count: int) -> None:
        """Take back the last events."""
        kept = self.events[: len(self.events) - count]
        self._start_over()
        self.replay(kept)

    def _start_over(self) -> None:
        #: All that has happened, in order.
        self.events: list[Event] = []
        #: Goes up whenever something new is asked, which is when a clock starts afresh.
        self.question = 0
        self._lay_out()

    @abstractmethod
    def _lay_out(self) -> None:
        """Set the state as it is before any event."""

    @abstractmethod
    def _apply(self, event: Event) -> None:
        """Bring the state up to date. It decides nothing: verdicts and draws are in the event."""

    def _record(self, event: Event) -> None:
        self.events.append(event)
        self._apply(event)

    def _dice(self) -> random.Random:
        """Chance for this moment of this game. It keeps no state, so a replayed game rolls alike."""
        return random.Random(f"{self.seed}/{len(self.events)}")


class OnAMap(Game[Event]):
    """A game on a chosen map, which its deal names as `map`. A save keeps a teacher's own."""

    @cached_property
    def map(self) -> Map:
        """The map that it is played on."""
        return load_map(self.deal.map)
