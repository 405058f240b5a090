"""Lines and areas in longitude and latitude, traced onto a map's drawing.

An edge is straight in longitude and latitude, and takes the short way across the 180th meridian.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import asin, atan2, ceil, copysign, cos, degrees, dist, pi, radians, sin, sqrt, tau

from geoplay.atlas.clipping import Path, between, bounds_of, covers, line_inside, line_outside, ring_inside
from geoplay.atlas.drawing import Bounds, Point
from geoplay.atlas.locating import OVERHANG, Locator, turn_towards
from geoplay.atlas.projection import EARTH_RADIUS_M, Panel

_BEYOND_ANY_SCREEN = (-1000, -1000, 1000, 1000)
_MOST_SAG = 0.03
"""How far, in drawing units, a straight step may stray from the curve that it stands for."""
_STEP_DEGREES = (0.05, 1)
_FAR_SIDE_DEGREES = 25
_STEPS_IN_A_CIRCLE = 120
_SAMPLES = 8


@dataclass
class Trace:
    """A shape in drawing units. Cutting an area gives it edges that are not its own, so it has both parts."""

    lines: list[Path] = field(default_factory=list)
    rings: list[Path] = field(default_factory=list)
    """To be filled by the even-odd rule, and not stroked."""

    def shows_in(self, box: Bounds) -> bool:
        if any(line_inside(line, box) for line in self.lines):
            return True
        return any(ring_inside(ring, box) for ring in self.rings)


def trace(locator: Locator, paths: Sequence[Path], *, filled: bool) -> Trace:
    """One line, or if it is `filled`, an outer ring and its holes."""
    traced = Trace()
    lines = [_unwrapped([*path, path[0]] if filled else path) for path in paths if len(path) > 1]
    if not lines:
        return traced
    for panel in _panels(locator, lines[0]):
        frame = locator.insets.get(panel)
        covering = [] if frame else list(locator.insets.values())
        side = _side(locator, panel, lines[0])
        for line in lines:
            parts = [
                seen
                for part, window in _windows(line, panel, side)
                for cut in line_inside(part, window)
                for seen in line_inside(_projected(cut, panel), frame or _BEYOND_ANY_SCREEN)
            ]
            for box in covering:
                parts = [seen for part in parts for seen in line_outside(part, box)]
            traced.lines += parts
            for part, window in _windows(_closed(line), panel, side) if filled else ():
                ring = ring_inside(_projected(ring_inside(part, window), panel), frame or _BEYOND_ANY_SCREEN)
                # What lies under an inset is filled twice, and so not at all.
                traced.rings += filter(None, [ring, *(ring_inside(ring, box) for box in covering)])
    return traced


def circle(lat: float, lon: float, metres: float) -> list[Path]:
    """The rings of all that lies within this distance of a point, over the ground."""
    reach = metres / EARTH_RADIUS_M
    if reach > pi / 2:
        world = rectangle(-90, lon, 90, lon + 360)
        return [world, *(circle(-lat, lon + 180, (pi - reach) * EARTH_RADIUS_M) if reach < pi else [])]
    up, out = sin(radians(lat)), cos(radians(lat))
    ring = []
    for step in range(_STEPS_IN_A_CIRCLE):
        bearing = tau * step / _STEPS_IN_A_CIRCLE
        north, east = sin(reach) * cos(bearing), sin(reach) * sin(bearing)
        height = max(-1, min(1, up * cos(reach) + out * north))
        ring.append((lon + degrees(atan2(east, out * cos(reach) - up * north)), degrees(asin(height))))
    return [ring]


def rectangle(south: float, west: float, north: float, east: float) -> Path:
    """A ring that runs eastwards from `west`, however far that is."""
    if west - east > 180:
        east += 360
    lons = [west + (east - west) * step / 4 for step in range(5)]
    return [*((lon, south) for lon in lons), *((lon, north) for lon in reversed(lons))]


def _unwrapped(path: Path) -> Path:
    points, turn = [path[0]], 0
    for (last, _), (lon, lat) in pairwise(path):
        # An edge from one side of the world to the other, as along the equator, is meant.
        if abs(abs(lon - last) - 360) > 1e-3:
            turn += turn_towards(lon, last)
        points.append((lon + turn, lat))
    return points


def _closed(ring: Path) -> Path:
    """A ring that goes round the globe encloses the nearer pole."""
    if abs(ring[0][0] - ring[-1][0]) < 180:
        return ring
    area = sum((lat + next_lat) * abs(next_lon - lon) for (lon, lat), (next_lon, next_lat) in pairwise(ring))
    pole = copysign(90, area)
    return [*ring, (ring[-1][0], pole), (ring[0][0], pole), ring[0]]


def _panels(locator: Locator, path: Path) -> Sequence[Panel]:
    """A shape that fits in an inset is drawn once, where its land is. Any other, wherever it shows."""
    for panel, frame in locator.insets.items():
        turn = turn_towards(path[0][0], panel.projection.lon)
        if covers(frame, bounds_of(panel.forward(lon + turn, lat) for lon, lat in path)):
            homes = {spot.panel for lon, lat in _sample(path) if (spot := locator.spot(lat, lon))}
            return list(homes) if len(homes) == 1 else locator.drawing.panels
    return locator.drawing.panels


def _sample(path: Path) -> Path:
    return [*path[:: ceil(len(path) / _SAMPLES)], path[-1]]


def _windows(path: Path, panel: Panel, side: float | None) -> Iterator[tuple[Path, Bounds]]:
    """Boxes of longitude and latitude that hold all that a panel shows, with the path turned into each."""
    west, _, east, _ = bounds_of(path)
    lon, lat = panel.projection.lon, panel.projection.lat
    if side is not None:
        yield _turned(path, turn_towards((west + east) / 2, side)), (side - 360, -90, side + 360, 90)
        return
    boxes: list[Bounds] = [(lon - 180, -90, lon + 180, 90)]
    if panel.projection.name == "laea":
        # The point opposite the centre is the whole rim of the picture, and would turn a ring inside out.
        gap = _FAR_SIDE_DEGREES
        near = (gap - 90 if lat > 90 - gap else -90), (90 - gap if lat < gap - 90 else 90)
        far = (gap - lat, 90) if lat >= 0 else (-90, -gap - lat)
        boxes = [
            (lon - 180 + gap, near[0], lon + 180 - gap, near[1]),
            (lon + 180 - gap, far[0], lon + 180 + gap, far[1]),
        ]
    for box in boxes:
        for turn in range(360 * ceil((box[0] - east) / 360), ceil(box[2] - west), 360):
            yield _turned(path, turn), box


def _side(locator: Locator, panel: Panel, outline: Path) -> float | None:
    """On a map of the world, the longitude at which a shape stays whole, if all its land is drawn there."""
    if panel.projection.name != "eqearth":
        return None
    west, _, east, _ = bounds_of(outline)
    turns = {spot.turn for lon, lat in _sample(outline) if (spot := locator.spot(lat, lon))}
    if len(turns) != 1 or east - west > 180:
        return None
    turn = turns.pop()
    reach = max(abs(lon + turn - panel.projection.lon) for lon in (west, east))
    return (west + east) / 2 + turn if reach <= 180 + OVERHANG else None


def _turned(path: Path, turn: int) -> Path:
    return [(lon + turn, lat) for lon, lat in path]


def _projected(path: Path, panel: Panel) -> Path:
    least, most = _STEP_DEGREES
    step = min(max(degrees(sqrt(8 * _MOST_SAG / (panel.scale * EARTH_RADIUS_M))), least), most)
    points: list[Point] = list(path[:1])
    for start, end in pairwise(path):
        steps = ceil(dist(start, end) / step)
        points += [between(start, end, at / steps) for at in range(1, steps + 1)]
    return [panel.forward(lon, max(-90, min(90, lat))) for lon, lat in points]
