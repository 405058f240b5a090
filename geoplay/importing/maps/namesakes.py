"""Words that tell places of one name apart, where no column has any."""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely

from geoplay.atlas.frames import countries, states
from geoplay.importing.maps.globe import Coordinates, Shapes

_COMPASS = ("east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east")
# The shipped outlines are rough, so a place on a border seems to reach a little way over it.
_SHARE_IN_ITS_HOME = 0.8


class Whereabouts:
    """`shapes` are a layer's rows, and `landmarks` are the rows whose names are their own."""

    def __init__(self, shapes: Shapes, landmarks: dict[int, str], *, in_degrees: bool) -> None:
        self._shapes = shapes
        self._tree = shapely.STRtree(shapes[list(landmarks)])
        self._landmarks = list(landmarks.values())
        self._in_degrees = in_degrees

    def homes(self, places: Sequence[Sequence[int]]) -> list[str]:
        """The state of each, or else the country of each. Blank where that is unsure, or tells none apart."""
        for names, tree in self._atlas if self._in_degrees else ():
            homes = [_home(self._shapes[list(rows)], names, tree) for rows in places]
            if len(set(homes) - {""}) > 1:
                return homes
        return [""] * len(places)

    def bearings(self, places: Sequence[Sequence[int]]) -> list[str]:
        """By the compass if that is enough, or else by the nearest landmark."""
        centres = shapely.centroid([max(self._shapes[list(rows)], key=shapely.area) for rows in places])
        points = shapely.get_coordinates(centres)
        ways = [_compass(points - points.mean(axis=0))]
        if self._landmarks:
            nearest = self._tree.nearest(centres)
            names = [self._landmarks[at] for at in nearest]
            sides = _compass(
                points - shapely.get_coordinates(shapely.centroid(self._tree.geometries[nearest]))
            )
            ways.append([f"near {name}" for name in names])
            ways.append([f"{side} of {name}" for side, name in zip(sides, names, strict=True)])
        return max(ways, key=lambda remarks: len(set(remarks)))

    @cached_property
    def _atlas(self) -> list[tuple[list[str], shapely.STRtree]]:
        return [(list(frame["name"]), shapely.STRtree(frame.geometry)) for frame in (states(), countries())]


def _home(shapes: Shapes, names: Sequence[str], tree: shapely.STRtree) -> str:
    box = shapely.envelope(shape := max(shapes, key=shapely.area))
    if not len(near := tree.query(box, predicate="intersects")):
        return ""
    shared = shapely.area(shapely.intersection(tree.geometries[near], shape))
    # Measured against the place itself too, or a town in Ontario that grazes Michigan would be in Michigan.
    is_clear = shared.max() > max(_SHARE_IN_ITS_HOME * shared.sum(), (1 - _SHARE_IN_ITS_HOME) * shape.area)
    return names[near[shared.argmax()]] if is_clear else ""


def _compass(steps: Coordinates) -> list[str]:
    turns = np.arctan2(steps[:, 1], steps[:, 0]) / math.tau
    return [_COMPASS[round(turn * 8) % 8] for turn in turns.tolist()]
