"""Each feature's shape in longitude and latitude."""

from functools import cache
from typing import Any

import shapely
from shapely import Geometry

from data.outlines import land
from data.physical import rivers
from data.tabular import Disagreement, by_code
from geoplay.importing.drafting.coverage import mend, merge, pieces

_LAND_LAYER, _SEA_LAYER = "geography_regions_polys", "geography_marine_polys"
_LAYERS = {"lake": ("lakes", _SEA_LAYER), "sea": (_SEA_LAYER,), "strait": (_SEA_LAYER,)}
#: Closes the cracks between the parts of one feature, in degrees.
_CRACK = 0.02
_SEAM = 0.2


def kind_of(code: str) -> str:
    return code.partition("-")[0]


@cache
def shapes() -> dict[str, Geometry]:
    courses = by_code("physical/rivers")
    return {
        code: rivers.course(courses[code]) if code in courses else _joined(code, row["parts"] or row["name"])
        for code, row in by_code("physical/features").items()
    }


def named(name: str, layers: tuple[str, ...] = (_LAND_LAYER, "geography_regions_points")) -> list[Geometry]:
    """All that Natural Earth calls so, in the first of these layers that has any."""
    for layer in (land.read_layer(f"physical/ne_10m_{each}").rename(columns=str.lower) for each in layers):
        if found := list(layer.geometry[layer["name"].str.lower() == name.lower()]):
            return found
    return []


def _joined(code: str, parts: str) -> Geometry:
    """All of its parts, less any that start with "not"."""
    listed = parts.split(";")
    found = [_part(code, part) for part in listed if not part.startswith("not ")]
    if len(listed) == 1:
        return found[0]
    whole = merge(found).buffer(_CRACK, join_style="mitre").buffer(-_CRACK, join_style="mitre")
    whole -= merge(_part(code, part.removeprefix("not ")) for part in listed if part.startswith("not "))
    # Natural Earth's oceans stop just short of the 180th meridian, which would show as a seam.
    return mend(shapely.transform(whole, _to_the_meridian))


def _to_the_meridian(points: Any) -> Any:
    edge = abs(points[:, 0]) > 180 - _SEAM
    points[edge, 0] = 180 * points[edge, 0] / abs(points[edge, 0])
    return points


def _part(code: str, part: str) -> Geometry:
    """A point, the land within some points, or a name in Natural Earth, perhaps "@" a point on it."""
    if not part[0].isalpha():
        points = rivers.positions(part)
        return shapely.Point(points[0]) if len(points) == 1 else _land_within(shapely.Polygon(points))
    name, _, position = part.partition("@")
    kind = kind_of(code)
    found = named(name, _LAYERS.get(kind, (_LAND_LAYER,)))
    if not found:
        raise Disagreement(f"Natural Earth has no {kind} called {name}.")
    if position:
        return mend(min(found, key=shapely.Point(rivers.positions(position)[0]).distance))
    return merge(map(mend, found))


def _land_within(outline: Geometry) -> Geometry:
    dry = merge(mend(shape & outline) for shape in land.read_layer("physical/ne_10m_land").geometry)
    return max(pieces(dry), key=lambda piece: piece.area)
