"""Which places share a stretch of border."""

from collections.abc import Mapping

import shapely
from shapely import Geometry


def find_borders(land: Mapping[str, Geometry], gap: float = 0) -> list[tuple[str, str]]:
    """The sorted pairs of codes whose land meets along a line. Meeting at a point is not enough.

    `gap` forgives sloppy outlines: land that close counts as meeting, if it stays close for longer than
    it would at a corner.
    """
    codes = sorted(land)
    shapes = [land[code] for code in codes]
    if not shapes:
        return []
    near = shapely.STRtree(shapes).query(shapes, predicate="dwithin", distance=gap)
    return sorted(
        (codes[a], codes[b]) for a, b in near.T if a < b and _share_a_line(shapes[a], shapes[b], gap)
    )


def _share_a_line(one: Geometry, other: Geometry, gap: float) -> bool:
    if gap:
        return bool(one.boundary.intersection(other.buffer(gap, quad_segs=2)).length > 6 * gap)
    # In this DE-9IM matrix, cell 0 is the overlap of the interiors and cell 4 that of the outlines.
    matrix = one.relate(other)
    return bool(matrix[0] == "2" or matrix[4] == "1")
