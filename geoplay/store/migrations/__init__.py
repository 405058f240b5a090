"""Bringing a store to the present format. A migration that has been released is never changed."""

import logging
from collections.abc import Callable, Mapping
from pathlib import Path

from geoplay.store.database import FORMAT, Database, StoreError, checked_format
from geoplay.store.migrations.event_tags import retag
from geoplay.text import tr

log = logging.getLogger("geoplay")


def _script(name: str) -> Callable[[Database], None]:
    def run(database: Database) -> None:
        for statement in Path(__file__).with_name(name).read_text(encoding="utf-8").split(";"):
            if statement.strip():
                database.define(statement)

    return run


#: The steps that lead to each format from the one before. An empty database is format 0.
MIGRATIONS: Mapping[int, tuple[Callable[[Database], None], ...]] = {
    1: (_script("1-tables.sql"),),
    2: (_script("2-indexes.sql"), retag),
    3: (_script("3-classes.sql"),),
}


def migrate(database: Database, where: str) -> None:
    """Each migration happens whole or not at all, and once, however many kernels come together."""
    first = _format(database, where)
    for _ in range(first, FORMAT):
        with database.exclusively():
            if (found := _format(database, where)) == FORMAT:
                return
            if found == first > 0:
                log.warning("Upgrading the saved games. A year of them takes about half a minute.")
                database.keep_a_copy(found)
            for step in MIGRATIONS[found + 1]:
                step(database)
            database.run("UPDATE geoplay SET format = ?", found + 1)


def _format(database: Database, where: str) -> int:
    if not (tables := database.tables()):
        return 0
    if "geoplay" not in tables:
        raise StoreError(tr("{where} belongs to another program. Give geoplay one of its own.", where=where))
    return checked_format(database.run("SELECT * FROM geoplay"), where)
