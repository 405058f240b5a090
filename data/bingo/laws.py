"""Categories that a country's laws decide: its roads, its head of state and its money."""

import json
import re
from functools import cache

from babel.core import get_global
from babel.numbers import get_currency_name

from data.bingo.findings import Finding
from data.bingo.records import factbook_text, iso2, row
from data.sources import geonames
from data.sources.pins import fetch
from data.tabular import rows
from data.wording import listed
from geoplay.atlas.places import Place


def drives_on_the_left(country: Place) -> Finding:
    side = row("bingo/countries", country)["drives"]
    reason = f"traffic in {country.the_name} keeps to the {side}"
    return Finding(side == "left", reason, iso2(country) in _left_in_country_coder())


def monarchy(country: Place) -> Finding:
    if monarch := row("bingo/countries", country)["monarch"]:
        reason = f"{country.the_name} has {monarch} as its head of state"
    else:
        reason = f"{country.the_name} is a republic, so its head of state is not a monarch"
    described = re.search("monarch|principality", factbook_text(country, "Government", "Government type"))
    return Finding(bool(monarch), reason, bool(described))


def uses_the_euro(country: Place) -> Finding:
    history = get_global("territory_currencies")[iso2(country)]
    currencies = [currency for currency, _, end, tender in history if tender and end is None]
    fits = currencies == ["EUR"]
    if joined := _years_of_joining().get(country.code):
        reason = f"{country.the_name} adopted the euro in {joined}"
    elif fits:
        reason = f"{country.the_name} uses the euro, though it is not in the European Union"
    else:
        names = [f"the {get_currency_name(currency, count=1, locale='en')}" for currency in currencies]
        reason = f"{country.the_name} uses {listed(names)}, not the euro".replace("&", "and")
    theirs = geonames.countries()[country.code]["currencycode"]
    return Finding(fits, reason, theirs == "EUR", close=bool(joined) and not fits)


@cache
def _years_of_joining() -> dict[str, str]:
    return {
        member["code"]: member["year"]
        for member in rows("places/memberships")
        if member["organisation"] == "euro"
    }


@cache
def _left_in_country_coder() -> set[str]:
    regions = json.loads((fetch("@rapideditor/country-coder") / "src/data/borders.json").read_bytes())
    left = [
        region["properties"]
        for region in regions["features"]
        if region["properties"].get("driveSide") == "left"
    ]
    # Some countries are marked only on their parts, which have no code of their own.
    return {region.get("iso1A2") or region.get("country") for region in left}
