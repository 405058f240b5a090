"""Categories that count land borders."""

import re

from data.bingo.findings import Finding, first_that_fits_a_line
from data.bingo.records import doubted, factbook_text
from geoplay.atlas import bingo_reasons as say
from geoplay.atlas.places import Place, place

_MANY = 5


def island(country: Place) -> Finding:
    if codes := _by_name(country):
        reason = first_that_fits_a_line(
            say.borders(country.code, *codes), say.borders_and_others(country.code, *_best_known(country))
        )
    else:
        reason = say.plain(country.code, "island")
    return Finding(not codes, reason, _count_in_factbook(country) == 0)


def exactly_one(country: Place) -> Finding:
    return Finding(len(country.neighbours) == 1, _counted(country), _count_in_factbook(country) == 1)


def five_or_more(country: Place) -> Finding:
    fits = len(country.neighbours) >= _MANY
    if doubted(country, "neighbours") and country.neighbours and not fits:
        reason = say.borders_fewer_than_five(country.code, *_by_name(country))
    else:
        reason = _counted(country)
    return Finding(fits, reason, _count_in_factbook(country) >= _MANY)


def _counted(country: Place) -> str:
    codes = _by_name(country)
    if not codes:
        return say.plain(country.code, "no-neighbour")
    if len(codes) == 1:
        return say.borders_only(country.code, codes[0])
    examples = _best_known(country)
    if doubted(country, "neighbours"):
        more_than = say.more_than_five_neighbours if len(codes) > _MANY else say.more_than_one_neighbour
        return more_than(country.code, *examples)
    return first_that_fits_a_line(
        *(say.neighbours(country.code, len(codes), *some) for some in (codes, examples, []))
    )


def _by_name(country: Place) -> list[str]:
    return sorted(country.neighbours, key=lambda code: place(code).name)


def _best_known(country: Place) -> list[str]:
    """The two most populous neighbours, those on its own continent first."""
    ranked = sorted(
        map(place, country.neighbours),
        key=lambda other: (other.continents[0] not in country.continents, -other.population),
    )
    return [other.code for other in ranked[:2]]


def _count_in_factbook(country: Place) -> int:
    text = factbook_text(country, "Geography", "Land boundaries", "border countries")
    bare = re.sub(r"\s*\([^)]*\)", "", text)
    return len(set(re.findall(r"([A-Z][^;\d]*?)\s*\d", bare)))
