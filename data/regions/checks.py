"""Holding the tables of regions against ISO 3166-2, Natural Earth's outlines and GeoNames' towns."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

import shapely
from rapidfuzz import fuzz

from data.outlines.land import Land
from data.regions.divisions import Country, several
from data.sources import geonames, iso
from data.tabular import Disagreement, rows
from geoplay.atlas.names.everyday import parts
from geoplay.atlas.names.spelling import key_of

Findings = dict[tuple[str, str], str]
"""What is amiss, by the region's code and the name of the check."""

_AREAS_DIFFER = 0.12
# A port can fall just off a coast that is drawn at 1:10 million.
_OFFSHORE_DEGREES = 0.05
_ALIKE = 80
_LEAST_TOWNS = 20
_TOWNS_AGREE = 0.85


def findings(listed: list[dict[str, str]], shapes: Land, measured: Mapping[str, float]) -> Findings:
    found = {}
    for row in listed:
        code = row["code"]
        if abs(measured[code] / float(row["area_km2"]) - 1) > _AREAS_DIFFER:
            found[code, "area"] = f"{row['area_km2']} km² is listed, and the outline has {measured[code]:.0f}"
        if key_of(row["capital"]) not in _city_names(shapes[code]):
            found[code, "capital"] = f"GeoNames has no {row['capital']} there"
    return found


def of_country(country: Country) -> Findings:
    found = against_iso(country.listed)
    for code, row in country.listed.items():
        names = (row["name"], *several(row["aliases"]))
        official = iso.subdivisions().get(code, {}).get("name", "")
        theirs = [official, *country.units[code]["gn_name"].dropna()]
        if official and not _alike(names, official):
            found[code, "ISO's name"] = f"{row['name']} is {official}"
        # Natural Earth puts some names on the wrong outline. Its link to GeoNames shows which.
        if len(country.units[code]) == 1 and theirs[1:] and not _alike((*names, official), theirs[1]):
            found[code, "GeoNames' name"] = f"{row['name']} is {theirs[1]}"
        shared = "share" in row["capital_note"]
        land = shapely.union_all(list(country.shapes.values())) if shared else country.shapes[code]
        if row["capital"] and key_of(row["capital"]) not in _city_names(land):
            found[code, "capital"] = f"GeoNames has no {row['capital']} there"
    if (share := towns_that_agree(country)) < _TOWNS_AGREE:
        found[country.iso2, "towns"] = f"only {share:.0%} lie in the outline of their region"
    return found


def against_iso(codes: Iterable[str]) -> Findings:
    """Each code must be ISO's, and between them they must cover all that ISO lists in their country."""
    ours, official = set(codes), iso.subdivisions()
    found = {(code, "code"): "ISO has no such code" for code in ours - official.keys()}
    above = {each for code in ours for each in iso.lineage(code)}
    country = min(ours)[:2]
    for code, record in official.items():
        if code[:2] == country and code not in above and ours.isdisjoint(iso.lineage(code)):
            found[f"{country} {record['type']}", "missing"] = f"ISO also lists {record['name']}"
    return found


def towns_that_agree(country: Country) -> float:
    """The share of towns that GeoNames files under the same region as most others in their outline."""
    cities, tree = _cities()
    agreeing = total = 0
    for shape in country.shapes.values():
        inside = (cities[at] for at in tree.query(shape, "contains"))
        filed = Counter(city["admin1code"] for city in inside if city["countrycode"] == country.iso2)
        agreeing += max(filed.values(), default=0)
        total += filed.total()
    return agreeing / total if total >= _LEAST_TOWNS else 1


def _alike(ours: Iterable[str], theirs: str) -> bool:
    """Spelling and words such as "Province" aside."""
    return any(
        fuzz.partial_ratio(one, other) >= _ALIKE
        for name in ours
        for one in _keys(name)
        for other in _keys(re.sub(r"\[.*", "", theirs))
    )


def _keys(name: str) -> set[str]:
    return {key_of(name), *map("".join, parts().bare(name))}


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
    cities = list(geonames.table("cities500").values())
    return cities, shapely.STRtree(shapely.points([(city["longitude"], city["latitude"]) for city in cities]))
