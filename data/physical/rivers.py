"""A river as one line: the shortest way from its source to its mouth along Natural Earth's reaches."""

import heapq
import math
from collections import defaultdict
from functools import cache
from itertools import pairwise
from typing import Any

import shapely
from shapely import LineString

from data.outlines.land import read_layer
from data.tabular import Disagreement

Point = tuple[float, float]

#: Reaches that end this near each other, in degrees, are joined, but only as a last resort.
_WIDEST_GAP = 0.5
_COST_OF_A_GAP = 50
_FARTHEST_END = 1.5


def course(row: dict[str, str]) -> LineString:
    """Natural Earth stops short of estuaries, so `source` and `mouth` may have further points."""
    (*above, first), (last, *below) = positions(row["source"]), positions(row["mouth"])
    source, mouth = _end(row["first_reach"], first), _end(row["last_reach"], last)
    came_from: dict[Point, Point] = {}
    queue = [(0.0, source, source)]
    while queue and mouth not in came_from:
        cost, here, before = heapq.heappop(queue)
        if here not in came_from:
            came_from[here] = before
            for there, step in _network()[here].items():
                heapq.heappush(queue, (cost + step, there, here))
    if mouth not in came_from:
        raise Disagreement(f"No water leads from the source of {row['code']} to its mouth.")
    path = [mouth]
    while path[-1] != source:
        path.append(came_from[path[-1]])
    return LineString([*above, *path[::-1], *below])


def positions(text: str) -> list[Point]:
    """From "LON LAT,LON LAT"."""
    return [(float(lon), float(lat)) for lon, lat in map(str.split, text.split(","))]


def _end(reach: str, position: Point) -> Point:
    named = _reaches()[_reaches()["name"] == reach]
    end = min(_points(named.geometry), key=lambda point: math.dist(point, position))
    if math.dist(end, position) > _FARTHEST_END:
        raise Disagreement(f"The {reach} comes no nearer to {position} than {end}.")
    return end


@cache
def _network() -> dict[Point, dict[Point, float]]:
    steps: dict[Point, dict[Point, float]] = defaultdict(dict)
    lines = [_points(line) for line in _reaches().geometry]
    for line in lines:
        for one, other in pairwise(line):
            steps[one][other] = steps[other][one] = math.dist(one, other)
    tree = shapely.STRtree(_reaches().geometry)
    for end in (end for line in lines for end in (line[0], line[-1])):
        for at in tree.query(shapely.Point(end), "dwithin", _WIDEST_GAP):
            gap, near = min((math.dist(end, point), point) for point in lines[at])
            steps[end][near] = steps[near][end] = steps[end].get(near, gap * _COST_OF_A_GAP)
    return steps


@cache
def _reaches() -> Any:
    layer = read_layer("physical/ne_10m_rivers_lake_centerlines").explode()
    return layer[~layer.is_empty & layer.geometry.notna() & (layer["featurecla"] != "Canal")]


def _points(geometry: Any) -> list[Point]:
    return [(lon, lat) for lon, lat in shapely.get_coordinates(geometry).tolist()]
