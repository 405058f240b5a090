"""Categories that name a continent."""

from functools import cache

from data.bingo.findings import Finding
from data.sources import geonames
from geoplay.atlas.places import Place


def lies_in(continent: str, country: Place) -> Finding:
    """The continent "America" takes in both North and South America."""
    homes = [home.replace("-", " ").title() for home in country.continents]
    theirs = _names()[geonames.countries()[country.code]["continentcode"]]
    fits = any(continent in home for home in homes)
    reason = f"{country.the_name} is in {' and '.join(homes)}"
    if not fits:
        reason += ", not in " + ("the Americas" if continent == "America" else continent)
    return Finding(fits, reason, continent in theirs)


@cache
def _names() -> dict[str, str]:
    table = geonames.table("continents")
    return {code: record["name"] for code, record in table.items()}
