"""Cutting lines and rings to a box."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from math import inf

from geoplay.atlas.drawing import Bounds, Point

Path = Sequence[Point]


def bounds_of(points: Iterable[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def overlap(one: tuple[float, ...], other: Bounds) -> bool:
    return one[0] <= other[2] and other[0] <= one[2] and one[1] <= other[3] and other[1] <= one[3]


def covers(box: Bounds, other: Bounds) -> bool:
    return box[0] <= other[0] and box[1] <= other[1] and other[2] <= box[2] and other[3] <= box[3]


def ring_inside(ring: Path, box: Bounds) -> Path:
    """What a closed ring encloses of the box, as one closed ring, or none (Sutherland and Hodgman)."""
    if not ring or not overlap(extent := bounds_of(ring), box):
        return []
    if covers(box, extent):
        return ring
    for side, edge in enumerate(box):
        axis, inward = side % 2, 1 if side < 2 else -1
        kept = []
        for start, end in pairwise(ring):
            here, there = ((point[axis] - edge) * inward for point in (start, end))
            if here >= 0:
                kept.append(start)
            if here * there < 0:
                kept.append(between(start, end, here / (here - there)))
        ring = kept + kept[:1]
    area = sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise(ring))
    return ring if abs(area) > 1e-9 else []


def line_inside(line: Path, box: Bounds) -> list[Path]:
    if not overlap(extent := bounds_of(line), box):
        return []
    return [line] if covers(box, extent) else _runs(line, box, inside=True)


def line_outside(line: Path, box: Bounds) -> list[Path]:
    return _runs(line, box, inside=False) if overlap(bounds_of(line), box) else [line]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _runs(line: Path, box: Bounds, *, inside: bool) -> list[Path]:
    steps = (step for start, end in pairwise(line) for step in _steps(start, end, box))
    runs = (list(run) for is_inside, run in groupby(steps, lambda step: step[0]) if is_inside == inside)
    return [[run[0][1], *(end for _, _, end in run)] for run in runs]


def _steps(start: Point, end: Point, box: Bounds) -> Iterator[tuple[bool, Point, Point]]:
    """A segment in up to three parts, each with whether it is in the box (Liang and Barsky)."""
    enters, leaves = 0.0, 1.0
    for axis in (0, 1):
        length, low, high = end[axis] - start[axis], box[axis] - start[axis], box[axis + 2] - start[axis]
        if length:
            first, last = sorted((low / length, high / length))
            enters, leaves = max(enters, first), min(leaves, last)
        elif low > 0 or high < 0:
            enters = inf
    if enters >= leaves:
        yield False, start, end
        return
    for is_inside, first, last in ((False, 0, enters), (True, enters, leaves), (False, leaves, 1)):
        if first < last:
            yield is_inside, between(start, end, first), between(start, end, last)
