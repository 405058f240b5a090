"""Reading GeoJSON and TopoJSON. GDAL is not used, since it follows the links that such a file may hold."""

import json
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from geopandas import GeoDataFrame
from pandas import DataFrame

from geoplay.atlas.maps import MapError
from geoplay.importing.maps import limits
from geoplay.importing.maps.globe import Coordinates, stated_crs
from geoplay.importing.maps.layer import Layer, shape_of
from geoplay.importing.maps.text import decoded
from geoplay.text import tr, translatable

Plain = dict[str, Any]

_MALFORMED = (KeyError, IndexError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)
_NOT_A_MAP = translatable("The file is JSON, but not sound GeoJSON or TopoJSON. Export it again as GeoJSON.")


def layers(path: Path, notes: list[str]) -> dict[str, Layer]:
    document = _parse(path.read_bytes(), notes)
    try:
        if document["type"] == "Topology":
            objects = {name: each.get("geometries", [each]) for name, each in document["objects"].items()}
            return {
                name: Layer(
                    partial(_read, document, members), any(any(_members(each, "Polygon")) for each in members)
                )
                for name, members in objects.items()
            }
        features = [document] if document["type"] == "Feature" else document["features"]
    except _MALFORMED as error:
        raise MapError(tr(_NOT_A_MAP)) from error
    return {path.stem: Layer(partial(_read, document, features))}


def _parse(content: bytes, notes: list[str]) -> Any:
    # Every point opens a bracket, and every value takes a comma. Counting them refuses a huge file
    # before it fills the memory.
    limits.check_vertices((content.count(b"[") + content.count(b"{")) * 4 // 5)
    limits.check_cells(content.count(b","))
    try:
        return json.loads(decoded(content, notes), strict=False)
    except json.JSONDecodeError as error:
        raise MapError(
            tr(
                "The file’s {format} is broken or cut short at line {line}. Export it again.",
                format="JSON",
                line=error.lineno,
            )
        ) from error
    except _MALFORMED as error:
        raise MapError(tr(_NOT_A_MAP)) from error


def _read(document: Plain, features: list[Plain]) -> GeoDataFrame:
    try:
        limits.check_rows(len(features))
        is_topology = document["type"] == "Topology"
        arcs = _Arcs(document) if is_topology else None
        shapes = [_shape(feature if is_topology else feature.get("geometry"), arcs) for feature in features]
        rows = [_columns(feature) for feature in features]
        limits.check_cells(len(rows) * len({heading for row in rows for heading in row}))
        table = DataFrame(rows, index=range(len(rows)), dtype=object)
        named = re.search(r"EPSG\W+(?:[\d.]+:)?(\d+)\b", json.dumps(document.get("crs")), re.IGNORECASE)
    except MapError:
        raise
    except _MALFORMED as error:
        raise MapError(tr(_NOT_A_MAP)) from error
    crs = stated_crs(f"EPSG:{named[1]}" if named else "EPSG:4326")
    return GeoDataFrame(table, geometry=shapes, crs=crs)


def _columns(feature: Plain) -> Plain:
    columns = ({"id": feature["id"]} if "id" in feature else {}) | (feature.get("properties") or {})
    return {
        key: value
        for key, value in columns.items()
        if key != "geometry" and not isinstance(value, dict | list)
    }


def _members(geometry: Plain | None, kind: str) -> Iterator[list[Any]]:
    """The positions, or the arcs, of each "Polygon", "LineString" or "Point" in a geometry."""
    match geometry:
        case {"type": "GeometryCollection", "geometries": list(members)}:
            for member in members:
                yield from _members(member, kind)
        case {"type": type, "coordinates": list(given)} | {"type": type, "arcs": list(given)}:
            yield from filter(None, [given] if type == kind else given if type == f"Multi{kind}" else [])


def _shape(geometry: Plain | None, arcs: "_Arcs | None") -> shapely.Geometry:
    path, spots = (arcs.ring, arcs.spots) if arcs else (_points, _points)
    return shape_of(
        [list(map(path, rings)) for rings in _members(geometry, "Polygon")],
        list(map(path, _members(geometry, "LineString"))),
        [spots(list(_members(geometry, "Point")))],
    )


def _points(positions: list[list[float]]) -> Coordinates:
    points = np.array([position[:2] for position in positions], dtype=float).reshape(len(positions), 2)
    finite: Coordinates = points[np.isfinite(points).all(axis=1)]
    return finite


class _Arcs:
    """The lines that a topology's rings are strung from. A small file can use each many times."""

    def __init__(self, topology: Plain) -> None:
        self._arcs = [_points(arc) for arc in topology["arcs"]]
        self._grid = grid = topology.get("transform")
        if grid:
            self._arcs = [arc.cumsum(axis=0) * grid["scale"] + grid["translate"] for arc in self._arcs]
        self._used = 0

    def spots(self, positions: list[list[float]]) -> Coordinates:
        points = _points(positions)
        return points * self._grid["scale"] + self._grid["translate"] if self._grid else points

    def ring(self, numbers: list[int]) -> Coordinates:
        arcs = [
            self._arcs[number] if number >= 0 else self._arcs[~number][::-1] for number in map(int, numbers)
        ]
        self._used += sum(map(len, arcs))
        limits.check_vertices(self._used)
        return np.concatenate([arcs[0][:1], *(arc[1:] for arc in arcs)]) if arcs else _points([])
