"""Facts about each place, worked out from its record. What good sources dispute is left unsaid."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

import shapely
from shapely import Geometry

from data.fact_lists import Facts, fact, ranked
from data.tabular import rows
from geoplay.atlas.facts import Fact
from geoplay.atlas.places import Place

# How far apart two figures must be for every good source to put them in the same order.
_CLEAR_GAP = {"area_km2": 1.01, "population": 1.08}
_TOP = 10
_LONGEST_LIST = 4
_PARALLELS = {"arctic": 66.56, "cancer": 23.44, "equator": 0, "capricorn": -23.44}
# Russia and Türkiye lie across Europe and Asia, so those two have no undisputed largest country.
_CLEAR_CUT_CONTINENTS = ("africa", "north-america", "south-america", "oceania")


def about_countries(countries: Sequence[Place], land: Mapping[str, Geometry]) -> dict[str, Facts]:
    known = {country.code: country for country in countries}
    return {
        country.code: [
            *_world_records(country, countries),
            *_continent_records(country, countries),
            *_surroundings(country, known),
            *([country.capital_note] if country.capital_note else []),
            *_parallels(land[country.code]),
            *_summit(country),
            *_borders(country, known),
            *_figures(country),
        ]
        for country in countries
    }


def about_states(states: Sequence[Place], statehood: Mapping[str, int]) -> dict[str, Facts]:
    known = {state.code: state for state in states}
    return {
        state.code: [
            *_state_records(state, states),
            _state_borders(state, known),
            *_summit(state),
            fact("statehood", year=statehood[state.code]),
            fact("census", amount=state.population),
            fact("capital"),
        ]
        for state in states
    }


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


@cache
def _doubts() -> frozenset[tuple[str, str]]:
    return frozenset((row["code"], row["field"]) for row in rows("places/doubts"))


def _doubted(place: Place, field: str) -> bool:
    return (place.code, field) in _doubts()


def _world_records(country: Place, countries: Sequence[Place]) -> Iterator[Fact]:
    for record, field in (("largest", "area_km2"), ("smallest", "area_km2"), ("populous", "population")):
        best, worst = standing(country, countries, field, lowest=record == "smallest")
        if best == worst <= _TOP:
            yield ranked(record, best)
        elif worst <= _TOP:
            yield fact(f"among-{record}", n=worst)
    if standing(country, countries, "population", lowest=True) == (1, 1):
        yield fact("fewest-people")
    landlocked = [other for other in countries if other.landlocked]
    if country.landlocked and standing(country, landlocked, "area_km2") == (1, 1):
        yield fact("largest-landlocked")
    if len(country.neighbours) == max(len(other.neighbours) for other in countries):
        yield fact("most-neighbours", n=len(country.neighbours))


def _continent_records(country: Place, countries: Sequence[Place]) -> Iterator[Fact]:
    continent = country.continents[0]
    rivals = [other for other in countries if continent in other.continents]
    if continent in _CLEAR_CUT_CONTINENTS:
        best, worst = standing(country, rivals, "area_km2")
        if best == worst <= 3:
            yield ranked("largest-in", best, continent=continent)
        if standing(country, rivals, "population") == (1, 1):
            yield fact("most-people-in", continent=continent)
    smallest_of_all = country is min(countries, key=lambda other: other.area_km2)
    if not smallest_of_all and standing(country, rivals, "area_km2", lowest=True) == (1, 1):
        yield fact("smallest-in", continent=continent)


def _surroundings(country: Place, known: Mapping[str, Place]) -> Iterator[Fact]:
    around = [known[code] for code in country.neighbours]
    inside = [other.code for other in around if other.landlocked and len(other.neighbours) == 1]
    if inside:
        yield fact("surrounds", places=inside)
    if not country.landlocked:
        return
    if len(around) == 1:
        yield fact("surrounded", places=around[0].code)
    else:
        yield fact("doubly-landlocked" if all(other.landlocked for other in around) else "landlocked")


def _parallels(land: Geometry) -> Iterator[Fact]:
    # A line that only clips an islet or a corner is within the error of the outlines.
    crossing = [
        line
        for line, latitude in _PARALLELS.items()
        if (land & shapely.LineString([(-180, latitude), (180, latitude)])).length > 0.5
    ]
    if crossing:
        yield fact("-".join(crossing))


def _summit(place: Place) -> Iterator[Fact]:
    if _doubted(place, "highest_point"):
        return
    metres = place.highest_point_m
    if metres < 10:
        yield fact("low")
    elif place.highest_point:
        yield fact("summit", figure=round(metres, -2 if metres > 1000 else -1) if metres > 100 else metres)


def _neighbours_by_name(place: Place, known: Mapping[str, Place]) -> list[str]:
    return sorted(place.neighbours, key=lambda code: known[code].name)


def _borders(country: Place, known: Mapping[str, Place]) -> Iterator[Fact]:
    around = _neighbours_by_name(country, known)
    if _doubted(country, "neighbours"):
        if around:
            yield fact("borders", places=around)
    elif not around:
        yield fact("no-neighbour")
    elif len(around) == 1:
        if not country.landlocked:
            yield fact("one-neighbour", places=around)
    elif len(around) <= _LONGEST_LIST:
        yield fact("few-neighbours", n=len(around), places=around)
    elif len(around) < max(len(other.neighbours) for other in known.values()):
        yield fact("neighbours", n=len(around))


def _figures(country: Place) -> Iterator[Fact]:
    if not _doubted(country, "population"):
        yield fact("people", amount=country.population)
    if not _doubted(country, "area_km2"):
        yield fact("area", amount=country.area_km2)
    # "The capital of Monaco is Monaco" teaches nothing.
    if not country.capital_note and country.capital != country.name:
        yield fact("capital")


def _state_records(state: Place, states: Sequence[Place]) -> Iterator[Fact]:
    for field, measure in (("area_km2", "area"), ("population", "people")):
        larger = sum(getattr(other, field) > getattr(state, field) for other in states)
        if larger < _TOP:
            yield ranked(f"largest-state-by-{measure}", larger + 1)
        elif len(states) - larger <= _TOP // 2:
            yield ranked(f"smallest-state-by-{measure}", len(states) - larger)
    if state.highest_point_m == min(other.highest_point_m for other in states):
        yield fact("lowest-state")


def _state_borders(state: Place, known: Mapping[str, Place]) -> Fact:
    around = _neighbours_by_name(state, known)
    if not around:
        return fact("no-state-beside")
    if len(around) == 1:
        return fact("one-state-beside", places=around)
    if len(around) == max(len(other.neighbours) for other in known.values()):
        return fact("most-states-beside", n=len(around))
    if len(around) <= _LONGEST_LIST:
        return fact("few-states-beside", n=len(around), places=around)
    return fact("states-beside", n=len(around))
