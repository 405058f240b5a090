"""The rows of results. One is kept up with each move of its game, so that no report replays any."""

import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from geoplay.engine.answers import Answer, Skill
from geoplay.engine.game import Word
from geoplay.store.database import Database, Row

#: Fewer than the values that either database takes in one statement.
AT_A_TIME = 500


class Source(Word):
    #: A game that is saved in this store.
    PLAYED = "played"
    #: A text or a file from another device.
    HANDED_IN = "handed-in"
    #: A mark that was given: on paper, in a live quiz, or in place of a game's own.
    RECORDED = "recorded"


@dataclass(frozen=True)
class Go:
    """One person's result under one code."""

    id: str
    source: Source
    #: The log that it is deleted with.
    log: str | None
    code: str
    #: The id of the pupil that it counts for, or "".
    pupil: str
    #: The device or account that played it or brought it in, and the nickname on it.
    owner: str
    name: str
    mode: str
    score: float
    out_of: float | None
    finished: bool
    #: How long it took, in a game that is timed.
    seconds: float | None
    #: When it began, and when it was finished or last moved on.
    began: float
    at: float
    #: What a handed-in result calls itself. It is the same for every copy, however far each had got.
    copy_of: str = ""
    title: str = ""
    #: The library's id for the map, if it is a teacher's own.
    map: str = ""
    answers: tuple[Answer, ...] = ()
    #: The answers that its end shows besides, which follow the others.
    ending: tuple[Answer, ...] = ()
    #: The names of those of its places that are in no atlas.
    names: Mapping[str, str] = field(default_factory=dict)

    @property
    def identity(self) -> str:
        return self.copy_of or self.id


MARK = "id, source, log, code, pupil, owner, name, mode, score, out_of, finished, seconds, began, at, copy_of"
WHOLE = f"{MARK}, title, map, answers, ending"


def keep(database: Database, go: Go) -> None:
    """Add a result, or put it in place of the one with its id."""
    columns = WHOLE.split(", ")
    database.run(
        f"INSERT INTO results ({WHOLE}) VALUES ({', '.join('?' * len(columns))}) ON CONFLICT (id) "
        f"DO UPDATE SET {', '.join(f'{column} = excluded.{column}' for column in columns[1:])}",
        *(go.id, go.source.value, *(getattr(go, column) for column in columns[2:-2])),
        *(_lines(go.answers, go.names), _lines(go.ending, go.names)),
    )


def advance(database: Database, go: Go) -> None:
    """Bring a game's result up to a move, of which `go` has only the new answers.

    A game from before format 3 has no row yet, and gets none here, since it would lack the earlier ones.
    """
    database.run(
        "UPDATE results SET at = CASE WHEN finished = 1 THEN at ELSE ? END, score = ?, out_of = ?, "
        "finished = ?, seconds = ?, ending = ?, answers = answers || ? WHERE id = ?",
        *(go.at, go.score, go.out_of, go.finished, go.seconds),
        *(_lines(go.ending, go.names), _lines(go.answers, go.names), go.id),
    )


def under(database: Database, codes: Collection[str], *, whole: bool = False) -> list[Go]:
    """The results of these codes. Their answers are read only if `whole`."""
    wanted = list(codes)
    batches = (wanted[at : at + AT_A_TIME] for at in range(0, len(wanted), AT_A_TIME))
    return [
        go
        for batch in batches
        for go in _select(database, whole, f"code IN ({', '.join('?' * len(batch))})", *batch)
    ]


def of_pupil(database: Database, pupil: str, *, whole: bool = False) -> list[Go]:
    return _select(database, whole, "pupil = ?", pupil)


def of_log(database: Database, log: str) -> list[Go]:
    return _select(database, True, "log = ?", log)


def handed_in_as(database: Database, class_id: str) -> list[tuple[str, str]]:
    """Each pupil of a class, with every nickname under which a result of theirs has been handed in."""
    rows = database.run(
        "SELECT DISTINCT pupil, name FROM results WHERE source = ? "
        "AND pupil IN (SELECT id FROM pupils WHERE class_id = ?)",
        *(Source.HANDED_IN.value, class_id),
    )
    return [(pupil, name) for pupil, name in rows]


def give(database: Database, go: Go, pupil: str) -> None:
    """Count a result and its other copies for a pupil, or with "" for nobody."""
    database.run(
        "UPDATE results SET pupil = ? WHERE code = ? AND (id = ? OR copy_of = ?)",
        *(pupil, go.code, go.id, go.identity),
    )


def delete(database: Database, id: str) -> None:
    database.run("DELETE FROM results WHERE id = ?", id)


def logs_without(database: Database, tag: str) -> list[str]:
    """The logs with this tag that have no result: those from before format 3."""
    sql = "SELECT id FROM logs WHERE tag = ? AND NOT EXISTS (SELECT 1 FROM results WHERE log = logs.id)"
    return [id for (id,) in database.run(sql, tag)]


def _select(database: Database, whole: bool, where: str, *values: object) -> list[Go]:
    rows = database.run(f"SELECT {WHOLE if whole else MARK} FROM results WHERE {where}", *values)
    return [_go(row) for row in rows]


def _go(row: Row) -> Go:
    values: list[Any] = list(row)
    values[1], values[10] = Source(row[1]), bool(row[10])
    if len(values) > MARK.count(",") + 1:
        names: dict[str, str] = {}
        values[-2:] = *(_answers(lines, row[7], names) for lines in row[-2:]), names
    return Go(*values)


def _lines(answers: Iterable[Answer], names: Mapping[str, str]) -> str:
    """Each is JSON and a comma, so that the store can add to them without reading them."""
    lines = (
        [one.code, one.skill.value, int(one.right), one.said, one.at]
        + [[code, names[code]] for code in (one.code, one.said) if code and code in names]
        for one in answers
    )
    return "".join(json.dumps(line, separators=(",", ":")) + "," for line in lines)


def _answers(lines: str, mode: str, names: dict[str, str]) -> tuple[Answer, ...]:
    """The places' names are added to `names`."""
    answers = []
    for code, skill, right, said, at, *named in json.loads(f"[{lines[:-1]}]"):
        answers.append(Answer(code, Skill(skill), bool(right), said, mode, at))
        names.update(named)
    return tuple(answers)
