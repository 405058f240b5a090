"""A class tournament for GeoGrab bots."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from itertools import permutations
from typing import TYPE_CHECKING

from geoplay.atlas.maps import Map
from geoplay.atlas.names import find
from geoplay.engine.game import Move, NotCounted
from geoplay.engine.levels import Level
from geoplay.modes.geograb.bot import GeoGrabBot
from geoplay.modes.geograb.events import Phase, Player
from geoplay.modes.geograb.rules import GeoGrab, View

if TYPE_CHECKING:
    import pandas as pd

#: Gives a place's code or name, ``None`` to pass, or a `Move`.
PupilBot = Callable[[View], str | Move | None]
#: Two bots that never answer are stopped after this many turns for each place.
TURNS_PER_PLACE = 10


@dataclass
class Tally:
    won: int = 0
    drawn: int = 0
    lost: int = 0
    points: int = 0
    slips: int = 0
    last_slip: str = ""


def tournament(
    bots: Mapping[str, PupilBot | str], map: str | Map = "europe", games: int = 2, seed: int = 0
) -> pd.DataFrame:
    """Every bot plays every other `games` times as Red and as many as Blue. The winner comes first.

    A bot may be "easy", "medium" or "hard". One that fails, or gives an answer that does not count, loses
    that turn, and the table says why.
    """
    import pandas as pd

    if len(bots) < 2:
        raise ValueError("A tournament needs two bots or more.")
    for name, bot in bots.items():
        if not callable(bot) and bot not in list(Level):
            raise ValueError(f"{name}’s bot must be a function, or one of: {', '.join(Level)}.")
    table = {name: Tally() for name in bots}
    for names in permutations(bots, 2):
        for number in range(games):
            seats = {player: (bots[name], table[name]) for player, name in zip(Player, names, strict=True)}
            _play(GeoGrab(map, f"{seed}/{number}"), seats)
    frame = pd.DataFrame([asdict(tally) for tally in table.values()], index=pd.Index(table, name="bot"))
    return frame.sort_values(["won", "drawn", "points"], ascending=False)


def _play(game: GeoGrab, seats: Mapping[Player, tuple[PupilBot | str, Tally]]) -> None:
    for _ in range(TURNS_PER_PLACE * len(game.map.codes)):
        if game.over:
            break
        bot, tally = seats[game.turn]
        if isinstance(bot, str):
            bot = GeoGrabBot(Level(bot), f"{game.seed}/{game.turn}")
        if slip := _take_turn(game, bot):
            tally.slips, tally.last_slip = tally.slips + 1, slip
            game.time_out()
    if not game.over:
        game.stop()
    for player, (_, tally) in seats.items():
        tally.points += game.scores[player]
        tally.won += game.winner is player
        tally.lost += game.winner is player.opponent
        tally.drawn += game.winner is None


def _take_turn(game: GeoGrab, bot: PupilBot) -> str:
    """What went wrong, or "" if the bot moved."""
    view = game.view(game.turn)
    try:
        outcome = game.make(_as_move(bot(view), view))
    except Exception as fault:  # One pupil's bug must not stop the class's tournament.
        return f"{type(fault).__name__}: {fault}"
    return outcome.line if isinstance(outcome, NotCounted) else ""


def _as_move(said: str | Move | None, view: View) -> Move:
    if isinstance(said, Move):
        return said
    if said is None:
        return Move("pass_turn")
    place = view.map.places.get(said) or find(said, view.map)
    if view.phase is Phase.CHOICE:
        return Move("pick", place.code if place else said)
    return Move("answer", place.name if place else said)
