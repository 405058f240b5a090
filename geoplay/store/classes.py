"""The rows of classes, their pupils, and the devices on which those are signed in."""

import time
from dataclasses import astuple, dataclass

from geoplay.store.store import PUPIL, Learner, Store


@dataclass(frozen=True)
class Pupil:
    """A child in a class. Their work hangs on `id`, which no new name, class or code changes."""

    id: str
    class_id: str
    name: str
    #: The name as it fits on a game's screen. No other pupil of the class has it.
    nickname: str
    #: What they type to sign in.
    code: str
    #: Their account on a hub, once it is known.
    account: str = ""
    #: Whether they are off the class's list. Their work is kept until it is erased.
    removed: bool = False

    @property
    def owner(self) -> str:
        """What the store has as the owner of their games and answers."""
        return f"{PUPIL}{self.id}"

    @property
    def learner(self) -> Learner:
        return Learner(self.owner, self.nickname)


def add_class(store: Store, id: str, teacher: str, name: str) -> None:
    store.database.run("INSERT INTO classes VALUES (?, ?, ?)", id, teacher, name)


def rename_class(store: Store, id: str, name: str) -> None:
    store.database.run("UPDATE classes SET name = ? WHERE id = ?", name, id)


def classes_of(store: Store, teacher: str) -> dict[str, str]:
    """The name of each, by its id."""
    rows = store.database.run("SELECT id, name FROM classes WHERE teacher = ?", teacher)
    return {row[0]: row[1] for row in rows}


def class_with(store: Store, id: str) -> tuple[str, str] | None:
    """Its teacher and its name."""
    rows = store.database.run("SELECT teacher, name FROM classes WHERE id = ?", id)
    return next(((teacher, name) for teacher, name in rows), None)


def pupils_of(store: Store, class_id: str) -> list[Pupil]:
    """In the order in which they were added, and with those who were removed."""
    return _pupils(store, "class_id = ?", class_id)


def has_pupils(store: Store) -> bool:
    return bool(store.database.run("SELECT 1 FROM pupils LIMIT 1"))


def pupil_with(store: Store, id: str) -> Pupil | None:
    return next(iter(_pupils(store, "id = ?", id)), None)


def pupil_with_code(store: Store, code: str) -> Pupil | None:
    return next(iter(_pupils(store, "code = ? AND removed = 0", code)), None)


def pupil_with_account(store: Store, account: str) -> Pupil | None:
    return next(iter(_pupils(store, "account = ? AND account <> '' AND removed = 0", account)), None)


def keep_pupil(store: Store, pupil: Pupil) -> None:
    """Add a pupil, or change one. It belongs in a transaction."""
    run = store.database.run
    run(
        "INSERT INTO pupils VALUES (?, ?, ?, ?, ?, ?, ?, "
        "(SELECT coalesce(max(position), 0) + 1 FROM pupils WHERE class_id = ?)) "
        "ON CONFLICT (id) DO UPDATE SET name = excluded.name, nickname = excluded.nickname, "
        "code = excluded.code, account = excluded.account, removed = excluded.removed, position = "
        "CASE WHEN pupils.class_id = excluded.class_id THEN pupils.position ELSE excluded.position END, "
        "class_id = excluded.class_id",
        *(*astuple(pupil), pupil.class_id),
    )
    run("UPDATE players SET nickname = ? WHERE owner = ?", pupil.nickname, pupil.owner)
    run(
        "UPDATE logs SET player = ? WHERE owner = ? AND player <> ?",
        *(pupil.nickname, pupil.owner, pupil.nickname),
    )


def signed_in(store: Store, device: str) -> Pupil | None:
    where = "id = (SELECT pupil FROM sign_ins WHERE device = ?) AND removed = 0"
    return next(iter(_pupils(store, where, device)), None)


def sign_in(store: Store, device: str, pupil: Pupil) -> None:
    store.database.run(
        "INSERT INTO sign_ins VALUES (?, ?, ?) "
        "ON CONFLICT (device) DO UPDATE SET pupil = excluded.pupil, at = excluded.at",
        *(device, pupil.id, time.time()),
    )


def sign_out(store: Store, device: str) -> None:
    store.database.run("DELETE FROM sign_ins WHERE device = ?", device)


def sign_out_everywhere(store: Store, pupil: Pupil) -> None:
    store.database.run("DELETE FROM sign_ins WHERE pupil = ?", pupil.id)


def _pupils(store: Store, where: str, *values: object) -> list[Pupil]:
    rows = store.database.run(
        f"SELECT id, class_id, name, nickname, code, account, removed FROM pupils WHERE {where} "
        "ORDER BY position, id",
        *values,
    )
    return [
        Pupil(id, class_id, name, nickname, code, account, bool(removed))
        for id, class_id, name, nickname, code, account, removed in rows
    ]
