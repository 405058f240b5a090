"""The record of each country and state."""

import json
import re
from dataclasses import asdict, replace
from typing import Any

from anyascii import anyascii

from data.fact_lists import with_facts, write_facts
from data.outlines import land
from data.places import borders, facts
from data.sources import factbook, geonames
from data.sources.pins import fetch
from data.tabular import Disagreement, by_code, rows, write_json
from geoplay.atlas.places import Place

KM2_PER_SQUARE_MILE = 2.589988110336
_AREA_RATIOS = (0.95, 1.05)
# GeoNames' populations are from 2018, so some growth is expected.
_POPULATION_RATIOS = (0.85, 1.35)
# The Census counts coastal water and the Great Lakes, which are 41% of Michigan and of Hawaii.
_STATE_AREA_RATIOS = (0.98, 1.75)


def build() -> None:
    statehood = {code: int(record["statehood_year"]) for code, record in _us_package().items()}
    all_countries, all_states = countries(), states()
    for file, places, about in (
        ("countries.json", all_countries, facts.about_countries(all_countries, land.countries())),
        ("states.json", all_states, facts.about_states(all_states, statehood)),
    ):
        known = {place.code: place for place in places}
        write_json(file, list(map(_record, with_facts(places, about, known.__getitem__))), readable=True)
        write_facts(places, about)
    write_json("two-letter-codes.json", {row["iso2"]: row["code"] for row in rows("places/countries")})


def countries() -> list[Place]:
    neighbours = borders.of_countries()
    places = [_corrected(_country(row, neighbours[row["code"]])) for row in rows("places/countries")]
    _agree([difference for place in places for difference in _differences_from_geonames(place)])
    return places


def states() -> list[Place]:
    neighbours, records = borders.of_states(), _us_package()
    places = [
        Place(
            code=code,
            name=row["name"],
            kind="state",
            capital=records[code]["capital"],
            area_km2=round(int(row["area_sq_mi"]) * KM2_PER_SQUARE_MILE),
            population=int(row["population"]),
            neighbours=neighbours[code],
            highest_point=row["highest_point"],
            highest_point_m=int(row["highest_point_m"]),
            landlocked=not row["coast"],
        )
        for code, row in by_code("places/states").items()
    ]
    _agree(_state_differences(places))
    return places


def _country(row: dict[str, str], neighbours: tuple[str, ...]) -> Place:
    code = row["code"]
    pages = row["factbook"].split() or [geonames.countries()[code]["fips"]]
    entries = [factbook.Entry(fips) for fips in pages]
    summit, height = max((entry.highest_point for entry in entries), key=lambda peak: peak[1])
    return Place(
        code=code,
        name=row["name"],
        kind="country",
        capital=entries[0].capital,
        area_km2=round(sum(entry.area_km2 for entry in entries)),
        population=sum(entry.population for entry in entries),
        neighbours=neighbours,
        continents=tuple(row["continents"].split()),
        article=row["article"],
        capital_note=by_code("places/capital_notes").get(code, {}).get("note", ""),
        highest_point=summit,
        highest_point_m=height,
        landlocked=all(entry.landlocked for entry in entries),
    )


def _corrected(place: Place) -> Place:
    changes: dict[str, Any] = {
        row["field"]: row["value"]
        if isinstance(getattr(place, row["field"]), str)
        else json.loads(row["value"])
        for row in rows("places/corrections")
        if row["code"] == place.code
    }
    return replace(place, **changes)


def _differences_from_geonames(place: Place) -> list[str]:
    other = geonames.countries()[place.code]
    explained = {row["field"] for row in rows("places/doubts") if row["code"] == place.code}
    checks = (
        ("capital", other["capital"], _plain(place.capital) == _plain(other["capital"])),
        ("area_km2", other["areakm2"], _within(place.area_km2, other["areakm2"], _AREA_RATIOS)),
        (
            "population",
            other["population"],
            _within(place.population, other["population"], _POPULATION_RATIOS),
        ),
    )
    return [
        f"{place.code} {field}: {getattr(place, field)}, but {theirs} in GeoNames"
        for field, theirs, agreed in checks
        if not agreed and field not in explained
    ]


def _state_differences(places: list[Place]) -> list[str]:
    measured = land.areas_km2(land.states())
    listed = json.loads((fetch("us-state-flags") / "src/data/states.json").read_bytes())
    capitals = {record["abbreviation"]: record["capital"] for record in listed}
    return [
        f"{place.code} capital: {place.capital}, but {capitals[place.code]} in us-state-flags"
        for place in places
        if _plain(place.capital) != _plain(capitals[place.code])
    ] + [
        f"{place.code} area: {place.area_km2}, but {measured[place.code]:.0f} measured"
        for place in places
        if not _within(place.area_km2, measured[place.code], _STATE_AREA_RATIOS)
    ]


def _us_package() -> dict[str, dict[str, str]]:
    """The plain fields of each state in the package `us`, read as text so that none of its code is run."""
    source = (fetch("us") / "us/states.py").read_text(encoding="utf-8")
    blocks = re.findall(r'^(\w\w) = State\((.*?)"time_zones"', source, re.DOTALL | re.MULTILINE)
    records = {code: dict(re.findall(r'"(\w+)": "?(.*?)"?,\n', block)) for code, block in blocks}
    return {code: records[code] for code in by_code("places/states")}


def _plain(name: str) -> str:
    return re.sub(r"[^a-z]", "", anyascii(name).lower().replace("saint ", "st"))


def _within(ours: float, theirs: float, ratios: tuple[float, float]) -> bool:
    return ratios[0] * theirs <= ours <= ratios[1] * theirs


def _agree(differences: list[str]) -> None:
    if differences:
        raise Disagreement("\n".join(differences))


def _record(place: Place) -> dict[str, object]:
    """A place without the fields that only regions and features have."""
    return {field: value for field, value in asdict(place).items() if field not in ("aliases", "countries")}
