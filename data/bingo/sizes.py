"""Categories that set a country's area or population against a round number."""

from data.bingo.findings import Finding
from data.bingo.records import doubted
from data.sources import geonames
from geoplay.atlas import bingo_reasons as say
from geoplay.atlas.places import Place

_LARGE_AREA_KM2 = 1_000_000
_LARGE_POPULATION = 50_000_000
_SMALL_POPULATION = 5_000_000
# Estimates of one country's people often differ by this share.
_CLOSE = 0.05


def large_area(country: Place) -> Finding:
    amount = _amount(country, "area_km2", _LARGE_AREA_KM2)
    return Finding(
        country.area_km2 > _LARGE_AREA_KM2,
        say.area(country.code, amount),
        geonames.countries()[country.code]["areakm2"] > _LARGE_AREA_KM2,
    )


def large_population(country: Place) -> Finding:
    return _population(country, _LARGE_POPULATION, above=True)


def small_population(country: Place) -> Finding:
    return _population(country, _SMALL_POPULATION, above=False)


def _population(country: Place, threshold: int, *, above: bool) -> Finding:
    return Finding(
        (country.population > threshold) == above,
        say.people(country.code, _amount(country, "population", threshold)),
        (geonames.countries()[country.code]["population"] > threshold) == above,
        close=abs(country.population / threshold - 1) < _CLOSE,
    )


def _amount(country: Place, field: str, threshold: int) -> str:
    value = getattr(country, field)
    side = "over" if value > threshold else "under"
    if doubted(country, field):
        return say.amount(side if 0.5 < value / threshold < 2 else f"well {side}", threshold)
    rounded = round(float(f"{value:.2g}"), 2)
    return say.amount(f"just {side}", threshold) if rounded == threshold else say.amount("about", rounded)
