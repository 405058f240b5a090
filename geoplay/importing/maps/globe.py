"""From any coordinate system to longitude and latitude, and on to a flat sheet that keeps areas true."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import CRS, Transformer
from pyproj.exceptions import ProjError

from geoplay.atlas.maps import MapError
from geoplay.atlas.projection import Projection
from geoplay.importing.drafting.coverage import mend, merge, pieces
from geoplay.importing.maps.notes import noted
from geoplay.text import tr

Coordinates = NDArray[np.float64]
Shapes = NDArray[Any]
"""An array of shapely geometries."""

_NAMES_A_FILE = re.compile(r"PARAMETERFILE|\b(init|file|model|\w*grids)\s*=(?!\s*@null[\s\"])", re.IGNORECASE)
_LONGEST_EDGE_DEGREES = 0.25
_MOST_ADDED_POINTS = 300_000
# Wider than this, an azimuthal projection bends its rim out of recognition.
_WIDEST_AZIMUTHAL = 200
_TALLEST_AZIMUTHAL = 120


def stated_crs(text: str) -> CRS | None:
    """The coordinate system that a file states, or None if it is not one that is known."""
    if _NAMES_A_FILE.search(text):
        raise MapError(tr("The file’s coordinate system refers to another file. Export the layer in WGS 84."))
    try:
        return CRS(text) if text else None
    except ProjError:
        return None


def to_degrees(shapes: Shapes, crs: CRS | None, notes: list[str]) -> Shapes | None:
    """The shapes in longitude and latitude, or None if there is no telling where on Earth they lie."""
    west, south, east, north = shapely.total_bounds(shapes)
    like_degrees = west >= -360.01 and east <= 360.01 and south >= -90.01 and north <= 90.01
    if crs is None or not (crs.is_projected or (crs.is_geographic and like_degrees)):
        notes.append(noted(lambda: _assumed(like_degrees=like_degrees)))
        return shapes if like_degrees else None
    try:
        degrees = _transformed(shapes, Transformer.from_crs(crs, "EPSG:4326", always_xy=True))
        if np.isfinite(shapely.get_coordinates(degrees)).all():
            return degrees
    except ProjError:
        pass
    cause = tr("The outlines do not fit the coordinate system “{name}”.", name=crs.name)
    raise MapError(f"{cause} Give the right one as crs=.")


def _assumed(*, like_degrees: bool) -> str:
    if like_degrees:
        return tr(
            "The file gives no usable coordinate system. Its figures were taken as longitude and latitude."
        )
    return tr(
        "The file gives no usable coordinate system. Its figures were taken as metres, so areas may be wrong."
    )


def unwrapped(shapes: Shapes) -> Shapes:
    """The shapes with no ring that leaps across the 180th meridian."""
    west, _, east, _ = shapely.bounds(shapes).T
    whole = shapes.copy()
    for index in np.flatnonzero(east - west > 180):
        whole[index] = shapely.MultiPolygon([_unwrapped(piece) for piece in pieces(shapes[index])])
    return whole


def _unwrapped(piece: shapely.Polygon) -> shapely.Polygon:
    rings: list[Coordinates] = []
    for ring in (piece.exterior, *piece.interiors):
        points = shapely.get_coordinates(ring)
        steps = np.diff(points[:, 0])
        # An edge from one side of the world to the other, as along the foot of Antarctica, is meant.
        leaps = np.where((abs(steps) > 180) & (abs(steps) < 359.999), np.sign(steps), 0)
        points[1:, 0] -= 360 * leaps.cumsum()
        if leaps.sum():
            pole = np.copysign(90, points[:, 1].mean())
            points = np.vstack([points, (points[-1, 0], pole), (points[0, 0], pole)])
        if rings:
            points[:, 0] += 360 * round((rings[0][:, 0].mean() - points[:, 0].mean()) / 360)
        rings.append(points)
    return shapely.Polygon(rings[0], rings[1:])


@dataclass(frozen=True)
class Sheet:
    """Lays shapes flat, in metres. With no projection they are in metres already."""

    projection: Projection | None

    def __call__(self, shapes: Shapes) -> Shapes:
        if self.projection is None:
            return shapes.copy()
        near = np.array([_turned_towards(shape, self.projection.lon) for shape in shapes], dtype=object)
        step = max(_LONGEST_EDGE_DEGREES, shapely.length(near).sum() / _MOST_ADDED_POINTS)
        dense = shapely.transform(shapely.segmentize(near, step), lambda xy: xy.clip((-720, -90), (720, 90)))
        flat = _transformed(dense, Transformer.from_pipeline(self.projection.proj))
        return np.array([mend(shape) for shape in flat], dtype=object)


def projection_for(shapes: Shapes) -> Sheet:
    """An equal-area projection, centred on these shapes."""
    boxes = shapely.bounds(shapely.get_parts(shapes))
    lon, width = _longitudes(boxes[:, 0], boxes[:, 2])
    south, north = boxes[:, 1].min(), boxes[:, 3].max()
    is_polar, lat = south > 45 or north < -45, (south + north) / 2
    if is_polar and width >= _WIDEST_AZIMUTHAL:
        lat = np.copysign(90, north)
    elif not is_polar and (width > _WIDEST_AZIMUTHAL or north - south > _TALLEST_AZIMUTHAL):
        return Sheet(Projection("eqearth", lon, 0))
    return Sheet(Projection("laea", lon, float(lat)))


def _longitudes(wests: Coordinates, easts: Coordinates) -> tuple[float, float]:
    """The middle and the width of the narrowest band of longitudes that holds all these spans."""
    order = np.argsort(wests % 360)
    starts = wests[order] % 360
    ends = starts + (easts - wests)[order]
    reached = np.maximum.accumulate(np.maximum(ends, ends.max() - 360))
    gaps = np.append(starts[1:], starts[0] + 360) - reached
    widest = gaps.argmax()
    if gaps[widest] < 10:
        return 0, 360
    return float(reached[widest] + gaps[widest] / 2) % 360 - 180, float(360 - gaps[widest])


def _turned_towards(shape: shapely.Geometry, lon: float) -> shapely.Geometry:
    """The shape with each piece moved by whole turns of the globe, and joined where it had been cut."""
    west, _, east, _ = shape.bounds
    if shape.is_empty or (lon - 180 <= west and east <= lon + 180):
        return shape
    return merge(
        mend(shapely.transform(piece, np.array([360 * round((lon - piece.centroid.x) / 360), 0]).__add__))
        for piece in pieces(shape)
    )


def _transformed(shapes: Shapes, transformer: Transformer) -> Shapes:
    moved: Shapes = shapely.transform(shapes, transformer.transform, interleaved=False)
    return moved
