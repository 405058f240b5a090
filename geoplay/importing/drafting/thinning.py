"""Leaving out the detail that a screen cannot show."""

from collections.abc import Sequence
from typing import Any

import shapely
from shapely import Geometry, MultiPolygon, Polygon

from geoplay.atlas.drawing import Bounds
from geoplay.importing.drafting.coverage import meeting, mend, pieces

_COARSER_OUTSIDE = 6
_SHARE_OF_MAIN_PIECE = 0.08


def drop_specks(
    shapes: Sequence[Geometry], area: float, homes: Sequence[Geometry] = ()
) -> list[MultiPolygon]:
    """The shapes without islands and lakes smaller than `area`.

    A speck stays if it is a fair part of its place, touches another place, or is nearest to one of `homes`.
    """
    owned = [(owner, piece) for owner, shape in enumerate(shapes) for piece in pieces(shape)]
    tree = shapely.STRtree([piece for _, piece in owned])
    wanted = {tree.nearest(home) for home in homes}
    wanted.update(
        at for pair in meeting(tree.geometries) if owned[pair[0]][0] != owned[pair[1]][0] for at in pair
    )
    largest = [max((piece.area for piece in pieces(shape)), default=0) for shape in shapes]
    kept: list[list[Polygon]] = [[] for _ in shapes]
    for index, (owner, piece) in enumerate(owned):
        if piece.area >= min(area, _SHARE_OF_MAIN_PIECE * largest[owner]) or index in wanted:
            holes = [
                ring
                for ring in piece.interiors
                if Polygon(ring).area >= area or len(tree.query(Polygon(ring), predicate="intersects")) > 1
            ]
            kept[owner].append(Polygon(piece.exterior, holes))
    return [MultiPolygon(its_pieces) for its_pieces in kept]


def thin(
    tiles: Sequence[Geometry], bounds: Bounds, tolerance: float, homes: Sequence[Geometry] = ()
) -> list[MultiPolygon]:
    """A coverage simplified as one, so that no gaps open, and more coarsely outside `bounds`."""
    # Shrinking the outside first makes one tolerance go further there.
    shrunk = [_stretch_outside(tile, bounds, 1 / _COARSER_OUTSIDE) for tile in tiles]
    simple = shapely.coverage_simplify(drop_specks(shrunk, 2.5 * tolerance**2, homes), tolerance)
    return [mend(_stretch_outside(tile, bounds, _COARSER_OUTSIDE)) for tile in simple]


def _stretch_outside(shape: Geometry, bounds: Bounds, factor: float) -> Geometry:
    def stretch(points: Any) -> Any:
        nearest_inside = points.clip(bounds[:2], bounds[2:])
        return nearest_inside + (points - nearest_inside) * factor

    return shapely.transform(shape, stretch)
