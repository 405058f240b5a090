"""A class's results, gathered from the store and from the texts and files that pupils hand in."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from geoplay.atlas.maps import Map
from geoplay.atlas.top_ten_categories import entrant
from geoplay.engine.game import OnAMap
from geoplay.engine.mode import Subject
from geoplay.engine.registry import all_modes, mode_of
from geoplay.learning.answers import Answer, answers_at_end, answers_in
from geoplay.learning.report import Report, numbered
from geoplay.learning.results import NoResultFile, Result
from geoplay.school import namesakes
from geoplay.school.library import MAP, Library
from geoplay.school.set_games import KIND, SetGame, caption
from geoplay.store import Header, Store, StoreError
from geoplay.table.saves import Save, is_game
from geoplay.table.setup import Setup

#: The kind of log that holds a result that was handed in as a file.
HANDED_IN = "result"
#: The most places in a drill of what a class missed.
MOST_MISSED = 20


def results_of(save: Save) -> list[Result]:
    """One for each person at the table who has a nickname."""
    game, learners = save.game, save.setup.learners
    answers: dict[str, list[Answer]] = {seat: [] for seat in game.seats}
    for replayed, move in save.history():
        for seat, answer in answers_in(replayed, move, save.header.updated, for_marks=True):
            answers[seat].append(answer)
    for seat, answer in answers_at_end(game, save.header.updated):
        answers[seat].append(answer)
    own = save.own_map.places if save.own_map else {}
    mode = mode_of(game)
    subject = game.map if mode.subject is Subject.MAP and isinstance(game, OnAMap) else game.subject
    return [
        Result(
            id=f"{save.header.id}/{seat}",
            code=save.setup.code,
            pupil=learner.nickname,
            mode=game.mode,
            score=mode.marking.score(game, seat),
            finished=game.over,
            answers=tuple(answers[seat]),
            names={
                code: (own.get(code) or entrant(code)).name
                for answer in answers[seat]
                for code in filter(None, (answer.code, answer.said))
            },
            title=caption(mode, subject),
        )
        for seat, learner in learners.items()
    ]


def read_files(files: Iterable[tuple[str, bytes]]) -> tuple[list[Result], list[str]]:
    """The results in these named files, and a line for each file or text that gives none."""
    results, problems = [], []
    for name, content in files:
        try:
            results.append(Result.from_json(content))
        except ValueError as problem:
            read, unread = _texts_in(content) if isinstance(problem, NoResultFile) else ([], [])
            results += read
            problems += (
                [f"{name}: {line}" for line in unread]
                if read or unread
                else [f"{name} was left out. {problem}"]
            )
    return results, problems


def _texts_in(content: bytes) -> tuple[list[Result], list[str]]:
    """A platform's export, or a saved mail."""
    from charset_normalizer import from_bytes

    from geoplay.learning.result_texts import read_texts

    return read_texts(str(from_bytes(content).best() or content.decode(errors="replace")))


def hand_in(store: Store, owner: str, result: Result) -> None:
    id = f"{HANDED_IN}/{result.id}/{len(result.answers)}/{result.finished}"
    tag = Setup(code=result.code).tag or HANDED_IN
    store.create(Header(id, HANDED_IN, owner, result.pupil, tag, result.title), result.to_json())


def class_codes(store: Store) -> dict[str, str]:
    """The code of every game that was set here or has results here, the latest first, with its title."""
    modes = all_modes()
    played = [(at, tag, modes[kind].title if kind in modes else "") for tag, kind, at in store.class_tags()]
    announced = [(header.updated, header.id, header.caption) for header in store.tagged(KIND)]
    titles = {name.partition("/")[2]: "" for _, name, _ in sorted(played + announced, reverse=True)}
    handed_in = [
        (log.updated, log.tag, log.caption) for log in store.of_kind(HANDED_IN) if log.tag != HANDED_IN
    ]
    return titles | {
        name.partition("/")[2]: title for _, name, title in played + handed_in + announced if title
    }


def report(
    store: Store, codes: Iterable[str], more: Iterable[Result] = (), problems: Iterable[str] = ()
) -> Report:
    codes, results, problems = list(codes), list(more), list(problems)
    library = Library(store)
    maps: list[Map] = [library.map(item.id) for item in library.items(MAP)]
    tags = {Setup(code=code).tag for code in codes}
    # A set game's map need not be on offer, and a result that is handed in does not bring it.
    for code in {*codes, *(result.code for result in results)}:
        with suppress(ValueError):  # Its mode is no longer installed.
            if (game := SetGame.announced(code, store)) and game.its_mode.subject is MAP:
                maps.append(library.map(game.subject))
    logs = [log for log in store.of_classes() if log.kind == HANDED_IN or is_game(log)] if tags else []
    numbers = namesakes.numbers(logs)
    for header in (log for log in logs if log.tag in tags):
        try:
            if header.kind == HANDED_IN:
                found = [Result.from_json((store.start(header.id) or "").encode())]
            else:
                found = results_of(save := Save.load(store, header))
                maps += filter(None, [save.own_map])
        except (StoreError, ValueError) as problem:
            problems.append(f"A game of {header.player or 'a pupil'} was left out. {problem}")
        else:
            number = numbers.get(namesakes.go_of(header), 1)
            results += (replace(result, pupil=numbered(result.pupil, number)) for result in found)
    return Report(results, maps, problems)


def drill_of_misses(store: Store, owner: str, report: Report) -> SetGame:
    """Set a drill of the places that most pupils missed."""
    missed = tuple(report.heat())[:MOST_MISSED]
    if not missed and report.missed_rows():
        raise ValueError("What they missed is on a map that is not here. Add it under Maps and lists first.")
    if not missed:
        raise ValueError("The class has missed nothing yet, so there is nothing to drill.")
    mode = next(mode for mode in all_modes().values() if mode.revise and mode.deal)
    drill = SetGame(
        mode.name, Library(store).add_map(report.map(), listed=False), mode.options[0].name, places=missed
    )
    drill.announce(store, owner)
    return drill
