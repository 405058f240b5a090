"""The maps of one country's regions."""

import math

from data.catalogue import write_index
from data.fact_lists import Facts, fact, with_facts, write_facts
from data.maps.thumbnails import silhouette
from data.regions import checks, first_seven, page
from data.regions.divisions import Country, countries, several
from data.regions.drawn import Drawn, surveyed_among
from data.tabular import by_code, write_json
from geoplay.atlas.places import Place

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
    facts = {code: its for drawn in maps for code, its in drawn.facts.items()}
    write_facts([each for drawn in maps for each in drawn.places], facts)
    write_index("regions", (drawn.entry for drawn in maps))
    write_json("regions/thumbnails.json", thumbnails, readable=True)
    page.write([drawn.entry for drawn in maps])


def write(drawn: Drawn) -> None:
    known = {each.code: each for each in (*drawn.places, drawn.country)}
    places = [each.to_plain() for each in with_facts(drawn.places, drawn.facts, known.__getitem__)]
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
            article=row["article"],
            capital_note=row["capital_note"],
            aliases=several(row["aliases"]),
        )
        for code, row in country.listed.items()
    ]
    facts = {each.code: _facts(country, each) for each in places}
    return Drawn(country.name, country.place, country.noun, places, surveyed.drawing, facts)


def _facts(country: Country, region: Place) -> Facts:
    """Only the longest borders are named, since a short one may be an error of the outlines."""
    edge = country.shapes[region.code].boundary
    longest = sorted(region.neighbours, key=lambda other: -(edge & country.shapes[other]).length)
    capital = region.capital and fact("namesake" if region.capital == region.name else "capital")
    crossed = fact("cross", choices=longest[:_NEIGHBOURS_NAMED]) if longest else ""
    return [each for each in (region.capital_note or capital, crossed) if each]
