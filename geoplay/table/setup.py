"""What is chosen before a game, besides its deal."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from numbers import Real
from typing import Any

from geoplay.engine.game import Game
from geoplay.engine.levels import Level
from geoplay.engine.mode import Bot
from geoplay.engine.registry import mode_of
from geoplay.engine.seat_names import shown_name
from geoplay.store import Learner

NO_BOT = "This game is for one person, and has no computer player."
#: The pace that each clock setting stands for. Set games' codes depend on the order.
CLOCKS = {"normal": 1.0, "slow": 2.0, "off": None}


@dataclass(frozen=True)
class Seat:
    """A person, or the computer at a `level`."""

    name: str
    level: Level | None = None
    #: The nickname whose record this seat's answers go to, and whose nickname that is.
    player: str = ""
    owner: str = ""
    #: The letter of its team, if one was chosen.
    team: str = ""

    @property
    def shown(self) -> str:
        """Its name: a nickname as it was typed, or one of geoplay's own in the current language."""
        return self.name if self.name == self.player else shown_name(self.name)


@dataclass(frozen=True)
class Setup:
    seats: Mapping[str, Seat] = field(default_factory=dict)
    #: Multiplies the time that the rules allow. ``None`` turns the clock off.
    pace: float | None = 1.0
    #: The date of a daily puzzle.
    daily: str = ""
    #: Whether GeoChallenge shades the states that still fit.
    helper: bool = False
    #: The code of the set game or the room that this game is part of.
    code: str = ""
    #: The room and its round, for a game that is played in one.
    room: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "pace", checked_pace(self.pace))

    @property
    def tag(self) -> str:
        tags = {"class": self.code, "room": self.room, "daily": self.daily}
        return next((f"{kind}/{label}" for kind, label in tags.items() if label), "")

    def afresh(self) -> Setup:
        """The same settings, for a game of the player's own."""
        return replace(self, daily="", code="", room="")

    @property
    def learners(self) -> dict[str, Learner]:
        return {key: Learner(seat.owner, seat.player) for key, seat in self.seats.items() if seat.player}

    def seat(self, key: str) -> Seat:
        return self.seats.get(key) or Seat(key[:1].upper() + key[1:])

    def bots(self, game: Game[Any]) -> dict[str, Bot]:
        return {key: bot_for(game, key, seat.level) for key, seat in self.seats.items() if seat.level}


def checked_pace(pace: Any) -> float | None:
    if pace is None:
        return None
    if isinstance(pace, bool) or not (isinstance(pace, Real) and 0 < float(pace) < math.inf):
        raise ValueError(f"The pace must be above 0, or None for no clock, not {pace!r}.")
    return float(pace)


def bot_for(game: Game[Any], seat: str, level: Level) -> Bot:
    if not (bot := mode_of(game).bot):
        raise ValueError(NO_BOT)
    return bot(level, f"{game.seed}/{seat}")


def computer_seats(game: Game[Any], levels: Mapping[str, str]) -> dict[str, Seat]:
    """Seats for the computer, from the name of a level for each."""
    if levels and not mode_of(game).bot:
        raise ValueError(NO_BOT)
    check_computers(levels, game.seats)
    return {key: replace(Setup().seat(key), level=Level(level)) for key, level in levels.items()}


def check_computers(levels: Mapping[str, str], seats: Sequence[str]) -> None:
    if not isinstance(levels, Mapping):
        raise ValueError(f'computers gives each seat a level, as in {{"blue": "easy"}}, not {levels!r}.')
    for key, level in levels.items():
        if key not in seats:
            raise ValueError(f"There is no seat called {key!r}. The seats are: {', '.join(seats)}.")
        if level not in list(Level):
            raise ValueError(f"There is no level called {level!r}. Choose one of: {', '.join(Level)}.")
