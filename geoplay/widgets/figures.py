"""Each kind of line, area and collection that a map takes, as GeoJSON geometries with their styles."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import ipyleaflet

from geoplay.atlas.locating import checked
from geoplay.atlas.placing import Geometry
from geoplay.atlas.tracing import circle, rectangle

SHAPES = (ipyleaflet.Circle, ipyleaflet.Polyline, ipyleaflet.GeoJSON)
FRAME_STYLE = {"color": "#6f3cb8", "weight": 2, "fillOpacity": 0.3}
FRAME_POINT_STYLE = {"radius": 5}
_PATH_STYLE = {
    "stroke": "stroke",
    "color": "color",
    "weight": "weight",
    "opacity": "opacity",
    "fill": "fill",
    "fill_color": "fillColor",
    "fill_opacity": "fillOpacity",
    "dash_array": "dashArray",
    "line_cap": "lineCap",
    "line_join": "lineJoin",
}
_STEPS_ACROSS_A_FRAME = 100


@dataclass(frozen=True)
class Figure:
    geometry: Geometry | None
    style: Mapping[str, Any]
    feature: Mapping[str, Any] = field(default_factory=dict)
    """What a click on it reports. It stays in the kernel, since it may name the place."""


def is_frame(layer: object) -> bool:
    # Whoever has a frame has imported geopandas, and nobody else should pay for that.
    geopandas = sys.modules.get("geopandas")
    return geopandas is not None and isinstance(layer, geopandas.GeoDataFrame | geopandas.GeoSeries)


def figures(layer: Any) -> list[Figure]:
    """The parts of a frame, or of one of `SHAPES`."""
    if is_frame(layer):
        return [Figure(geometry, FRAME_STYLE) for geometry in _in_degrees(layer)]
    if not isinstance(layer, ipyleaflet.GeoJSON):
        style = {
            key: value for name, key in _PATH_STYLE.items() if (value := getattr(layer, name)) is not None
        }
        return [Figure(_geometry(layer), style)]
    features = list(_features(layer.data))
    geometries = [feature.get("geometry") for feature in features]
    if isinstance(layer, ipyleaflet.GeoData):
        geometries = _in_degrees(layer.geo_dataframe)
    return [
        Figure(geometry, _own_style(feature) | layer.style, feature)
        for geometry, feature in zip(geometries, features, strict=True)
    ]


def _own_style(feature: Mapping[str, Any]) -> dict[str, Any]:
    style = (feature.get("properties") or {}).get("style")
    return style if isinstance(style, dict) else {}


def _features(data: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    match data:
        case {"features": features}:
            for feature in features:
                yield from _features(feature)
        case {"type": "Feature"}:
            yield data
        case _ if data:
            yield {"type": "Feature", "geometry": data, "properties": {}}


def _in_degrees(frame: Any) -> list[Geometry | None]:
    shapes = frame.geometry
    if shapes.crs is not None:
        west, south, east, north = shapes.total_bounds if len(shapes) else (0, 0, 0, 0)
        if not shapes.crs.is_geographic and (span := max(east - west, north - south)) > 0:
            # An edge that is straight in the frame's own system is a curve in any other.
            shapes = shapes.segmentize(span / _STEPS_ACROSS_A_FRAME)
        shapes = shapes.to_crs("EPSG:4326")
    elif (shapes.bounds.abs() > 360).any(axis=None):
        raise ValueError(
            "The frame has no coordinate system, and is not in degrees. Give it one with set_crs."
        )
    return [None if shape is None else _as_geojson(shape) for shape in shapes]


def _as_geojson(shape: Any) -> Geometry:
    geometry: Geometry = shape.__geo_interface__
    return {**geometry, "type": "LineString"} if geometry["type"] == "LinearRing" else geometry


def _geometry(layer: Any) -> Geometry | None:
    if isinstance(layer, ipyleaflet.Circle):
        if layer.radius < 0:
            raise ValueError(f"A circle's radius is in metres, and cannot be {layer.radius}.")
        return {"type": "Polygon", "coordinates": circle(*checked(layer.location), layer.radius)}
    if isinstance(layer, ipyleaflet.Rectangle):
        if len(layer.bounds) not in (0, 2):
            raise ValueError("A rectangle's bounds are two corners: ((south, west), (north, east)).")
        corners = [degrees for corner in layer.bounds for degrees in checked(corner)]
        return {"type": "Polygon", "coordinates": [rectangle(*corners)] if corners else []}
    kinds = ["LineString", "MultiLineString"]
    if isinstance(layer, ipyleaflet.Polygon):
        kinds = ["Ring", "Polygon", "MultiPolygon"]
    depth = min(max(_depth(layer.locations) - 2, 0), len(kinds) - 1)
    coordinates = _longitude_first(layer.locations, depth)
    if kinds[depth] == "Ring":
        return {"type": "Polygon", "coordinates": [coordinates]}
    return {"type": kinds[depth], "coordinates": coordinates}


def _depth(nested: Any) -> int:
    is_list = hasattr(nested, "__len__") and not isinstance(nested, str | Mapping)
    return 1 + max(map(_depth, nested[:1]), default=1) if is_list else 0


def _longitude_first(nested: Sequence[Any], depth: int) -> list[Any]:
    return [_longitude_first(part, depth - 1) if depth else checked(part)[::-1] for part in nested]
