"""Categories about the most widely spoken language."""

from babel import Locale
from babel.core import get_global

from data.bingo.findings import Finding
from data.bingo.records import iso2, row
from data.line_ids import language_id
from geoplay.atlas import bingo_reasons as say
from geoplay.atlas.lines import line
from geoplay.atlas.places import Place


def mostly_speaks(language: str, country: Place) -> Finding:
    leading = row("bingo/countries", country)["languages"].split("/")
    fits = leading == [language]
    wanted, *others = (line(language_id(name)) for name in (language, *leading))
    reason = say.speaks(country.code, wanted) if fits else say.speaks_others(country.code, wanted, *others)
    return Finding(fits, reason, language in _first_in_cldr(country), close=language in leading and not fits)


def _first_in_cldr(country: Place) -> str:
    """The name of the language with most speakers, such as "Algerian Arabic"."""
    spoken = get_global("territory_languages")[iso2(country)]
    first = max(sorted(spoken), key=lambda code: spoken[code]["population_percent"])
    return str(Locale("en").languages.get(first, first))
