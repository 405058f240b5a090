"""Categories about coasts."""

import re
from functools import cache

from data.bingo.findings import Finding, first_that_fits_a_line
from data.bingo.records import factbook_text
from data.outlines import land
from data.tabular import rows
from geoplay.atlas.places import Place

_MEDITERRANEAN = "Mediterranean Sea"
# In degrees. The layers of land and sea do not share a coastline exactly.
_REACH = 0.03


def landlocked(country: Place) -> Finding:
    seas = _seas(country)
    if country.landlocked:
        reason = f"{country.the_name} has land all around it and no sea coast"
    else:
        reason = f"{country.the_name} has a coast on the {seas[0]}"
    return Finding(country.landlocked, reason, not seas)


def mediterranean(country: Place) -> Finding:
    name, seas = country.the_name, _seas(country)
    arms = [sea for sea in seas if sea in _mediterranean_seas()]
    if _MEDITERRANEAN in arms:
        reason = f"{name} has a coast on the {_MEDITERRANEAN}"
    elif arms:
        reason = f"{name} has a coast on the {arms[0]}, which is part of the Mediterranean"
    elif seas:
        reason = first_that_fits_a_line(
            f"{name} has a coast on the {seas[0]}, but none on the Mediterranean",
            f"{name} has no coast on the Mediterranean",
        )
    else:
        reason = f"{name} is landlocked, so it has no coast on the Mediterranean"
    described = re.search("Mediterranean|Adriatic|Aegean", factbook_text(country, "Geography", "Location"))
    return Finding(bool(arms), reason, bool(described))


@cache
def _mediterranean_seas() -> set[str]:
    return {row["sea"] for row in rows("bingo/seas") if row["mediterranean"]}


@cache
def _seas(country: Place) -> list[str]:
    """The well-known seas that it touches, the one with most of its coast first."""
    known_as = {row["natural_earth"]: row["sea"] for row in rows("bingo/seas")}
    waters = land.read_layer("physical/ne_10m_geography_marine_polys")
    outline = land.world()[country.code].simplify(_REACH / 3).buffer(_REACH, quad_segs=1)
    shared: dict[str, float] = {}
    for index in sorted(waters.sindex.query(outline, predicate="intersects")):
        water = waters.iloc[index]
        if sea := known_as.get(water["name"]):
            shared[sea] = shared.get(sea, 0) + (water.geometry.buffer(0) & outline).area
    return sorted(shared, key=lambda sea: -shared[sea])
