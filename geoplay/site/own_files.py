"""A teacher's own maps and lists, read on the laptop so that the site can bring them along."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from geoplay.atlas.maps import Map
from geoplay.engine.mode import DealRequest, Subject
from geoplay.engine.registry import all_modes
from geoplay.importing.lists import read_bingo, read_top_ten
from geoplay.school.library import BINGO, MAP, TOP_TEN, Library
from geoplay.site.toolchain import SiteError
from geoplay.store import Store, items
from geoplay.text import count

MAP_SUFFIXES = {".geojson", ".json", ".topojson", ".shp", ".zip", ".gpkg", ".kml", ".kmz"}
Reader = Callable[[Library, Path], tuple[str, ...]]


def read_own_files(given: Sequence[str], say: Callable[[str], None]) -> list[list[str]]:
    """The id, kind, title and body of each. ``bingo:FILE`` or ``top-ten:FILE`` says which a table is."""
    with closing(Store("sqlite://")) as store:
        library = Library(store)
        for text in given:
            for line in _add(library, text):
                say(line)
        return [
            [item.id, item.kind, item.title, items.body_of(store, Subject(item.kind), item.id)]
            for item in library.items()
        ]


def _add(library: Library, text: str) -> tuple[str, ...]:
    kind, _, rest = text.partition(":")
    is_told = kind in READERS and not Path(text).exists()
    path = Path(rest if is_told else text)
    if not path.is_file():
        raise SiteError(f"There is no file called {path}.")
    refusals = []
    for each in [Subject(kind)] if is_told else _kinds_of(path):
        try:
            return READERS[each](library, path)
        except ValueError as problem:
            refusals.append(f"As {WORDS[each]}: {problem}")
    raise SiteError("\n".join([f"{path.name} cannot be used.", *refusals]))


def _kinds_of(path: Path) -> list[Subject]:
    """What it may be, the likeliest first. One column of names could be either list."""
    suffix = path.suffix.lower()
    if suffix in MAP_SUFFIXES:
        return [MAP, TOP_TEN] if suffix == ".zip" else [MAP]
    try:
        return [BINGO, TOP_TEN] if len(read_bingo(path)[0]) > 1 else [TOP_TEN, BINGO]
    except ValueError:
        return [TOP_TEN, BINGO]


def _map(library: Library, path: Path) -> tuple[str, ...]:
    map = Map.from_file(path)
    map.title = library.free_title(MAP, map.title, lambda id: library.map(id).places == map.places)
    library.add_map(map)
    return (f"{path.name} is the map “{map.title}”, with {count(len(map.codes), map.noun)}.", *map.notes)


def _top_ten(library: Library, path: Path) -> tuple[str, ...]:
    category, notes = read_top_ten(path)
    title = library.free_title(TOP_TEN, category.name, lambda id: library.top_ten(id) == category)
    library.add_top_ten(replace(category, name=title))
    return (f"{path.name} is the Top 10 “{title}”.", *notes)


def _bingo(library: Library, path: Path) -> tuple[str, ...]:
    categories, notes = read_bingo(path)
    for mode in all_modes().values():
        if mode.subject is BINGO and mode.deal:
            mode.deal(DealRequest("trial", categories, mode.options[0].name))
    title = library.free_title(BINGO, path.stem, lambda id: library.bingo(id) == categories)
    library.add_bingo(title, categories)
    return (f"{path.name} is the Bingo squares “{title}”.", *notes)


READERS: dict[str, Reader] = {MAP: _map, TOP_TEN: _top_ten, BINGO: _bingo}
WORDS = {MAP: "a map", TOP_TEN: "a Top 10", BINGO: "Bingo squares"}
