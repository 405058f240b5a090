"""A teacher's one-liners for a notebook. They use the same store as the dashboard."""

from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path

from geoplay.atlas.maps import Map, load_map
from geoplay.games.bingo import Bingo
from geoplay.games.top_ten import TopTen
from geoplay.learning.report import Report
from geoplay.learning.results import LARGEST_FILE
from geoplay.store import Store
from geoplay.store.store import default_url
from geoplay.table import codes, gradebook
from geoplay.table.desk import shared_store
from geoplay.table.set_games import OPTIONS, SetGame
from geoplay.table.shelf import Shelf


def _store() -> Store:
    return shared_store(default_url())


def share(item: Map | TopTen | Bingo, title: str = "Our Bingo") -> None:
    """Offer a map, or the list of a game made from a file, on the dashboard. `title` names a Bingo."""
    _shelve(item, title, listed=True)


def set_game(
    mode: str,
    subject: str | Map | TopTen | Bingo | None = None,
    *,
    option: str | None = None,
    clock: str = "normal",
    seed: int | None = None,
) -> str:
    """A code that gives every pupil the same deal and settings.

    `subject` is a map for "geograb" and "drill", a category for "top-ten", or a game made from a file.
    `option` is the opponent, or the kind of drill.
    """
    if mode not in OPTIONS:
        raise ValueError(f"There is no mode called {mode!r}. Choose one of: {', '.join(OPTIONS)}.")
    takes: dict[str, type] = {"geograb": Map, "drill": Map, "top-ten": TopTen, "bingo": Bingo}
    if mode in ("geograb", "drill") and isinstance(subject, str | None):
        subject = load_map(subject or "world")
    elif mode == "top-ten" and isinstance(subject, str | None):
        subject = TopTen(subject, seed)
    if subject is not None and not (mode in takes and isinstance(subject, takes[mode])):
        raise ValueError(f"{subject!r} cannot be the subject of a game of {mode}.")
    id = "" if isinstance(subject, str | None) else _shelve(subject, "Our Bingo", listed=False)
    settings = (mode, id, option or OPTIONS[mode][0], clock)
    game = SetGame(*settings) if seed is None else SetGame(*settings, seed)
    game.announce(_store(), "")
    return game.code


def class_report(code: str | None = None, *, folder: str | PathLike[str] | None = None) -> Report:
    """The results of one set game or room, or of all. With `folder`, those of the result files in it."""
    wanted = codes.grouped(codes.tidy(code)) if code else None
    if folder is None:
        known = gradebook.class_codes(_store())
        if wanted and wanted not in known:
            raise ValueError(f"No game with the code {code!r} has been set or played here.")
        return gradebook.report(_store(), [wanted] if wanted else known)
    if not Path(folder).is_dir():
        raise ValueError(f"There is no folder called {str(folder)!r}.")
    files = (
        path for path in sorted(Path(folder).rglob("*")) if path.is_file() and not path.name.startswith(".")
    )
    unopened: list[str] = []
    results, problems = gradebook.read_files(_heads(files, unopened))
    return gradebook.report(
        _store(), [], (result for result in results if wanted in (None, result.code)), problems + unopened
    )


def set_drill(report: Report) -> str:
    """The code of a drill of what the class missed most."""
    return gradebook.drill_of_misses(_store(), "", report).code


def _heads(paths: Iterable[Path], problems: list[str]) -> Iterator[tuple[str, bytes]]:
    for path in paths:
        try:
            with path.open("rb") as file:
                yield path.name, file.read(LARGEST_FILE + 1)
        except OSError as cause:
            problems.append(f"{path.name} was left out. It could not be opened: {cause.strerror}.")


def _shelve(item: Map | TopTen | Bingo, title: str, *, listed: bool) -> str:
    shelf = Shelf(_store())
    if isinstance(item, Map):
        return shelf.add_map(item, listed=listed)
    if isinstance(item, TopTen):
        return shelf.add_top_ten(item.category, listed=listed)
    own = item.own_categories
    return shelf.add_bingo(title, own, listed=listed) if own else ""
