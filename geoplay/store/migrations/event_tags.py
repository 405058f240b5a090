"""Format 1 put a class's name in every object, as "type". Format 2 tags only events, in their own words."""

import json
import re
from collections.abc import Callable
from typing import Any

from geoplay.store.database import Database

BATCH = 200
#: The events whose tag is not their class's name in lower case with dashes.
REWORDED = {"Member": "joined", "Round": "round-begun", "Finished": "round-ended"}


def retag(database: Database) -> None:
    _rewrite(database, "logs", ("id",), "start", _start, "AND kind <> 'result'")
    _rewrite(database, "entries", ("log", "number"), "body", _events)
    _rewrite(database, "shelf", ("id",), "body", _untyped, "AND kind <> 'map'")


def _rewrite(
    database: Database,
    table: str,
    keys: tuple[str, ...],
    column: str,
    change: Callable[[Any], Any],
    only: str = "",
) -> None:
    key, marks = ", ".join(keys), ", ".join("?" * len(keys))
    after: tuple[object, ...] = ("", 0)[: len(keys)]
    read = (
        f"SELECT {column}, {key} FROM {table} WHERE ({key}) > ({marks}) {only} ORDER BY {key} LIMIT {BATCH}"
    )
    while rows := database.run(read, *after):
        for text, *row in rows:
            try:
                changed = _dumps(change(json.loads(text)))
            except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
                continue  # It was damaged already, and its game alone is refused.
            database.run(f"UPDATE {table} SET {column} = ? WHERE ({key}) = ({marks})", changed, *row)
        after, last = tuple(rows[-1][1:]), after
        if after == last:  # A spoilt key does not read back as it is stored.
            return


def _start(start: Any) -> Any:
    plain = _untyped(start)
    if start["type"] == "Start":
        # The deal and the events are JSON inside the JSON.
        plain["deal"] = _dumps(_untyped(json.loads(start["deal"])))
        plain["events"] = _dumps(_events(json.loads(start["events"])))
        # Format 1 wrote whatever a notebook gave for this, and read any number as true or false.
        plain["setup"]["helper"] = bool(plain["setup"].get("helper"))
    return plain


def _events(move: Any) -> Any:
    """A game's entry is a list of events, and a room's is one."""
    if isinstance(move, list):
        return [_events(event) for event in move]
    name = move["type"]
    return {"event": REWORDED.get(name) or re.sub("(?<!^)(?=[A-Z])", "-", name).lower(), **_untyped(move)}


def _untyped(value: Any) -> Any:
    """A player may be called "type", but what is kept under a player's name is never text."""
    if isinstance(value, list):
        return [_untyped(item) if isinstance(item, list | dict) else item for item in value]
    if not isinstance(value, dict):
        return value
    return {
        key: _untyped(item) for key, item in value.items() if not (key == "type" and isinstance(item, str))
    }


def _dumps(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
