"""Between a `Result`, as a report or a file has it, and its row in the store."""

import time
from dataclasses import replace

from geoplay.learning.answers import Answer, answers_in, marking_of
from geoplay.learning.results import Result, shipped_name
from geoplay.store import Header, Store, StoreError, classes, items, results
from geoplay.store.results import Go, Source
from geoplay.table.saves import Save, begun_at, is_game
from geoplay.table.scoring import goes_in
from geoplay.table.setup import Setup
from geoplay.text import tr

#: The kind of log that holds a result that was handed in.
HANDED_IN = "result"


def result_of(go: Go, name: str = "") -> Result:
    """`name` stands in for the nickname."""
    answers = (*go.answers, *go.ending)
    codes = {code for answer in answers for code in (answer.code, answer.said) if code}
    names = {code: go.names.get(code) or shipped_name(code) or code for code in sorted(codes)}
    head = go.identity, go.code, name or go.name, go.mode, round(go.score), go.finished
    return Result(*head, answers, names, go.title, go.seconds, go.at)


def replayed(save: Save) -> list[Go]:
    """A game's results, from its moves. Those do not say when they were made, so all have the last's date."""
    at, answers = save.header.updated, list[tuple[str, Answer]]()
    for game, move in save.history():
        answers += answers_in(game, move, at, for_marks=True)
    goes = goes_in(save.game, save.setup, save.header, answers, at)
    return [replace(go, began=begun_at(save.header.id) or at) for go in goes]


def handed_in(result: Result, log: Header) -> Go:
    """It is dated by its last answer, since a teacher may paste it in days later."""
    moments, latest = [answer.at for answer in result.answers], log.updated or time.time()
    return Go(
        *(log.id, Source.HANDED_IN, log.id, result.code, "", log.owner, result.pupil, result.mode),
        score=marking_of(result.mode).mark(result.answers, result.score, finished=result.finished).score,
        out_of=None,
        finished=result.finished,
        seconds=result.seconds,
        began=min([*moments, latest]),
        at=min(max(moments, default=latest), latest),
        copy_of=result.id,
        title=result.title,
        answers=result.answers,
        names={code: name for code, name in result.names.items() if name != shipped_name(code)},
    )


def summarise(store: Store, code: str) -> list[str]:
    """Give a result to each game under a code that is from before format 3. Says which cannot be read."""
    problems = []
    for header in filter(None, map(store.header, results.logs_without(store.database, Setup(code=code).tag))):
        try:
            goes = _from_log(store, header)
        except (StoreError, ValueError) as problem:
            problems.append(
                tr("A game of {name} was left out. {why}", name=header.player, why=problem)
                if header.player
                else tr("A game was left out. {why}", why=problem)
            )
            continue
        with store.database.transaction(header.id):
            if store.header(header.id) == header:  # Or it has moved on, and is summed up next time.
                for go in goes:
                    if not go.pupil or classes.pupil_with(store, go.pupil):
                        results.keep(store.database, go)
    return problems


def _from_log(store: Store, header: Header) -> list[Go]:
    if header.kind == HANDED_IN:
        return [handed_in(Result.from_json((store.start(header.id) or "").encode()), header)]
    if not is_game(header):
        return []
    save = Save.load(store, header)
    map = items.add_map(store, save.own_map, listed=False) if save.own_map else ""
    return [replace(go, map=map) for go in replayed(save)]
