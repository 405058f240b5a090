"""Categories about the equator."""

import json

import shapely
from shapely import Geometry

from data.bingo.findings import Finding
from data.outlines import land
from data.sources.pins import fetch
from geoplay.atlas import bingo_reasons as say
from geoplay.atlas.places import Place

_EQUATOR = shapely.LineString([(-180, 0), (180, 0)])
# In degrees: about as far as territorial waters reach.
_CLOSE = 0.2


def on_the_equator(country: Place) -> Finding:
    outline = land.world()[country.code]
    crossed = outline.intersects(_EQUATOR)
    _, south, _, north = outline.bounds
    side = "south" if north < 0 else "north"
    return Finding(
        crossed,
        say.plain(country.code, "on-equator" if crossed else f"{side}-of-line"),
        _second_outline(country).intersects(_EQUATOR),
        close=not crossed and south < _CLOSE and north > -_CLOSE,
    )


def southern(country: Place) -> Finding:
    _, south, _, north = land.world()[country.code].bounds
    reason = say.plain(country.code, "all-south" if north < 0 else "both-sides" if south < 0 else "north")
    return Finding(north < 0, reason, _second_outline(country).bounds[3] < 0, close=abs(north) < _CLOSE)


def _second_outline(country: Place) -> Geometry:
    # That package has no outline of Kosovo, so the neighbour that claims it stands in.
    code = country.code.replace("XKX", "SRB").lower()
    (feature,) = json.loads((fetch("world-countries") / f"data/{code}.geo.json").read_bytes())["features"]
    return shapely.geometry.shape(feature["geometry"])
