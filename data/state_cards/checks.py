"""The state cards' tables, held against second sources."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from data.outlines import land
from data.places.build import KM2_PER_SQUARE_MILE
from data.sources import geonames
from data.sources.pins import fetch
from data.state_cards.differences import unexplained
from data.state_cards.facts import State
from data.state_cards.flags import colour_shares
from data.state_cards.votes import electoral_votes
from data.tabular import Disagreement, by_code
from geoplay.importing.drafting.coverage import mend, merge

# Most of GeoNames' figures are older, from when the fastest-growing cities were a quarter smaller.
_CITY_RATIOS = (0.75, 1.15)
# The outlines count all but the largest lakes as land, and smooth the coasts.
_LAND_RATIOS = (0.95, 1.1)
_NEAR_DEGREES = 0.02
_HOURS_BEHIND_UTC = {
    5: "Eastern",
    6: "Central",
    7: "Mountain",
    8: "Pacific",
    9: "Alaska",
    10: "Hawaii–Aleutian",
}
_GREAT_LAKES = ("Lake Superior", "Lake Michigan", "Lake Huron", "Lake Erie", "Lake Ontario")
_NEXT_DOOR = {"CAN": "Canada", "MEX": "Mexico"}

Difference = tuple[str, str]
"""The name of a check, and the value that fails it."""


def check(states: Sequence[State]) -> None:
    """Raises Disagreement at a difference that no row explains, or at a row that explains nothing."""
    found = {
        (state.card.code, *difference)
        for state in states
        for against in (_geonames, _us_package, _natural_earth, _arithmetic, _flag)
        for difference in against(state)
    }
    if complaints := unexplained(found):
        raise Disagreement("\n".join(complaints))


def _geonames(state: State) -> Iterator[Difference]:
    theirs = _geonames_cities()[state.card.code]
    for city, population in zip(state.card.cities, state.city_populations, strict=True):
        if not _CITY_RATIOS[0] <= theirs.get(city, 0) / population <= _CITY_RATIOS[1]:
            yield "city population", city
    for city, population in theirs.items():
        if population > state.city_populations[-1] and city not in state.card.cities:
            yield "larger place", city


@cache
def _geonames_cities() -> dict[str, dict[str, int]]:
    table = geonames.table("cities5000")
    cities: dict[str, dict[str, int]] = {}
    # Of two places with one name, the larger stays.
    for city in sorted(table.values(), key=lambda city: city["population"]):
        if city["countrycode"] == "US":
            cities.setdefault(city["admin1code"], {})[city["name"]] = city["population"]
    return cities


def _us_package(state: State) -> Iterator[Difference]:
    source = (fetch("us") / "us/states.py").read_text(encoding="utf-8")
    pattern = rf'^{state.card.code} = State\(.*?"statehood_year": (\d+).*?"time_zones": \[(.*?)\]'
    [(year, zones)] = re.findall(pattern, source, re.DOTALL | re.MULTILINE)
    if int(year) != state.card.year:
        yield "year", str(state.card.year)
    for zone in set(map(_zone_name, re.findall(r'"(.*?)"', zones))) ^ set(state.card.time_zones):
        yield "time zone", zone


def _zone_name(key: str) -> str:
    winter = datetime(2026, 1, 15)
    behind = winter.replace(tzinfo=ZoneInfo(key)) - winter.replace(tzinfo=ZoneInfo("UTC"))
    return _HOURS_BEHIND_UTC[behind // timedelta(hours=1)]


def _natural_earth(state: State) -> Iterator[Difference]:
    code, around = state.card.code, land.states_and_surroundings()
    shape = around[code]
    regions = land.read_layer("cultural/ne_10m_admin_1_states_provinces_lakes")
    if regions["region"][regions["iso_3166_2"] == f"US-{code}"].item() != state.region:
        yield "region", state.region
    lakes = land.read_layer("physical/ne_10m_lakes")
    great_lakes = merge(map(mend, lakes.geometry[lakes["name"].isin(_GREAT_LAKES)]))
    if great_lakes.intersects(shape.buffer(_NEAR_DEGREES)) != state.great_lake:
        yield "great lake", str(state.great_lake)
    for country, name in _NEXT_DOOR.items():
        if around[country].intersects(shape.buffer(_NEAR_DEGREES)) != (state.foreign_border == name):
            yield "foreign border", name
    measured = land.areas_km2({code: shape})[code] / KM2_PER_SQUARE_MILE
    if not _LAND_RATIOS[0] <= measured / state.land_sq_mi <= _LAND_RATIOS[1]:
        yield "land area", str(state.land_sq_mi)


def _arithmetic(state: State) -> Iterator[Difference]:
    code = state.card.code
    if electoral_votes()[code] != state.card.electoral_votes:
        yield "electoral votes", str(state.card.electoral_votes)
    # Each of the three figures is rounded on its own.
    if abs(state.land_sq_mi + state.water_sq_mi - int(by_code("places/states")[code]["area_sq_mi"])) > 1:
        yield "water area", str(state.water_sq_mi)


def _flag(state: State) -> Iterator[Difference]:
    over_half = [colour for colour, share in colour_shares(state.card.code).items() if share > 0.5]
    if over_half != state.flag_colour.split():
        yield "flag colour", state.flag_colour or "none"
