"""A player inside logs that are not theirs alone: a seat at a table, or a place in a room.

Each is a JSON object with an "owner", beside the name under which they played.
"""

import json
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from geoplay.store.classes import Pupil
from geoplay.store.store import Learner, Store

#: The owner of the seats of an erased pupil.
NOBODY = "erased"
NAMED_BY = ("player", "nickname")

Change = Callable[[Any], Any]


@dataclass(frozen=True)
class Trace:
    log: str
    #: The seats of the log's game, by their keys, and which of them are the player's. A room has none.
    seats: Mapping[str, Mapping[str, Any]]
    theirs: tuple[str, ...]

    @property
    def is_theirs_alone(self) -> bool:
        return bool(self.theirs) and all(
            key in self.theirs or seat.get("level") for key, seat in self.seats.items()
        )


def traces_of(store: Store, learner: Learner) -> list[Trace]:
    """Every log that names this player, but for those that a pupil owns."""
    mention = f'"owner":{json.dumps(learner.owner)}'
    rows = store.database.run(
        "SELECT id, start FROM logs WHERE owner NOT LIKE 'pupil/%' AND (REPLACE(start, ?, '') <> start OR "
        "(kind = 'room' AND EXISTS (SELECT 1 FROM entries WHERE log = id AND REPLACE(body, ?, '') <> body)))"
        " ORDER BY updated",
        *(mention, mention),
    )
    traces = []
    for log, start in rows:
        with suppress(AttributeError, ValueError):  # It is damaged.
            seats = json.loads(start).get("setup", {}).get("seats", {})
            theirs = tuple(key for key, seat in seats.items() if _is(learner, seat))
            traces += [Trace(log, seats, theirs)] if theirs or not seats else []
    return traces


def hand_over(store: Store, trace: Trace, learner: Learner, pupil: Pupil) -> None:
    """Make a nickname's seats a pupil's. The names on the table stay, since a game may know seats by them."""

    def change(value: Any) -> Any:
        if not _is(learner, value):
            return value
        return value | _those_in(value, owner=pupil.owner, device=pupil.owner, player=pupil.nickname)

    _rewrite(store, trace.log, change, with_entries=not trace.seats)


def anonymise(store: Store, trace: Trace, learner: Learner) -> None:
    """Leave the others their game, with no sign of who this player was."""
    alias = f"#{secrets.token_hex(2)}"
    #: A game for several knows each seat by its player's name, in its deal and in its events.
    keys = {key for key in trace.theirs if key == trace.seats[key].get("name")}

    def change(value: Any) -> Any:
        if _is(learner, value):
            return value | _those_in(
                value, owner=NOBODY, device=NOBODY, player="", name=alias, nickname=alias
            )
        return alias if isinstance(value, str) and value in keys else value

    _rewrite(store, trace.log, change, with_entries=True)
    store.database.run("UPDATE logs SET caption = '', notes = '' WHERE id = ?", trace.log)


def _is(learner: Learner, value: Any) -> bool:
    if not (isinstance(value, dict) and value.get("owner") == learner.owner):
        return False
    return any(Learner(learner.owner, str(value[key])).key == learner.key for key in NAMED_BY if key in value)


def _those_in(fields: Mapping[str, Any], /, **new: str) -> dict[str, str]:
    return {key: value for key, value in new.items() if key in fields}


def _rewrite(store: Store, log: str, change: Change, *, with_entries: bool) -> None:
    run = store.database.run
    run("UPDATE logs SET start = ? WHERE id = ?", _changed_text(store.start(log) or "", change), log)
    for number, body in _entries(store, log) if with_entries else ():
        if (new := _changed_text(body, change)) != body:
            run("UPDATE entries SET body = ? WHERE log = ? AND number = ?", new, log, number)


def _entries(store: Store, log: str) -> Iterator[tuple[int, str]]:
    rows = store.database.run("SELECT number, body FROM entries WHERE log = ?", log)
    return ((row[0], row[1]) for row in rows)


def _changed_text(text: str, change: Change) -> str:
    try:
        before = json.loads(text)
    except ValueError:
        return text
    return text if (after := _changed(before, change)) == before else json.dumps(after, separators=(",", ":"))


def _changed(value: Any, change: Change) -> Any:
    """A deal and its first events are JSON inside the JSON."""
    value = change(value)
    if isinstance(value, dict):
        return {change(key): _changed(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [_changed(item, change) for item in value]
    return _changed_text(value, change) if isinstance(value, str) and value[:1] in ("{", "[") else value
