"""The maps that a player has used lately."""

import json
from collections.abc import Iterator
from contextlib import suppress

from geoplay.engine.game import OnAMap
from geoplay.engine.registry import all_modes
from geoplay.school.session import Session
from geoplay.school.set_games import KIND, SetGame
from geoplay.store import Header, StoreError, codec
from geoplay.table.saves import Start

LATEST_GAMES = 30


def recent_maps(session: Session, *, with_set_games: bool) -> list[str]:
    """Their ids, the latest first: those picked on this page, and then those of saved games."""
    ids = list(reversed(session.picked_maps))
    with suppress(StoreError):
        logs = session.store.games_of(session.learner, limit=LATEST_GAMES)
        logs += session.store.tagged(KIND)[:LATEST_GAMES] if with_set_games else []
        for header in sorted(logs, key=lambda header: -header.updated):
            ids += _map_in(header, session.store.start(header.id) or "")
    return list(dict.fromkeys(ids))


def _map_in(header: Header, opening: str) -> Iterator[str]:
    """Read from how a log begins, so that neither its game nor its map is loaded."""
    mode = all_modes().get(header.kind)
    with suppress(StoreError, ValueError, LookupError, TypeError):
        if header.kind == KIND:
            yield codec.loads(SetGame, opening).subject
        elif mode and mode.game and issubclass(mode.game, OnAMap):
            start = codec.loads(Start, opening)
            yield start.map or json.loads(start.deal)["map"]
