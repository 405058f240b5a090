"""One country's entry in the tables and sources that several categories read."""

from functools import cache

from data.sources import factbook, geonames
from data.tabular import by_code, rows
from geoplay.atlas.places import Place

_table = cache(by_code)


def row(table: str, country: Place) -> dict[str, str]:
    return _table(table)[country.code]


def iso2(country: Place) -> str:
    return row("places/countries", country)["iso2"]


@cache
def factbook_text(country: Place, *path: str) -> str:
    """The text under a path of headings. Palestine's two pages are joined."""
    pages = row("places/countries", country)["factbook"].split() or [
        geonames.countries()[country.code]["fips"]
    ]
    return "; ".join(factbook.Entry(fips).text(*path) for fips in pages)


def doubted(country: Place, field: str) -> bool:
    """Whether sources dispute this figure, so that no reason may quote it."""
    return (country.code, field) in _doubts()


@cache
def _doubts() -> set[tuple[str, str]]:
    return {(doubt["code"], doubt["field"]) for doubt in rows("places/doubts")}
