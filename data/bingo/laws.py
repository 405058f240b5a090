"""Categories that a country's laws decide: its roads, its head of state and its money."""

import json
import re
from functools import cache

from data.bingo.findings import Finding
from data.bingo.records import factbook_text, iso2, row
from data.line_ids import currencies
from data.sources import geonames
from data.sources.pins import fetch
from data.tabular import rows
from geoplay.atlas import bingo_reasons as say
from geoplay.atlas.lines import CURRENCY, line, term
from geoplay.atlas.places import Place


def drives_on_the_left(country: Place) -> Finding:
    side = row("bingo/countries", country)["drives"]
    reason = say.plain(country.code, f"drives-{side}")
    return Finding(side == "left", reason, iso2(country) in _left_in_country_coder())


def monarchy(country: Place) -> Finding:
    if monarch := row("bingo/countries", country)["monarch"]:
        reason = say.monarch(country.code, term("monarch", monarch))
    else:
        reason = say.plain(country.code, "republic")
    described = re.search("monarch|principality", factbook_text(country, "Government", "Government type"))
    return Finding(bool(monarch), reason, bool(described))


def uses_the_euro(country: Place) -> Finding:
    money = currencies(iso2(country))
    fits = money == ["EUR"]
    if joined := _years_of_joining().get(country.code):
        reason = say.adopted_the_euro(country.code, int(joined))
    elif fits:
        reason = say.plain(country.code, "euro-outside")
    else:
        reason = say.other_money(country.code, *(line(f"{CURRENCY}/{code}") for code in money))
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
