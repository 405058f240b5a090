"""Sentences about each place, worked out from its record. What good sources dispute is left unsaid."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

import shapely
from shapely import Geometry

from data.tabular import rows
from data.wording import listed, number, ranked, roughly, sentence
from geoplay.atlas.places import Place

# How far apart two figures must be for every good source to put them in the same order.
_CLEAR_GAP = {"area_km2": 1.01, "population": 1.08}
_TOP = 10
_LONGEST_LIST = 4
_PARALLELS = {
    "the Arctic Circle": 66.56,
    "the Tropic of Cancer": 23.44,
    "the Equator": 0,
    "the Tropic of Capricorn": -23.44,
}
# Russia and Türkiye lie across Europe and Asia, so those two have no undisputed largest country.
_CLEAR_CUT_CONTINENTS = ("africa", "north-america", "south-america", "oceania")


def about_countries(countries: Sequence[Place], land: Mapping[str, Geometry]) -> list[Place]:
    known = {country.code: country for country in countries}
    return [
        _with_facts(
            country,
            _world_records(country, countries),
            _continent_records(country, countries),
            _surroundings(country, known),
            [country.capital_note] if country.capital_note else [],
            _parallels(country, land[country.code]),
            _summit(country),
            _borders(country, known),
            _figures(country),
        )
        for country in countries
    ]


def about_states(states: Sequence[Place], statehood: Mapping[str, int]) -> list[Place]:
    known = {state.code: state for state in states}
    return [
        _with_facts(
            state,
            _state_records(state, states),
            _state_borders(state, known),
            _summit(state),
            [
                f"{state.name} became a state in {statehood[state.code]}",
                f"the 2020 census counted about {roughly(state.population)} people in {state.name}",
                f"the capital of {state.name} is {state.capital}",
            ],
        )
        for state in states
    ]


def standing(place: Place, among: Iterable[Place], field: str, *, lowest: bool = False) -> tuple[int, int]:
    """The best and the worst rank that a good source might give the place."""
    best = worst = 1
    for other in among:
        if other.code == place.code:
            continue
        ratio = getattr(other, field) / getattr(place, field)
        ratio = 1 / ratio if lowest else ratio
        doubts = _doubted(place, field) + _doubted(other, field)
        gap = _CLEAR_GAP[field] * (1.3 if field == "population" and doubts else 1.05 if doubts == 2 else 1)
        best += ratio > gap
        worst += ratio > 1 / gap
    return best, worst


def _with_facts(place: Place, *kinds: Iterable[str]) -> Place:
    return replace(place, facts=tuple(sentence(fact) for kind in kinds for fact in kind))


@cache
def _doubts() -> frozenset[tuple[str, str]]:
    return frozenset((row["code"], row["field"]) for row in rows("places/doubts"))


def _doubted(place: Place, field: str) -> bool:
    return (place.code, field) in _doubts()


def _world_records(country: Place, countries: Sequence[Place]) -> Iterator[str]:
    name = country.the_name
    for superlative in ("largest", "smallest"):
        best, worst = standing(country, countries, "area_km2", lowest=superlative == "smallest")
        if best == worst <= _TOP:
            yield f"{name} is {ranked(best, superlative)} country in the world by area"
        elif worst <= _TOP:
            yield f"{name} is one of the {number(worst)} {superlative} countries in the world by area"
    best, worst = standing(country, countries, "population")
    if best == worst <= _TOP:
        yield f"{name} has {ranked(best, 'largest')} population in the world"
    elif worst <= _TOP:
        yield f"{name} is one of the {number(worst)} countries with the most people"
    if standing(country, countries, "population", lowest=True) == (1, 1):
        yield f"{name} has fewer people than any other country"
    landlocked = [other for other in countries if other.landlocked]
    if country.landlocked and standing(country, landlocked, "area_km2") == (1, 1):
        yield f"{name} is the largest country with no coast on the open sea"
    if len(country.neighbours) == max(len(other.neighbours) for other in countries):
        yield f"{name} borders {number(len(country.neighbours))} countries, and no country borders more"


def _continent_records(country: Place, countries: Sequence[Place]) -> Iterator[str]:
    continent = country.continents[0]
    title = _titles()[continent]
    rivals = [other for other in countries if continent in other.continents]
    if continent in _CLEAR_CUT_CONTINENTS:
        best, worst = standing(country, rivals, "area_km2")
        if best == worst <= 3:
            yield f"{country.the_name} is {ranked(best, 'largest')} country in {title} by area"
        if standing(country, rivals, "population") == (1, 1):
            yield f"{country.the_name} has more people than any other country in {title}"
    smallest_of_all = country is min(countries, key=lambda other: other.area_km2)
    if not smallest_of_all and standing(country, rivals, "area_km2", lowest=True) == (1, 1):
        yield f"{country.the_name} is the smallest country in {title} by area"


@cache
def _titles() -> dict[str, str]:
    return {row["name"]: row["title"] for row in rows("maps/maps")}


def _surroundings(country: Place, known: Mapping[str, Place]) -> Iterator[str]:
    name, around = country.the_name, [known[code] for code in country.neighbours]
    inside = [other.the_name for other in around if other.landlocked and len(other.neighbours) == 1]
    if inside:
        yield f"{name} completely surrounds {listed(inside)}"
    if not country.landlocked:
        return
    if len(around) == 1:
        yield f"{name} is completely surrounded by {around[0].the_name}"
    elif all(other.landlocked for other in around):
        yield f"{name} is doubly landlocked: neither it nor any of its neighbours reaches the open sea"
    else:
        yield f"{name} is landlocked: it has no coast on the open sea"


def _parallels(country: Place, land: Geometry) -> Iterator[str]:
    # A line that only clips an islet or a corner is within the error of the outlines.
    crossing = [
        line
        for line, latitude in _PARALLELS.items()
        if (land & shapely.LineString([(-180, latitude), (180, latitude)])).length > 0.5
    ]
    if crossing:
        yield f"{listed(crossing)} {'runs' if len(crossing) == 1 else 'run'} through {country.the_name}"


def _summit(place: Place) -> Iterator[str]:
    if _doubted(place, "highest_point"):
        return
    metres = place.highest_point_m
    height = f"about {round(metres, -2 if metres > 1000 else -1) if metres > 100 else metres:,} metres"
    if metres < 10:
        yield f"no land in {place.the_name} is more than a few metres above the sea"
    elif place.highest_point:
        yield f"the highest point in {place.the_name} is {place.highest_point}, {height} above sea level"


def _borders(country: Place, known: Mapping[str, Place]) -> Iterator[str]:
    name, around = (
        country.the_name,
        sorted((known[code] for code in country.neighbours), key=lambda p: p.name),
    )
    names = [other.the_name for other in around]
    if _doubted(country, "neighbours"):
        if names:
            yield f"{name} borders {listed(names)}"
    elif not names:
        yield f"{name} has no land border with any other country"
    elif len(names) == 1:
        if not country.landlocked:
            yield f"{name} has a land border with only one country: {names[0]}"
    elif len(names) <= _LONGEST_LIST:
        yield f"{name} has land borders with {number(len(names))} countries: {listed(names)}"
    elif len(names) < max(len(other.neighbours) for other in known.values()):
        yield f"{name} has land borders with {number(len(names))} countries"


def _figures(country: Place) -> Iterator[str]:
    name = country.the_name
    if not _doubted(country, "population"):
        yield f"about {roughly(country.population)} people live in {name}"
    if not _doubted(country, "area_km2"):
        yield f"{name} covers about {roughly(country.area_km2)} square kilometres"
    # "The capital of Monaco is Monaco" teaches nothing.
    if not country.capital_note and country.capital != country.name:
        yield f"the capital of {name} is {country.capital}"


def _state_records(state: Place, states: Sequence[Place]) -> Iterator[str]:
    for field, measure in (
        ("area_km2", "by total area"),
        ("population", "by population, in the 2020 census"),
    ):
        larger = sum(getattr(other, field) > getattr(state, field) for other in states)
        if larger < _TOP:
            yield f"{state.name} is {ranked(larger + 1, 'largest')} state {measure}"
        elif len(states) - larger <= _TOP // 2:
            yield f"{state.name} is {ranked(len(states) - larger, 'smallest')} state {measure}"
    if state.highest_point_m == min(other.highest_point_m for other in states):
        yield f"every other state has higher ground than {state.name}"


def _state_borders(state: Place, known: Mapping[str, Place]) -> Iterator[str]:
    names = sorted(known[code].name for code in state.neighbours)
    if not names:
        yield f"{state.name} does not border any other state"
    elif len(names) == 1:
        yield f"{state.name} borders only one other state: {names[0]}"
    elif len(names) == max(len(other.neighbours) for other in known.values()):
        yield f"{state.name} borders {number(len(names))} states, and no state borders more"
    elif len(names) <= _LONGEST_LIST:
        yield f"{state.name} has land borders with {number(len(names))} states: {listed(names)}"
    else:
        yield f"{state.name} has land borders with {number(len(names))} states"
