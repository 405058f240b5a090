"""Putting a user's points and GeoJSON on a map, or saying why they are not on it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from geoplay.atlas.clipping import Path
from geoplay.atlas.drawing import Point
from geoplay.atlas.locating import checked, within
from geoplay.atlas.maps import Map, MapError
from geoplay.atlas.tracing import Trace, trace

Geometry = Mapping[str, Any]
"""As in GeoJSON, with longitude first."""


@dataclass
class Placed:
    """A geometry in drawing units."""

    points: list[Point] = field(default_factory=list)
    lines: list[Path] = field(default_factory=list)
    area: Trace = field(default_factory=Trace)
    shows: bool = False
    """Whether any of it is within the map's bounds."""


def point_of(map: Map, location: Sequence[Any]) -> Point:
    """Where a latitude and longitude is drawn: within the map's bounds, or on a place that runs on beyond.

    Raises `MapError` if it is neither.
    """
    lat, lon = checked(location)
    if point := _point(map, lat, lon):
        return point
    problem = f"Latitude {lat:g}, longitude {lon:g} is off the map “{map.title}”."
    if abs(lon) <= 90 and _point(map, lon, lat):
        problem += f" Are the two swapped? Latitude comes first: ({lon:g}, {lat:g})."
    elif map.locator.spot(lat, lon) is None:
        problem += " An inset covers that spot."
    raise MapError(problem)


def placed(map: Map, geometry: Geometry | None, *, swapped: bool = False) -> Placed:
    """Whatever of a geometry is on the map. Raises ValueError if its coordinates are not degrees."""
    whole = Placed()
    for kind, paths in _parts(geometry):
        paths = [[checked(at[:2] if swapped else at[1::-1])[::-1] for at in path] for path in paths]
        if kind == "Point":
            points = [point for lon, lat in paths[0] if (point := _point(map, lat, lon))]
            whole.points += points
            whole.shows |= bool(points)
            continue
        traced = trace(map.locator, paths, filled=kind == "Polygon")
        whole.shows = whole.shows or traced.shows_in(map.drawing.bounds)
        (whole.area.lines if kind == "Polygon" else whole.lines).extend(traced.lines)
        whole.area.rings += traced.rings
    return whole


def is_empty(geometry: Geometry | None) -> bool:
    return not any(len(path) > (kind != "Point") for kind, paths in _parts(geometry) for path in paths)


def shows_when_swapped(map: Map, geometry: Geometry | None) -> bool:
    try:
        return placed(map, geometry, swapped=True).shows
    except ValueError:
        return False


def _point(map: Map, lat: float, lon: float) -> Point | None:
    spot = map.locator.spot(lat, lon)
    if spot and (within(spot.point, map.drawing.bounds) or map.locator.code_at(spot.point)):
        return spot.point
    return None


def _parts(geometry: Geometry | None) -> Iterator[tuple[str, Sequence[Sequence[Any]]]]:
    """Each point, line and polygon, as its kind and its paths."""
    match geometry:
        case None:
            pass
        case {"type": "GeometryCollection", "geometries": members}:
            for member in members:
                yield from _parts(member)
        case {"type": "MultiPoint" | "MultiLineString" | "MultiPolygon" as kind, "coordinates": members}:
            for member in members:
                yield from _parts({"type": kind.removeprefix("Multi"), "coordinates": member})
        case {"type": "Point", "coordinates": point}:
            yield "Point", [[point] if len(point) else []]
        case {"type": "LineString", "coordinates": line}:
            yield "LineString", [line]
        case {"type": "Polygon", "coordinates": rings}:
            yield "Polygon", rings
        case _:
            raise ValueError(f"This is not a GeoJSON geometry: {geometry!r:.80}")
