"""Who sits at a table and how fast its clock runs, as a start screen’s form gives them."""

from geoplay.bots.levels import BOT_NAMES, Level
from geoplay.table import Seat
from geoplay.table.desk import Desk
from geoplay.table.nicknames import GUEST, nickname
from geoplay.table.setup import CLOCKS


def seat(name: str, level: str, default: str) -> Seat:
    """The seat that a form's two fields describe. Any `level` that is not one means a person."""
    if level in BOT_NAMES:
        return Seat(BOT_NAMES[Level(level)], Level(level))
    return Seat(nickname(name) or default, player=nickname(name))


def own_name(desk: Desk) -> str:
    """What a form offers as the first player's name."""
    return "" if desk.player == GUEST else desk.player


def pace(clock: str) -> float | None:
    """The pace that a form's clock setting stands for."""
    return CLOCKS.get(clock, 1.0)
