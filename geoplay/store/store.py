"""What can be saved and asked for. A game is a log: how it started, and an entry for each move."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable
from contextlib import nullcontext, suppress
from dataclasses import astuple, dataclass, fields
from functools import cache
from pathlib import Path

import platformdirs

from geoplay.engine.answers import Answer, Skill
from geoplay.engine.captions import shown_caption
from geoplay.store import results
from geoplay.store.database import Database, Row, StoreError
from geoplay.store.results import Go
from geoplay.store.sqlite import SQLite

#: How the owner of a pupil's work begins. No device and no account on a hub has a slash in its name.
PUPIL = "pupil/"


@dataclass(frozen=True)
class Learner:
    """A nickname, among those of one `owner`: this computer, or one visitor's device.

    A pupil of a class is an owner too, and has one record whatever they are called.
    """

    owner: str
    nickname: str

    @property
    def key(self) -> tuple[str, str]:
        return self.owner, "" if self.pupil else self.nickname.casefold()

    @property
    def pupil(self) -> str:
        """The id of the pupil that this is, or "" for a nickname."""
        return pupil_of(self.owner)


def pupil_of(owner: str) -> str:
    """The id of the pupil that an owner is, or "" if it is a device."""
    return owner.removeprefix(PUPIL) if owner.startswith(PUPIL) else ""


@dataclass(frozen=True)
class Header:
    """What is known of a log without reading it."""

    id: str
    kind: str
    owner: str
    player: str = ""
    #: Joins the logs of one daily puzzle, one set game or one room.
    tag: str = ""
    #: A phrase's id and values, or plain text: see `to_column`.
    caption: str = ""
    score: int = 0
    finished: bool = False
    moves: int = 0
    updated: float = 0

    @property
    def shown_caption(self) -> str:
        return shown_caption(self.caption)


HEADER = ", ".join(field.name for field in fields(Header))
FILE_URL = "sqlite:///"
POSTGRES_URLS = ("postgresql://", "postgres://")
IN_MEMORY = ("sqlite://", "sqlite:///:memory:")
#: Seconds for which a log with no move and no tag is kept.
UNPLAYED_LIFE = 24 * 60 * 60
#: How the tag of a log begins if the log is part of a teacher's report.
CLASS_TAG = "class/"
EVERY_ONE = 1_000_000
SEATS = "SELECT log FROM seats WHERE owner = ? AND key = ?"
#: The tables that players fill, each after those that it refers to.
PLAYERS_TABLES = ("shelf", "logs", "entries", "players", "seats", "answers", "languages", "results")
#: And those that teachers fill.
TEACHERS_TABLES = ("classes", "pupils", "assignments", "arrangements")


def default_url() -> str:
    """The store that is in use. A file is named in full, so that it is the same one from any folder."""
    folder = platformdirs.user_data_path("geoplay", appauthor=False)
    url = os.environ.get("GEOPLAY_DB") or f"{FILE_URL}{folder / 'geoplay.db'}"
    return f"{FILE_URL}{_path(url)}" if url.startswith(FILE_URL) and url not in IN_MEMORY else url


class Store:
    """Any method may raise `StoreError`, and then has changed nothing."""

    def __init__(self, url: str | None = None) -> None:
        self.database = _connect(url or default_url())

    def create(
        self,
        header: Header,
        start: str,
        learners: Iterable[Learner] = (),
        *,
        theirs: bool = True,
        goes: Iterable[Go] = (),
    ) -> bool:
        """Begin a log, unless there is one with this id. Old ones that nobody played are swept away.

        The `learners` play in it. It is among their own games only if it is `theirs`. `goes` are its results.
        """
        row = (*astuple(header)[:7], int(header.finished), header.moves, time.time(), start)
        with self.database.transaction("sweep"):
            self.database.run(
                "DELETE FROM logs WHERE tag = '' AND moves = 0 AND updated < ?", time.time() - UNPLAYED_LIFE
            )
        with self.database.transaction(header.id):
            made = self.database.run(
                f"INSERT INTO logs ({HEADER}, start, notes) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '') "
                "ON CONFLICT DO NOTHING RETURNING id",
                *row,
            )
            # In one order, or two games with the same new players could wait for each other.
            for learner in sorted(learners, key=lambda learner: learner.key) if made else ():
                self._enrol(learner)
                if theirs:
                    self.database.run(
                        "INSERT INTO seats VALUES (?, ?, ?) ON CONFLICT DO NOTHING", *learner.key, header.id
                    )
            for go in goes if made else ():
                results.keep(self.database, go)
        return bool(made)

    def append(
        self,
        header: Header,
        body: str,
        answers: Iterable[tuple[Learner, Answer]] = (),
        goes: Iterable[Go] = (),
    ) -> bool:
        """Add entry number `header.moves`, with its answers and results. Of two with one number, one wins."""
        with self.database.transaction(header.id):
            won = self.database.run(
                "UPDATE logs SET moves = ?, caption = ?, score = ?, finished = ?, updated = ? "
                "WHERE id = ? AND moves = ? RETURNING id",
                *(header.moves, header.caption, header.score, int(header.finished), time.time()),
                *(header.id, header.moves - 1),
            )
            if won:
                self.database.run("INSERT INTO entries VALUES (?, ?, ?)", header.id, header.moves, body)
                for learner, answer in answers:
                    if self._spelling(learner):  # A game can outlive a deleted player, and their record not.
                        self._add(learner, answer)
                for go in goes:
                    results.advance(self.database, go)
        return bool(won)

    def header(self, log: str) -> Header | None:
        return next(iter(self._headers("id = ?", log)), None)

    def start(self, log: str) -> str | None:
        return self._one("SELECT start FROM logs WHERE id = ?", log)

    def entries(self, log: str, after: int = 0) -> list[str]:
        rows = self.database.run(
            "SELECT body FROM entries WHERE log = ? AND number > ? ORDER BY number", log, after
        )
        return [body for (body,) in rows]

    def notes(self, log: str) -> str:
        """What is worth keeping about a game but is no move, such as the time on its clock."""
        return self._one("SELECT notes FROM logs WHERE id = ?", log) or ""

    def keep_notes(self, log: str, notes: str) -> None:
        self.change_notes(log, lambda _: notes)

    def change_notes(self, log: str, change: Callable[[str], str]) -> None:
        with self.database.transaction(log):
            self.database.run("UPDATE logs SET notes = ? WHERE id = ?", change(self.notes(log)), log)

    def latest(self, owner: str, limit: int = 50, *, since: float = 0) -> list[Header]:
        """An owner's logs, the last played first."""
        return self._headers("owner = ? AND updated >= ?", owner, since, limit=limit)

    def games_of(self, learner: Learner, *, unfinished: bool = False, limit: int = EVERY_ONE) -> list[Header]:
        """The logs that were begun under a nickname or that it sits in, the last played first."""
        names = self._spellings(learner)
        if not (names or self._one(f"{SEATS} LIMIT 1", *learner.key)):
            return []
        theirs = ["player = ?"] * len(names) + [f"EXISTS ({SEATS} AND log = logs.id)"]
        state = "AND finished = 0 AND moves > 0" if unfinished else ""
        where = f"owner = ? {state} AND ({' OR '.join(theirs)})"
        return self._headers(where, learner.owner, *names, *learner.key, limit=limit)

    def seated(self, log: str) -> list[str]:
        """The nicknames that have a log among their own games."""
        rows = self.database.run(
            "SELECT nickname FROM seats JOIN players USING (owner, key) WHERE log = ? ORDER BY key", log
        )
        return [nickname for (nickname,) in rows]

    def tagged(self, tag: str) -> list[Header]:
        return self._headers("tag = ?", tag)

    def of_classes(self) -> list[Header]:
        """Every log that is part of a teacher's report."""
        return self._headers("tag > ? AND tag < ?", CLASS_TAG, f"{CLASS_TAG}~")

    def class_tags(self) -> list[tuple[str, str, float]]:
        """The tag of each of a teacher's reports, a kind of log in it, and when one was last played."""
        rows = self.database.run(
            "SELECT tag, kind, max(updated) FROM logs WHERE tag > ? AND tag < ? GROUP BY tag, kind",
            *(CLASS_TAG, f"{CLASS_TAG}~"),
        )
        return [(tag, kind, updated) for tag, kind, updated in rows]

    def of_kind(self, kind: str) -> list[Header]:
        return self._headers("kind = ?", kind)

    def nicknames(self, owner: str) -> list[str]:
        """The last one chosen comes first."""
        rows = self.database.run(
            "SELECT nickname FROM players WHERE owner = ? ORDER BY chosen DESC, key", owner
        )
        return [nickname for (nickname,) in rows]

    def knows(self, learner: Learner) -> bool:
        """Whether they have played, and have not been deleted since."""
        return bool(self._spelling(learner))

    def last_chosen(self, owner: str) -> str | None:
        return self._one(
            "SELECT nickname FROM players WHERE owner = ? AND chosen > 0 ORDER BY chosen DESC", owner
        )

    def choose(self, learner: Learner) -> str:
        """Gives the nickname in the spelling that it first had."""
        with self.database.transaction(learner.owner):
            self._enrol(learner)
            self.database.run(
                "UPDATE players SET chosen = ? WHERE owner = ? AND key = ?", time.time(), *learner.key
            )
            return self._spelling(learner) or learner.nickname

    def answers(self, learner: Learner) -> list[Answer]:
        """Oldest first."""
        rows = self.database.run(
            "SELECT code, skill, correct, said, mode, at FROM answers WHERE owner = ? AND key = ? "
            "ORDER BY at, code, skill",
            *learner.key,
        )
        return [Answer(code, Skill(skill), bool(right), *rest) for code, skill, right, *rest in rows]

    def add_answers(self, learner: Learner, answers: Iterable[Answer]) -> int:
        """How many were new."""
        with self.database.transaction(learner.owner):
            self._enrol(learner)
            return sum(self._add(learner, answer) for answer in answers)

    def replace_answers(
        self, learner: Learner, mode: str, moments: Iterable[float], answers: Iterable[Answer]
    ) -> None:
        """Put these in place of the answers that a mode recorded at those moments."""
        sql = "DELETE FROM answers WHERE owner = ? AND key = ? AND at = ? AND mode = ?"
        with self.database.transaction(learner.owner):
            for at in moments:
                self.database.run(sql, *learner.key, at, mode)
            for answer in answers if self._spelling(learner) else ():
                self._add(learner, answer)

    def forget(self, learner: Learner) -> None:
        """Delete a player, their answers, and the games that are theirs alone. Nobody is chosen after it.

        A game stays if another nickname sits in it, or if it is part of a teacher's report.
        """
        run, names = self.database.run, self._spellings(learner)
        with self.database.transaction(learner.owner):
            logs = run(f"SELECT id, tag, player FROM logs WHERE id IN ({SEATS})", *learner.key)
            for name in names:
                logs += run(
                    "SELECT id, tag, player FROM logs WHERE owner = ? AND player = ?", learner.owner, name
                )
            for table in ("seats", "answers", "languages", "players"):
                run(f"DELETE FROM {table} WHERE owner = ? AND key = ?", *learner.key)
            for log, tag, player in set(map(tuple, logs)):
                if str(tag).startswith(CLASS_TAG):
                    continue
                if not (others := self.seated(log)):
                    run("DELETE FROM logs WHERE id = ?", log)
                elif player in names:
                    run("UPDATE logs SET player = ? WHERE id = ?", others[0], log)
            run("UPDATE players SET chosen = 0 WHERE owner = ?", learner.owner)
        with suppress(StoreError):  # The player is deleted all the same.
            self.database.scrub()

    def move_into(self, other: Store) -> None:
        """Add everything that players have saved here to another store, and be that store from now on."""
        rows = [
            (table, row)
            for table in (*PLAYERS_TABLES, *TEACHERS_TABLES)
            for row in self.database.run(f"SELECT * FROM {table}")
        ]
        with other.database.transaction("move") if rows else nullcontext():
            for table, row in rows:
                marks = ", ".join("?" * len(row))
                other.database.run(f"INSERT INTO {table} VALUES ({marks}) ON CONFLICT DO NOTHING", *row)
        self.database.close()
        self.database = other.database

    def close(self) -> None:
        self.database.close()

    def _one(self, sql: str, *values: object) -> str | None:
        return next((str(value) for (value,) in self.database.run(sql, *values)), None)

    def _headers(self, where: str, *values: object, limit: int = EVERY_ONE) -> list[Header]:
        rows = self.database.run(
            f"SELECT {HEADER} FROM logs WHERE {where} ORDER BY updated DESC LIMIT ?", *values, limit
        )
        return [_header(*row) for row in rows if _is_sound(row)]

    def _spelling(self, learner: Learner) -> str | None:
        return self._one("SELECT nickname FROM players WHERE owner = ? AND key = ?", *learner.key)

    def _spellings(self, learner: Learner) -> list[str]:
        """How the logs spell a nickname. It steps from name to name, so more games cost no more."""
        rows = self.database.run(
            "WITH RECURSIVE names (name) AS (SELECT min(player) FROM logs WHERE owner = ? UNION ALL "
            "SELECT (SELECT min(player) FROM logs WHERE owner = ? AND player > name) FROM names "
            "WHERE name IS NOT NULL) SELECT name FROM names",
            *(learner.owner, learner.owner),
        )
        names = (name for (name,) in rows if isinstance(name, str))
        return [name for name in names if Learner(learner.owner, name).key == learner.key]

    def _enrol(self, learner: Learner) -> None:
        self.database.run(
            "INSERT INTO players VALUES (?, ?, ?, 0) ON CONFLICT DO NOTHING", *learner.key, learner.nickname
        )

    def _add(self, learner: Learner, answer: Answer) -> int:
        row = (answer.at, answer.code, answer.skill.value, int(answer.right), answer.said, answer.mode)
        sql = "INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING 1"
        return len(self.database.run(sql, *learner.key, *row))


@cache
def shared_store(url: str) -> Store:
    """One connection serves all the games of a kernel."""
    return Store(url)


def _is_sound(row: Row) -> bool:
    """SQLite lets a column hold any type."""
    texts, numbers = row[:6], row[6:]
    return all(isinstance(text, str) for text in texts) and all(isinstance(n, int | float) for n in numbers)


def _header(
    id: str,
    kind: str,
    owner: str,
    player: str,
    tag: str,
    caption: str,
    score: int,
    finished: int,
    moves: int,
    updated: float,
) -> Header:
    return Header(id, kind, owner, player, tag, caption, score, bool(finished), moves, updated)


def _path(url: str) -> Path:
    path = Path(url.removeprefix(FILE_URL))
    with suppress(RuntimeError):  # A name may begin with ~ and be nobody's home.
        path = path.expanduser()
    return path.absolute()


def _connect(url: str) -> Database:
    if url in IN_MEMORY:
        return SQLite(None)
    if url.startswith(FILE_URL):
        return SQLite(_path(url))
    if url.startswith(POSTGRES_URLS):
        try:
            from geoplay.store.postgres import PostgreSQL
        except ImportError as cause:
            raise StoreError(
                'PostgreSQL needs an extra. In geoplay’s folder, run: pip install ".[postgres]"'
            ) from cause
        return PostgreSQL(url)
    raise StoreError("GEOPLAY_DB must be a URL such as sqlite:///geoplay.db or postgresql://host/geoplay.")
