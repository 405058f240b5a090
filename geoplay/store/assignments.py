"""The rows of assignments, and of what is arranged for one pupil in one of them."""

from geoplay.store.database import Row
from geoplay.store.store import CLASS_TAG, Store

COLUMNS = "id, class_id, kind, title, code, game, out_of, due, deadline, closed, created, settings"


def add(store: Store, *values: object) -> None:
    """`values` are those of `COLUMNS`."""
    marks = ", ".join("?" * len(values))
    store.database.run(f"INSERT INTO assignments ({COLUMNS}) VALUES ({marks})", *values)


def change(store: Store, id: str, **columns: object) -> None:
    changes = ", ".join(f"{column} = ?" for column in columns)
    store.database.run(f"UPDATE assignments SET {changes} WHERE id = ?", *columns.values(), id)


def rows_with(store: Store, column: str, value: str) -> list[Row]:
    """The oldest first."""
    sql = f"SELECT {COLUMNS} FROM assignments WHERE {column} = ? ORDER BY created, id"
    return store.database.run(sql, value)


def rows_begun_by(store: Store, pupil: str) -> list[Row]:
    """Those of any class in which a pupil has a result, the oldest first."""
    theirs = "SELECT code FROM results WHERE pupil = ?"
    sql = f"SELECT {COLUMNS} FROM assignments WHERE code IN ({theirs}) ORDER BY created, id"
    return store.database.run(sql, pupil)


def teachers(store: Store) -> dict[str, str]:
    """Whose each assignment is, by its code."""
    sql = "SELECT code, teacher FROM assignments JOIN classes ON classes.id = class_id"
    return {row[0]: row[1] for row in store.database.run(sql)}


def delete(store: Store, id: str, code: str, *, with_games: bool = False) -> None:
    """With its results and its set game. Games that stay are the pupils' own, and in no report."""
    run = store.database.run
    with store.database.transaction(id):
        run("DELETE FROM results WHERE code = ?", code)
        run("DELETE FROM logs WHERE id = ? OR tag = ? AND kind = 'result'", f"set/{code}", CLASS_TAG + code)
        if with_games:
            run("DELETE FROM logs WHERE tag = ?", CLASS_TAG + code)
        run("UPDATE logs SET tag = '' WHERE tag = ?", CLASS_TAG + code)
        run("DELETE FROM assignments WHERE id = ?", id)


def arrangements(store: Store, id: str) -> dict[str, str]:
    rows = store.database.run("SELECT pupil, body FROM arrangements WHERE assignment = ?", id)
    return {row[0]: row[1] for row in rows}


def arrange(store: Store, id: str, pupil: str, body: str) -> None:
    store.database.run(
        "INSERT INTO arrangements VALUES (?, ?, ?) "
        "ON CONFLICT (assignment, pupil) DO UPDATE SET body = excluded.body",
        *(id, pupil, body),
    )
