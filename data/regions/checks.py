"""Holding the table of regions against Natural Earth's outlines and GeoNames' cities."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import shapely

from data.outlines.land import Land
from data.sources import geonames
from data.tabular import Disagreement, rows
from geoplay.atlas.names.spelling import key_of

Findings = dict[tuple[str, str], str]
"""What is amiss, by the region's code and the name of the check."""

_AREAS_DIFFER = 0.12
# A port can fall just off a coast that is drawn at 1:10 million.
_OFFSHORE_DEGREES = 0.05


def findings(listed: list[dict[str, str]], shapes: Land, measured: Mapping[str, float]) -> Findings:
    found = {}
    for row in listed:
        code = row["code"]
        if abs(measured[code] / float(row["area_km2"]) - 1) > _AREAS_DIFFER:
            found[code, "area"] = f"{row['area_km2']} km² is listed, and the outline has {measured[code]:.0f}"
        if key_of(row["capital"]) not in _city_names(shapes[code]):
            found[code, "capital"] = f"GeoNames has no {row['capital']} there"
    return found


def settle(found: Findings) -> None:
    """Stop at a difference that has no reason, and at a reason that is no longer needed."""
    excused = {(row["code"], row["check"]) for row in rows("regions/differences")}
    if unsettled := sorted(excused ^ set(found)):
        raise Disagreement("\n".join(f"{key}: {found.get(key, 'needs no reason')}" for key in unsettled))


def _city_names(shape: shapely.Geometry) -> set[str]:
    cities, tree = _cities()
    inside = [cities[at] for at in tree.query(shape, "dwithin", _OFFSHORE_DEGREES)]
    return {key_of(name) for city in inside for name in (city["name"], *city["alternatenames"])}


@cache
def _cities() -> tuple[list[dict[str, Any]], shapely.STRtree]:
    cities = list(geonames.table("cities5000").values())
    return cities, shapely.STRtree(shapely.points([(city["longitude"], city["latitude"]) for city in cities]))
