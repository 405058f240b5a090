"""The store as a SQLite file, which many kernels may use at once."""

import os
import shutil
import sqlite3
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from geoplay.store.database import FORMAT, MIGRATION_PATIENCE, Row, StoreError, checked_format, storable
from geoplay.store.migrations import migrate
from geoplay.text import tr

#: Seconds to wait for another kernel to finish writing.
PATIENCE = 3.0
#: The wait after that has run out, until a write succeeds, so that a long lock does not freeze the game.
SHORT_PATIENCE = 0.05
SMALLEST_PAGE, OUR_PAGE = 512, 4096
#: Up to this many bytes, a file is checked whole at each opening and rewritten at each deletion.
SMALL_FILE = 2_000_000


def read_only_uri(path: PurePath) -> str:
    """Not `as_uri`, which makes a network share's server the URI's host, and SQLite refuses that."""
    rooted = path.as_posix() if path.as_posix().startswith("/") else f"/{path.as_posix()}"
    return f"file://{quote(os.fsencode(rooted), safe='/:')}?mode=ro"


def _is_busy(refusal: sqlite3.OperationalError) -> bool:
    return refusal.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY


def _damage_mark(path: Path) -> Path:
    return path.with_name(f"{path.name}-damaged")


class SQLite:
    """`path` is ``None`` for a store in memory."""

    def __init__(self, path: Path | None) -> None:
        self._path, self._where = path, tr("The save file {path}", path=path)
        self._is_impatient = False
        # JupyterLab delivers widgets' messages on another thread than the one that runs cells.
        self._lock = threading.RLock()
        with self._explained():
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
                self._inspect(path, whole=self._is_small or _damage_mark(path).exists())
            self._connection = sqlite3.connect(
                path or ":memory:", timeout=PATIENCE, isolation_level=None, check_same_thread=False
            )
            # One spoilt text must not hide every other row that is asked for with it.
            self._connection.text_factory = lambda text: text.decode(errors="replace")
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def run(self, sql: str, *values: object) -> list[Row]:
        with self._lock, self._explained():
            return self._connection.execute(sql, [*map(storable, values)]).fetchall()

    @contextmanager
    def transaction(self, about: str = "") -> Iterator[None]:
        with self._lock, self._explained(), self._connection:
            self._begin()
            yield

    def define(self, sql: str) -> None:
        self.run(sql)

    def tables(self) -> set[str]:
        return {name for (name,) in self.run("SELECT name FROM sqlite_master")}

    @contextmanager
    def exclusively(self) -> Iterator[None]:
        self._wait_up_to(MIGRATION_PATIENCE)
        with self.transaction():
            yield

    def keep_a_copy(self, format: int) -> None:
        """Another connection reads it while this one keeps writers out. It is named only once whole."""
        assert self._path
        copy = self._path.with_name(f"{self._path.name}.format-{format}")
        partial = copy.with_name(f"{copy.name}.partial")
        with self._explained():
            partial.unlink(missing_ok=True)
            try:
                with closing(sqlite3.connect(read_only_uri(self._path.resolve()), uri=True)) as reader:
                    reader.execute("VACUUM INTO ?", [str(partial)])
                shutil.copymode(self._path, partial)
                partial.replace(copy)
            finally:
                partial.unlink(missing_ok=True)

    def copies(self) -> list[str]:
        names = (f"{self._path}.format-{format}" for format in range(1, FORMAT))
        return [name for name in names if self._path and Path(name).is_file()]

    def scrub(self) -> None:
        # Deleted rows are overwritten, but old copies linger in the write-ahead log and in the gaps of pages.
        self.run("PRAGMA user_version = 1")
        if self._is_small:
            self._rewrite()
        else:
            self.run("PRAGMA wal_checkpoint(TRUNCATE)")

    def maintain(self) -> None:
        if self._path:
            with self._explained():
                self._inspect(self._path, whole=True)
        if self.run("PRAGMA user_version") == [(1,)]:
            with suppress(StoreError):  # It needs room on the disk for a copy. The next start tries again.
                self._rewrite()

    def close(self) -> None:
        self._connection.close()

    @property
    def _is_small(self) -> bool:
        return not (self._path and self._path.is_file() and self._path.stat().st_size > SMALL_FILE)

    def _prepare(self) -> None:
        """It waits for no other writer, unless there is something to migrate."""
        with self._explained():
            self._use_a_write_ahead_log()
        for setting in ("synchronous = NORMAL", "foreign_keys = ON", "secure_delete = ON"):
            self.run(f"PRAGMA {setting}")
        if self.tables():
            self._refuse_if_read_only()
        migrate(self, self._where)
        self._wait_up_to(PATIENCE)

    def _refuse_if_read_only(self) -> None:
        """SQLite opens such a file, and even begins a transaction on it, without a word."""
        self._wait_up_to(0)
        with self._explained():
            try:
                self._connection.execute("DELETE FROM tries WHERE 0")
            except sqlite3.OperationalError as refusal:
                if not _is_busy(refusal):
                    raise
        self._wait_up_to(PATIENCE)

    def _begin(self) -> None:
        try:
            self._connection.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as refusal:
            if _is_busy(refusal):
                self._wait_up_to(SHORT_PATIENCE)
            raise
        if self._is_impatient:
            self._wait_up_to(PATIENCE)

    def _wait_up_to(self, seconds: float) -> None:
        self.run(f"PRAGMA busy_timeout = {round(seconds * 1000)}")
        self._is_impatient = seconds < PATIENCE

    def _rewrite(self) -> None:
        """`user_version` is 1 while a deletion is waiting for this."""
        for statement in ("VACUUM", "PRAGMA user_version = 0", "PRAGMA wal_checkpoint(TRUNCATE)"):
            self.run(statement)

    def _inspect(self, path: Path, *, whole: bool) -> None:
        """Refuse a file that is not a sound store of ours. It is opened read-only, so it stays as it is."""
        if path.is_dir():
            raise StoreError(tr("{where} cannot be written: it is a folder.", where=self._where))
        size = path.stat().st_size if path.exists() else 0
        if not size:
            return
        damaged = StoreError(tr("{where} is damaged. Move it away to start afresh.", where=self._where))
        if size % SMALLEST_PAGE:  # SQLite would take a single byte for an empty file, and write over it.
            raise damaged
        with closing(sqlite3.connect(read_only_uri(path.resolve()), uri=True, timeout=PATIENCE)) as reader:
            try:
                tables = {name for (name,) in reader.execute("SELECT name FROM sqlite_master")}
            except sqlite3.OperationalError as refusal:
                if refusal.sqlite_errorcode == sqlite3.SQLITE_READONLY_ROLLBACK and size <= OUR_PAGE:
                    return  # Its maker was killed on the first page, which only a writer can undo.
                raise
            if tables and "geoplay" not in tables:
                raise StoreError(tr("{where} belongs to another program.", where=self._where))
            if tables:
                checked_format(reader.execute("SELECT * FROM geoplay").fetchall(), self._where)
            if whole and not self._is_sound(reader, path):
                raise damaged

    def _is_sound(self, reader: sqlite3.Connection, path: Path) -> bool:
        """A large file that is not gets a mark beside it, so that every kernel then checks it too."""
        try:
            sound = reader.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
        except sqlite3.DatabaseError as refusal:
            if isinstance(refusal, sqlite3.OperationalError):
                raise
            sound = False
        with suppress(OSError):
            if sound:
                _damage_mark(path).unlink(missing_ok=True)
            elif not self._is_small:
                _damage_mark(path).touch()
        return sound

    def _use_a_write_ahead_log(self) -> None:
        if sys.platform == "emscripten":  # The site keeps this one file in the browser's storage.
            self._connection.execute("PRAGMA journal_mode = MEMORY")
            return
        # SQLite does not wait its turn for this, and a class may open a new file all at once.
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                self._connection.execute("PRAGMA journal_mode = WAL")
            except sqlite3.OperationalError as busy:
                if not _is_busy(busy) or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)
            else:
                return

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.OperationalError) as cause:
            reason = getattr(cause, "strerror", None) or cause
            raise StoreError(
                tr("{where} cannot be written: {reason}.", where=self._where, reason=reason)
            ) from cause
        except (sqlite3.Error, UnicodeDecodeError) as cause:
            raise StoreError(
                tr(
                    "{where} is damaged ({reason}). Move it away to start afresh.",
                    where=self._where,
                    reason=cause,
                )
            ) from cause
