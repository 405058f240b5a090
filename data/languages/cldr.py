"""Unicode CLDR's names of countries, continents and cities."""

import re
from collections.abc import Iterator
from functools import cache

from babel import Locale, localedata
from babel.core import get_global

from data.names.sources import check_babel
from geoplay.atlas.languages import nearest_language
from geoplay.atlas.names.spelling import key_of

_REMARK = re.compile(r"\s*[(（]([^()（）]*)[)）]$")
_OTHER_SCRIPTS = ("Latn", "Cyrl", "Deva")
_SOFT_HYPHEN = "\u00ad"


@cache
def locales(language: str) -> list[Locale]:
    """The language itself, then as it is written in each country that has it."""
    check_babel()
    found = [
        Locale.parse(name)
        for name in sorted(localedata.locale_identifiers())
        if nearest_language(name) == language
    ]
    return [Locale.parse(language, sep="-"), *(each for each in found if each.script not in _OTHER_SCRIPTS)]


def territory(language: str, letters: str) -> list[str]:
    """Its names, the usual one first. A remark is left off it, as in "Myanmar (Burma)", and is a name too."""
    names = []
    for name in (
        locale.territories[letters] for locale in locales(language) if letters in locale.territories
    ):
        remark = _REMARK.search(name)
        names += [_REMARK.sub("", name), remark[1]] if remark and letters == "MM" else [name]
    return list(dict.fromkeys(names))


def city(language: str, letters: str, english: str) -> list[str]:
    """CLDR names the city of each time zone, which is often the capital."""
    zone = _zones().get((letters, key_of(english)))
    names = (locale.time_zones.get(zone, {}).get("city") for locale in locales(language))
    first, *others = (_REMARK.sub("", name).replace(_SOFT_HYPHEN, "") if name else "" for name in names)
    # A language that spells it as English does has no entry.
    return list(dict.fromkeys([first or english, *filter(None, others)])) if zone else []


def territories() -> Iterator[tuple[str, str]]:
    """The letters or number of each, and its English name."""
    yield from Locale("en").territories.items()


@cache
def _zones() -> dict[tuple[str, str], str]:
    english, hosts = Locale("en").time_zones, get_global("zone_territories")
    zones = map(str, Locale("ru").time_zones)
    return {
        (hosts.get(zone, ""), key_of(english.get(zone, {}).get("city") or zone.rpartition("/")[2])): zone
        for zone in zones
    }
