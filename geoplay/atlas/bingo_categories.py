"""The categories of Bingo's squares, each decided for every country."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from types import MappingProxyType

from geoplay.atlas.bingo_reasons import on_the_list, own_meaning
from geoplay.atlas.lines import line
from geoplay.atlas.places import all_countries
from geoplay.atlas.shipped import read_json
from geoplay.text.phrases import Phrase, Phrases, recognised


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
            "reasons": Phrases(record["reasons"]),
            "name": line(f"square/{record['id']}"),
            "meaning": line(f"square-meaning/{record['id']}"),
        }
        categories[record["id"]] = BingoCategory(**record | frozen)
    return MappingProxyType(categories)


def own_bingo_category(
    name: str, source: str, members: frozenset[str], arguable: frozenset[str]
) -> BingoCategory:
    """A square from a teacher's list of countries."""
    reasons = {
        code: on_the_list(code, "on" if code in members else "maybe" if code in arguable else "off", name)
        for code in all_countries()
    }
    return BingoCategory(
        id=f"own-{zlib.crc32(name.encode()):08x}",
        name=name,
        meaning=own_meaning(name),
        members=members,
        arguable=arguable,
        reasons=reasons,
        source=source,
        checked_against="",
        theme="rule",
    )


def with_phrases(square: BingoCategory) -> BingoCategory:
    """A square that was stored in English, with a phrase for each sentence that is still one of geoplay's."""
    if isinstance(square.meaning, Phrase):
        return square
    known = bingo_categories().get(square.id) or own_bingo_category(
        square.name, square.source, square.members, square.arguable
    )
    return replace(
        square,
        name=recognised(square.name, known.name),
        meaning=recognised(square.meaning, known.meaning),
        reasons={code: recognised(text, known.reasons.get(code)) for code, text in square.reasons.items()},
    )
