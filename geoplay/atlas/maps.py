"""A map: the places in play, which of them touch, and their drawing."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cache, cached_property
from os import PathLike
from pkgutil import resolve_name
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from geoplay.atlas.catalogue import MAP_NAMES, catalogue, check_map_name, maps_that_may_hold
from geoplay.atlas.drawing import Drawing, Shape
from geoplay.atlas.features import kind_map_name, kind_map_title
from geoplay.atlas.land import DETAILED, shipped_land_at
from geoplay.atlas.locating import Locator, checked
from geoplay.atlas.places import Place, is_shipped, place, places_on
from geoplay.atlas.shipped import read_json
from geoplay.atlas.titles import shown_title

if TYPE_CHECKING:
    from geopandas import GeoDataFrame

__all__ = ["MAP_NAMES", "REGION_MAP_NAMES", "Map", "MapError", "Progress", "check_map_name", "load_map"]

REGION_MAP_NAMES = tuple(name for name, entry in catalogue().items() if entry.product == "regions")
AREAS = ("country", "state", "region")
UNITS_IN_A_KM2 = {"km²": 1, "m²": 1_000_000}


Progress = Callable[[str, float], None]
"""Takes the words for a step, and the fraction of the work that is done."""


class MapError(ValueError):
    """The cause and the fix. Where a choice would settle it, `columns` or `layers` holds the options."""

    def __init__(self, message: str, *, columns: Iterable[str] = (), layers: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.columns = tuple(columns)
        self.layers = tuple(layers)


def _later(name: str) -> Any:
    """Importing and drawing are built on `Map`, so its methods for them look their work up when called."""
    return resolve_name(f"geoplay.{name}")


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

    @property
    def shown(self) -> str:
        """The title in the current language. A teacher's map keeps the one that it was given."""
        first = next(iter(self.places.values()), None)
        return shown_title(self.title) if first and is_shipped(first.code, first.name) else self.title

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
        """A map of the shapes in a GeoJSON, TopoJSON, KML, GeoPackage or shapefile, zipped or not.

        `name` is the column of names, which is guessed when it is plain. `crs` replaces the file's own
        coordinate system. Raises `MapError`, with the cause and the fix, if the file cannot be used.
        """
        make: Callable[..., Map] = _later("importing.maps.loading:from_file")
        return make(path, name, title, noun, crs, layer, progress)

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
        make: Callable[..., Map] = _later("importing.maps.loading:from_frame")
        return make(frame, name, title, noun, crs, progress)

    @staticmethod
    def from_json(text: str) -> "Map":
        """The map that `to_json` wrote."""
        map: Map = _later("importing.maps.saving:from_json")(text)
        return map

    def to_json(self) -> str:
        """The whole map, drawing included. The same map always gives the same text."""
        return str(_later("importing.maps.saving:to_json")(self))

    def only(self, names_or_codes: Iterable[str], title: str | None = None) -> "Map":
        """This map framed on some of its places. The rest become land that is not in play."""
        narrow: Map = _later("importing.maps.narrowing:narrowed")(self, names_or_codes)
        narrow.title = title or narrow.title
        return narrow

    def of_kind(self, *kinds: str) -> "Map":
        """This map with only its features of some kinds: `load_map("africa-physical").of_kind("river")`.

        It is a shipped map, here "africa-rivers", if one has just those. Raises ValueError if there are none.
        """
        present = sorted({each.kind for each in self.places.values()})
        if not kinds or not set(kinds) <= set(present):
            raise ValueError(f"Choose among the kinds on the map “{self.title}”: {', '.join(present)}.")
        codes = tuple(code for code, each in self.places.items() if each.kind in kinds)
        name = kind_map_name(self.name, kinds[0])
        if self.shipped and name in catalogue() and _load(name).codes == codes:
            return _load(name)
        return self.only(codes, kind_map_title(self.title, kinds))

    @property
    def shipped(self) -> bool:
        """Whether `load_map(self.name)` gives this very map."""
        return self.name in catalogue() and self is _load(self.name)

    @property
    def has_borders(self) -> bool:
        """Whether its places are areas that share out the land, and not rivers, ranges or towns."""
        return all(each.kind in AREAS for each in self.places.values())

    def area(self, code: str) -> float:
        """A place's area in `area_unit`."""
        return self.places[code].area_km2 * self._units_in_a_km2

    def place_at(self, lat: float, lon: float) -> str | None:
        """The code of the place at a latitude and longitude, or None at sea or on land that is not in play.

        `load_map("africa").place_at(30.04, 31.24)` is "EGY". Water within 8 km of a shipped place counts as
        that place, and an own map is as exact as its drawing. Raises ValueError for a point that is not on
        Earth, and `MapError` if the map does not say where on Earth it lies.
        """
        lat, lon = checked((lat, lon))
        if self._shipped_land:
            code = shipped_land_at(self._shipped_land, lat, lon)
        else:
            spot = self.locator.spot(lat, lon)
            code = self.locator.code_at(spot.point) if spot else None
        return code if code in self.places else None

    @cached_property
    def _shipped_land(self) -> str | None:
        """The shipped map that has all of these places, and detailed outlines of them."""
        wholes = (whole for whole in shipped_maps_with(self.codes[:1]) if whole.name in DETAILED)
        return next((whole.name for whole in wholes if self.places.keys() <= whole.places.keys()), None)

    @cached_property
    def locator(self) -> Locator:
        """Finds latitudes and longitudes on the drawing. Raises `MapError` if the map has none."""
        if not self.drawing.panels:
            raise MapError(
                f"The map “{self.title}” does not say where on Earth it lies: an earlier version of geoplay "
                "saved it, or its file has no coordinate system. Make it again, with crs= if need be."
            )
        return Locator(self.drawing)

    @cached_property
    def drawing(self) -> Drawing:
        """The shapes, projected and ready to draw."""
        return self._drawing() if callable(self._drawing) else self._drawing

    def __repr__(self) -> str:
        return f"<Map {self.name!r} with {len(self.codes)} places>"

    def _repr_svg_(self) -> str:
        return str(_later("pictures.svg:atlas_svg")(self))


def load_map(name: str) -> Map:
    """One of the maps of `map_names()`. "North America" will do for "north-america"."""
    key = "-".join(str(name).lower().replace("_", " ").split())
    check_map_name(key if key in catalogue() else name)
    return _load(key)


def shipped_maps_with(codes: Iterable[str]) -> list[Map]:
    """Those that have any of these places, in the catalogue's order. No other country's map is opened."""
    wanted = set(codes)
    names = {*MAP_NAMES, *(entry.name for code in wanted for entry in maps_that_may_hold(code))}
    maps = (_load(name) for name in catalogue() if name in names)
    return [map for map in maps if not wanted.isdisjoint(map.places)]


@cache
def _load(name: str) -> Map:
    entry = catalogue()[name]
    places = places_on(name).values() if entry.product else map(place, read_json("maps.json")[name]["codes"])
    return Map(name, entry.title, entry.noun, places, lambda: _drawing(name))


def _drawing(name: str) -> Drawing:
    entry = catalogue()[name]
    if not entry.product:
        return Drawing.from_plain(read_json(f"drawings/{name}.json"))
    plain = read_json(entry.file)
    if "base" in plain:
        base = replace(_load(plain["base"]).drawing, bounds=tuple(plain["bounds"]))
        return base.with_features(map(Shape.from_plain, plain["features"]))
    return Drawing.from_plain(plain["drawing"])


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
