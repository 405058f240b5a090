"""Who sits at a table and how fast its clock runs, as a start screen’s form gives them."""

from collections.abc import Mapping

from geoplay.engine.levels import BOT_NAMES, Level
from geoplay.school.nicknames import GUEST, nickname
from geoplay.school.session import Session
from geoplay.table import Seat
from geoplay.table.setup import CLOCKS


def seat(name: str, level: str, default: str) -> Seat:
    """The seat that a form's two fields describe. Any `level` that is not one means a person."""
    if level in BOT_NAMES:
        return Seat(BOT_NAMES[Level(level)], Level(level))
    return Seat(nickname(name) or default, player=nickname(name))


def own_name(session: Session) -> str:
    """What a form offers as the first player's name."""
    return "" if session.player == GUEST else session.player


def pace(clock: str, clocks: Mapping[str, float | None] = CLOCKS) -> float | None:
    """The pace that a form's clock setting stands for."""
    return clocks.get(clock, 1.0)
