"""Giving a pupil the work that they did under a nickname."""

from dataclasses import dataclass

from geoplay.store import holdings
from geoplay.store.classes import Pupil
from geoplay.store.store import CLASS_TAG, Learner, Store
from geoplay.store.traces import NOBODY, hand_over, traces_of


@dataclass(frozen=True)
class Nickname:
    """With what tells it from the same one on another device."""

    learner: Learner
    answers: int
    #: When the last of them was given, or nought.
    last: float


def nicknames_with_work(store: Store, owner: str | None = None) -> list[Nickname]:
    """Those of one owner, or of every device."""
    where, values = (
        ("owner NOT LIKE 'pupil/%' AND owner <> ?", NOBODY) if owner is None else ("owner = ?", owner)
    )
    rows = store.database.run(
        "SELECT owner, nickname, count(at), coalesce(max(at), 0) FROM players "
        f"LEFT JOIN answers USING (owner, key) WHERE {where} GROUP BY owner, key, nickname "
        "HAVING count(at) > 0 OR EXISTS "
        "(SELECT 1 FROM seats WHERE seats.owner = players.owner AND seats.key = players.key) "
        "ORDER BY key, owner",
        values,
    )
    return [Nickname(Learner(owner, name), answers, last) for owner, name, answers, last in rows]


def merge(store: Store, learner: Learner, pupil: Pupil) -> None:
    """The nickname is no more. A game that it played with another on one device stays in the other's list."""
    run, new = store.database.run, pupil.learner
    with store.database.transaction(learner.owner):
        own, traces = store.games_of(learner), traces_of(store, learner)
        run("INSERT INTO players VALUES (?, ?, ?, 0) ON CONFLICT DO NOTHING", *new.key, new.nickname)
        run(
            "INSERT INTO answers SELECT ?, ?, at, code, skill, correct, said, mode FROM answers "
            "WHERE owner = ? AND key = ? ON CONFLICT DO NOTHING",
            *(*new.key, *learner.key),
        )
        for table in ("seats", "answers", "languages", "players"):
            run(f"DELETE FROM {table} WHERE owner = ? AND key = ?", *learner.key)
        for trace in traces:
            hand_over(store, trace, learner, pupil)
        for game in own:
            if Learner(game.owner, game.player).key != learner.key:
                continue
            if (others := store.seated(game.id)) and not game.tag.startswith(CLASS_TAG):
                run("UPDATE logs SET player = ? WHERE id = ?", others[0], game.id)
            elif game.kind != "result":
                run("UPDATE logs SET owner = ?, player = ? WHERE id = ?", new.owner, new.nickname, game.id)
                run("INSERT INTO seats VALUES (?, ?, ?) ON CONFLICT DO NOTHING", *new.key, game.id)
        for step in holdings.AFTER_A_MERGE:
            step(store, learner, pupil)
