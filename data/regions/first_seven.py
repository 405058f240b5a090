"""The maps of `maps.csv` and `regions.csv`, whose regions each have an area and a fact of their own."""

from collections.abc import Iterator

import shapely

from data.fact_lists import Facts, fact
from data.outlines import detail, land
from data.regions import checks
from data.regions.divisions import LAYER, transferred
from data.regions.drawn import Drawn, surveyed_among
from data.tabular import Disagreement, rows
from geoplay.atlas.facts import Fact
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
        country, places = all_countries()[sheet["country"]], _places(listed, surveyed)
        found = checks.findings(listed, shapes, surveyed.areas_km2) | checks.against_iso(shapes)
        facts: dict[str, Facts] = {
            each.code: [row["fact"], _size(each, places, sheet)]
            for each, row in zip(places, listed, strict=True)
        }
        yield Drawn(name, country, sheet["noun"], places, surveyed.drawing, facts), found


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


def _places(listed: list[dict[str, str]], surveyed: Survey) -> list[Place]:
    return [
        Place(
            row["code"],
            row["name"],
            "region",
            capital=row["capital"],
            area_km2=int(row["area_km2"]),
            neighbours=surveyed.neighbours[row["code"]],
            article=row["article"],
            capital_note=row["capital_note"],
            aliases=tuple(filter(None, row["aliases"].split("|"))),
        )
        for row in listed
    ]


def _size(place: Place, places: list[Place], sheet: dict[str, str]) -> Fact:
    rounded = int(float(f"{place.area_km2:.2g}"))
    if place.area_km2 == max(other.area_km2 for other in places):
        return fact(f"widest-{sheet['noun'].replace(' ', '-')}", figure=rounded, country=sheet["country"])
    return fact("cover" if place.name.endswith(("Islands", "Territories")) else "covers", figure=rounded)
