"""A map with only some of its places in play."""

import math
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from rapidfuzz import fuzz, process

from geoplay.atlas.clipping import bounds_of, overlap
from geoplay.atlas.drawing import HALF_SPAN, Bounds, Drawing, Point, Shape
from geoplay.atlas.maps import Map, MapError
from geoplay.atlas.names import Ambiguous, Found, read
from geoplay.atlas.names.spelling import key_of
from geoplay.atlas.own_codes import OWN_PREFIX, own_code
from geoplay.text import tr

_MARGIN = 0.05
# Outlines were thinned for the whole map, and look crude when enlarged further.
_MOST_ZOOM = 8
_SMALLEST_FRAMED_PIECE = 0.05
_DOT_BELOW = 6
_DOT_SPACING = 6.4
_SURROUND = (-500, -400, 500, 400)


def narrowed(whole: Map, wanted: Iterable[str]) -> Map:
    codes = _codes(whole, [wanted] if isinstance(wanted, str) else wanted)
    places = [
        # `place(code)` knows a shipped neighbour that is off the map, but not a teacher's.
        replace(place, neighbours=tuple(near for near in place.neighbours if near in codes))
        if code.startswith(OWN_PREFIX)
        else place
        for code, place in whole.places.items()
        if code in codes
    ]
    return Map(
        own_code(whole.name, *sorted(codes)),
        whole.title,
        whole.noun,
        places,
        lambda: _reframed(whole.drawing, codes),
        whole.neighbours,
        notes=whole.notes,
        area_unit=whole.area_unit,
    )


def _codes(whole: Map, wanted: Iterable[str]) -> set[str]:
    codes, problems = set(), []
    for text in map(str, wanted):
        reading = Found(whole.places[text]) if text in whole.places else read(text, whole)
        if isinstance(reading, Found) and reading.place.code in whole.places:
            codes.add(reading.place.code)
        elif isinstance(reading, Found):
            problems.append(
                tr("{name} is not on the map of {map}.", name=reading.place.shown, map=whole.shown)
            )
        elif isinstance(reading, Ambiguous):
            problems.append(tr("“{text}” could be several places.", text=text) + " " + reading.line)
        else:
            problems.append(
                tr(
                    "“{text}” is not on this map. The nearest name is {name}.",
                    text=text,
                    name=_nearest(text, whole),
                )
            )
    if problems:
        raise MapError(" ".join(problems))
    if not codes:
        raise MapError(tr("Name at least one place to keep."))
    return codes


def _nearest(text: str, whole: Map) -> str:
    names = [place.shown for place in whole.places.values()]
    return process.extract(text, names, scorer=fuzz.ratio, processor=key_of, limit=1)[0][0]


def _reframed(drawing: Drawing, codes: Collection[str]) -> Drawing:
    kept = [shape for shape in drawing.shapes if shape.code in codes]
    points = [point for shape in kept for point in _framed_points(shape, drawing.bounds)]
    insets = [box for box in drawing.frames if any(overlap(box, shape.anchor * 2) for shape in kept)]
    xmin, ymin, xmax, ymax = bounds_of(points + [corner for box in insets for corner in (box[:2], box[2:])])
    longer = max(xmax - xmin, ymax - ymin)
    margin = max(_MARGIN * longer, HALF_SPAN / _MOST_ZOOM - longer / 2)
    zoom = HALF_SPAN / (longer / 2 + margin)

    def move(point: Point) -> Point:
        x, y = point[0] - (xmin + xmax) / 2, point[1] - (ymin + ymax) / 2
        return round(x * zoom, 2) + 0.0, round(y * zoom, 2) + 0.0

    neutral: list[Shape] = []
    in_play: list[Shape] = []
    dots: list[Point] = []
    for shape in drawing.shapes:
        polygons = tuple(tuple(tuple(map(move, ring)) for ring in polygon) for polygon in shape.polygons)
        anchor, extent = move(shape.anchor), round(shape.extent * zoom, 2)
        if shape.is_feature:
            if shape.code in codes:
                lines = tuple(tuple(map(move, line)) for line in shape.lines)
                dot = shape.dot and move(shape.dot)
                in_play.append(Shape(shape.code, polygons, anchor, extent, dot, lines, shape.kind))
            continue
        if shape.code not in codes:
            if near := tuple(polygon for polygon in polygons if overlap(bounds_of(polygon[0]), _SURROUND)):
                neutral.append(Shape(None, near, anchor, extent, kind=shape.kind))
            continue
        dot = None
        if shape.dot and extent < _DOT_BELOW:
            (x, y), (home_x, home_y) = shape.dot, shape.anchor
            dot = round(anchor[0] + x - home_x, 2), round(anchor[1] + y - home_y, 2)
            if any(math.dist(dot, other) < _DOT_SPACING for other in dots):
                dot = move(shape.dot)
            dots.append(dot)
        in_play.append(Shape(shape.code, polygons, anchor, extent, dot))
    bounds = move((xmin - margin, ymin - margin)) + move((xmax + margin, ymax + margin))
    frames = tuple(move(box[:2]) + move(box[2:]) for box in drawing.frames)
    shift = -zoom * (xmin + xmax) / 2, -zoom * (ymin + ymax) / 2
    panels = tuple(panel.moved(zoom, *shift) for panel in drawing.panels)
    return Drawing(bounds, (*neutral, *in_play), frames, panels)


def _framed_points(shape: Shape, within: Bounds) -> Iterator[Point]:
    """The corners of a place's larger pieces, as far as the whole map showed them."""
    yield from (shape.anchor, shape.dot or shape.anchor)
    yield from (point for line in shape.lines for point in line if overlap(point * 2, within))
    for polygon in shape.polygons:
        xmin, ymin, xmax, ymax = box = bounds_of(polygon[0])
        if (xmax - xmin) * (ymax - ymin) >= _SMALLEST_FRAMED_PIECE * shape.extent**2 and overlap(box, within):
            yield max(xmin, within[0]), max(ymin, within[1])
            yield min(xmax, within[2]), min(ymax, within[3])
