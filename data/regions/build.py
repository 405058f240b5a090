"""The maps of one country's regions."""

import math

from data.catalogue import write_index
from data.maps.thumbnails import silhouette
from data.regions import checks, first_seven, page
from data.regions.divisions import Country, countries, several
from data.regions.drawn import Drawn, surveyed_among
from data.tabular import by_code, write_json
from geoplay.atlas.places import Place
from geoplay.text import sentence

_TOLERANCE = 0.55
_LONGEST_THUMBNAIL = 700
_NEIGHBOURS_NAMED = 2


def build() -> None:
    maps: list[Drawn] = []
    thumbnails: dict[str, str] = {}
    findings: checks.Findings = {}
    for drawn, found in first_seven.maps():
        maps.append(drawn)
        thumbnails[drawn.name] = silhouette(drawn.drawing)
        findings |= found
    for country in countries():
        findings |= checks.of_country(country)
    checks.settle(findings)
    for drawn in map(draw, countries()):
        maps.append(drawn)
        thumbnails[drawn.name] = silhouette(drawn.drawing, _LONGEST_THUMBNAIL)
    for drawn in maps:
        write(drawn)
    write_index("regions", (drawn.entry for drawn in maps))
    write_json("regions/thumbnails.json", thumbnails, readable=True)
    page.write([drawn.entry for drawn in maps])


def write(drawn: Drawn) -> None:
    places = [each.to_plain() for each in drawn.places]
    write_json(drawn.entry.file, {"places": places, "drawing": drawn.drawing.to_plain()})


def draw(country: Country) -> Drawn:
    framed = sorted(country.shapes.keys() - by_code("regions/insets").keys())
    width = math.sqrt(sum(country.shapes[code].area for code in framed))
    surveyed = surveyed_among(country.shapes, country.surroundings(framed), width, _TOLERANCE)
    places = [
        Place(
            code,
            row["name"],
            "region",
            capital=row["capital"],
            area_km2=float(f"{surveyed.areas_km2[code]:.3g}"),
            neighbours=surveyed.neighbours[code],
            facts=_facts(country, code, surveyed.neighbours[code]),
            article=row["article"],
            capital_note=row["capital_note"],
            aliases=several(row["aliases"]),
        )
        for code, row in country.listed.items()
    ]
    return Drawn(country.name, country.place, country.noun, places, surveyed.drawing)


def _facts(country: Country, code: str, neighbours: tuple[str, ...]) -> tuple[str, ...]:
    """Only the longest borders are named, since a short one may be an error of the outlines."""

    def the_name(code: str) -> str:
        return f"{country.listed[code]['article']} {country.listed[code]['name']}".strip()

    row, edge = country.listed[code], country.shapes[code].boundary
    longest = sorted(neighbours, key=lambda other: -(edge & country.shapes[other]).length)
    crossed = " or ".join(map(the_name, longest[:_NEIGHBOURS_NAMED]))
    capital = row["capital"] and f"The capital of {the_name(code)} is {row['capital']}."
    if row["capital"] == row["name"]:
        capital = sentence(f"{the_name(code)} has the same name as its capital.")
    facts = row["capital_note"] or capital, crossed and f"From {the_name(code)} you can cross into {crossed}."
    return tuple(filter(None, facts))
