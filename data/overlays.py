"""Writing maps of features, which lie over the land of another map."""

from collections.abc import Sequence
from dataclasses import dataclass

import shapely

from data.catalogue import write_index
from data.tabular import write_json
from geoplay.atlas.catalogue import MapEntry, catalogue
from geoplay.atlas.drawing import Bounds, Shape
from geoplay.atlas.names.features import NAMES_FILE
from geoplay.atlas.places import Place
from geoplay.atlas.shipped import read_json

_ROUGHNESS = 2.5


@dataclass(frozen=True)
class Sheet:
    name: str
    title: str
    noun: str
    base: str
    bounds: Bounds
    places: Sequence[Place]
    shapes: Sequence[Shape]


def write_maps(product: str, sheets: Sequence[Sheet]) -> None:
    """Also the names of all their places, so that a text can be read against them without opening a map."""
    for sheet in sheets:
        places, shapes = ([each.to_plain() for each in listed] for listed in (sheet.places, sheet.shapes))
        content = {"base": sheet.base, "bounds": sheet.bounds, "places": places, "features": shapes}
        write_json(f"{product}/{sheet.name}.json", content)
    write_index(product, (_entry(product, sheet) for sheet in sheets))
    write_json(f"{product}/thumbnails.json", {each.name: _thumbnail(each) for each in sheets}, readable=True)
    named = {
        each.code: Place(each.code, each.name, each.kind, article=each.article, aliases=each.aliases)
        for sheet in sheets
        for each in sheet.places
    }
    write_json(f"{product}/{NAMES_FILE}", [named[code].to_plain() for code in sorted(named)])


def _entry(product: str, sheet: Sheet) -> MapEntry:
    prefixes = tuple(sorted({f"{each.kind}-" for each in sheet.places}))
    continent, count = catalogue()[sheet.base].continent, len(sheet.places)
    return MapEntry(sheet.name, sheet.title, sheet.noun, count, product, continent, False, product, prefixes)


def _thumbnail(sheet: Sheet) -> str:
    """The base's silhouette, faint, with the rivers as lines and the other features as spots."""
    strokes = "".join(map(_stroke, (shape for shape in sheet.shapes if shape.lines)))
    spots = "".join(f"M{x:.0f} {-y:.0f}h0" for x, y in (s.anchor for s in sheet.shapes if not s.lines))
    marks = (
        '<g fill="none" stroke="currentColor" stroke-linecap="round">'
        f'<path stroke-width="4" d="{strokes}"/><path stroke-width="{10 if len(sheet.shapes) < 99 else 5}"'
        f' d="{spots}"/></g></svg>'
    )
    land: str = read_json("thumbnails.json")[sheet.base]
    return land.replace("<path ", '<path opacity=".35" ').replace("</svg>", marks)


def _stroke(shape: Shape) -> str:
    lines = (shapely.LineString(line).simplify(_ROUGHNESS).coords for line in shape.lines)
    return "".join("M" + " ".join(f"{x:.0f} {-y:.0f}" for x, y in line) for line in lines)
