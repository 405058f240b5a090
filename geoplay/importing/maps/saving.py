"""A whole map as text, so that a game on it can be resumed without its file."""

import json
import math
import re
from dataclasses import fields
from pathlib import Path

from geoplay.atlas.drawing import Drawing
from geoplay.atlas.maps import Map, MapError
from geoplay.atlas.places import Place
from geoplay.atlas.projection import Panel
from geoplay.text import tr

FORMAT = 1
_FARTHEST = 1e9


def to_json(map: Map, *, located: bool = True) -> str:
    """Unless it is `located`, it leaves out the panels and the land around, as the first release did."""
    drawn = (map.drawing if located else map.drawing.without_surroundings()).to_plain()
    if not (drawn["panels"] and located):
        del drawn["panels"]
    plain = {
        "format": FORMAT,
        "name": map.name,
        "title": map.title,
        "noun": map.noun,
        "notes": map.notes,
        "area_unit": map.area_unit,
        "places": [place.to_plain() for place in map.places.values()],
        "neighbours": dict(map.neighbours),
        "drawing": drawn,
    }
    return json.dumps(plain, sort_keys=True, separators=(",", ":"))


def is_saved(path: Path) -> bool:
    """Whether a file begins as what `to_json` writes."""
    try:
        with path.open("rb") as file:
            return bool(re.match(rb'(\xef\xbb\xbf)?\s*\{\s*"area_unit"', file.read(100)))
    except OSError:
        return False


def from_json(text: str) -> Map:
    try:
        plain = json.loads(text)
        version = plain["format"]
        if version == FORMAT:
            map = Map(
                plain["name"],
                plain["title"],
                plain["noun"],
                [Place.from_plain(record) for record in plain["places"]],
                Drawing.from_plain(plain["drawing"]),
                plain["neighbours"],
                notes=plain["notes"],
                area_unit=plain["area_unit"],
            )
            if not _is_sound(map):
                raise ValueError("A value is of the wrong kind.")
            return map
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise MapError(tr("This is not a saved map, or it is damaged. Make the map again.")) from error
    raise MapError(tr("This map was saved by another version of geoplay. Upgrade, or make the map again."))


def _is_sound(map: Map) -> bool:
    """Whether text is text and figures are figures, or a game would be the first to find out."""
    drawing, places = map.drawing, map.places.values()
    texts = [map.name, map.title, map.noun, *map.notes, *map.codes]
    texts += [shape.code for shape in drawing.shapes if shape.code is not None]
    texts += [shape.kind for shape in drawing.shapes]
    for place in places:
        texts += [getattr(place, field.name) for field in fields(place) if field.type is str]
        texts += [*place.aliases, *place.neighbours, *place.facts]
    boxes = (drawing.bounds, *drawing.frames)
    points = [point for xmin, ymin, xmax, ymax in boxes for point in ((xmin, ymin), (xmax, ymax))]
    for shape in drawing.shapes:
        points += [shape.anchor, shape.dot or shape.anchor]
        points += [point for polygon in shape.polygons for ring in polygon for point in ring]
        points += [point for line in shape.lines for point in line]
    sizes = [*(map.area(code) for code in map.codes), *(shape.extent for shape in drawing.shapes)]
    return (
        all(isinstance(text, str) for text in texts)
        and all(0 <= size < math.inf for size in sizes)
        and all(math.hypot(x, y) < _FARTHEST for x, y in points)
        and all(shape.polygons or shape.lines or shape.dot for shape in drawing.shapes if shape.is_feature)
        and all(len(line) > 1 for shape in drawing.shapes for line in shape.lines)
        and drawing.bounds[0] < drawing.bounds[2]
        and drawing.bounds[1] < drawing.bounds[3]
        and len(drawing.panels) in (0, 1 + len(drawing.frames))
        and all(_is_sound_panel(panel) for panel in drawing.panels)
    )


def _is_sound_panel(panel: Panel) -> bool:
    projection = panel.projection
    return (
        projection.name in ("laea", "eqearth")
        and abs(projection.lon) <= 360
        and abs(projection.lat) <= 90
        and 0 < panel.scale < _FARTHEST
        and math.isfinite(panel.x + panel.y)
    )
