"""Categories that name a continent."""

from functools import cache

from data.bingo.findings import Finding
from data.sources import geonames
from geoplay.atlas import bingo_reasons as say
from geoplay.atlas.places import Place


def lies_in(continent: str, country: Place) -> Finding:
    """The continent "America" takes in both North and South America."""
    homes, wanted = country.continents, continent.lower()
    theirs = _names()[geonames.countries()[country.code]["continentcode"]]
    fits = any(wanted in home for home in homes)
    reason = say.lies_in(country.code, *homes) if fits else say.lies_outside(country.code, wanted, *homes)
    return Finding(fits, reason, continent in theirs)


@cache
def _names() -> dict[str, str]:
    table = geonames.table("continents")
    return {code: record["name"] for code, record in table.items()}
