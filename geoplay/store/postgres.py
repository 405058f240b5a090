"""The store in PostgreSQL, for kernels on many machines.

Nothing outlives a transaction on the server (no settings, prepared statements or session locks), so a pooler
may give each transaction another connection.
"""

import hashlib
import itertools
import re
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from geoplay.store.database import MIGRATION_PATIENCE, Row, StoreError, storable
from geoplay.store.migrations import migrate
from geoplay.text import tr, translatable

#: Pupils read these messages, so they name no host, account or password.
WHERE = translatable("The school’s database")
#: Seconds to wait for a connection or a lock.
PATIENCE = 3
#: Seconds for which a server that did not answer is left alone, since each try holds the page up.
REST = 10

#: The URL may override these.
DEFAULTS = {
    "application_name": "geoplay",
    "connect_timeout": PATIENCE,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
REFUSALS = {
    "password|authentication|pg_hba|role .* does not exist": translatable(
        "The school’s database refused geoplay’s account or password."
    ),
    "database .* does not exist|no such database": translatable(
        "The school’s database has not been created."
    ),
    "too many|connection slots|no more connections": translatable(
        "The school’s database has no connection to spare."
    ),
}
UNREACHABLE = translatable("The school’s database cannot be reached.")
BAD_URL = "GEOPLAY_DB is not a valid PostgreSQL URL. Percent-encode any @, / or % in its password."

#: These hold and sort what SQLite's types do.
TYPES = {"INTEGER": "BIGINT", "TEXT": 'TEXT COLLATE "C"'}


@cache
def numbered(sql: str) -> str:
    """Each ``?`` outside quotes becomes ``$1``, ``$2`` and so on."""
    numbers = itertools.count(1)
    return re.sub(r"'[^']*'|\?", lambda found: f"${next(numbers)}" if found[0] == "?" else found[0], sql)


class PostgreSQL:
    def __init__(self, url: str) -> None:
        self._settings = _settings(url)
        # JupyterLab delivers widgets' messages on another thread than the one that runs cells.
        self._lock = threading.RLock()
        self._in_transaction = False
        self._resting_until = 0.0
        self._connection = self._connect()
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def run(self, sql: str, *values: object) -> list[Row]:
        with self._lock:
            # The rest of a broken transaction must not be carried out on a new connection.
            if self._connection.broken and not self._in_transaction:
                self._connection = self._connect()
            try:
                cursor = self._connection.execute(numbered(sql), [*map(storable, values)] or None)
                return list(cursor.fetchall()) if cursor.description else []
            except psycopg.Error as cause:
                if self._connection.closed:
                    raise StoreError(
                        tr("{where} cannot be reached: the connection was lost.", where=tr(WHERE))
                    ) from None
                reason = cause.diag.message_primary or type(cause).__name__
                raise StoreError(
                    tr("{where} cannot be written: {reason}.", where=tr(WHERE), reason=reason)
                ) from None

    def define(self, sql: str) -> None:
        self.run(re.sub(r"\b(INTEGER|TEXT)\b", lambda name: TYPES[name[0]], sql))

    def tables(self) -> set[str]:
        rows = self.run("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        return {name for (name,) in rows}

    def exclusively(self) -> AbstractContextManager[object]:
        return self.transaction("schema", MIGRATION_PATIENCE)

    def keep_a_copy(self, format: int) -> None:
        """A server's backups are its keeper's to make."""

    def copies(self) -> list[str]:
        return []

    @contextmanager
    def transaction(self, about: str = "", patience: int = PATIENCE) -> Iterator[None]:
        digest = hashlib.sha256(str(storable(about)).encode()).digest()
        with self._lock:
            try:
                self.run(
                    "BEGIN ISOLATION LEVEL READ COMMITTED;"
                    f"SET LOCAL lock_timeout = '{patience}s';"
                    # A kernel whose machine has vanished must not keep its locks.
                    "SET LOCAL idle_in_transaction_session_timeout = '10s'"
                )
                self._in_transaction = True
                self.run("SELECT pg_advisory_xact_lock(?)", int.from_bytes(digest[:8], signed=True))
                yield
                self.run("COMMIT")
            except BaseException:
                with suppress(psycopg.Error):
                    self._connection.rollback()
                raise
            finally:
                self._in_transaction = False

    def scrub(self) -> None:
        """Left to autovacuum, because rewriting the tables would stop every game in the school."""

    def maintain(self) -> None:
        """The server checks its own pages."""

    def close(self) -> None:
        self._connection.close()

    def _connect(self) -> psycopg.Connection[Any]:
        silent = StoreError(tr("{where} cannot be reached: it does not answer.", where=tr(WHERE)))
        if time.monotonic() < self._resting_until:
            raise silent
        try:
            return psycopg.connect(
                autocommit=True, prepare_threshold=None, cursor_factory=psycopg.RawCursor, **self._settings
            )
        except psycopg.errors.ConnectionTimeout:
            self._resting_until = time.monotonic() + REST
            raise silent from None
        except (psycopg.Error, UnicodeError) as cause:
            # The driver's own words quote the URL, and parts of a badly escaped password with it.
            reasons = (reason for words, reason in REFUSALS.items() if re.search(words, str(cause)))
            raise StoreError(tr(next(reasons, UNREACHABLE))) from None

    def _prepare(self) -> None:
        if self._connection.info.parameter_status("server_encoding") != "UTF8":
            raise StoreError(
                tr("{where} cannot hold every name. Create it with ENCODING 'UTF8'.", where=tr(WHERE))
            )
        migrate(self, WHERE)


def _settings(url: str) -> dict[str, Any]:
    # libpq would take the end of such a password for a host, and look it up.
    if "@" in url and not re.fullmatch(r"\w+://[^@/]*@[^@]*", url):
        raise StoreError(BAD_URL)
    try:
        return {**DEFAULTS, **conninfo_to_dict(url), "client_encoding": "UTF8"}
    except (psycopg.Error, UnicodeError):
        raise StoreError(BAD_URL) from None
