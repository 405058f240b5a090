"""The names of capitals in one language: the table's, or else CLDR's, with GeoNames' other spellings."""

import unicodedata
from collections.abc import Iterator
from functools import cache

from rapidfuzz import fuzz

from data.languages import cldr
from data.languages.countries import Names
from data.languages.tables import of_language, several, unique
from data.sources import geonames
from data.tabular import by_code, rows
from geoplay.atlas.names.spelling import key_of
from geoplay.atlas.places import all_countries, all_states
from geoplay.atlas.translated import city_id

#: Out of 100. GeoNames does not say what language a name is in, or whether it is a former one.
_SAME_NAME = 70


def cities(language: str) -> Names:
    listed = {(row["code"], row["city"]): several(row["names"]) for row in of_language("cities", language)}
    found = {}
    for code, english in _cities():
        names = listed.pop((code, english), []) + cldr.city(language, _letters(code), english)
        if names and not key_of(names[0]).isascii():
            names += [
                it
                for it in spellings(code, english)
                if fuzz.ratio(key_of(it), key_of(names[0])) >= _SAME_NAME
            ]
        if names and names != [english]:
            found[city_id(code, english)] = unique(unicodedata.normalize("NFC", name) for name in names)
    if listed:
        raise ValueError(f"cities.csv has cities that are no capitals: {sorted(listed)}.")
    return found


@cache
def spellings(code: str, english: str) -> list[str]:
    """All that GeoNames calls the largest town of this name."""
    towns = [
        town
        for town in geonames.towns_by_country().get(_letters(code), ())
        if code in all_countries() or town["admin1code"] == code
        if english == town["name"] or english in town["alternatenames"]
    ]
    return sorted(max(towns, key=lambda town: town["population"])["alternatenames"]) if towns else []


def _cities() -> Iterator[tuple[str, str]]:
    places = {**all_countries(), **all_states()}
    yield from ((code, each.capital) for code, each in places.items())
    others = (row for row in rows("capital_names/names") if row["role"] != "name" and row["code"] in places)
    yield from ((row["code"], several(row["names"])[0]) for row in others)


@cache
def _letters(code: str) -> str:
    return "US" if code in all_states() else by_code("places/countries")[code]["iso2"]
