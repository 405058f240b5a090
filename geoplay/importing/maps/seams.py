"""Closing the seams of outlines that do not quite meet, and finding who borders whom.

Distances are shares of a place's width, so that the same rules hold for a continent and a playground.
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import shapely

from geoplay.importing.drafting.coverage import mend
from geoplay.importing.maps.globe import Coordinates, Shapes

_ROUNDING = 2e-4
_NARROWEST_GAP = 0.002
_WIDEST_GAP = 0.05
_WIDEST_SNAP = 0.2
_LONGEST_STUB = 0.25
_SAMPLED_PLACES = 150
_SAMPLES_EACH = 24


@dataclass(frozen=True)
class Seams:
    tiles: Shapes
    borders: list[tuple[int, int]]
    """Pairs of positions in `tiles`."""
    mended: bool


def close_seams(shapes: Shapes) -> Seams:
    """Where two shapes overlap, the smaller keeps the land. One that is wholly hidden comes back empty."""
    widths = np.sqrt(shapely.area(shapes))
    slop = _sloppiness(shapes, widths)
    gap = min(max(_NARROWEST_GAP, 1.5 * slop), _WIDEST_GAP)
    typical = float(np.quantile(widths, 0.25))
    # Snapping closes most slivers at once, which is far quicker than handing each to a neighbour.
    snap = max(1e-6 * typical, min(1.5 * slop * typical, _WIDEST_SNAP * widths.min()))
    order = np.argsort(widths, kind="stable")
    cleaned = shapely.coverage_clean(
        shapes[order], gap_width=gap * typical, snapping_distance=snap, merge_strategy="min_index"
    )
    tiles = np.array([mend(shape) for shape in cleaned[np.argsort(order)]], dtype=object)
    moved = abs(shapely.area(tiles) - widths**2) / widths**2
    # Mending leaves a stub of border where sloppy corners meet.
    stubs = np.clip(np.maximum(8 * slop, 3 * moved), _ROUNDING, _LONGEST_STUB)
    touching = {
        (one, other)
        for (one, other), length in _shared_lengths(tiles, shapes, gap * widths).items()
        if length > max(stubs[one], stubs[other]) * min(widths[one], widths[other])
    }
    bridged = _across_gaps(shapes, widths, gap, touching)
    return Seams(tiles, sorted(touching | bridged), bool(bridged or (moved > _ROUNDING).any()))


def _sloppiness(shapes: Shapes, widths: Coordinates) -> float:
    """How far apart two outlines run where they are meant to be one."""
    sampled = np.repeat(np.arange(0, len(shapes), 1 + len(shapes) // _SAMPLED_PLACES), _SAMPLES_EACH)
    outlines = shapely.boundary(shapes)
    along = (np.arange(len(sampled)) % _SAMPLES_EACH + 0.37) / _SAMPLES_EACH
    points = shapely.line_interpolate_point(outlines[sampled], along, normalized=True)
    point, other = shapely.STRtree(outlines).query(points, "dwithin", _WIDEST_GAP * widths[sampled])
    point, other = point[other != sampled[point]], other[other != sampled[point]]
    apart = np.full(len(points), np.inf)
    np.minimum.at(apart, point, shapely.distance(points[point], outlines[other]) / widths[sampled[point]])
    near = apart[np.isfinite(apart)]
    # Islands come close here and there. Neighbours do so for much of their length.
    return float(np.quantile(near, 0.8)) if len(near) > len(points) / 6 else 0


def _shared_lengths(tiles: Shapes, given: Shapes, reach: Coordinates) -> dict[tuple[int, int], float]:
    """Only edges near both shapes as they were given count: a filled gap can stretch a place a long way."""
    parts, tile_of_part = shapely.get_parts(tiles, return_index=True)
    rings, part_of_ring = shapely.get_rings(parts, return_index=True)
    points, ring = shapely.get_coordinates(rings, return_index=True)
    is_edge = ring[1:] == ring[:-1]
    corners = points[:, 0] + 1j * points[:, 1]
    ends = np.sort(np.column_stack([corners[:-1], corners[1:]])[is_edge], axis=1)
    order = np.lexsort(ends.T)
    ends, owners = ends[order], tile_of_part[part_of_ring[ring[1:][is_edge]]][order]
    twins = np.flatnonzero((ends[1:] == ends[:-1]).all(axis=1) & (owners[1:] != owners[:-1]))
    middles = ends[twins].mean(axis=1)
    points = shapely.points(middles.real, middles.imag)
    shapely.prepare(given)
    for side in (0, 1):
        owner = owners[twins + side]
        is_near = shapely.dwithin(given[owner], points, reach[owner])
        twins, points = twins[is_near], points[is_near]
    lengths: dict[tuple[int, int], float] = defaultdict(float)
    edges = zip(owners[twins].tolist(), owners[twins + 1].tolist(), strict=True)
    for pair, length in zip(edges, abs(ends[twins, 0] - ends[twins, 1]).tolist(), strict=True):
        lengths[pair] += length
    return lengths


def _across_gaps(
    shapes: Shapes, widths: Coordinates, gap: float, touching: set[tuple[int, int]]
) -> set[tuple[int, int]]:
    reach = gap * widths
    rough = shapely.simplify(shapes, _NARROWEST_GAP / 4 * widths)
    found = set()
    for small, large in shapely.STRtree(rough).query(rough, "dwithin", reach).T.tolist():
        pair = min(small, large), max(small, large)
        is_open = (widths[small], small) < (widths[large], large) and pair not in touching
        if is_open and _run_side_by_side(rough[small], rough[large], reach[small]):
            found.add(pair)
    return found


def _run_side_by_side(one: shapely.Geometry, other: shapely.Geometry, reach: float) -> bool:
    """Doubling the reach doubles the length that is near a corner, but adds little to a border."""
    shared_box = one.envelope.buffer(3 * reach).envelope & other.envelope.buffer(3 * reach).envelope
    edge, other_edge = (shapely.clip_by_rect(shape.boundary, *shared_box.bounds) for shape in (one, other))
    near, farther = (
        edge.intersection(other_edge.buffer(far, quad_segs=2)).length for far in (reach, 2 * reach)
    )
    return bool(2 * near - farther > 3 * reach)
