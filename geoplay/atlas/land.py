"""Whose land a point is on, or is nearest to."""

import math
from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise

from geoplay.atlas.catalogue import FIRST_REGIONS
from geoplay.atlas.drawing import GROUND, Shape
from geoplay.atlas.shipped import read_json

DETAILED = ("world", "usa", *FIRST_REGIONS)
"""The maps whose outlines are shipped in more detail than is drawn."""
NEUTRAL = ""
STEPS_IN_A_DEGREE = 1000
KM_IN_A_DEGREE = 111.2
# Harbours, spits and islets are missing from the outlines, and towns stand on them.
COAST_KM = 8


class _Ring:
    def __init__(self, code: str, xs: Iterable[float], ys: Iterable[float]) -> None:
        self.code, self.xs, self.ys = code, array("d", xs), array("d", ys)
        self.left, self.right = min(self.xs, default=math.inf), max(self.xs, default=-math.inf)
        self.bottom, self.top = min(self.ys, default=math.inf), max(self.ys, default=-math.inf)

    def edges(self) -> Iterator[tuple[tuple[float, float], tuple[float, float]]]:
        return pairwise(zip(self.xs, self.ys, strict=True))

    def holds(self, x: float, y: float) -> bool:
        crossings = sum(
            x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
            for (x1, y1), (x2, y2) in self.edges()
            if (y1 > y) != (y2 > y)
        )
        return crossings % 2 == 1

    def distance(self, x: float, y: float, reach: float, squeeze: float) -> float:
        """Edges that are beyond `reach` may be passed over."""
        least, low, high = math.inf, y - reach, y + reach
        for (x1, y1), (x2, y2) in self.edges():
            if (y1 >= low or y2 >= low) and (y1 <= high or y2 <= high):
                least = min(least, to_segment(0, y, (x1 - x) * squeeze, y1, (x2 - x) * squeeze, y2))
        return least


def to_segment(x: float, y: float, x1: float, y1: float, x2: float, y2: float) -> float:
    dx, dy = x2 - x1, y2 - y1
    along = min(max(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy or 1), 0), 1)
    return math.dist((x, y), (x1 + along * dx, y1 + along * dy))


class Land:
    """Closed rings, each with a place's code or `NEUTRAL`. One inside another of the same code is a hole."""

    def __init__(self, rings: Iterable[tuple[str, Iterable[float], Iterable[float]]]) -> None:
        self._rings = [_Ring(*ring) for ring in rings]

    @classmethod
    def of(cls, shapes: Iterable[Shape]) -> "Land":
        return cls(
            (
                shape.code or (GROUND if shape.kind == GROUND else NEUTRAL),
                (x for x, _ in ring),
                (y for _, y in ring),
            )
            for shape in shapes
            for polygon in shape.polygons
            for ring in polygon
        )

    def at(self, x: float, y: float, reach: float, squeeze: float = 1) -> str | None:
        """The code of the land under a point, or else of the nearest within `reach`.

        A step along x is `squeeze` times as long as one along y.
        """
        across = reach / squeeze
        near = [
            ring
            for ring in self._rings
            if ring.left - across <= x <= ring.right + across and ring.bottom - reach <= y <= ring.top + reach
        ]
        around = [ring.code for ring in near if ring.holds(x, y)]
        if holders := [code for code in around if around.count(code) % 2]:
            return max(holders)
        distances = ((ring.distance(x, y, reach, squeeze), ring.code) for ring in near)
        distance, code = min(distances, default=(math.inf, None))
        return code if distance <= reach else None


def shipped_land_at(name: str, lat: float, lon: float) -> str | None:
    """The code of the land at a point, by the detailed outlines of the shipped map of this name."""
    lon = (lon + 180) % 360 - 180
    reach = COAST_KM / KM_IN_A_DEGREE * STEPS_IN_A_DEGREE
    squeeze = max(math.cos(math.radians(lat)), 1e-6)
    return _shipped(name).at(lon * STEPS_IN_A_DEGREE, lat * STEPS_IN_A_DEGREE, reach, squeeze)


@cache
def _shipped(name: str) -> Land:
    """A ring is stored as its first longitude and latitude, then the steps to each of the others."""
    rings: dict[str, Sequence[Sequence[int]]] = read_json(f"land/{name}.json")
    return Land(
        (code, accumulate(steps[::2]), accumulate(steps[1::2])) for code in rings for steps in rings[code]
    )
