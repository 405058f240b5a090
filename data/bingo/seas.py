"""Categories about coasts."""

import re
from functools import cache

from data.bingo.findings import Finding, first_that_fits_a_line
from data.bingo.records import factbook_text
from data.outlines import land
from data.tabular import rows
from geoplay.atlas import bingo_reasons as say
from geoplay.atlas.lines import term
from geoplay.atlas.places import Place

_MEDITERRANEAN = "Mediterranean Sea"
# In degrees. The layers of land and sea do not share a coastline exactly.
_REACH = 0.03


def landlocked(country: Place) -> Finding:
    seas = _seas(country)
    if country.landlocked:
        reason = say.plain(country.code, "landlocked")
    else:
        reason = say.coast(country.code, term("sea", seas[0]))
    return Finding(country.landlocked, reason, not seas)


def mediterranean(country: Place) -> Finding:
    code, seas = country.code, _seas(country)
    arms = [sea for sea in seas if sea in _mediterranean_seas()]
    if _MEDITERRANEAN in arms:
        reason = say.coast(code, term("sea", _MEDITERRANEAN))
    elif arms:
        reason = say.coast_within_the_mediterranean(code, term("sea", arms[0]))
    elif seas:
        reason = first_that_fits_a_line(
            say.coast_beyond_the_mediterranean(code, term("sea", seas[0])),
            say.plain(code, "other-coast"),
        )
    else:
        reason = say.plain(code, "no-coast")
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
