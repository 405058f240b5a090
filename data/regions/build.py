"""The maps of one country's regions, made by the pipeline that makes a teacher's own."""

from dataclasses import asdict, replace

import shapely

from data.catalogue import write_index
from data.maps.thumbnails import silhouette
from data.outlines import detail, land
from data.regions import checks
from data.tabular import Disagreement, by_code, rows, write_json
from geoplay.atlas.catalogue import MapEntry
from geoplay.atlas.land import NEUTRAL
from geoplay.atlas.places import Place, all_countries
from geoplay.importing.drafting import Style
from geoplay.importing.drafting.coverage import mend, merge, pieces
from geoplay.importing.drafting.thinning import drop_specks
from geoplay.importing.maps.layout import Inset
from geoplay.importing.maps.survey import Survey, survey

_LAYER = "cultural/ne_10m_admin_1_states_provinces_lakes"
_SMALLEST_NEUTRAL_ISLAND = 3e-5
"""As a share of the square of the country's width."""
_SURROUNDINGS_DEGREES = (70, 30)


def build() -> None:
    entries, thumbnails = [], {}
    findings: checks.Findings = {}
    for sheet in rows("regions/maps"):
        name = sheet["name"]
        listed = [row for row in rows("regions/regions") if row["map"] == name]
        shapes = _regions(sheet, listed)
        neutral = _surroundings(sheet, shapes)
        surveyed = _survey(sheet, shapes, neutral)
        detail.write(name, shapes | {NEUTRAL: neutral}, shapes)
        findings |= checks.findings(listed, shapes, surveyed.areas_km2)
        places = _places(sheet, listed, surveyed)
        write_json(
            f"regions/{name}.json",
            {"places": [each.to_plain() for each in places], "drawing": asdict(surveyed.drawing)},
        )
        continent, prefix = all_countries()[sheet["country"]].continents[0], places[0].code[:3]
        entries.append(
            MapEntry(
                name,
                sheet["title"],
                sheet["noun"],
                len(places),
                "regions",
                continent,
                True,
                "regions",
                (prefix,),
            )
        )
        thumbnails[name] = silhouette(surveyed.drawing)
    checks.settle(findings)
    write_index("regions", entries)
    write_json("regions/thumbnails.json", thumbnails, readable=True)


def _regions(sheet: dict[str, str], listed: list[dict[str, str]]) -> land.Land:
    layer = land.read_layer(_LAYER)
    inside = layer[layer["adm0_a3"] == sheet["country"]]
    units = {row["code"]: (row["units"] or row["code"]).split() for row in listed}
    unmatched = set(inside["iso_3166_2"]) ^ set(sheet["left_out"].split()).union(*units.values())
    if unmatched or len(listed) != int(sheet["count"]):
        raise Disagreement(f"{sheet['name']} lists {len(listed)} regions. Unmatched: {sorted(unmatched)}.")
    shapes = {
        code: merge(map(mend, inside.geometry[inside["iso_3166_2"].isin(its_units)]))
        for code, its_units in units.items()
    }
    for row in rows("regions/transfers"):
        if row["from"] in shapes:
            moved = merge(piece for piece in pieces(shapes[row["from"]]) if land.window(row).contains(piece))
            shapes[row["from"]] = mend(shapes[row["from"]] - moved)
            shapes[row["to"]] = merge([shapes[row["to"]], moved])
    return shapes


def _surroundings(sheet: dict[str, str], shapes: land.Land) -> shapely.Geometry:
    layer = land.read_layer(_LAYER)
    west, south, east, north = shapely.total_bounds(list(shapes.values()))
    wide, tall = _SURROUNDINGS_DEGREES
    around = shapely.box(west - wide, south - tall, east + wide, north + tall)
    is_neutral = (layer["adm0_a3"] != sheet["country"]) | layer["iso_3166_2"].isin(sheet["left_out"].split())
    return merge(map(mend, layer.geometry[is_neutral & layer.intersects(around)])) & around


def _survey(sheet: dict[str, str], shapes: land.Land, neutral: shapely.Geometry) -> Survey:
    west, _, east, _ = shapely.total_bounds(list(shapes.values()))
    codes = list(shapes)
    insets = [
        Inset([codes.index(code)], float(row["left"]), float(row["bottom"]), float(row["size"]))
        for code, row in by_code("regions/insets").items()
        if code in shapes
    ]
    backdrop = drop_specks([neutral], _SMALLEST_NEUTRAL_ISLAND * (east - west) ** 2)
    style = Style(tolerance=float(sheet["tolerance"]))
    return survey(shapes, codes, backdrop, lambda step, done: None, insets=insets, style=style)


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
