"""The maps of capitals: the atlas's own, placed by GeoNames, and held against outlines and the Factbook."""

import math
import re
from functools import cache
from typing import Any

import shapely

from data.fact_lists import Facts, fact, with_facts, write_facts
from data.outlines import land
from data.overlays import Sheet, write_maps
from data.sources import factbook, geonames
from data.tabular import Disagreement, by_code, rows
from geoplay.atlas.catalogue import MAP_NAMES
from geoplay.atlas.maps import load_map
from geoplay.atlas.names.spelling import key_of
from geoplay.atlas.places import Place, all_countries, all_states
from geoplay.importing.drafting.overlay import overlay

#: In degrees. The outlines are simplified, and many capitals stand on a coast or a border.
_OUTSIDE = 0.1
_FROM_THE_FACTBOOK = 0.3
_POSITION = re.compile(r"(\d+) (\d+) ([NS]),? (\d+) (\d+) ([EW])")


def build() -> None:
    owners = {**all_countries(), **all_states()}
    points = {code: _position(owner) for code, owner in owners.items()}
    _check(points)
    capitals = {code: _capital(owner) for code, owner in owners.items()}
    facts: dict[str, Facts] = {
        capitals[code].code: [owner.capital_note or fact("capital-of", of=code)]
        for code, owner in owners.items()
    }
    capitals = dict(zip(capitals, with_facts(capitals.values(), facts, owners.__getitem__), strict=True))
    write_facts(list(capitals.values()), facts)
    sheets = []
    for base in map(load_map, MAP_NAMES):
        places = {code: capitals[code] for code in base.codes}
        geometries = {each.code: points[code] for code, each in places.items()}
        drawn = overlay(base.drawing, geometries, dict.fromkeys(geometries, "capital"))
        name, title = f"{base.name}-capitals", f"{base.title}: capitals"
        sheets.append(
            Sheet(name, title, "capital", base.name, base.drawing.bounds, list(places.values()), drawn)
        )
    write_maps("capitals", sheets)


def _capital(owner: Place) -> Place:
    return Place(
        f"capital-{owner.code.lower()}",
        owner.capital,
        "capital",
        aliases=_aliases(owner),
        countries=(owner.code,),
    )


def _aliases(owner: Place) -> tuple[str, ...]:
    listed = [
        row for row in rows("capital_names/names") if (row["code"], row["role"]) == (owner.code, "name")
    ]
    aliases = [name for row in listed for name in row["names"].split("|")]
    if owner.kind == "country":
        # Kuwait City and Luxembourg are each said with the word and without it.
        both = (owner.name, f"{owner.name} City")
        aliases += [name for name in both if owner.capital in both and name != owner.capital]
    return tuple(aliases)


def _position(owner: Place) -> shapely.Point:
    area = owner.code if owner.kind == "state" else by_code("places/countries")[owner.code]["iso2"]
    towns, names = _towns(owner.kind).get(area, []), {owner.capital, *_aliases(owner)}
    keys = set(map(key_of, names))
    named = [town for town in towns if key_of(town["name"]) in keys] or [
        town for town in towns if names.intersection(town["alternatenames"])
    ]
    if not named:
        raise Disagreement(f"GeoNames has no town called {owner.capital} in {owner.name}.")
    town = max(named, key=lambda town: (town["name"] == owner.capital, town["population"]))
    return shapely.Point(town["longitude"], town["latitude"])


def _check(points: dict[str, shapely.Point]) -> None:
    outlines = land.built_outlines("countries") | land.built_outlines("states")
    outside = {code for code, point in points.items() if not shapely.dwithin(point, outlines[code], _OUTSIDE)}
    apart = {
        code
        for code in all_countries()
        if math.dist(_in_the_factbook(code), points[code].coords[0]) > _FROM_THE_FACTBOOK
    }
    if unexplained := (outside | apart) ^ by_code("capitals/differences").keys():
        raise Disagreement(
            f"differences.csv is wrong about {sorted(unexplained)}. These lie outside their outlines: "
            f"{sorted(outside)}. The Factbook puts these elsewhere: {sorted(apart)}."
        )


def _in_the_factbook(code: str) -> tuple[float, float]:
    found = _POSITION.search(factbook.page(code).text("Government", "Capital", "geographic coordinates"))
    if not found:
        return math.inf, math.inf
    lat, lon = (
        (int(found[at]) + int(found[at + 1]) / 60) * (1 if found[at + 2] in "NE" else -1) for at in (1, 4)
    )
    return lon, lat


@cache
def _towns(kind: str) -> dict[str, list[dict[str, Any]]]:
    if kind == "country":
        return geonames.towns_by_country()
    by_state: dict[str, list[dict[str, Any]]] = {}
    for town in geonames.towns_by_country()["US"]:
        by_state.setdefault(town["admin1code"], []).append(town)
    return by_state
