"""Polygons as tiles: no overlaps, and the same vertices on both sides of every border."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

import shapely
from shapely import Geometry, MultiPolygon, Polygon
from shapely.errors import GEOSException


def pieces(shape: Geometry) -> list[Polygon]:
    """The polygons in any geometry, without the stray lines and points that cutting leaves."""
    if isinstance(shape, Polygon):
        return [] if shape.is_empty else [shape]
    return [piece for part in getattr(shape, "geoms", ()) for piece in pieces(part)]


def meeting(parts: Sequence[Polygon]) -> list[tuple[int, int]]:
    """The pairs of positions whose polygons touch or overlap."""
    tree = shapely.STRtree(parts)
    one, other = tree.query(tree.geometries)
    points = shapely.get_num_coordinates(tree.geometries)
    # A mainland is indexed once and asked about each islet, which is far quicker than the reverse.
    is_larger = (points[one] > points[other]) | ((points[one] == points[other]) & (one < other))
    one, other = one[is_larger], other[is_larger]
    shapely.prepare(tree.geometries)
    meet = shapely.intersects(tree.geometries[one], tree.geometries[other])
    shapely.destroy_prepared(tree.geometries)
    return list(zip(one[meet].tolist(), other[meet].tolist(), strict=True))


def mend(shape: Geometry) -> MultiPolygon:
    if not shape.is_valid:
        shape = _made_valid(shape)
    return shape if isinstance(shape, MultiPolygon) else MultiPolygon(pieces(shape))


def _made_valid(shape: Geometry) -> Geometry:
    """Piece by piece: one tangled islet must not spoil the rest, which are slow to mend for nothing."""
    parts = [part for piece in pieces(shape) for part in ([piece] if piece.is_valid else _untangled(piece))]
    if (whole := MultiPolygon(parts)).is_valid:
        return whole
    touching = {at for pair in meeting(parts) for at in pair}
    apart = [part for at, part in enumerate(parts) if at not in touching]
    return MultiPolygon([*pieces(shapely.union_all([parts[at] for at in sorted(touching)])), *apart])


def _untangled(piece: Polygon) -> list[Polygon]:
    """The first method keeps land that a ring goes round twice, but now and then it fails."""
    with suppress(GEOSException):
        if (whole := shapely.make_valid(piece, method="structure", keep_collapsed=False)).is_valid:
            return pieces(whole)
    with suppress(GEOSException):
        return pieces(shapely.make_valid(piece, method="linework"))
    return pieces(piece.buffer(0))


def merge(shapes: Iterable[Geometry]) -> MultiPolygon:
    return mend(shapely.union_all(list(shapes)))


def tile(shapes: Sequence[Geometry], grid: float) -> list[MultiPolygon]:
    """The shapes as a valid coverage. Where two overlap, the smaller keeps the land.

    Outlines that need mending are snapped to `grid`, which closes any narrower gap.
    """
    if shapely.coverage_is_valid(shapes):
        return [mend(shape) for shape in shapes]
    lines = shapely.union_all(shapely.boundary(shapes), grid_size=grid)
    faces = shapely.get_parts(shapely.polygonize([lines]))
    inside = shapely.STRtree(shapely.point_on_surface(faces)).query(shapes, predicate="intersects")
    areas = shapely.area(shapes)
    owners = {face: owner for owner, face in sorted(inside.T.tolist(), key=lambda hit: -areas[hit[0]])}
    owned: list[list[Polygon]] = [[] for _ in shapes]
    for face, owner in sorted(owners.items()):
        owned[owner].append(faces[face])
    return [merge(its_faces) for its_faces in owned]


def snap(shapes: Sequence[Geometry], decimals: int) -> list[MultiPolygon]:
    """The shapes with rounded coordinates, still valid. A shape finer than the rounding comes back empty."""
    snapped = shapely.set_precision([mend(shape) for shape in shapes], 10**-decimals)
    # Adding zero turns -0.0 into 0.0.
    return [mend(shapely.transform(shape, lambda xy: xy.round(decimals) + 0.0)) for shape in snapped]
