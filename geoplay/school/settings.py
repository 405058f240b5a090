"""What a notebook chooses for a mode before any game of it is dealt."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from geoplay.atlas.maps import Map, load_map
from geoplay.engine.game import Game, new_seed
from geoplay.engine.mode import Mode, Subject
from geoplay.engine.rules import Rules
from geoplay.school.library import shipped_ids
from geoplay.school.session import Session
from geoplay.school.set_games import SetGame
from geoplay.table.setup import CLOCKS, Seat, Setup, checked_pace, computer_seats
from geoplay.text import listed

#: The id of a notebook's own map, which is in no library.
GIVEN = "given"


@dataclass(frozen=True)
class Settings:
    """Whatever is left at its default is the mode's, or the player's, to choose."""

    rules: Any = field(default_factory=Rules)
    computers: Mapping[str, str] = field(default_factory=dict)
    pace: float | None = 1.0
    helper: bool | None = None
    map: Map | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "pace", checked_pace(self.pace))
        if self.helper not in (None, True, False):
            raise ValueError(f"helper must be True or False, not {self.helper!r}.")

    @classmethod
    def usual(cls, mode: Mode) -> Settings:
        return cls(mode.usual_rules)

    def for_mode(self, mode: Mode, arguments: Mapping[str, Any]) -> Settings:
        """With a map and rules, by their names. Raises ValueError for what the mode cannot honour."""
        rules, given = asdict(mode.usual_rules), dict(arguments)
        takes = [*rules, *(["map"] if mode.subject is Subject.MAP else [])]
        if unknown := [name for name in given if name not in takes]:
            hint = f" It has {listed(takes)}." if takes else ""
            raise ValueError(f"{mode.title} has no setting called {unknown[0]!r}.{hint}")
        if self.computers and not mode.bot:
            raise ValueError(f"{mode.title} has no computer player, so it cannot take computers.")
        if self.pace not in (1, None) and not _has_clock(mode):
            raise ValueError(f"{mode.title} has no clock, so it cannot take a pace.")
        if self.helper and not any(option.helper for option in mode.options):
            raise ValueError(f"{mode.title} has no helper.")
        map = _map(given.pop("map", None))
        return replace(self, map=map, rules=replace(mode.usual_rules, **given))

    @property
    def map_id(self) -> str:
        return "" if not self.map else self.map.name if self.map.shipped else GIVEN

    @property
    def clock(self) -> str:
        """The one of `clocks` that a start screen opens with."""
        return next(name for name, pace in self.clocks.items() if pace == self.pace)

    @property
    def clocks(self) -> Mapping[str, float | None]:
        """A pace that a start screen has no button for takes the slow one's."""
        return CLOCKS if self.pace in CLOCKS.values() else CLOCKS | {"slow": self.pace}

    def over(self, game: Game[Any], setup: Setup) -> Setup:
        """A setup that was made without these settings, with them."""
        return replace(
            setup,
            seats={**setup.seats, **computer_seats(game, self.computers)},
            pace=setup.pace if self.pace == 1 else self.pace,
            helper=setup.helper if self.helper is None else bool(self.helper),
        )

    def deal(self, mode: Mode, session: Session) -> tuple[Game[Any], Setup]:
        """A game for the session's player, with nothing asked first."""
        library = session.library
        subject = library.add_map(self.map, listed=False) if self.map else shipped_ids(mode.subject)[0]
        people = [Seat(session.player, player=session.player)]
        game, setup = SetGame(mode.name, subject, mode.options[0].name).deal_for(
            library, people, new_seed(None), self.rules.changed
        )
        if self.rules.changed and game.rules != self.rules:
            raise ValueError(f"The deal of {mode.title} does not pass `request.rules` on to its game.")
        return game, self.over(game, setup.afresh())


def _has_clock(mode: Mode) -> bool:
    return mode.has_clock or (mode.game is not None and mode.game.seconds is not Game.seconds)


def _map(given: object) -> Map | None:
    if given is None or isinstance(given, Map):
        return given
    if not isinstance(given, str):
        raise ValueError(f"map must be a map, or the name of one, not a {type(given).__name__}.")
    return load_map(given)
