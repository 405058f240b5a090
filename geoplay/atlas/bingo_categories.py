"""The categories of Bingo's squares, each decided for every country."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from types import MappingProxyType

from geoplay.atlas.places import all_countries
from geoplay.atlas.shipped import read_json
from geoplay.text import sentence


@dataclass(frozen=True)
class BingoCategory:
    id: str
    name: str
    """What the square says."""
    meaning: str
    """One sentence that says exactly when a country fits."""
    members: frozenset[str] = field(repr=False)
    """Codes of the countries that fit beyond doubt."""
    arguable: frozenset[str] = field(repr=False)
    """Codes of the countries on which good sources differ. None of them is a member."""
    reasons: Mapping[str, str] = field(repr=False, hash=False)
    """For every country's code, a sentence on why it fits, does not fit, or is arguable."""
    source: str = field(repr=False)
    checked_against: str = field(repr=False)
    theme: str = field(repr=False)
    """One of "land", "water", "flag", "language", "people", "city", "continent" and "rule"."""


@cache
def bingo_categories() -> Mapping[str, BingoCategory]:
    """Every category, by its id."""
    categories = {}
    for record in read_json("bingo.json"):
        frozen = {
            "members": frozenset(record["members"]),
            "arguable": frozenset(record["arguable"]),
            "reasons": MappingProxyType(record["reasons"]),
        }
        categories[record["id"]] = BingoCategory(**record | frozen)
    return MappingProxyType(categories)


def own_bingo_category(
    name: str, source: str, members: frozenset[str], arguable: frozenset[str]
) -> BingoCategory:
    """A square from a teacher's list of countries."""
    reasons = {}
    for code, country in all_countries().items():
        verdict = "is on" if code in members else "could be on" if code in arguable else "is not on"
        reasons[code] = f"{sentence(country.the_name)} {verdict} the list for “{name}”."
    return BingoCategory(
        id=f"own-{zlib.crc32(name.encode()):08x}",
        name=name,
        meaning=f"It is on your teacher’s list for “{name}”.",
        members=members,
        arguable=arguable,
        reasons=reasons,
        source=source,
        checked_against="",
        theme="rule",
    )
