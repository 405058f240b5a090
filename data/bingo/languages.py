"""Categories about the most widely spoken language."""

from babel import Locale
from babel.core import get_global

from data.bingo.findings import Finding
from data.bingo.records import iso2, row
from data.wording import listed
from geoplay.atlas.places import Place


def mostly_speaks(language: str, country: Place) -> Finding:
    leading = row("bingo/countries", country)["languages"].split("/")
    fits = leading == [language]
    if fits:
        reason = f"{language} is the most widely spoken language in {country.the_name}"
    else:
        verb = "is" if len(leading) == 1 else "are"
        reason = f"in {country.the_name}, {listed(leading)} {verb} spoken more widely than {language}"
    return Finding(fits, reason, language in _first_in_cldr(country), close=language in leading and not fits)


def _first_in_cldr(country: Place) -> str:
    """The name of the language with most speakers, such as "Algerian Arabic"."""
    spoken = get_global("territory_languages")[iso2(country)]
    first = max(sorted(spoken), key=lambda code: spoken[code]["population_percent"])
    return str(Locale("en").languages.get(first, first))
