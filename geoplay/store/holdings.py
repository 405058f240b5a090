"""Every table that holds something of a pupil or a class. Exporting, erasing and merging visit these."""

from collections.abc import Callable
from dataclasses import dataclass

from geoplay.store.classes import Pupil
from geoplay.store.results import Source
from geoplay.store.store import Learner, Store


@dataclass(frozen=True)
class Holding:
    """The rows of `table` that `where` picks. Its one ``?`` is the id of the pupil or the class."""

    table: str
    #: The columns that are exported.
    columns: str
    where: str


OWNED = "owner = 'pupil/' || ?"

#: Erased in this order, so a table comes before any that its `where` reads.
OF_A_PUPIL = (
    Holding("answers", "at, code, skill, correct, said, mode", OWNED),
    # The text or file that was handed in is a log of the teacher's.
    Holding("logs", "id, start", "id IN (SELECT log FROM results WHERE source = 'handed-in' AND pupil = ?)"),
    Holding(
        "results", "code, name, mode, score, out_of, finished, seconds, at, answers, ending", "pupil = ?"
    ),
    Holding("arrangements", "assignment, body", "pupil = ?"),
    Holding("entries", "log, number, body", f"log IN (SELECT id FROM logs WHERE {OWNED})"),
    Holding("seats", "log", OWNED),
    Holding("logs", "id, kind, tag, caption, score, finished, updated, start", OWNED),
    Holding("languages", "language", OWNED),
    Holding("players", "nickname", OWNED),
    Holding("sign_ins", "at", "pupil = ?"),
    Holding("pupils", "name, nickname, code, account, removed", "id = ?"),
)
ASSIGNED = "SELECT code FROM assignments WHERE class_id = ?"
OF_A_CLASS = (
    Holding(
        "logs", "id, start", f"kind = 'result' AND id IN (SELECT log FROM results WHERE code IN ({ASSIGNED}))"
    ),
    Holding("results", "code, name, score, out_of, finished, seconds, at", f"code IN ({ASSIGNED})"),
    Holding("assignments", "title, kind, code, game, out_of, due, closed, created", "class_id = ?"),
    Holding("classes", "name, teacher", "id = ?"),
)


def _merge_results(store: Store, learner: Learner, pupil: Pupil) -> None:
    """The owner of one that was handed in is the teacher who took it."""
    run = store.database.run
    sql = "SELECT id, name FROM results WHERE owner = ? AND pupil = '' AND source <> ?"
    for id, name in run(sql, learner.owner, Source.HANDED_IN.value):
        if Learner(learner.owner, name).key == learner.key:
            sql = "UPDATE results SET pupil = ?, owner = ?, name = ? WHERE id = ?"
            run(sql, pupil.id, pupil.owner, pupil.nickname, id)


#: Each is called in the transaction that gives a nickname's games and answers to a pupil.
AFTER_A_MERGE: tuple[Callable[[Store, Learner, Pupil], None], ...] = (_merge_results,)
