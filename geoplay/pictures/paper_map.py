"""A drawing at its printed size, and where its numbers go. Lengths are in millimetres, with y down."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import shapely

from geoplay.atlas.drawing import Bounds, Drawing, Point, Shape

#: Type sizes, tried in turn. The last is 7 points.
SIZES = (4.2, 3.4, 2.9, 2.5)
DIGIT_WIDTH = 0.58
#: A place narrower than this is ringed on a blank map, or it would not be seen.
SPECK = 1.2
#: A close-up is this many times larger, and is made for this many places too small for their numbers.
ZOOM, CROWD = 4, 8
LONGEST_LEADER = 40
_DIRECTIONS = 24
_MOST_EVICTIONS = 40
#: What a fault is worth, in millimetres of leader.
_ON_LAND, _CROSSING, _OVER_A_DOT = 10, 14, 10


@dataclass(frozen=True)
class Label:
    number: int
    size: float
    centre: Point
    dot: Point | None = None
    """Where its leader ends, if the number does not fit inside its place."""

    @property
    def bounds(self) -> Bounds:
        x, y = self.centre
        across, up = (len(str(self.number)) * DIGIT_WIDTH * self.size + 0.5) / 2, self.size * 0.47
        return x - across, y - up, x + across, y + up

    @property
    def edge(self) -> Point:
        """Where its leader starts."""
        (x, y), (dot_x, dot_y), (_, _, right, bottom) = self.centre, self.dot or self.centre, self.bounds
        reach = max(abs(dot_x - x) / (right - x), abs(dot_y - y) / (bottom - y), 1)
        return x + (dot_x - x) / reach, y + (dot_y - y) / reach

    @cached_property
    def leader(self) -> shapely.LineString:
        return shapely.LineString([self.edge, self.dot or self.edge])

    def clashes(self, other: "Label") -> bool:
        mine, theirs = self.room(), other.room()
        return bool(
            mine.intersects(theirs) or mine.intersects(other.leader) or theirs.intersects(self.leader)
        )

    def room(self, margin: float = 0) -> shapely.Polygon:
        left, top, right, bottom = self.bounds
        return shapely.box(left - margin, top - margin, right + margin, bottom + margin)


class PaperMap:
    """`codes` are the places in play, in the order of their numbers. `to_number` picks some of them."""

    def __init__(
        self, drawing: Drawing, codes: Sequence[str], width: float, to_number: Iterable[int] | None = None
    ) -> None:
        self._drawing, self._codes = drawing, codes
        self._left, bottom, right, self._top = drawing.bounds
        self._scale = width / (right - self._left)
        self.width, self.height = width, (self._top - bottom) * self._scale
        numbers = {code: number for number, code in enumerate(codes, 1)}
        shapes = [shape for shape in drawing.shapes if _shows(shape, drawing.bounds)]
        self._shapes = {numbers[shape.code]: shape for shape in shapes if shape.code in numbers}
        self._to_number = sorted(self._shapes if to_number is None else to_number)
        self.land = [self._path(shape) for shape in self._shapes.values()]
        self.neutral = [self._path(shape) for shape in shapes if shape.code not in numbers]
        self.frames = [(*self._at((x0, y1)), *self._at((x1, y0))) for x0, y0, x1, y1 in drawing.frames]
        self.windows: list[Bounds] = []
        self.specks = [
            self._at(shape.anchor)
            for shape in self._shapes.values()
            if shape.dot and shape.extent * self._scale < SPECK
        ]

    def close_up(self, width: float, height: float) -> "PaperMap | None":
        """The most crowded corner, enlarged. Its small places are numbered there and no longer here."""
        dots = self._sorted_out(SIZES[-1])[1]
        across, up = width / ZOOM / 2, height / ZOOM / 2

        def around(centre: Point) -> list[int]:
            x, y = centre
            return [n for n, (a, b) in dots.items() if abs(a - x) < across * 0.9 and abs(b - y) < up * 0.9]

        nudges = (-0.4, 0, 0.4)
        centres = [(x + i * across, y + j * up) for x, y in dots.values() for i in nudges for j in nudges]
        crowd = max(map(around, centres), key=len, default=[])
        if len(crowd) < CROWD:
            return None
        xs, ys = zip(*(dots[number] for number in crowd), strict=True)
        x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        self.windows.append((x - across, y - up, x + across, y + up))
        self._to_number = [number for number in self._to_number if number not in crowd]
        x, y = self._left + x / self._scale, self._top - y / self._scale
        across, up = across / self._scale, up / self._scale
        part = replace(self._drawing, bounds=(x - across, y - up, x + across, y + up))
        return PaperMap(part, self._codes, width, crowd)

    @cached_property
    def labels(self) -> list[Label] | None:
        """A label for every place, none touching another. None if there is no such way."""
        count = len(self._codes)
        for size in SIZES[(count > 25) + (count > 60) + (count > 150) :]:
            if (labels := self._labels(size)) is not None:
                return labels
        return None

    def letter_spot(self, window: Bounds | None = None) -> Point:
        """The corner of a window, or of the whole, that is farthest from any number."""
        left, top, right, bottom = window or (0, 0, self.width, self.height)
        corners = [
            (round(x, 2), round(y, 2)) for y in (top + 2.4, bottom - 2.4) for x in (left + 2, right - 2)
        ]
        taken = [point for label in self.labels or () for point in (label.centre, label.dot) if point]
        return max(corners, key=lambda corner: min([7, *(math.dist(corner, point) for point in taken)]))

    @cached_property
    def _outlines(self) -> dict[int, shapely.Geometry]:
        return {number: self._outline(shape) for number, shape in self._shapes.items()}

    def _sorted_out(self, size: float) -> tuple[list[Label], dict[int, Point]]:
        """The labels that fit inside their places, and a point in each of the other places."""
        anchors = {number: self._at(self._shapes[number].anchor) for number in self._to_number}
        inside = {number: _inside(number, size, at, self._outlines[number]) for number, at in anchors.items()}
        dots = {number: anchors[number] for number, label in inside.items() if not label}
        return [label for label in inside.values() if label], dots

    def _labels(self, size: float) -> list[Label] | None:
        placed, dots = self._sorted_out(size)
        land = shapely.STRtree(shapely.get_parts(list(self._outlines.values())))
        # The most hemmed-in choose first.
        crowd = {
            n: sum(1 / (1 + math.dist(dot, other)) for other in dots.values()) for n, dot in dots.items()
        }
        order = sorted(dots, key=lambda number: -crowd[number])
        led: dict[int, Label] = {}
        waiting, evictions = deque(order), 0
        while waiting:
            number = waiting.popleft()
            label = self._led(number, size, dots, [*placed, *led.values()], land)
            if label is None:
                # It is walled in by earlier choices, so it takes its spot and those in the way choose again.
                label, evictions = self._led(number, size, dots, placed, land), evictions + 1
                if label is None or evictions > _MOST_EVICTIONS:
                    return None
                waiting += [led.pop(n).number for n, other in list(led.items()) if label.clashes(other)]
            led[number] = label
        # Each chooses again, now that it can see all the others.
        for number in order:
            before = led.pop(number)
            led[number] = self._led(number, size, dots, [*placed, *led.values()], land) or before
        return [*placed, *led.values()]

    def _led(
        self, number: int, size: float, dots: dict[int, Point], placed: list[Label], land: shapely.STRtree
    ) -> Label | None:
        """The best spot for a number on a leader: near, at sea, and crossing nothing."""
        dot = dots[number]
        rooms = shapely.STRtree([label.room() for label in placed])
        leaders = shapely.STRtree([each.leader for each in placed if each.dot])
        others = shapely.STRtree([shapely.Point(each) for n, each in dots.items() if n != number])
        best, least = None, math.inf
        for length, label in self._spots(number, size, dot):
            if length >= least:
                break
            room = label.room(0.6)
            if any(len(tree.query(room, "intersects")) for tree in (rooms, others, leaders)):
                continue
            leader = label.leader
            if len(rooms.query(leader, "intersects")):
                continue
            cost = (
                length
                + _ON_LAND * bool(len(land.query(label.room(), "intersects")))
                + _CROSSING * len(leaders.query(leader, "intersects"))
                + _OVER_A_DOT * len(others.query(leader, "dwithin", 0.6))
            )
            if cost < least:
                best, least = label, cost
        return best

    def _spots(self, number: int, size: float, dot: Point) -> Iterator[tuple[float, Label]]:
        """Those on the page, by the length of their leaders."""
        _, _, across, up = Label(number, size, (0, 0)).bounds
        length = 2.0
        while length < LONGEST_LEADER:
            for turn in range(_DIRECTIONS):
                angle = 2 * math.pi * turn / _DIRECTIONS
                dx, dy = math.cos(angle), math.sin(angle)
                reach = length + 1 / max(abs(dx) / across, abs(dy) / up)
                x, y = dot[0] + dx * reach, dot[1] + dy * reach
                if across < x < self.width - across and up < y < self.height - up:
                    yield length, Label(number, size, (x, y), dot)
            length += 1 + length / 10

    def _at(self, point: Point) -> Point:
        return round((point[0] - self._left) * self._scale, 2), round((self._top - point[1]) * self._scale, 2)

    def _path(self, shape: Shape) -> str:
        rings = ([self._at(point) for point in ring[:-1]] for polygon in shape.polygons for ring in polygon)
        return "".join("M" + " ".join(f"{x:g} {y:g}" for x, y in ring) + "Z" for ring in rings)

    def _outline(self, shape: Shape) -> shapely.Geometry:
        pieces = [[list(map(self._at, ring)) for ring in polygon] for polygon in shape.polygons]
        return shapely.make_valid(shapely.MultiPolygon([(outer, holes) for outer, *holes in pieces]))


def _shows(shape: Shape, bounds: Bounds) -> bool:
    xs, ys = zip(shape.anchor, *(point for polygon in shape.polygons for point in polygon[0]), strict=True)
    return bool(shapely.box(min(xs), min(ys), max(xs), max(ys)).intersects(shapely.box(*bounds)))


def _inside(number: int, size: float, anchor: Point, outline: shapely.Geometry) -> Label | None:
    """The number within its place, a little smaller or off centre if need be."""
    shapely.prepare(outline)
    steps = sorted(((x / 2, y / 2) for x in range(-4, 5) for y in range(-4, 5)), key=lambda s: math.hypot(*s))
    for each in dict.fromkeys([size, max(size * 0.85, SIZES[-1])]):
        for dx, dy in steps:
            label = Label(number, each, (anchor[0] + dx, anchor[1] + dy))
            if outline.contains(label.room()):
                return label
    return None
