"""The world's land round a drawing that says where on Earth it lies."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np
import shapely
from shapely import Geometry, MultiPolygon, Polygon
from shapely.affinity import translate

from geoplay.atlas.drawing import GROUND, SURROUNDINGS, Bounds, Drawing, Shape
from geoplay.atlas.land import COAST_KM, KM_IN_A_DEGREE, NEUTRAL, STEPS_IN_A_DEGREE
from geoplay.atlas.maps import load_map
from geoplay.atlas.projection import Panel
from geoplay.atlas.shipped import read_json
from geoplay.importing.drafting.coverage import mend, merge, pieces, snap
from geoplay.importing.drafting.draft import area_shape
from geoplay.importing.drafting.overlay import Tracer, areas_of, degrees_in_a_unit
from geoplay.importing.drafting.thinning import thin

_TOLERANCE = 0.35
_SAMPLES = 13
#: In steps of the finest detail, within the framing and beyond it.
_NARROWEST_ISLAND = (3, 12)
#: The shipped coast may be this many km out, which on a map of a town would flood its streets.
_COAST_ERROR_KM = 3
_LEAST_KM_IN_A_UNIT = 0.06
#: On a closer map, a territory's rough outline would stick out from under its own districts.
_KM_FOR_TERRITORIES = 3
#: A piece of a country that is mostly in play is only the difference between two drawings of it.
_SHARE_IN_PLAY = 0.8


def on_land(drawing: Drawing) -> Drawing:
    """Features get the countries under them, and areas with borders get those around them."""
    if not drawing.panels:
        return drawing
    km_in_a_unit = degrees_in_a_unit(drawing.panels[0]) * KM_IN_A_DEGREE
    tracer = Tracer(drawing, _TOLERANCE)
    if km_in_a_unit < _LEAST_KM_IN_A_UNIT:
        land = [tracer.surround] if _is_ashore(drawing.panels[0]) else []
    else:
        flat = [merge(tracer.flat(country)) for country in _countries_near(drawing, tracer.surround.bounds)]
        land = _as_tiles([country for country in flat if not country.is_empty], drawing.bounds)
    if not drawing.has_features:
        land = _around(land, drawing, max(2 * _TOLERANCE, min(_COAST_ERROR_KM / km_in_a_unit, 4)))
    kind = GROUND if drawing.has_features else SURROUNDINGS
    shapes = (_shape(country, kind) for country in snap(land, 2) if not country.is_empty)
    return replace(drawing, shapes=(*shapes, *drawing.shapes))


def _as_tiles(countries: list[MultiPolygon], bounds: Bounds) -> list[Geometry]:
    """Each was simplified by itself, which opened gaps along the borders."""
    if not countries:
        return []
    closed = shapely.coverage_clean(countries, gap_width=2 * _TOLERANCE, snapping_distance=_TOLERANCE / 10)
    return list(thin([mend(tile) for tile in closed if not tile.is_empty], bounds, _TOLERANCE))


def _shape(country: MultiPolygon, kind: str) -> Shape:
    return replace(area_shape(None, country, max(country.geoms, key=lambda piece: piece.area)), kind=kind)


def _around(land: list[Geometry], drawing: Drawing, error: float) -> list[Geometry]:
    """The land less the fringes that would stick out from under the drawing's own coast."""
    drawn = [area.simplify(_TOLERANCE) for shape in drawing.shapes for area in areas_of(shape)]
    own = merge(drawn)
    near = own.simplify(error / 4).buffer(2 * error, quad_segs=2)
    kept = []
    for country in land:
        left = [piece for piece in pieces(country) if not _is_in_play(piece, own, near)]
        rest = pieces(mend(MultiPolygon(left)) - own)
        fringes = merge(piece for piece in rest if near.covers(piece) and piece.buffer(-error).is_empty)
        kept.append(MultiPolygon(left) - fringes.buffer(0.01, quad_segs=1))
    return kept


def _is_in_play(piece: Polygon, own: Geometry, near: Geometry) -> bool:
    return bool(near.covers(piece) and (piece & own).area > _SHARE_IN_PLAY * piece.area)


def _is_ashore(panel: Panel) -> bool:
    lon, lat = panel.inverse(0, 0) or (0, 0)
    middle = shapely.Point((lon + 180) % 360 - 180, lat)
    return bool(shapely.dwithin(_rings()[1], middle, COAST_KM / KM_IN_A_DEGREE).any())


def _countries_near(drawing: Drawing, surround: Bounds) -> list[Geometry]:
    """In degrees, and no finer than the drawing shows."""
    windows = _windows(drawing, surround)
    unseen = _TOLERANCE / 2 * min(map(degrees_in_a_unit, drawing.panels))
    codes, rings = _rings()
    if drawing.has_features or degrees_in_a_unit(drawing.panels[0]) * KM_IN_A_DEGREE > _KM_FOR_TERRITORIES:
        codes, rings = np.append(codes, [NEUTRAL] * len(_territories())), np.append(rings, _territories())
    boxes, widths = shapely.envelope(rings), np.sqrt(shapely.area(rings)) / unseen
    is_framed = shapely.intersects(boxes, _windows(drawing, drawing.bounds))
    near = shapely.intersects(boxes, windows) & (widths > np.where(is_framed, *_NARROWEST_ISLAND))
    codes, rings = codes[near], shapely.simplify(rings[near], unseen)
    return [mend(mend(_with_holes(rings[codes == code])) & windows) for code in sorted(set(codes))]


def _windows(drawing: Drawing, main: Bounds) -> MultiPolygon:
    return merge(
        translate(shapely.box(*_window(panel, box)), turn)
        for panel, box in zip(drawing.panels, (main, *drawing.frames), strict=True)
        for turn in (-360, 0, 360)
    )


def _window(panel: Panel, box: Bounds) -> Bounds:
    """Longitudes and latitudes that hold all that a box of the drawing shows."""
    xs, ys = (np.linspace(box[axis], box[axis + 2], _SAMPLES) for axis in (0, 1))
    seen = [panel.inverse(x, y) for x, y in product(xs, ys)]
    lons, lats = np.array([location or (np.nan, np.nan) for location in seen]).T
    if not np.ptp(lons) < 180:
        return -180, -90, 180, 90
    margin = max(np.ptp(lons), np.ptp(lats)) / _SAMPLES
    return lons.min() - margin, lats.min() - margin, lons.max() + margin, lats.max() + margin


def _with_holes(rings: np.typing.NDArray[np.object_]) -> MultiPolygon:
    outer, inner = shapely.STRtree(rings).query(rings, predicate="contains")
    outer, inner = outer[outer != inner], inner[outer != inner]
    return MultiPolygon(
        [
            Polygon(ring.exterior, [hole.exterior for hole in rings[inner[outer == at]]])
            for at, ring in enumerate(rings)
            if at not in inner
        ]
    )


@cache
def _territories() -> list[Polygon]:
    """Greenland, Antarctica and the like, which only the drawing of the world has, and roughly."""
    world = load_map("world").drawing
    outlines = (outer for shape in world.shapes if not shape.code for outer, *_ in shape.polygons)
    rings = ([at for point in outline if (at := world.panels[0].inverse(*point))] for outline in outlines)
    lands = (piece for ring in rings if len(ring) > 3 for piece in pieces(mend(Polygon(ring))))
    turned = (translate(land, turn) for land in lands for turn in (-360, 0, 360))
    cut = (piece for land in turned for piece in pieces(land & shapely.box(-180, -90, 180, 90)))
    detailed = shapely.STRtree(_rings()[1])
    return [land for land in cut if not len(detailed.query(land.point_on_surface(), predicate="intersects"))]


@cache
def _rings() -> tuple[np.typing.NDArray[np.str_], np.typing.NDArray[np.object_]]:
    """Each ring of the detailed world that `place_at` goes by, as a polygon, and whose it is."""

    def read() -> Iterator[tuple[str, Polygon]]:
        for code, rings in read_json("land/world.json").items():
            for steps in rings:
                yield code, Polygon(np.reshape(steps, (-1, 2)).cumsum(axis=0) / STEPS_IN_A_DEGREE)

    codes, polygons = zip(*read(), strict=True)
    return np.array(codes), np.array(polygons, dtype=object)
