"""A map: the places in play, which of them touch, and their drawing."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from geoplay.atlas.drawing import Drawing
from geoplay.atlas.own_maps.errors import MapError
from geoplay.atlas.own_maps.reporting import Progress, reported
from geoplay.atlas.own_maps.request import Request
from geoplay.atlas.places import Place, place
from geoplay.atlas.shipped import read_json

if TYPE_CHECKING:
    from geopandas import GeoDataFrame

__all__ = ["MAP_NAMES", "REGION_MAP_NAMES", "Map", "MapError", "check_map_name", "load_map"]

MAP_NAMES = ("world", "europe", "asia", "africa", "north-america", "south-america", "oceania", "usa")
REGION_MAP_NAMES = ("canada", "australia", "brazil", "mexico", "germany", "spain", "japan")
_SHIPPED = MAP_NAMES + REGION_MAP_NAMES
UNITS_IN_A_KM2 = {"km²": 1, "m²": 1_000_000}


class Map:
    """Places to play on.

    `neighbours` defaults to the places' own, less those that are not on this map. `drawing` may be a
    function, which is called when the drawing is first needed: rules and bots never need it. `notes`
    says what was mended in making the map, and `area_unit` is what its areas are shown and scored in.
    """

    def __init__(
        self,
        name: str,
        title: str,
        noun: str,
        places: Mapping[str, Place] | Iterable[Place],
        drawing: Drawing | Callable[[], Drawing],
        neighbours: Mapping[str, Iterable[str]] | None = None,
        *,
        notes: Iterable[str] = (),
        area_unit: str = "km²",
    ) -> None:
        listed = sorted(places.values() if isinstance(places, Mapping) else places, key=lambda p: p.code)
        self.name = name
        self.title = title
        self.noun = noun
        self.places: Mapping[str, Place] = MappingProxyType({place.code: place for place in listed})
        if len(self.places) < len(listed):
            raise ValueError(f"Two places on the map {name!r} have the same code.")
        self.codes: tuple[str, ...] = tuple(self.places)
        if neighbours is None:
            neighbours = {place.code: place.neighbours for place in listed}
        self.neighbours: Mapping[str, tuple[str, ...]] = _both_ways(self.codes, neighbours)
        self._drawing = drawing
        self.notes = tuple(notes)
        self.area_unit = area_unit
        self._units_in_a_km2 = UNITS_IN_A_KM2[area_unit]

    @staticmethod
    def from_file(
        path: str | PathLike[str],
        name: str | None = None,
        *,
        title: str | None = None,
        noun: str = "place",
        crs: Any = None,
        layer: str | None = None,
        progress: Progress | None = None,
    ) -> "Map":
        """A map of the polygons in a GeoJSON, TopoJSON, KML, GeoPackage or shapefile, zipped or not.

        `name` is the column of names, which is guessed when it is plain. `crs` replaces the file's own
        coordinate system. Raises `MapError`, with the cause and the fix, if the file cannot be used.
        """
        from geoplay.atlas.own_maps.supervision import make_apart

        file, request = Path(path).expanduser(), Request(name, title, noun, crs, layer)
        return reported(lambda tell: make_apart(file, request, tell), progress)

    @staticmethod
    def from_frame(
        frame: "GeoDataFrame",
        name: str | None = None,
        *,
        title: str | None = None,
        noun: str = "place",
        crs: Any = None,
        progress: Progress | None = None,
    ) -> "Map":
        """As `from_file`, for a GeoDataFrame, which is left unchanged. No limit is set on time or memory."""
        from geoplay.atlas.own_maps.making import map_of_frame

        return reported(lambda tell: map_of_frame(frame, Request(name, title, noun, crs), tell, []), progress)

    @staticmethod
    def from_json(text: str) -> "Map":
        """The map that `to_json` wrote."""
        from geoplay.atlas.own_maps.saving import from_json

        return from_json(text)

    def to_json(self) -> str:
        """The whole map, drawing included. The same map always gives the same text."""
        from geoplay.atlas.own_maps.saving import to_json

        return to_json(self)

    def only(self, names_or_codes: Iterable[str], title: str | None = None) -> "Map":
        """This map framed on some of its places. The rest become land that is not in play."""
        from geoplay.atlas.own_maps.narrowing import narrowed

        narrow = narrowed(self, names_or_codes)
        narrow.title = title or narrow.title
        return narrow

    @property
    def shipped(self) -> bool:
        """Whether `load_map(self.name)` gives this very map."""
        return self.name in _SHIPPED and self is _load(self.name)

    def area(self, code: str) -> float:
        """A place's area in `area_unit`."""
        return self.places[code].area_km2 * self._units_in_a_km2

    @cached_property
    def drawing(self) -> Drawing:
        return self._drawing() if callable(self._drawing) else self._drawing

    def __repr__(self) -> str:
        return f"<Map {self.name!r} with {len(self.codes)} places>"

    def _repr_svg_(self) -> str:
        from geoplay.atlas.svg import atlas_fills, map_svg

        return map_svg(self, atlas_fills(self))


def load_map(name: str) -> Map:
    """One of the maps in `MAP_NAMES` or `REGION_MAP_NAMES`. "North America" will do for "north-america"."""
    key = "-".join(str(name).lower().replace("_", " ").split())
    check_map_name(key if key in _SHIPPED else name)
    return _load(key)


def check_map_name(name: str) -> None:
    if name not in _SHIPPED:
        raise ValueError(f"There is no map called {name!r}. Choose one of: {', '.join(_SHIPPED)}.")


@cache
def _load(name: str) -> Map:
    index, folder = ("maps.json", "drawings") if name in MAP_NAMES else ("regions/maps.json", "regions")
    entry = read_json(index)[name]
    return Map(
        name,
        entry["title"],
        entry["noun"],
        [place(code) for code in entry["codes"]],
        lambda: Drawing.from_plain(read_json(f"{folder}/{name}.json")),
    )


def _both_ways(
    codes: tuple[str, ...], neighbours: Mapping[str, Iterable[str]]
) -> Mapping[str, tuple[str, ...]]:
    touching: dict[str, set[str]] = {code: set() for code in codes}
    for code in codes:
        for other in neighbours.get(code, ()):
            if other in touching and other != code:
                touching[code].add(other)
                touching[other].add(code)
    return MappingProxyType({code: tuple(sorted(others)) for code, others in touching.items()})
