"""A teacher's one-liners for a notebook. They use the same store as the dashboard."""

import warnings
from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import Any

from geoplay.atlas.maps import Map, load_map
from geoplay.atlas.top_ten_categories import pick_category
from geoplay.engine.game import Game, new_seed
from geoplay.engine.mode import Mode, Subject
from geoplay.engine.registry import mode_of
from geoplay.learning.report import Report
from geoplay.learning.results import LARGEST_FILE, Result
from geoplay.school import codes, gradebook
from geoplay.school.assignments import Assignment
from geoplay.school.library import Library
from geoplay.school.set_games import SetGame, settable_modes
from geoplay.school.site_address import remember_site, remembered_site
from geoplay.store import Store
from geoplay.store.store import default_url, shared_store
from geoplay.text import listed


def _store() -> Store:
    return shared_store(default_url())


def share(item: Map | Game[Any], title: str = "Our Bingo") -> None:
    """Offer a map, or the list of a game made from a file, on the dashboard. `title` names a Bingo."""
    if isinstance(item, Map):
        Library(_store()).add_map(item)
    elif isinstance(item, Game) and (kind := mode_of(item).subject) and item.subject is not None:
        Library(_store()).add(kind, _subject_alone(item), title, listed=True)
    else:
        raise ValueError(f"{item!r} cannot be shared. Give a map, or a game that was made from a file.")


def set_game(
    mode: str,
    subject: str | Map | Game[Any] | None = None,
    *,
    option: str | None = None,
    clock: str = "normal",
    seed: int | None = None,
) -> str:
    """A code that gives every pupil the same deal and settings.

    `subject` is a map for "geograb" and "drill", a category for "top-ten", or a game made from a file.
    `option` is the opponent, or the kind of drill. A set game is played by the usual rules.
    """
    game = chosen_game(_store(), mode, subject, option, clock, seed)
    game.announce(_store(), "")
    return game.code


def chosen_game(
    store: Store,
    mode: str,
    subject: str | Map | Game[Any] | None,
    option: str | None,
    clock: str,
    seed: int | None,
) -> SetGame:
    """The set game that a notebook's arguments describe."""
    if mode not in (modes := settable_modes()):
        raise ValueError(f"There is no mode called {mode!r}. Choose one of: {', '.join(modes)}.")
    kind, about = modes[mode].subject, _subject(modes[mode], subject, seed)
    id = Library(store).add(kind, about, "Our Bingo", listed=False) if kind else ""
    settings = (mode, id, option or modes[mode].options[0].name, clock)
    return SetGame(*settings) if seed is None else SetGame(*settings, seed)


def homework_link(code: str, site: str | None = None) -> str:
    """A link that carries the whole of a set game, a teacher's own places or list included.

    `site` is the address of a site that `geoplay site` made. It is remembered, here and on the dashboard.
    """
    from geoplay.school.homework import link_to

    if (work := Assignment.with_code(_store(), code)) and work.test:
        raise ValueError("A test cannot be a link: on the site its answers would be on the pupil’s device.")
    if not (game := SetGame.find(code, _store())):
        raise ValueError(f"No game with the code {code!r} has been set here.")
    if not (address := remembered_site(_store()) if site is None else remember_site(_store(), site)):
        raise ValueError('Give your site’s address once, as in site="https://school.example/geoplay/".')
    link = link_to(game, Library(_store()), address)
    if link.caution:
        warnings.warn(link.caution, stacklevel=2)
    return link.address


def class_report(
    code: str | None = None,
    *,
    folder: str | PathLike[str] | None = None,
    texts: str | Iterable[str] | None = None,
) -> Report:
    """The results of one set game or room, or of all.

    With `folder` or `texts`, those that were handed in instead: the files in the folder, and the texts that
    pupils sent, with any other words around them.
    """
    from geoplay.learning.result_texts import read_texts

    wanted = codes.grouped(codes.tidy(code)) if code else None
    if folder is None and texts is None:
        known = gradebook.class_codes(_store())
        if wanted and wanted not in known and not Assignment.with_code(_store(), wanted):
            raise ValueError(f"No game with the code {code!r} has been set or played here.")
        return gradebook.report(_store(), [wanted] if wanted else known)
    results, problems = ([], []) if folder is None else _read_folder(Path(folder))
    if texts is not None:
        read, unread = read_texts(texts if isinstance(texts, str) else "\n".join(map(str, texts)))
        results, problems = results + read, problems + unread
    return gradebook.report(
        _store(), [], (result for result in results if wanted in (None, result.code)), problems
    )


def set_drill(report: Report) -> str:
    """The code of a drill of what the class missed most."""
    return gradebook.drill_of_misses(_store(), "", report).code


def _read_folder(folder: Path) -> tuple[list[Result], list[str]]:
    if not folder.is_dir():
        raise ValueError(f"There is no folder called {str(folder)!r}.")
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and not path.name.startswith("."))
    unopened: list[str] = []
    results, problems = gradebook.read_files(_heads(files, unopened))
    return results, problems + unopened


def _heads(paths: Iterable[Path], problems: list[str]) -> Iterator[tuple[str, bytes]]:
    for path in paths:
        try:
            with path.open("rb") as file:
                yield path.name, file.read(LARGEST_FILE + 1)
        except OSError as cause:
            problems.append(f"{path.name} was left out. It could not be opened: {cause.strerror}.")


def _subject(mode: Mode, given: str | Map | Game[Any] | None, seed: int | None) -> Any:
    match mode.subject, given:
        case Subject.MAP, Map():
            return given
        case Subject.MAP, str() | None:
            return load_map(str(given or "world"))
        case Subject.LIST, str() | None:
            return pick_category(None if given is None else str(given), new_seed(seed))
        case _, None:
            return None
    if isinstance(given, Game) and given.mode == mode.name and given.subject is not None:
        return _subject_alone(given)
    raise ValueError(f"{given!r} cannot be the subject of a game of {mode.name}.")


def _subject_alone(game: Game[Any]) -> Any:
    """The library and a code have no room for rules."""
    if game.rules.changed:
        raise ValueError(
            f"A game that is shared or set is played by the usual rules, and this one has its own: "
            f"{listed(game.rules.unusual)}. Make it again without {listed(list(game.rules.changed))}."
        )
    return game.subject
