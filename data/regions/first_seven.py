"""The maps of `maps.csv` and `regions.csv`, whose regions each have an area and a fact written by hand."""

from collections.abc import Iterator
from dataclasses import replace

import shapely

from data.outlines import detail, land
from data.regions import checks
from data.regions.divisions import LAYER, transferred
from data.regions.drawn import Drawn, surveyed_among
from data.tabular import Disagreement, rows
from geoplay.atlas.land import NEUTRAL
from geoplay.atlas.places import Place, all_countries
from geoplay.importing.drafting.coverage import mend, merge
from geoplay.importing.maps.survey import Survey

_SURROUNDINGS_DEGREES = (70, 30)


def maps() -> Iterator[tuple[Drawn, checks.Findings]]:
    for sheet in rows("regions/maps"):
        name = sheet["name"]
        listed = [row for row in rows("regions/regions") if row["map"] == name]
        shapes = _regions(sheet, listed)
        neutral = _surroundings(sheet, shapes)
        west, _, east, _ = shapely.total_bounds(list(shapes.values()))
        surveyed = surveyed_among(shapes, neutral, east - west, float(sheet["tolerance"]))
        detail.write(name, shapes | {NEUTRAL: neutral}, shapes)
        country, places = all_countries()[sheet["country"]], _places(sheet, listed, surveyed)
        found = checks.findings(listed, shapes, surveyed.areas_km2) | checks.against_iso(shapes)
        yield Drawn(name, country, sheet["noun"], places, surveyed.drawing), found


def _regions(sheet: dict[str, str], listed: list[dict[str, str]]) -> land.Land:
    layer = land.read_layer(LAYER)
    inside = layer[layer["adm0_a3"] == sheet["country"]]
    units = {row["code"]: (row["units"] or row["code"]).split() for row in listed}
    unmatched = set(inside["iso_3166_2"]) ^ set(sheet["left_out"].split()).union(*units.values())
    if unmatched or len(listed) != int(sheet["count"]):
        raise Disagreement(f"{sheet['name']} lists {len(listed)} regions. Unmatched: {sorted(unmatched)}.")
    shapes = {
        code: merge(map(mend, inside.geometry[inside["iso_3166_2"].isin(its_units)]))
        for code, its_units in units.items()
    }
    return transferred(shapes)


def _surroundings(sheet: dict[str, str], shapes: land.Land) -> shapely.Geometry:
    layer = land.read_layer(LAYER)
    west, south, east, north = shapely.total_bounds(list(shapes.values()))
    wide, tall = _SURROUNDINGS_DEGREES
    around = shapely.box(west - wide, south - tall, east + wide, north + tall)
    is_neutral = (layer["adm0_a3"] != sheet["country"]) | layer["iso_3166_2"].isin(sheet["left_out"].split())
    return merge(map(mend, layer.geometry[is_neutral & layer.intersects(around)])) & around


def _places(sheet: dict[str, str], listed: list[dict[str, str]], surveyed: Survey) -> list[Place]:
    places = [
        Place(
            row["code"],
            row["name"],
            "region",
            capital=row["capital"],
            area_km2=int(row["area_km2"]),
            neighbours=surveyed.neighbours[row["code"]],
            facts=(row["fact"],),
            article=row["article"],
            capital_note=row["capital_note"],
            aliases=tuple(filter(None, row["aliases"].split("|"))),
        )
        for row in listed
    ]
    return [replace(place, facts=(*place.facts, _size(place, places, sheet))) for place in places]


def _size(place: Place, places: list[Place], sheet: dict[str, str]) -> str:
    name = place.the_name[0].upper() + place.the_name[1:]
    verb = "cover" if place.name.endswith(("Islands", "Territories")) else "covers"
    rounded = int(float(f"{place.area_km2:.2g}"))
    is_largest = place.area_km2 == max(other.area_km2 for other in places)
    rank = f", more than any other {sheet['noun']} in {sheet['title']}" if is_largest else ""
    return f"{name} {verb} about {rounded:,} km²{rank}."
