"""Keeping the results that pupils hand in, and finding whose each is."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from geoplay.learning.results import NoResultFile, Result
from geoplay.school import matching
from geoplay.school.assignments import Assignment, Kind
from geoplay.school.goes import HANDED_IN, handed_in
from geoplay.store import Header, Store, assignments, classes, results
from geoplay.store.classes import Pupil
from geoplay.store.results import Go, Source
from geoplay.table.setup import Setup
from geoplay.text import tr


def read_files(files: Iterable[tuple[str, bytes]]) -> tuple[list[Result], list[str]]:
    """The results in these named files, and a line for each file or text that gives none."""
    found, problems = [], []
    for name, content in files:
        try:
            found.append(Result.from_json(content))
        except ValueError as problem:
            read, unread = _texts_in(content) if isinstance(problem, NoResultFile) else ([], [])
            found += read
            problems += (
                [f"{name}: {line}" for line in unread]
                if read or unread
                else [tr("{file} was left out. {why}", file=name, why=problem)]
            )
    return found, problems


def _texts_in(content: bytes) -> tuple[list[Result], list[str]]:
    """A platform's export, or a saved mail."""
    from charset_normalizer import from_bytes

    from geoplay.learning.result_texts import read_texts

    return read_texts(str(from_bytes(content).best() or content.decode(errors="replace")))


def take_in(
    store: Store, owner: str, teacher: str, given: Iterable[Result]
) -> tuple[list[Result], list[str]]:
    """Keep results, and match them to pupils. Gives those that were kept, and a line for each other."""
    kept, problems, whose = [], [], assignments.teachers(store)
    work: dict[str, Assignment | None] = {}
    new: set[str] = set()
    for result in given:
        if result.code not in work:
            work[result.code] = Assignment.with_code(store, result.code)
        its = work[result.code]
        if its and (its.kind is not Kind.GAME or (teacher and whose[its.code] != teacher)):
            problems.append(tr("The result from {name} is not for homework of yours.", name=result.pupil))
            continue
        if hand_in(store, owner, result):
            new.add(result.id)
        kept.append(result)
    for assignment in filter(None, work.values()):
        _match(assignment, new)
    return kept, problems


def hand_in(store: Store, owner: str, result: Result) -> bool:
    """Whether it is new."""
    id = f"{HANDED_IN}/{result.id}/{len(result.answers)}/{result.finished}"
    tag = Setup(code=result.code).tag or HANDED_IN
    header = Header(id, HANDED_IN, owner, result.pupil, tag, result.title)
    copies = [go for go in results.under(store.database, [result.code]) if go.identity == result.id]
    # A game that was played here is known at first hand, and no text can improve on it for a pupil.
    pupil = next((go.pupil for go in copies if go.source is Source.HANDED_IN), "")
    made = store.create(header, result.to_json(), goes=[replace(handed_in(result, header), pupil=pupil)])
    return made and not copies


def unmatched(goes: Iterable[Go]) -> list[Go]:
    """The results that count for no pupil. Of copies, it is the one that got furthest."""
    by_progress = sorted(goes, key=lambda go: (go.finished, go.at))
    known = {go.identity for go in by_progress if go.pupil}
    left = {go.identity: go for go in by_progress if go.identity not in known}
    return sorted(left.values(), key=lambda go: (go.name.casefold(), go.at))


def likeliest(assignment: Assignment, go: Go, pupils: list[Pupil]) -> Pupil | None:
    """The one pupil whom its nickname fits. If it fits nobody, the one whom the teacher gave it to before."""
    fitting = matching.candidates(go.name, pupils)
    if not fitting:
        names = results.handed_in_as(assignment.store.database, assignment.class_id)
        earlier = {pupil for pupil, name in names if matching.same_name(name, go.name)}
        fitting = [pupil for pupil in pupils if pupil.id in earlier]
    return fitting[0] if len(fitting) == 1 else None


def _match(assignment: Assignment, new: set[str]) -> None:
    """Two results that fit one pupil are left to the teacher: one may be a namesake's, or a second try."""
    store = assignment.store
    pupils = [pupil for pupil in classes.pupils_of(store, assignment.class_id) if not pupil.removed]
    goes = results.under(store.database, [assignment.code])
    claims = [(go, likeliest(assignment, go, pupils)) for go in unmatched(goes)]
    times = Counter([*(pupil.id for _, pupil in claims if pupil), *{go.pupil for go in goes if _counts(go)}])
    for go, pupil in claims:
        if pupil and times[pupil.id] == 1 and go.identity in new:
            results.give(store.database, go, pupil.id)


def _counts(go: Go) -> bool:
    """A game that was only begun at school does not stand in the way of one that was done at home."""
    return go.finished or go.source is Source.HANDED_IN
