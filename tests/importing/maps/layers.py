"""Small layers to make maps from."""

from collections.abc import Sequence
from pathlib import Path

import shapely
from geopandas import GeoDataFrame

from geoplay import Map
from geoplay.importing.maps.making import map_of_file
from geoplay.importing.maps.request import Request

NAMES = ["Ashby", "Brookfield", "Côte Verte", "Dunmore"]
GRID_BORDERS = {
    ("Ashby", "Brookfield"),
    ("Ashby", "Côte Verte"),
    ("Brookfield", "Dunmore"),
    ("Côte Verte", "Dunmore"),
}
UTM = "EPSG:32631"


def squares(count: int = 4, across: int = 2, side: float = 10_000) -> list[shapely.Polygon]:
    """A grid in metres, near Paris, filled row by row from the south-west."""
    corners = ((450_000 + at % across * side, 5_400_000 + at // across * side) for at in range(count))
    return [shapely.box(x, y, x + side, y + side) for x, y in corners]


def layer(
    names: Sequence[object] = NAMES, shapes: Sequence[object] = (), crs: str | None = UTM, **columns: object
) -> GeoDataFrame:
    return GeoDataFrame({"name": names, **columns}, geometry=list(shapes) or squares(len(names)), crs=crs)


def opened(file: Path, **choices: str) -> Map:
    """As `Map.from_file`, without the second that it takes to start a process."""
    return map_of_file(file, Request(**choices), lambda step, done: None)


def names(map: Map) -> list[str]:
    return sorted(place.name for place in map.places.values())


def areas(map: Map) -> dict[str, float]:
    return {place.name: place.area_km2 for place in map.places.values()}


def borders(map: Map) -> set[tuple[str, str]]:
    pairs = ((map.places[a].name, map.places[b].name) for a in map.codes for b in map.neighbours[a])
    return {(a, b) for a, b in pairs if a < b}


def noted(map: Map, words: str) -> bool:
    return any(words in note for note in map.notes)
