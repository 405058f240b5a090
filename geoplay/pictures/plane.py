"""Whether boxes, lines and outlines touch. Plain Python, since a browser has no shapely."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

from geoplay.atlas.drawing import Bounds, Point

Line = tuple[Point, Point]


def bounds_of(points: Iterable[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def boxes_meet(one: Bounds, other: Bounds) -> bool:
    return one[0] <= other[2] and other[0] <= one[2] and one[1] <= other[3] and other[1] <= one[3]


def line_meets_box(line: Line, box: Bounds) -> bool:
    ((x1, y1), (x2, y2)), (left, top, right, bottom) = line, box
    if x1 < left > x2 or x1 > right < x2 or y1 < top > y2 or y1 > bottom < y2:
        return False
    sides = [_side(line, (x, y)) for x in (left, right) for y in (top, bottom)]
    return min(sides) <= 0 <= max(sides)


def lines_meet(one: Line, other: Line) -> bool:
    return (
        _side(one, other[0]) * _side(one, other[1]) <= 0
        and _side(other, one[0]) * _side(other, one[1]) <= 0
        and boxes_meet(bounds_of(one), bounds_of(other))
    )


def _side(line: Line, point: Point) -> float:
    """Its sign tells on which side of the line the point lies."""
    (x1, y1), (x2, y2) = line
    return (x2 - x1) * (point[1] - y1) - (y2 - y1) * (point[0] - x1)


class Outline:
    """Closed rings. One inside another is a hole."""

    def __init__(self, rings: Sequence[Sequence[Point]]) -> None:
        self.rings = rings

    @cached_property
    def bounds(self) -> Bounds:
        return bounds_of(point for ring in self.rings for point in ring)

    def contains(self, box: Bounds) -> bool:
        return self._holds(box[0], box[1]) and not self._passes_through(box)

    def meets(self, box: Bounds) -> bool:
        return boxes_meet(self.bounds, box) and (self._holds(box[0], box[1]) or self._passes_through(box))

    def _holds(self, x: float, y: float) -> bool:
        crossings = sum(
            x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
            for (x1, y1), (x2, y2) in self._rows.get(math.floor(y), ())
            if (y1 > y) != (y2 > y)
        )
        return crossings % 2 == 1

    def _passes_through(self, box: Bounds) -> bool:
        rows = _rows_between(box[1], box[3])
        return any(line_meets_box(edge, box) for row in rows for edge in self._rows.get(row, ()))

    @cached_property
    def _rows(self) -> dict[int, list[Line]]:
        """The edges that reach into each strip one unit high."""
        rows = defaultdict(list)
        for ring in self.rings:
            for start, end in pairwise(ring):
                for row in _rows_between(start[1], end[1]):
                    rows[row].append((start, end))
        return rows


def _rows_between(y1: float, y2: float) -> range:
    return range(math.floor(min(y1, y2)), math.floor(max(y1, y2)) + 1)
