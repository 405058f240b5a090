"""Where the ring of each tiny place goes."""

import math
from collections.abc import Iterator, Mapping

import numpy as np
import shapely
from shapely import Geometry

from geoplay.atlas.drawing import Bounds, Point
from geoplay.atlas.land import to_segment

# Costs are in ring radii of distance from home.
_COST_OF_DRY_LAND = 0.6
_COST_OF_HIDING_A_PLACE = 11
_COST_OF_CROSSING = 2.5
_COST_OF_CLASHING = 1000
_REACHES = (1.2, 1.5, 1.8, 2.2, 2.6, 3, 3.5, 4, 4.6, 5.3, 6, 7, 8)
_DIRECTIONS = 24
_ROUNDS = 4


def place_dots(
    homes: Mapping[str, Point], land: Mapping[str, Geometry], bounds: Bounds, spacing: float
) -> dict[str, Point]:
    """A dot for each home: as near as can be, `spacing` from the others, and hiding little `land`."""
    radius = spacing / 2
    ground = _Ground(land, radius)
    options = {
        code: ground.options(code, home, list(_spots(home, radius, bounds))) for code, home in homes.items()
    }
    dots: dict[str, Point] = {}
    # The first round is greedy. In later ones each dot moves if it can do better among the rest.
    for _ in range(_ROUNDS):
        for code in sorted(homes, key=lambda code: (land[code].area, code)):
            home = homes[code]
            others = [
                (homes[other], dots.get(other))
                for other in homes
                if other != code and math.dist(home, homes[other]) < spacing * (_REACHES[-1] + 1)
            ]
            best = (math.inf, home)
            for cost, spot in options[code]:
                if cost >= best[0]:
                    break
                best = min(best, (cost + _crowding(home, spot, others, spacing), spot))
            dots[code] = best[1]
    return dots


def _spots(home: Point, radius: float, bounds: Bounds) -> Iterator[Point]:
    yield home
    xmin, ymin, xmax, ymax = bounds
    for reach in _REACHES:
        for step in range(_DIRECTIONS):
            angle = math.tau * step / _DIRECTIONS
            x, y = home[0] + reach * radius * math.cos(angle), home[1] + reach * radius * math.sin(angle)
            if xmin + radius <= x <= xmax - radius and ymin + radius <= y <= ymax - radius:
                yield round(x, 2), round(y, 2)


class _Ground:
    """The land that a ring would cover."""

    def __init__(self, land: Mapping[str, Geometry], radius: float) -> None:
        self._codes = list(land)
        self._tree = shapely.STRtree(list(land.values()))
        self._radius = radius

    def options(self, code: str, home: Point, spots: list[Point]) -> list[tuple[float, Point]]:
        """Each spot with its cost, the cheapest first."""
        rings = shapely.buffer(shapely.points(spots), self._radius, quad_segs=3)
        costs = np.array([math.dist(home, spot) for spot in spots]) / self._radius
        reach = shapely.Point(home).buffer(self._radius * (_REACHES[-1] + 1)).envelope
        others = [index for index in sorted(self._tree.query(reach)) if self._codes[index] != code]
        wholes = self._tree.geometries[others]
        parts = shapely.intersection(wholes, reach)
        part, ring = shapely.STRtree(rings).query(parts, predicate="intersects")
        hidden = shapely.area(shapely.intersection(parts[part], rings[ring]))
        dry, hiding = _COST_OF_DRY_LAND * hidden, _COST_OF_HIDING_A_PLACE * hidden
        np.add.at(costs, ring, dry / shapely.area(rings)[ring] + hiding / shapely.area(wholes)[part])
        return sorted(zip(costs.tolist(), spots, strict=True))


def _crowding(home: Point, spot: Point, others: list[tuple[Point, Point | None]], spacing: float) -> float:
    cost = 0.0
    for other_home, other_dot in others:
        if other_dot is None:
            continue
        if (apart := math.dist(spot, other_dot)) < spacing:
            cost += _COST_OF_CLASHING * (2 - apart / spacing)
            continue
        cost += _COST_OF_CROSSING * (
            (_parts(home, spot, other_home, other_dot) and _parts(other_home, other_dot, home, spot))
            + (to_segment(*other_dot, *home, *spot) < spacing / 2)
            + (to_segment(*spot, *other_home, *other_dot) < spacing / 2)
        )
    return cost


# This runs some 100,000 times for a crowded map, where shapely's objects would take seconds to make.
def _parts(start: Point, end: Point, one: Point, other: Point) -> bool:
    """Whether the line through `start` and `end` runs between the two points."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    first, second = (dx * (y - start[1]) - dy * (x - start[0]) for x, y in (one, other))
    return first * second < 0
