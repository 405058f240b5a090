"""A map as a picture that stands alone."""

from collections.abc import Mapping
from functools import cache
from html import escape
from types import MappingProxyType
from typing import TYPE_CHECKING

from geoplay.atlas.drawing import GROUND, Bounds, Shape
from geoplay.atlas.shipped import read_json

if TYPE_CHECKING:
    from geoplay.atlas.maps import Map

SEA = "#cfe8f5"
NEUTRAL = "#e2e4e0"
NEUTRAL_EDGE = "#bcc8cc"
LAND = "#fbf3d9"
INK = "#5d6b73"
ATLAS_TINTS = ("#f9e4a0", "#c3e0a8", "#f6c3b0", "#d8c8ea", "#f8cf94", "#b5dfd0")
DOT_RADIUS = 1.9
GROUND_EDGE = "#cfc8ad"
#: The fill and the ink of each look of feature, as in map.css.
LOOKS = {
    "plain": ("#b595d1", "#7d5a9e"),
    "sea": ("#a9d3ee", "#5f9fcb"),
    "water": ("#5fb0e8", "#2b7fc4"),
    "high": ("#c29d75", "#8a5f3a"),
    "dry": ("#ecd298", "#bd9550"),
    "green": ("#d6dba6", "#86904a"),
}


def map_svg(map: "Map", fills: Mapping[str, str] = MappingProxyType({}), *, width: int = 640) -> str:
    """The map with the places in `fills` (code → CSS colour) coloured in. It names no place."""
    drawing = map.drawing
    xmin, ymin, xmax, ymax = drawing.bounds
    height = round(width * (ymax - ymin) / (xmax - xmin))
    pixel = (xmax - xmin) / width
    rest = {shape.code: LOOKS[shape.look][0] for shape in drawing.shapes if shape.kind}
    colours = {code: escape(fills.get(code, rest.get(code, LAND))) for code in map.codes}
    land = [
        _feature(shape, colours[shape.code], pixel, is_marked=shape.code in fills)
        if shape.code in colours and shape.kind
        else _land(shape, colours.get(shape.code or ""))
        for _, shape in drawing.stacked()
    ]
    dotted = [shape for shape in drawing.shapes if shape.dot and shape.code in colours]
    leaders = [
        f'<path d="M{shape.dot[0]:g} {-shape.dot[1]:g}L{shape.anchor[0]:g} {-shape.anchor[1]:g}"/>'
        for shape in dotted
        if shape.dot and shape.dot != shape.anchor
    ]
    dots = [
        f'<circle cx="{shape.dot[0]:g}" cy="{-shape.dot[1]:g}" r="{DOT_RADIUS}" '
        f'fill="{colours[shape.code]}"/>'
        for shape in dotted
        if shape.dot and shape.code
    ]
    frames = [f'<rect {_box(frame)} fill="none"/>' for frame in drawing.frames]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{xmin:g} {-ymax:g} {xmax - xmin:g} {ymax - ymin:g}" role="img">'
        f"<title>{escape(map.shown)}</title>"
        f'<rect {_box(drawing.bounds)} fill="{SEA}"/>'
        f'<g stroke="{INK}" stroke-width="{0.5 * pixel:.3g}" stroke-linejoin="round" fill-rule="evenodd">'
        f"{''.join(land)}</g>"
        f'<g stroke="{INK}" stroke-width="{0.9 * pixel:.3g}">{"".join(frames + leaders + dots)}</g>'
        "</svg>"
    )


def atlas_svg(map: "Map") -> str:
    return map_svg(map, {} if map.drawing.has_features else atlas_fills(map))


def atlas_fills(map: "Map") -> dict[str, str]:
    """Fills in the manner of a school atlas: pale tints, and neighbours never alike if six tints suffice."""
    chosen: dict[str, int] = {}
    for turn, code in enumerate(sorted(map.codes, key=lambda code: -len(map.neighbours[code]))):
        taken = {chosen[other] for other in map.neighbours[code] if other in chosen}
        tints = (number % len(ATLAS_TINTS) for number in range(turn, turn + len(ATLAS_TINTS)))
        chosen[code] = next((tint for tint in tints if tint not in taken), 0)
    return {code: ATLAS_TINTS[tint] for code, tint in chosen.items()}


def thumbnail(name: str) -> str:
    """A small silhouette of a built-in map, in the colour of the text and as large as its box."""
    from geoplay.atlas.catalogue import catalogue, check_map_name

    check_map_name(name)
    return _thumbnails(catalogue()[name].product)[name]


@cache
def _thumbnails(product: str) -> dict[str, str]:
    return dict(read_json(f"{product}/thumbnails.json" if product else "thumbnails.json"))


def _land(shape: Shape, colour: str | None) -> str:
    if colour:
        return f'<path d="{_outline(shape)}" fill="{colour}"/>'
    fill, edge = (LAND, GROUND_EDGE) if shape.kind == GROUND else (NEUTRAL, NEUTRAL_EDGE)
    return f'<path d="{_outline(shape)}" fill="{fill}" stroke="{edge}"/>'


def _feature(shape: Shape, colour: str, pixel: float, *, is_marked: bool) -> str:
    """One that is marked has a dark outline, since its colour may be near to that of another kind."""
    ink = INK if is_marked else LOOKS[shape.look][1]
    course = "".join("M" + " ".join(f"{x:g} {-y:g}" for x, y in line) for line in shape.lines)
    strokes = [(ink, 4.4), (colour, 2.8)] if is_marked else [(ink, 1.6)]
    parts = [
        f'<path d="{course}" fill="none" stroke="{stroke}" stroke-width="{width * pixel:.3g}" '
        'stroke-linecap="round"/>'
        for stroke, width in strokes
        if course
    ]
    if shape.polygons:
        parts.append(
            f'<path d="{_outline(shape)}" fill="{colour}" fill-opacity=".8" stroke="{ink}" '
            f'stroke-width="{(1.2 if is_marked else 0.6) * pixel:.3g}"/>'
        )
    return "".join(parts)


def _outline(shape: Shape) -> str:
    rings = (ring for polygon in shape.polygons for ring in polygon)
    return "".join("M" + " ".join(f"{x:g} {-y:g}" for x, y in ring[:-1]) + "Z" for ring in rings)


def _box(bounds: Bounds) -> str:
    xmin, ymin, xmax, ymax = bounds
    return f'x="{xmin:g}" y="{-ymax:g}" width="{xmax - xmin:g}" height="{ymax - ymin:g}"'
