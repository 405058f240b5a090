"""A drawing at its printed size, and where its labels go. Lengths are in millimetres, with y down."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from geoplay.atlas.drawing import GROUND, SURROUNDINGS, Bounds, Drawing, Point, Shape
from geoplay.atlas.land import to_segment
from geoplay.atlas.locating import within
from geoplay.pictures.canvas import width_of
from geoplay.pictures.plane import Line, Outline, bounds_of, boxes_meet, line_meets_box, lines_meet

#: Type sizes, tried in turn. The last is 7 points.
SIZES = (4.2, 3.4, 2.9, 2.5)
DIGIT_WIDTH = 0.58
#: A place narrower than this is ringed on a blank map, or it would not be seen.
SPECK = 1.2
#: A close-up is this many times larger, and is made for this many places too small for their numbers.
ZOOM, CROWD = 4, 8
LONGEST_LEADER = 40
#: A picture with more names than this on leaders is a thicket. A longer name than this is set in two lines.
MOST_LED_NAMES, LONGEST_LINE = 60, 9
#: The share of a name's width that must lie in its place. As in an atlas, its ends may cross a border.
NAME_INSIDE = 0.6
_DIRECTIONS = 24
_MOST_EVICTIONS = 40
#: What a number on a leader keeps clear around itself, and a leader from another's dot.
_CLEARANCE = 0.6
_NUDGES = sorted(((x / 2, y / 2) for x in range(-4, 5) for y in range(-4, 5)), key=lambda s: math.hypot(*s))
#: What a fault is worth, in millimetres of leader.
_ON_LAND, _CROSSING, _OVER_A_DOT = 10, 14, 10
#: A name that lies on another place would be taken for that one's.
_NAME_ON_LAND = 15


@dataclass(frozen=True)
class Label:
    number: int
    size: float
    centre: Point
    dot: Point | None = None
    """Where its leader ends, if the number does not fit inside its place."""
    name: tuple[str, ...] = ()
    """The lines that are shown in place of the number."""

    @cached_property
    def bounds(self) -> Bounds:
        x, y = self.centre
        width = _width(self.name) if self.name else len(str(self.number)) * DIGIT_WIDTH
        across, up = (width * self.size + 0.5) / 2, self.size * (0.52 * len(self.name) or 0.47)
        return x - across, y - up, x + across, y + up

    @property
    def core(self) -> Bounds:
        """What must lie inside its place, for it to need no leader."""
        left, top, right, bottom = self.bounds
        spare = (right - left) * (1 - NAME_INSIDE) / 2 if self.name else 0
        return left + spare, top, right - spare, bottom

    @property
    def edge(self) -> Point:
        """Where its leader starts."""
        (x, y), (dot_x, dot_y), (_, _, right, bottom) = self.centre, self.dot or self.centre, self.bounds
        reach = max(abs(dot_x - x) / (right - x), abs(dot_y - y) / (bottom - y), 1)
        return x + (dot_x - x) / reach, y + (dot_y - y) / reach

    @cached_property
    def leader(self) -> Line:
        return self.edge, self.dot or self.edge

    def clashes(self, other: "Label") -> bool:
        mine, theirs = self.bounds, other.bounds
        return (
            boxes_meet(mine, theirs)
            or line_meets_box(other.leader, mine)
            or line_meets_box(self.leader, theirs)
        )

    def room(self, margin: float = 0) -> Bounds:
        left, top, right, bottom = self.bounds
        return left - margin, top - margin, right + margin, bottom + margin


@dataclass(frozen=True)
class _Obstacles:
    """What a number on a leader has to mind."""

    numbers: list[Bounds]
    leaders: list[Line]
    dots: list[Point]
    land: list[Outline]

    def inside(self, box: Bounds) -> "_Obstacles":
        return _Obstacles(
            [number for number in self.numbers if boxes_meet(number, box)],
            [leader for leader in self.leaders if line_meets_box(leader, box)],
            [dot for dot in self.dots if within(dot, box)],
            [outline for outline in self.land if boxes_meet(outline.bounds, box)],
        )

    def block(self, label: Label) -> bool:
        room = label.room(_CLEARANCE)
        return (
            any(boxes_meet(number, room) for number in self.numbers)
            or any(within(dot, room) for dot in self.dots)
            or any(line_meets_box(leader, room) for leader in self.leaders)
            or any(line_meets_box(label.leader, number) for number in self.numbers)
        )

    def faults(self, label: Label) -> int:
        start, end = label.leader
        return (
            (_NAME_ON_LAND if label.name else _ON_LAND)
            * any(outline.meets(label.bounds) for outline in self.land)
            + _CROSSING * sum(lines_meet(label.leader, leader) for leader in self.leaders)
            + _OVER_A_DOT * sum(to_segment(*dot, *start, *end) <= _CLEARANCE for dot in self.dots)
        )


class PaperMap:
    """`codes` are the places in play, in the order of their numbers. `to_number` picks some of them.

    With their `names`, in the same order, a place has a number only where there is no room for its name.
    """

    def __init__(
        self,
        drawing: Drawing,
        codes: Sequence[str],
        width: float,
        to_number: Iterable[int] | None = None,
        names: Sequence[str] = (),
    ) -> None:
        self._drawing, self._codes, self._names = drawing, codes, names
        #: The lines of each name that is to be shown, by its number.
        self._shown: dict[int, tuple[str, ...]] = {}
        self._left, bottom, right, self._top = drawing.bounds
        self._scale = width / (right - self._left)
        self.width, self.height = width, (self._top - bottom) * self._scale
        numbers = {code: number for number, code in enumerate(codes, 1)}
        shapes = [shape for shape in drawing.shapes if _shows(shape, drawing.bounds)]
        self._shapes = {numbers[shape.code]: shape for shape in shapes if shape.code in numbers}
        self._to_number = sorted(self._shapes if to_number is None else to_number)
        self._outlines = {number: self._outline(shape) for number, shape in self._shapes.items()}
        tiles = [shape for shape in shapes if shape.kind in ("", SURROUNDINGS)]
        self.land = [_path(self._outlines[numbers[shape.code]]) for shape in tiles if shape.code in numbers]
        self.neutral = [_path(self._outline(shape)) for shape in tiles if shape.code not in numbers]
        layered = tuple(shape for shape in shapes if shape.is_feature or shape.kind == GROUND)
        stack = [shape for _, shape in replace(drawing, shapes=layered).stacked()]
        #: Features and the land under them, bottom first, each as its classes in paper.css and its path.
        self.layers = [layer for shape in stack for layer in self._layers(shape)]
        self.frames = [(*self._at((x0, y1)), *self._at((x1, y0))) for x0, y0, x1, y1 in drawing.frames]
        self.windows: list[Bounds] = []
        self.specks = [
            self._at(shape.anchor)
            for shape in self._shapes.values()
            if shape.dot and not shape.kind and shape.extent * self._scale < SPECK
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
        return PaperMap(part, self._codes, width, crowd, self._names)

    @cached_property
    def labels(self) -> list[Label] | None:
        """A label for every place, none touching another. None if there is no such way."""
        count = len(self._codes)
        if self._names:
            return self._named()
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

    def _named(self) -> list[Label] | None:
        """Every name if they all have room, and otherwise those that fit inside their places."""
        self._shown = {number: _lines(self._names[number - 1]) for number in self._to_number}
        for size in SIZES[1 + (len(self._shown) > 15) + (len(self._shown) > 35) :]:
            cramped = self._sorted_out(size)[1]
            if len(cramped) <= MOST_LED_NAMES and (labels := self._labels(size)) is not None:
                return labels
        self._shown = {number: name for number, name in self._shown.items() if number not in cramped}
        return self._labels(SIZES[-1])

    def _label(self, number: int, size: float, centre: Point, dot: Point | None = None) -> Label:
        return Label(number, size, centre, dot, self._shown.get(number, ()))

    def _sorted_out(self, size: float) -> tuple[list[Label], dict[int, Point]]:
        """The labels that fit inside their places, and a point in each of the other places."""
        anchors = {number: self._at(_spot(self._shapes[number])) for number in self._to_number}
        inside: list[Label] = []
        dots: dict[int, Point] = {}
        for number, at in anchors.items():
            label = _inside(self._label(number, size, at), self._outlines[number])
            others = (spot for other, spot in anchors.items() if other != number)
            if label and _is_clear(label, inside, others):
                inside.append(label)
            else:
                dots[number] = at
        return inside, dots

    def _labels(self, size: float) -> list[Label] | None:
        placed, dots = self._sorted_out(size)
        # The most hemmed-in choose first.
        crowd = {
            n: sum(1 / (1 + math.dist(dot, other)) for other in dots.values()) for n, dot in dots.items()
        }
        order = sorted(dots, key=lambda number: -crowd[number])
        led: dict[int, Label] = {}
        waiting, evictions = deque(order), 0
        while waiting:
            number = waiting.popleft()
            label = self._led(number, size, dots, [*placed, *led.values()])
            if label is None:
                # It is walled in by earlier choices, so it takes its spot and those in the way choose again.
                label, evictions = self._led(number, size, dots, placed), evictions + 1
                if label is None or evictions > _MOST_EVICTIONS:
                    return None
                waiting += [led.pop(n).number for n, other in list(led.items()) if label.clashes(other)]
            led[number] = label
        # Each chooses again, now that it can see all the others.
        for number in order:
            before = led.pop(number)
            led[number] = self._led(number, size, dots, [*placed, *led.values()]) or before
        return [*placed, *led.values()]

    def _led(self, number: int, size: float, dots: dict[int, Point], placed: list[Label]) -> Label | None:
        """The best spot for a number on a leader: near, at sea, and crossing nothing."""
        dot = dots[number]
        obstacles = _Obstacles(
            [label.bounds for label in placed],
            [label.leader for label in placed if label.dot],
            [each for n, each in dots.items() if n != number],
            [outline for outline in self._outlines.values() if outline.rings],
        )
        best, least, length = None, math.inf, 2.0
        while length < min(least, LONGEST_LEADER):
            spots = list(self._spots(number, size, dot, length))
            rooms = [label.room(_CLEARANCE) for label in (*spots, self._label(number, size, dot))]
            near = obstacles.inside(bounds_of(corner for room in rooms for corner in (room[:2], room[2:])))
            for label in spots:
                if length < least and not near.block(label) and (cost := length + near.faults(label)) < least:
                    best, least = label, cost
            length += 1 + length / 10
        return best

    def _spots(self, number: int, size: float, dot: Point, length: float) -> Iterator[Label]:
        """Those on the page that have a leader of this length."""
        _, _, across, up = self._label(number, size, (0, 0)).bounds
        for turn in range(_DIRECTIONS):
            angle = 2 * math.pi * turn / _DIRECTIONS
            dx, dy = math.cos(angle), math.sin(angle)
            reach = length + 1 / max(abs(dx) / across, abs(dy) / up)
            x, y = dot[0] + dx * reach, dot[1] + dy * reach
            if across < x < self.width - across and up < y < self.height - up:
                yield self._label(number, size, (x, y), dot)

    def _layers(self, shape: Shape) -> Iterator[tuple[str, str]]:
        if shape.polygons:
            yield f"feature look-{shape.look}" if shape.code else "ground", _path(self._outline(shape))
        for line in shape.lines:
            yield f"course look-{shape.look}", _steps(map(self._at, line))
        if shape.dot:
            yield "spot", _steps([self._at(shape.dot)] * 2)

    def _at(self, point: Point) -> Point:
        return round((point[0] - self._left) * self._scale, 2), round((self._top - point[1]) * self._scale, 2)

    def _outline(self, shape: Shape) -> Outline:
        return Outline([list(map(self._at, ring)) for polygon in shape.polygons for ring in polygon])


def _path(outline: Outline) -> str:
    return "".join(_steps(ring[:-1]) + "Z" for ring in outline.rings)


def _steps(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:g} {y:g}" for x, y in points)


def _spot(shape: Shape) -> Point:
    """Where its number points. Two towns on one spot are told apart by their dots."""
    return shape.dot if shape.dot and shape.is_feature else shape.anchor


def _shows(shape: Shape, bounds: Bounds) -> bool:
    points = (point for path in (*(outer for outer, *_ in shape.polygons), *shape.lines) for point in path)
    return boxes_meet(bounds_of((shape.anchor, *points)), bounds)


def _inside(wanted: Label, outline: Outline) -> Label | None:
    """The label within its place, a little smaller or off centre if need be."""
    x, y = wanted.centre
    sizes = dict.fromkeys([wanted.size, max(wanted.size * 0.85, SIZES[-1])])
    spots = [(size, (x + dx, y + dy)) for size in sizes for dx, dy in _NUDGES]
    for part in ("bounds", "core") if wanted.name else ("bounds",):
        for size, centre in spots:
            if outline.contains(getattr(label := Label(wanted.number, size, centre, name=wanted.name), part)):
                return label
    return None


def _is_clear(label: Label, placed: Iterable[Label], spots: Iterable[Point]) -> bool:
    """Features overlap and names stick out, so a label in its own place may yet hide another, or its dot."""
    return not (
        any(boxes_meet(label.bounds, other.bounds) for other in placed)
        or any(within(spot, label.bounds) for spot in spots)
    )


def _lines(name: str) -> tuple[str, ...]:
    """A long name is broken where its two lines come out most alike."""
    breaks = [
        (name[:at].strip(), name[at:]) for at in range(1, len(name)) if _may_break(name[at - 1], name[at])
    ]
    length = len(name) + sum(map(_is_ideograph, name)) / 2
    return min(breaks, key=_width) if breaks and length > LONGEST_LINE else (name,)


def _may_break(before: str, after: str) -> bool:
    """Chinese has no spaces, and breaks anywhere."""
    return before in " -・" or (_is_ideograph(before) and _is_ideograph(after))


def _is_ideograph(letter: str) -> bool:
    return "\u4e00" <= letter <= "\u9fff"


@lru_cache(maxsize=1024)
def _width(lines: tuple[str, ...]) -> float:
    return max(width_of(line, 1) for line in lines)
