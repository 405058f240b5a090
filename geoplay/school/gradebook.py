"""The report of some games, gathered from the results that the store keeps."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from geoplay.atlas.maps import Map
from geoplay.engine.captions import shown_caption
from geoplay.engine.game import OnAMap
from geoplay.engine.mode import Subject
from geoplay.engine.registry import all_modes, mode_of
from geoplay.learning.report import Report, numbered
from geoplay.learning.results import Result
from geoplay.school import namesakes
from geoplay.school.assignments import Assignment
from geoplay.school.goes import HANDED_IN, replayed, result_of, summarise
from geoplay.school.handing_in import hand_in, read_files
from geoplay.school.library import MAP, Library
from geoplay.school.set_games import KIND, SetGame, caption
from geoplay.store import Store, StoreError, assignments, classes, results
from geoplay.store.results import Go, Source
from geoplay.table.saves import Save, is_game
from geoplay.text import tr

__all__ = ["HANDED_IN", "class_codes", "drill_of_misses", "hand_in", "read_files", "report", "results_of"]

#: The most places in a drill of what a class missed.
MOST_MISSED = 20


def results_of(save: Save) -> list[Result]:
    """One for each person at the table who has a nickname."""
    game, mode = save.game, mode_of(save.game)
    subject = game.map if mode.subject is Subject.MAP and isinstance(game, OnAMap) else game.subject
    return [replace(result_of(go), title=str(caption(mode, subject))) for go in replayed(save)]


def class_codes(store: Store, teacher: str = "", *, assigned: bool = True) -> dict[str, str]:
    """The code of every game that was set here or has results here, the latest first, with its title.

    With a `teacher` of a hub, those of other teachers are left out, and without `assigned` all assignments.
    """
    modes = all_modes()
    played = [(at, tag, modes[kind].shown if kind in modes else "") for tag, kind, at in store.class_tags()]
    announced = [(header.updated, header.id, shown_caption(header.caption)) for header in store.tagged(KIND)]
    titles = {name.partition("/")[2]: "" for _, name, _ in sorted(played + announced, reverse=True)}
    handed_in = [
        (log.updated, log.tag, log.caption) for log in store.of_kind(HANDED_IN) if log.tag != HANDED_IN
    ]
    titles |= {name.partition("/")[2]: title for _, name, title in played + handed_in + announced if title}
    for code in () if assigned else assignments.teachers(store):
        titles.pop(code, None)
    if not teacher:
        return titles
    setters = _setters(store)
    loose = results.under(store.database, [code for code in titles if code not in setters])
    hidden = {go.code for go in loose} - {go.code for go in seen_by(store, teacher, loose)}
    return {
        code: title
        for code, title in titles.items()
        if setters.get(code, teacher) == teacher and code not in hidden
    }


def seen_by(store: Store, teacher: str, goes: list[Go]) -> list[Go]:
    """On a hub a teacher sees their own pupils' results, and a nickname's unless another teacher's."""
    if not teacher:
        return goes
    setters = _setters(store)
    own = {pupil.id for id in classes.classes_of(store, teacher) for pupil in classes.pupils_of(store, id)}

    def is_theirs(go: Go) -> bool:
        if go.pupil:
            return go.pupil in own
        return setters.get(go.code, go.owner if go.source is Source.HANDED_IN else teacher) == teacher

    return [go for go in goes if is_theirs(go)]


def report(
    store: Store,
    codes: Iterable[str],
    more: Iterable[Result] = (),
    problems: Iterable[str] = (),
    *,
    teacher: str = "",
) -> Report:
    """`more` are results that are not in the store."""
    codes, found, problems = list(codes), list(more), list(problems)
    for code in codes:
        problems += summarise(store, code)
    goes = seen_by(store, teacher, results.under(store.database, codes, whole=True))
    work = {code: one for code in codes if (one := Assignment.with_code(store, code))}
    maps = _maps(store, {*codes, *(result.code for result in found)}, goes, work)
    return Report([*found, *_named(store, _counted(goes, work))], maps, problems)


def drill_of_misses(store: Store, owner: str, report: Report) -> SetGame:
    """Set a drill of the places that most pupils missed."""
    drill = drill_for(store, report)
    drill.announce(store, owner)
    return drill


def drill_for(store: Store, report: Report) -> SetGame:
    missed = tuple(report.heat())[:MOST_MISSED]
    if not missed and report.missed_rows():
        raise ValueError(
            tr("What they missed is on a map that is not here. Add it under Maps and lists first.")
        )
    if not missed:
        raise ValueError(tr("The class has missed nothing yet, so there is nothing to drill."))
    mode = next(mode for mode in all_modes().values() if mode.revise and mode.deal)
    map = Library(store).add_map(report.map(), listed=False)
    return SetGame(mode.name, map, mode.options[0].name, places=missed)


def _setters(store: Store) -> dict[str, str]:
    """The account that set each code, where that is known."""
    announced = {log.id.partition("/")[2]: log.owner for log in store.tagged(KIND) if log.owner}
    return announced | assignments.teachers(store)


def _counted(goes: list[Go], work: dict[str, Assignment]) -> list[Go]:
    """A pupil has one result in an assignment, which is the one in the gradebook."""
    by_code = defaultdict(list)
    for go in goes:
        by_code[go.code].append(go)
    counted = [go for code, one in work.items() for go in one.counted(by_code[code]).values()]
    known = {go.identity for go in goes if go.pupil}
    return counted + [go for go in goes if (go.code not in work if go.pupil else go.identity not in known)]


def _named(store: Store, goes: list[Go]) -> list[Result]:
    """A pupil has their name in the class's list, and a nickname a number if it is not the first."""
    pupils = {id: classes.pupil_with(store, id) for id in {go.pupil for go in goes if go.pupil}}
    has_nicknames = any(not go.pupil for go in goes)
    logs = (
        [log for log in store.of_classes() if log.kind == HANDED_IN or is_game(log)] if has_nicknames else []
    )
    numbers = namesakes.numbers(logs)

    def name(go: Go) -> str:
        pupil = pupils.get(go.pupil)
        return pupil.name if pupil else numbered(go.name, numbers.get(go.identity.partition("/")[0], 1))

    return [result_of(go, name(go)) for go in goes]


def _maps(store: Store, codes: set[str], goes: list[Go], work: dict[str, Assignment]) -> list[Map]:
    """A set game's map need not be on offer, and a result that is handed in does not bring it."""
    library = Library(store)
    ids = [item.id for item in library.items(MAP)] + [go.map for go in goes if go.map]
    for code in sorted(codes):
        with suppress(ValueError):  # Its mode is no longer installed.
            game = work[code].game if code in work else SetGame.announced(code, store)
            ids += [game.subject] if game and game.its_mode.subject is MAP else []
    maps = []
    for id in dict.fromkeys(ids):
        with suppress(StoreError):
            maps.append(library.map(id))
    return maps
