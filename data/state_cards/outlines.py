"""Each state's shape on its own, north up, small enough to put on a card."""

from itertools import pairwise

import shapely
from pyproj import Transformer
from shapely import Geometry

from data.outlines import land
from geoplay.importing.drafting.coverage import pieces

_SIZE = 400
_LONGEST_PATH = 2200
_SMALLEST_ISLAND = 5


def outlines() -> dict[str, str]:
    return {code: _svg(_fitted(_upright(shape))) for code, shape in land.states().items()}


def _upright(shape: Geometry) -> Geometry:
    """Projected about the middle of its largest piece, which keeps the Aleutians beside Alaska."""
    west, south, east, north = max(pieces(shape), key=lambda piece: piece.area).bounds
    centre = f"+lon_0={(west + east) / 2:.2f} +lat_0={(south + north) / 2:.2f}"
    projection = Transformer.from_pipeline(f"+proj=laea {centre} +ellps=WGS84")
    return shapely.transform(shape, projection.transform, interleaved=False)


def _fitted(shape: Geometry) -> Geometry:
    """Scaled to the picture, y downwards, less the specks that would only widen the frame."""
    islands = [piece for piece in pieces(_scaled(shape)) if piece.area >= _SMALLEST_ISLAND]
    return _scaled(shapely.transform(shapely.MultiPolygon(islands), lambda points: points * (1, -1)))


def _scaled(shape: Geometry) -> Geometry:
    left, low, right, high = shape.bounds
    scale = _SIZE / max(right - left, high - low)
    return shapely.transform(shape, lambda points: (points - (left, low)) * scale)


def _svg(shape: Geometry) -> str:
    tolerance = 0.6
    while len(path := "".join(_ring(piece.simplify(tolerance)) for piece in pieces(shape))) > _LONGEST_PATH:
        tolerance += 0.1
    _, _, width, height = map(round, shape.bounds)
    return (
        f'<svg viewBox="0 0 {width} {height}" aria-hidden="true"><path fill="currentColor" d="{path}"/></svg>'
    )


def _ring(piece: shapely.Polygon) -> str:
    points = [(round(x), round(y)) for x, y in piece.exterior.coords[:-1]]
    steps = " ".join(f"{x - x0} {y - y0}" for (x0, y0), (x, y) in pairwise(points) if (x, y) != (x0, y0))
    return f"M{points[0][0]} {points[0][1]}l{steps}z".replace(" -", "-")
