"""The list of modes: the folders in `geoplay.modes`, other packages' entry points, and those registered."""

import logging
import pkgutil
import re
import zlib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from types import MappingProxyType
from typing import Any, get_args

from geoplay.engine.game import Game
from geoplay.engine.mode import Mode, Race, Tables

ENTRY_POINTS = "geoplay.modes"
#: The names of the app's own pages, and of the store's other logs.
RESERVED = re.compile("home|join|my-map|teacher.*|room|live|set|result")
#: What a code has room for.
NAME_BITS, OPTION_BITS = 15, 6

log = logging.getLogger("geoplay")


def all_modes() -> Mapping[str, Mode]:
    """Every mode by its name, in the order of Home."""
    return MappingProxyType(_modes())


def register(mode: Mode) -> Mode:
    """Add a mode, or replace one that was added before. Raises ValueError, saying why, if it cannot work."""
    _add(_modes(), mode)
    return mode


def mode_of(game: Game[Any]) -> Mode:
    if (name := getattr(game, "mode", None)) not in _modes():
        raise ValueError(f"{type(game).__name__} has no mode yet. Give geoplay.register a Mode for it.")
    return _modes()[name]


def name_number(mode: Mode) -> int:
    """What stands for a mode in a twelve-letter code, on any computer."""
    return zlib.crc32(mode.name.encode()) % (1 << NAME_BITS)


@cache
def _shipped() -> Mapping[str, Mode]:
    package = import_module("geoplay.modes")
    folders = (found.name for found in pkgutil.iter_modules(package.__path__) if found.ispkg)
    return {mode.name: mode for name in folders for mode in import_module(f"geoplay.modes.{name}.mode").MODES}


_known: dict[str, Mode] = {}


def _modes() -> dict[str, Mode]:
    if not _known:
        _known.update(sorted(_shipped().items(), key=lambda item: item[1].order))
        for entry in entry_points(group=ENTRY_POINTS):
            try:
                _add(_known, entry.load())
            except Exception:  # Another package's fault must not take the games from a class.
                log.exception("The mode %s of another package was left out", entry.name)
    return _known


def _add(modes: dict[str, Mode], mode: Mode) -> None:
    if not isinstance(mode, Mode):
        raise ValueError(f"{mode!r} is not a geoplay.Mode.")
    if fault := next(faults(mode, {name: other for name, other in modes.items() if name != mode.name}), ""):
        raise ValueError(f"The mode {mode.name!r} cannot be added: {fault}.")
    if mode.name in _shipped() or mode.short_code is not None:
        raise ValueError(
            f"The mode {mode.name!r} cannot be added: its name or short code is one of geoplay’s."
        )
    ordered = sorted((modes | {mode.name: mode}).items(), key=lambda item: item[1].order)
    modes.clear()
    modes.update(ordered)


def faults(mode: Mode, others: Mapping[str, Mode]) -> Iterator[str]:
    """What would otherwise come to light only in class."""
    if not re.fullmatch("[a-z][a-z0-9]*(-[a-z0-9]+)*", mode.name) or RESERVED.fullmatch(mode.name):
        yield "its name must be lower-case words with dashes, and not that of one of geoplay’s pages"
    if any(name_number(other) == name_number(mode) for other in others.values()):
        yield "its codes would be taken for another mode’s, so it needs another name"
    if not 0 < len(mode.options) <= 2**OPTION_BITS:
        yield f"it must have from 1 to {2**OPTION_BITS} options"
    if mode.tile and not (mode.start or mode.deal):
        yield "a tile needs a start screen or a deal to lead to"
    if (mode.room or mode.live) and not mode.deal:
        yield "it needs a deal to be played in a room"
    if isinstance(mode.room, Race) and not mode.concede:
        yield "a race needs a way to concede, for when the teacher ends it"
    if isinstance(mode.room, Tables) and not mode.bot:
        yield "a shared table needs a bot, for a player who has gone"
    if mode.game is None:
        if mode.deal or mode.daily:
            yield "it deals games, and has no game"
        return
    if getattr(mode.game, "mode", None) != mode.name:
        yield f"its game must say so, with mode = {mode.name!r}"
    if not mode.screen:
        yield "it has no screen"
    if not (hasattr(mode.game, "deal_type") and hasattr(mode.game, "event_type")):
        yield "its game needs a deal_type and an event_type, to be saved"
        return
    tags = [
        getattr(event, "stored_as", None)
        for event in get_args(mode.game.event_type) or [mode.game.event_type]
    ]
    if None in tags or len(set(tags)) < len(tags):
        yield "each kind of event needs a stored_as of its own"
