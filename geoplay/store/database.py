"""What the store needs of a database, and the format that it must be in."""

import re
from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any, Protocol

FORMAT = 1
SCHEMA = Path(__file__).with_name("schema.sql")

#: These only make a large store quick, so they are no part of its format. Any that is missing is added.
INDEXES = {
    "logs_unplayed": "logs (tag, updated) WHERE tag = '' AND moves = 0",
    "logs_unfinished": "logs (owner, updated, player, id) WHERE finished = 0 AND moves > 0",
    "logs_by_player": "logs (owner, player)",
}

UNSTORABLE = re.compile("[\0\ud800-\udfff]")

Row = Sequence[Any]


class StoreError(Exception):
    """The store cannot be used. The message says why, in words for a teacher."""


class Database(Protocol):
    def run(self, sql: str, *values: object) -> list[Row]:
        """Run one statement, with ``?`` for each value. Any failure is a `StoreError`."""

    def transaction(self, about: str = "") -> AbstractContextManager[object]:
        """Everything inside happens, or nothing does. Those about the same thing happen one at a time."""

    def scrub(self) -> None:
        """Wipe what deleted rows have left behind, as far as can be done without holding up a game."""

    def maintain(self) -> None:
        """Do what takes longer as the store grows. Raises `StoreError` if that finds it damaged."""

    def close(self) -> None: ...


def storable(value: object) -> object:
    """PostgreSQL holds no NUL and no boolean in a number's column, and neither database half a character."""
    if isinstance(value, str):
        return UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", value)
    return int(value) if isinstance(value, bool) else value


def schema() -> list[str]:
    return [statement for statement in SCHEMA.read_text(encoding="utf-8").split(";") if statement.strip()]


def add_indexes(database: Database, present: Collection[str]) -> None:
    with suppress(StoreError):  # The store works without them, and whoever opens it next tries again.
        for name in sorted(INDEXES.keys() - set(present)):
            with database.transaction("schema"):
                database.run(f"CREATE INDEX IF NOT EXISTS {name} ON {INDEXES[name]}")


def check_format(rows: Sequence[Row], where: str) -> None:
    found = rows[0][0] if len(rows) == 1 else None
    if isinstance(found, int) and found > FORMAT:
        raise StoreError(f"{where} was made by a newer geoplay (format {found}). Upgrade geoplay to use it.")
    if found != FORMAT:
        raise StoreError(f"{where} is damaged: it does not say what format it is in.")
