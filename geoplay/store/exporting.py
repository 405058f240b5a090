"""All that the store keeps about a pupil or a class, as data that a person can read."""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime

from geoplay.store import classes, holdings
from geoplay.store.classes import Pupil
from geoplay.store.holdings import Holding
from geoplay.store.store import Store
from geoplay.store.traces import Trace, traces_of

MOMENTS = ("at", "updated")
JSON_COLUMNS = ("start", "body")


def about_pupil(store: Store, pupil: Pupil) -> dict[str, object]:
    _, class_name = classes.class_with(store, pupil.class_id) or ("", "")
    shared = [_shared(store, trace) for trace in traces_of(store, pupil.learner)]
    kept = _tables(store, holdings.OF_A_PUPIL, pupil.id)
    return {"name": pupil.name, "class": class_name, **kept, "rooms and shared games": shared}


def about_class(store: Store, id: str) -> dict[str, object]:
    pupils = [about_pupil(store, pupil) for pupil in classes.pupils_of(store, id)]
    return {**_tables(store, holdings.OF_A_CLASS, id), "pupils": pupils}


def _shared(store: Store, trace: Trace) -> dict[str, object]:
    """The moves of a game with others are those children's too, so only a race's are given."""
    game = Holding("logs", "id, kind, updated" + ", score, finished, start" * trace.is_theirs_alone, "id = ?")
    moves = _rows(store, Holding("entries", "number, body", "log = ?"), trace.log)
    return _rows(store, game, trace.log)[0] | ({"entries": moves} if trace.is_theirs_alone else {})


def _tables(store: Store, tables: Iterable[Holding], id: str) -> dict[str, list[dict[str, object]]]:
    kept: dict[str, list[dict[str, object]]] = {}
    for holding in reversed(list(tables)):
        kept.setdefault(holding.table, []).extend(_rows(store, holding, id))
    return kept


def _rows(store: Store, holding: Holding, id: str) -> list[dict[str, object]]:
    columns = holding.columns.split(", ")
    order = ", ".join(columns[:2])
    rows = store.database.run(
        f"SELECT {holding.columns} FROM {holding.table} WHERE {holding.where} ORDER BY {order}", id
    )
    return [{name: _readable(name, value) for name, value in zip(columns, row, strict=True)} for row in rows]


def _readable(column: str, value: object) -> object:
    with suppress(OSError, OverflowError, ValueError):
        if column in MOMENTS and isinstance(value, int | float):
            return datetime.fromtimestamp(value, UTC).isoformat(timespec="seconds")
        if column in JSON_COLUMNS and isinstance(value, str):
            return json.loads(value)
    return value
