"""What places are ranked by: our figures, the figures to hold them against, and how each is written."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache

from data.sources import geonames
from data.tabular import Disagreement, by_code, rows
from data.top_ten import lookups
from data.top_ten.ranking import Values
from geoplay.atlas import top_ten_wording as say
from geoplay.atlas.places import Place, all_countries, all_states

_GEONAMES_2018 = "GeoNames' populations of 2018"
_FACTBOOK = "the Factbook"
_UN = "the UN's estimates for 2025"
_PUBLISHED = "other published figures"


@dataclass(frozen=True)
class Measure:
    values: Values
    second_sources: Mapping[str, Values]
    write: Callable[[float, str], str]
    unit: str = ""
    doubted: Collection[str] = ()

    def figure(self, code: str) -> str:
        """A figure that sources dispute is given only roughly."""
        value = self.values[code]
        return (
            say.about(_three_figures(value), self.unit)
            if code in self.doubted
            else self.write(value, self.unit)
        )

    def is_checked(self, code: str) -> bool:
        return any(code in values for values in self.second_sources.values())


@cache
def named(name: str) -> Measure:
    countries, states = all_countries(), all_states()
    others = {
        row["code"]: float(row["value"]) for row in rows("top_ten/other_figures") if row["measure"] == name
    }
    match name:
        case "area":
            seconds = {"GeoNames": _geonames("areakm2"), _PUBLISHED: others}
            return Measure(_field(countries, "area_km2"), seconds, say.exactly, "km2", _doubted("area_km2"))
        case "population":
            return _population(others)
        case "density":
            return _density(named("population"), named("area"))
        case "height":
            heights = _field(countries, "highest_point_m")
            return Measure(heights, {_PUBLISHED: others}, say.exactly, "m", _doubted("highest_point"))
        case "latitude":
            seconds = {_FACTBOOK: lookups.factbook_latitudes(), "second seats of government": others}
            return Measure(lookups.capital_latitudes(), seconds, lambda value, _: _degrees(value, "NS", 2))
        case "neighbours":
            counts = {code: len(one.neighbours) for code, one in countries.items()}
            theirs = Counter(code for code, _ in lookups.geonames_borders())
            return Measure(counts, {"GeoNames": theirs}, lambda n, _: say.neighbours(round(n)))
        case "state-area":
            return Measure(
                _field(states, "area_km2"), {"the outlines": lookups.state_areas()}, say.exactly, "km2"
            )
        case "state-population":
            return Measure(
                _field(states, "population"), {"the estimates for 2024": others}, say.exactly, "people"
            )
        case "state-height":
            return Measure(_field(states, "highest_point_m"), {_PUBLISHED: others}, say.exactly, "m")
        case "statehood":
            return _statehood()
        case "north-edge" | "south-edge" | "west-edge":
            return _edge(name.removesuffix("-edge"))
    raise ValueError(f"There is no measure called {name!r}.")


def _population(un: Values) -> Measure:
    """The Factbook's figures, but the UN's where the Factbook's are in doubt: some are out by half."""
    factbook, doubted = _field(all_countries(), "population"), _doubted("population")
    if missing := sorted(doubted - set(un)):
        raise Disagreement(f"top_ten/other_figures.csv needs a population for {', '.join(missing)}.")
    values = {code: un[code] if code in doubted else people for code, people in factbook.items()}
    seconds = {_UN: un, _FACTBOOK: factbook, _GEONAMES_2018: _geonames("population")}
    return Measure(values, seconds, _rounded, "people", doubted)


def _density(people: Measure, area: Measure) -> Measure:
    def per_km2(populations: Values, areas: Values) -> Values:
        # GeoNames rounds the Vatican's area down to nothing.
        return {code: total / (areas[code] or area.values[code]) for code, total in populations.items()}

    seconds = {
        _UN: per_km2(people.second_sources[_UN], area.values),
        _FACTBOOK: per_km2(people.second_sources[_FACTBOOK], area.values),
        _PUBLISHED: per_km2(
            people.second_sources[_FACTBOOK], {**area.values, **area.second_sources[_PUBLISHED]}
        ),
        _GEONAMES_2018: per_km2(people.second_sources[_GEONAMES_2018], area.second_sources["GeoNames"]),
    }
    doubted = {*people.doubted, *area.doubted}
    return Measure(per_km2(people.values, area.values), seconds, _rounded, "people/km2", doubted)


def _statehood() -> Measure:
    days = {code: date.fromisoformat(row["date"]) for code, row in by_code("places/statehood").items()}
    years = lookups.statehood_years()
    if differing := [code for code, year in years.items() if days[code].year != year]:
        raise Disagreement(f"python-us has another year of statehood for {', '.join(differing)}.")
    return Measure({code: day.toordinal() for code, day in days.items()}, {"python-us": years}, _day)


def _edge(side: str) -> Measure:
    # Rounded, so that the states on the 49th parallel tie and are not told apart by the outlines' errors.
    tips = {code: round(lookups.edges(code)[side], 1) for code in all_states()}
    seconds = {"the towns of GeoNames": lookups.outermost_towns(side)}
    return Measure(tips, seconds, lambda value, _: _degrees(value, "EW" if side == "west" else "NS", 1))


def _field(places: Mapping[str, Place], field: str) -> Values:
    return {code: getattr(one, field) for code, one in places.items()}


def _geonames(field: str) -> Values:
    return {code: record[field] for code, record in geonames.countries().items()}


def _doubted(field: str) -> set[str]:
    return {row["code"] for row in rows("places/doubts") if row["field"] == field}


def _rounded(value: float, unit: str) -> str:
    return say.rounded(_three_figures(value), unit)


def _three_figures(value: float) -> float:
    rounded = float(f"{value:.3g}")
    return int(rounded) if rounded.is_integer() else rounded


def _degrees(value: float, sides: str, decimals: int) -> str:
    wrapped = value + 360 if value < -180 else value
    return say.degrees(round(abs(wrapped), decimals), decimals, sides[wrapped < 0])


def _day(ordinal: float, _: str) -> str:
    return say.on_day(date.fromordinal(int(ordinal)).isoformat())
