"""Between latitude and longitude and a map's drawing, for single points."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from geoplay.atlas.drawing import Bounds, Drawing, Point, Shape
from geoplay.atlas.land import NEUTRAL, Land, to_segment
from geoplay.atlas.projection import Panel

OVERHANG = 40
"""How many degrees past the edge of the world a country's islands may be drawn."""
_THINNED = 0.5
"""In drawing units, about the most by which a thinned outline strays."""
_ISLETS = 2
_BESIDE = 1


@dataclass(frozen=True)
class Spot:
    """Where a point is drawn, in which panel, and by how many degrees its longitude was turned for that."""

    point: Point
    panel: Panel
    turn: int


def checked(location: Sequence[Any]) -> tuple[float, float]:
    """A latitude and a longitude as two floats. Raises ValueError if they cannot be that."""
    try:
        lat, lon = map(float, () if isinstance(location, str) else location)
    except (TypeError, ValueError):
        raise ValueError(
            f"A location is two numbers, latitude and longitude, and not {location!r}."
        ) from None
    if abs(lat) <= 90 and abs(lon) <= 720:
        return lat, lon
    if abs(lat) <= 360 and abs(lon) <= 90:
        raise ValueError(f"There is no latitude {lat:g}. Are latitude and longitude swapped?")
    raise ValueError(f"Latitude {lat:g}, longitude {lon:g} is not on Earth. Give both in degrees.")


def within(point: Point, box: Bounds) -> bool:
    return box[0] <= point[0] <= box[2] and box[1] <= point[1] <= box[3]


def turn_towards(lon: float, middle: float) -> int:
    """The whole turns of the globe, in degrees, that bring a longitude nearest to another."""
    return 360 * round((middle - lon) / 360)


class Locator:
    """Finds points on a drawing that has panels."""

    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.main = drawing.panels[0]
        self.insets = dict(zip(drawing.panels[1:], drawing.frames, strict=True))

    def spot(self, lat: float, lon: float) -> Spot | None:
        """Where a point is drawn, which may be beyond the drawing's bounds. None if an inset covers it."""
        spots = list(self._spots(lat, lon))
        if len(spots) > 1:
            spots = [spot for spot in spots if within(spot.point, self.drawing.bounds)] or spots
        if len(spots) > 1:
            # An island near an inset, or near the edge of the world, is drawn in only one of the two places.
            spots.sort(key=self._how_far_from_land)
        return spots[0] if spots else None

    def location(self, point: Point) -> tuple[float, float] | None:
        """The latitude and longitude that a point of the drawing shows. None beyond the rim of the world."""
        panel = self._panel_at(point)
        match panel.inverse(*point):
            case lon, lat if abs(lon - panel.projection.lon) <= 180 + OVERHANG:
                return round(lat, 7), round(lon + turn_towards(lon, 0), 7)
        return None

    def code_at(self, point: Point) -> str | None:
        """The place that is drawn at a point, allowing for the thinning of its outline.

        Of features it is the smallest, and a line or a point counts from a little way off.
        """
        if self._features:
            return self._feature_at(point)
        specks = (
            (math.dist(point, shape.anchor) / shape.extent, shape.code)
            for shape in self.drawing.shapes
            if shape.code and 0 < shape.extent < _THINNED
        )
        # Little is left of a speck's outline, so it counts as a disc of its area.
        away, code = min(specks, default=(math.inf, None))
        return code if away < math.sqrt(1 / math.pi) else self._land.at(*point, _THINNED) or None

    def _spots(self, lat: float, lon: float) -> Iterator[Spot]:
        for panel in (*self.insets, self.main):
            middle = panel.projection.lon
            turns = [turn_towards(lon, middle)]
            if panel.projection.name == "eqearth" and abs(east := lon + turns[0] - middle) > 180 - OVERHANG:
                turns.append(turns[0] - int(math.copysign(360, east)))
            for turn in turns:
                point = panel.forward(lon + turn, lat)
                if self._panel_at(point) is panel:
                    yield Spot(point, panel, turn)

    def _panel_at(self, point: Point) -> Panel:
        return next((inset for inset, frame in self.insets.items() if within(point, frame)), self.main)

    def _how_far_from_land(self, spot: Spot) -> tuple[bool, ...]:
        close, farther = (self._land.at(*spot.point, reach) for reach in (_THINNED, _ISLETS))
        return close in (None, NEUTRAL), close is None, farther is None

    @cached_property
    def _land(self) -> Land:
        return Land.of(shape for shape in self.drawing.without_surroundings().shapes if not shape.is_feature)

    @cached_property
    def _features(self) -> list[tuple[Shape, Land]]:
        """The smallest first."""
        features = (shape for shape in self.drawing.shapes if shape.is_feature)
        return [(shape, Land.of([shape])) for shape in sorted(features, key=lambda shape: shape.extent)]

    def _feature_at(self, point: Point) -> str | None:
        beside = ((min(_gaps(point, shape), default=math.inf), shape.code) for shape, _ in self._features)
        gap, nearest = min(beside)
        # A river runs on through its lakes, and they are the smaller.
        for shape, area in self._features:
            if (shape.code == nearest and gap <= _BESIDE) or area.at(*point, 0):
                return shape.code
        return None


def _gaps(point: Point, shape: Shape) -> Iterator[float]:
    """How far a point is from a feature's spot, and from each step of its lines."""
    if shape.dot:
        yield math.dist(point, shape.anchor)
    for line in shape.lines:
        yield from (to_segment(*point, *start, *end) for start, end in pairwise(line))
