"""The category that sets a capital against the other cities."""

from functools import cache
from typing import Any

from anyascii import anyascii

from data.bingo.findings import Finding
from data.bingo.records import iso2, row
from data.sources import geonames
from geoplay.atlas import bingo_reasons as say
from geoplay.atlas.lines import term
from geoplay.atlas.places import Place


def capital_is_not_largest(country: Place) -> Finding:
    if bigger := row("bingo/countries", country)["bigger_city"]:
        reason = say.bigger_city(country.code, term("city", bigger))
    else:
        reason = say.capital_is_biggest(country.code)
    largest = _largest_in_geonames()[iso2(country)]
    names = {anyascii(name).lower() for name in (largest["name"], *largest["alternatenames"])}
    return Finding(bool(bigger), reason, anyascii(country.capital).lower() not in names)


@cache
def _largest_in_geonames() -> dict[str, dict[str, Any]]:
    cities = geonames.table("cities1000")
    return {
        city["countrycode"]: city for city in sorted(cities.values(), key=lambda city: city["population"])
    }
