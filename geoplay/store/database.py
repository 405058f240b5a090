"""What the store needs of a database, and the format that it must be in."""

import re
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from geoplay.text import tr

#: The number of the last migration.
FORMAT = 3

#: Seconds to wait for another kernel's migration.
MIGRATION_PATIENCE = 60

UNSTORABLE = re.compile("[\0\ud800-\udfff]")

Row = Sequence[Any]


class StoreError(Exception):
    """The store cannot be used. The message says why, in words for a teacher."""


class Database(Protocol):
    def run(self, sql: str, *values: object) -> list[Row]:
        """Run one statement, with ``?`` for each value. Any failure is a `StoreError`."""

    def transaction(self, about: str = "") -> AbstractContextManager[object]:
        """Everything inside happens, or nothing does. Those about the same thing happen one at a time."""

    def define(self, sql: str) -> None:
        """Run a statement that makes or changes a table. It is written with SQLite's types."""

    def tables(self) -> set[str]: ...

    def exclusively(self) -> AbstractContextManager[object]:
        """A transaction for changing the format, which waits long for another that is doing so."""

    def keep_a_copy(self, format: int) -> None:
        """Back the store up before its format is changed, if that is geoplay's to do."""

    def copies(self) -> list[str]:
        """The names of the files that `keep_a_copy` has left."""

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


def checked_format(rows: Sequence[Row], where: str) -> int:
    """The format that the table `geoplay` states, if this version can use it."""
    found = rows[0][0] if len(rows) == 1 else None
    if not isinstance(found, int) or found < 1:
        # Translators: {where} is always "The save file …" or "The school’s database".
        raise StoreError(tr("{where} is damaged: it does not say what format it is in.", where=where))
    if found > FORMAT:
        raise StoreError(
            tr(
                "{where} was made by a newer geoplay (format {found}). Upgrade geoplay to use it.",
                where=where,
                found=found,
            )
        )
    return found
