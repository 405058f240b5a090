"""Rivers, ranges, seas and points, drawn over the land of another drawing."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property, reduce

import numpy as np
import shapely
from shapely import Geometry, LineString, MultiLineString, MultiPolygon, Polygon

from geoplay.atlas.drawing import Drawing, Point, Shape
from geoplay.atlas.locating import Locator
from geoplay.atlas.projection import EARTH_RADIUS_M, Panel
from geoplay.atlas.tracing import trace
from geoplay.importing.drafting.coverage import mend, merge, pieces, snap
from geoplay.importing.drafting.dots import place_dots
from geoplay.importing.drafting.draft import anchor_in, area_shape, is_tiny, rounded_point
from geoplay.importing.drafting.thinning import drop_specks

_ENDS_AT_THE_COAST = ("range", "plateau", "desert", "plain", "basin", "forest", "peninsula", "island")
_DECIMALS = 2
_POINT = 0.01
#: A line is as large as the strip round it that a finger would hit.
_LINE_WIDTH = 3
_DOT_BELOW = 2.5
_DOT_SPACING = 2
_MOST_DOTS_TO_MOVE = 150
#: How far beyond the framing a feature runs on.
_REACH = 250
_HAIRLINE = 0.02
_ROOM_FOR_A_NUMBER = 5
_SHARES_ALONG_A_LINE = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.9)


def overlay(
    base: Drawing, features: Mapping[str, Geometry], kinds: Mapping[str, str], tolerance: float = 0.2
) -> tuple[Shape, ...]:
    """The shapes of `features`, which are in longitude and latitude, for `base.with_features`.

    Both mappings are by code. A feature is drawn as its polygons and its lines, or else as its first point.
    Raises ValueError if one has no part within the base's bounds.
    """
    tracer = Tracer(base, tolerance)
    shapes = {code: tracer.shape(code, features[code], kinds[code]) for code in sorted(features)}
    if lost := [code for code, shape in shapes.items() if shape is None]:
        raise ValueError(f"These features are not in view: {', '.join(lost)}.")
    return arranged([shape for shape in shapes.values() if shape], base)


def arranged(shapes: list[Shape], base: Drawing) -> tuple[Shape, ...]:
    """From top to bottom, with dots that would hide each other moved apart."""
    homes = {shape.code: shape.anchor for shape in shapes if shape.code and shape.dot}
    points = shapely.points(list(homes.values())) if homes else []
    one, other = shapely.STRtree(points).query(shapely.buffer(points, 2 * _DOT_SPACING)).tolist()
    codes = list(homes)
    crowded = {codes[a]: homes[codes[a]] for a, b in zip(one, other, strict=True) if a != b}
    if 0 < len(crowded) <= _MOST_DOTS_TO_MOVE:
        specks = {code: shapely.Point(home).buffer(_POINT, quad_segs=1) for code, home in crowded.items()}
        homes |= place_dots(crowded, specks, base.bounds, _DOT_SPACING)
    moved = (replace(shape, dot=homes.get(shape.code or "")) for shape in _anchored_clear(shapes, base))
    return tuple(sorted(moved, key=lambda shape: (-shape.anchor[1], shape.anchor[0])))


def _anchored_clear(shapes: list[Shape], base: Drawing) -> Iterator[Shape]:
    """A name or a number at a feature's anchor must not seem to be that of a smaller feature there."""
    bodies = [_body(shape) for shape in shapes]
    tree, view = shapely.STRtree(bodies), shapely.box(*base.bounds)
    for shape, body in zip(shapes, bodies, strict=True):
        if shape.polygons and not shape.dot:
            spot = shapely.Point(shape.anchor).buffer(min(shape.extent / 6, _ROOM_FOR_A_NUMBER))
            smaller = [bodies[at] for at in tree.query(body) if shapes[at].extent < shape.extent]
            if any(map(spot.intersects, smaller)) and (clear := pieces((body & view) - merge(smaller))):
                shape = replace(shape, anchor=anchor_in(max(clear, key=lambda piece: piece.area)))
        elif shape.lines and not shape.dot:
            others = [bodies[at] for at in tree.query(body) if _is_slight(shapes[at], beside=shape)]
            course = max(parts(MultiLineString(shape.lines) & view), key=lambda line: line.length)
            spots = (course.interpolate(share, normalized=True) for share in _SHARES_ALONG_A_LINE)
            clear_spots = (at for at in spots if not shapely.dwithin(others, at, _LINE_WIDTH).any())
            shape = replace(shape, anchor=next(map(rounded_point, clear_spots), shape.anchor))
        yield shape


def _is_slight(shape: Shape, beside: Shape) -> bool:
    return shape is not beside and (not shape.polygons or shape.extent < beside.extent)


def _body(shape: Shape) -> MultiPolygon:
    thin = shapely.Point(shape.anchor) if shape.dot else MultiLineString(shape.lines)
    return merge([*areas_of(shape), thin.buffer(_POINT if shape.dot else _LINE_WIDTH / 2, quad_segs=1)])


def areas_of(shape: Shape) -> list[MultiPolygon]:
    return [mend(Polygon(outer, holes)) for outer, *holes in shape.polygons]


def feature_shape(code: str, kind: str, flat: Geometry, view: Polygon, tolerance: float) -> Shape | None:
    """A geometry in drawing units as a shape, anchored within `view`. None if no part of it is there."""
    area = merge(pieces(flat))
    lines = MultiLineString([part for part in parts(flat) if isinstance(part, LineString)])
    if not lines.is_empty:
        lines = shapely.line_merge(lines).simplify(tolerance)
    courses = tuple(
        tuple(rounded_point(point) for point in shapely.points(line.coords)) for line in parts(lines)
    )
    if not area.is_empty:
        thinned = drop_specks([area], 2.5 * tolerance**2)[0].simplify(tolerance)
        [drawn] = snap([thinned], _DECIMALS)
        if seen := pieces(drawn & view):
            main = max(seen, key=lambda piece: piece.area)
            shape = replace(area_shape(code, drawn, main), lines=courses, kind=kind)
            return replace(shape, dot=shape.anchor) if is_tiny(main, _DOT_BELOW) else shape
    if (shown := lines & view).length:
        middle = max(parts(shown), key=lambda line: line.length).interpolate(0.5, normalized=True)
        anchor, extent = rounded_point(middle), round(math.sqrt(shown.length * _LINE_WIDTH), _DECIMALS)
        dot = anchor if shown.length < _DOT_BELOW else None
        return Shape(code, (), anchor, max(extent, _POINT), dot, courses, kind)
    for part in parts(flat):
        if view.intersects(point := part.point_on_surface()):
            return Shape(code, (), rounded_point(point), _POINT, rounded_point(point), kind=kind)
    return None


def parts(geometry: Geometry) -> Iterator[Geometry]:
    """Each point, line and polygon."""
    if hasattr(geometry, "geoms"):
        for member in geometry.geoms:
            yield from parts(member)
    elif not geometry.is_empty:
        yield geometry


def unbroken(part: Geometry) -> Geometry:
    """A line in degrees runs on across the 180th meridian, and does not leap back round the world."""
    if not isinstance(part, LineString):
        return part
    lons, lats = shapely.get_coordinates(part).T
    leaps = np.diff(lons)
    # A single step from one side of the world to the other, as along the equator, is meant.
    is_meant = len(leaps) == 1 and abs(leaps[0]) > 359.99
    return part if is_meant else LineString(np.column_stack([np.unwrap(lons, period=360), lats]))


def degrees_in_a_unit(panel: Panel) -> float:
    return math.degrees(1 / (panel.scale * EARTH_RADIUS_M))


class Tracer:
    """The move from degrees to a drawing, insets and the edge of the world included."""

    def __init__(self, base: Drawing, tolerance: float) -> None:
        self._base, self._tolerance = base, tolerance
        self._locator = Locator(base)
        self._view = shapely.box(*base.bounds)
        self.surround = self._view.buffer(_REACH).envelope
        self._unseen_degrees = tolerance / 4 * min(map(degrees_in_a_unit, base.panels))

    def shape(self, code: str, geometry: Geometry, kind: str) -> Shape | None:
        flat = self.flat(geometry)
        area = merge(piece for piece in flat if isinstance(piece, Polygon))
        if len(area.geoms) > 1:
            # What was cut at the 180th meridian is joined again.
            area = mend(area.buffer(_HAIRLINE, join_style="mitre").buffer(-_HAIRLINE, join_style="mitre"))
        if kind in _ENDS_AT_THE_COAST and (dry := mend(area & self._land)).area > area.area / 2:
            area = dry
        whole = shapely.GeometryCollection([area, *(part for part in flat if not isinstance(part, Polygon))])
        return feature_shape(code, kind, whole, self._view, self._tolerance)

    def flat(self, geometry: Geometry) -> list[Geometry]:
        """Its points, lines and polygons in drawing units, as far as a screen could show them."""
        return [piece for part in parts(geometry) for piece in self._flat(part)]

    def _flat(self, part: Geometry) -> list[Geometry]:
        if isinstance(part, shapely.Point):
            spot = self._locator.spot(part.y, part.x)
            return [shapely.Point(spot.point)] if spot else []
        # An edge of over 180 degrees would be taken to go the other way round.
        part = unbroken(part).simplify(self._unseen_degrees).segmentize(10)
        if isinstance(part, LineString):
            lines = trace(self._locator, [_path(part)], filled=False).lines
            return [seen for line in lines for seen in parts(LineString(line) & self.surround)]
        outlines = [_path(ring)[:-1] for ring in (part.exterior, *part.interiors)]
        rings = [mend(Polygon(ring)) for ring in trace(self._locator, outlines, filled=True).rings]
        return list(pieces(reduce(shapely.symmetric_difference, rings, MultiPolygon()) & self.surround))

    @cached_property
    def _land(self) -> MultiPolygon:
        return merge(area for shape in self._base.shapes for area in areas_of(shape))


def _path(line: Geometry) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(line).tolist()]
