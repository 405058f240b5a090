"""The steps from projected polygons to a `Drawing`."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import TYPE_CHECKING

import shapely
from shapely import Geometry, MultiPolygon, Polygon

from geoplay.atlas.drawing import HALF_SPAN, Bounds, Drawing, Point, Shape
from geoplay.atlas.projection import Panel
from geoplay.importing.drafting.coverage import mend, merge, pieces, snap, tile
from geoplay.importing.drafting.dots import place_dots
from geoplay.importing.drafting.thinning import thin

if TYPE_CHECKING:
    from geopandas import GeoDataFrame

_DECIMALS = 2
_GRID = 10**-_DECIMALS
_MARGIN = 0.02
_WIDEST_WINDOW = 2.2
_TALLEST_WINDOW = 9 / 16
_SPARE = 1.25
_COARSENINGS = (1, 1.5, 2.2, 3.3, 5, 8, 16, 32)


@dataclass(frozen=True)
class Style:
    """Lengths in drawing units, of which the longer side of a map has 340."""

    tolerance: float = 0.25
    """The size of the smallest detail that is kept."""
    dot_below: float = 4
    """A place narrower than this gets a dot."""
    dot_spacing: float = 6.4
    most_dots: int | None = None
    """Only this many of the smallest places get one."""
    most_points: float = math.inf
    """Detail is given up until the outlines have no more points than this, or none is left to give."""


def draft(
    land: "GeoDataFrame",
    *,
    view: Bounds | None = None,
    frames: Sequence[Bounds] = (),
    panels: Sequence[Panel] = (),
    homes: Mapping[str, Point] = MappingProxyType({}),
    style: Style | None = None,
) -> Drawing:
    """Draw projected `land`. Its column `code` names each row's place, and is empty for neutral land.

    A place may have several rows, and outlines may be invalid or overlap. `view` is what to frame, by default
    every place. `frames` are boxes round insets. `homes` picks the main piece of a place whose largest piece
    is not the one to point at. `panels` say how the globe lies on the main part and in each frame.
    All four are in the coordinates of `land`.
    """
    style = style or Style()
    neutral, places = _gather(land)
    plane = _Plane(view or tuple(shapely.total_bounds(list(places.values()))))
    home_points = {code: plane.move(shapely.Point(home)) for code, home in homes.items()}

    shapes = [mend(mend(plane.move(shape)) & plane.surround) for shape in (neutral, *places.values())]
    if lost := [code for code, shape in zip(places, shapes[1:], strict=True) if shape.is_empty]:
        raise ValueError(f"These places have no land in view: {', '.join(lost)}.")
    tiles = tile(shapes, _GRID / 100)
    for coarser in _COARSENINGS:
        tiles = thin(tiles, plane.bounds, style.tolerance * coarser, list(home_points.values()))
        if shapely.get_num_coordinates(tiles).sum() <= style.most_points:
            break
    neutral, *tiles = _restore_vanished(snap(tiles, _DECIMALS), shapes)
    drawn = dict(zip(places, tiles, strict=True))

    mains = {code: _main_piece(shape, home_points.get(code)) for code, shape in drawn.items()}
    plain = {code: area_shape(code, drawn[code], mains[code]) for code in drawn}
    tiny = {code: plain[code].anchor for code in drawn if is_tiny(mains[code], style.dot_below)}
    smallest = sorted(tiny, key=lambda code: mains[code].area)[: style.most_dots]
    tiny = {code: anchor for code, anchor in tiny.items() if code in smallest}
    dots = place_dots(tiny, drawn, plane.bounds, style.dot_spacing)
    in_play = sorted(
        (replace(shape, dot=dots.get(code)) for code, shape in plain.items()),
        key=lambda shape: (-shape.anchor[1], shape.anchor[0]),
    )
    backdrop = [] if neutral.is_empty else [area_shape(None, neutral, _main_piece(neutral, None))]
    boxes = tuple(_rounded(plane.move(shapely.box(*frame)).bounds) for frame in frames)
    return Drawing(plane.bounds, (*backdrop, *in_play), boxes, tuple(map(plane.move_panel, panels)))


class _Plane:
    """The move from projected coordinates to drawing units."""

    def __init__(self, view: Bounds) -> None:
        xmin, ymin, xmax, ymax = view
        margin = _MARGIN * max(xmax - xmin, ymax - ymin)
        width, height = xmax - xmin + 2 * margin, ymax - ymin + 2 * margin
        self._centre = ((xmin + xmax) / 2, (ymin + ymax) / 2)
        self._scale = 2 * HALF_SPAN / max(width, height)
        x, y = width * self._scale / 2, height * self._scale / 2
        self.bounds = _rounded((-x, -y, x, y))
        far_x, far_y = _SPARE * max(x, y * _WIDEST_WINDOW), _SPARE * max(y, x / _TALLEST_WINDOW)
        self.surround = shapely.box(-far_x, -far_y, far_x, far_y)

    def move(self, shape: Geometry) -> Geometry:
        return shapely.transform(shape, lambda xy: (xy - self._centre) * self._scale)

    def move_panel(self, panel: Panel) -> Panel:
        return panel.moved(self._scale, *(-middle * self._scale for middle in self._centre))


def _gather(land: "GeoDataFrame") -> tuple[MultiPolygon, dict[str, MultiPolygon]]:
    if land.crs is not None and land.crs.is_geographic:
        raise ValueError("Project the polygons first: these are in degrees of longitude and latitude.")
    rows: dict[str, list[Geometry]] = {}
    for code, shape in zip(land["code"].fillna(""), land.geometry, strict=True):
        rows.setdefault(str(code), []).append(MultiPolygon() if shape is None else mend(shape))
    neutral = merge(rows.pop("", []))
    places = {code: merge(rows[code]) for code in sorted(rows)}
    if not places:
        raise ValueError("There is no place to draw: every row's code is empty.")
    if empty := [code for code, shape in places.items() if shape.is_empty]:
        raise ValueError(f"These places have no polygon: {', '.join(empty)}.")
    return neutral, places


def _restore_vanished(tiles: list[MultiPolygon], originals: Sequence[Geometry]) -> list[MultiPolygon]:
    """Give a tiny square to each place that was rounded away, such as Vatican City."""
    squares: list[Polygon] = []
    # A square may cover another speck, which then needs one of its own.
    while vanished := [index for index, shape in enumerate(tiles) if index and shape.is_empty]:
        for index in vanished:
            x, y = rounded_point(_main_piece(originals[index], None).point_on_surface())
            while shapely.dwithin(squares, shapely.Point(x, y), 2.9 * _GRID).any():
                x += _GRID
            squares.append(square := shapely.box(x - _GRID, y - _GRID, x + _GRID, y + _GRID))
            for under in shapely.intersects(tiles, square).nonzero()[0]:
                tiles[under] = tiles[under].difference(square)
            tiles[index] = square
        tiles = snap(tiles, _DECIMALS)
    return tiles if squares else snap(tiles, _DECIMALS)


def _main_piece(shape: Geometry, home: Geometry | None) -> Polygon:
    return min(pieces(shape), key=lambda piece: piece.distance(home) if home else -piece.area)


def is_tiny(piece: Polygon, width: float) -> bool:
    if not width:
        return False
    thickness = 2 * shapely.maximum_inscribed_circle(piece).length
    return bool(math.sqrt(piece.area) < width or thickness < 0.55 * width)


def area_shape(code: str | None, land: MultiPolygon, main: Polygon) -> Shape:
    polygons = tuple(
        tuple(tuple(ring.coords) for ring in (piece.exterior, *piece.interiors))
        for piece in pieces(shapely.orient_polygons(land.normalize()))
    )
    return Shape(code, polygons, anchor_in(main), max(_GRID, round(math.sqrt(main.area), _DECIMALS)))


def anchor_in(piece: Polygon) -> Point:
    """The centre of gravity if that is deep inside, or else the point farthest from the edge."""
    radius = shapely.maximum_inscribed_circle(piece)
    centre = piece.centroid
    if not (piece.contains(centre) and piece.boundary.distance(centre) > 0.7 * radius.length):
        centre = shapely.get_point(radius, 0)
    rounded = rounded_point(centre)
    return rounded if piece.contains(shapely.Point(rounded)) else rounded_point(centre, _DECIMALS + 2)


def rounded_point(point: shapely.Point, decimals: int = _DECIMALS) -> Point:
    return round(point.x, decimals) + 0.0, round(point.y, decimals) + 0.0


def _rounded(bounds: Bounds) -> Bounds:
    xmin, ymin, xmax, ymax = (round(float(edge), _DECIMALS) for edge in bounds)
    return xmin, ymin, xmax, ymax
