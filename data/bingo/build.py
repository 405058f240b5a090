"""Ask each category's question of every country, and write down the answers."""

from collections.abc import Callable
from functools import partial

from data.bingo import cities, continents, flags, languages, latitudes, laws, neighbours, seas, sizes
from data.bingo.findings import Finding, Ruling, Verdict, settle
from data.line_ids import ruling_id
from data.tabular import rows, write_phrases
from geoplay.atlas.lines import line
from geoplay.atlas.places import Place, all_countries

QUESTIONS: dict[str, Callable[[Place], Finding]] = {
    "island": neighbours.island,
    "landlocked": seas.landlocked,
    "mediterranean": seas.mediterranean,
    "one-neighbour": neighbours.exactly_one,
    "many-neighbours": neighbours.five_or_more,
    "area-large": sizes.large_area,
    "equator": latitudes.on_the_equator,
    "southern": latitudes.southern,
    "africa": partial(continents.lies_in, "Africa"),
    "asia": partial(continents.lies_in, "Asia"),
    "europe": partial(continents.lies_in, "Europe"),
    "americas": partial(continents.lies_in, "America"),
    "two-colour-flag": flags.two_colours,
    "flag-star": flags.star,
    "language-english": partial(languages.mostly_speaks, "English"),
    "language-spanish": partial(languages.mostly_speaks, "Spanish"),
    "language-arabic": partial(languages.mostly_speaks, "Arabic"),
    "population-large": sizes.large_population,
    "population-small": sizes.small_population,
    "capital-not-largest": cities.capital_is_not_largest,
    "drives-left": laws.drives_on_the_left,
    "monarchy": laws.monarchy,
    "euro": laws.uses_the_euro,
}


def build() -> None:
    write_phrases("bingo.json", [_record(row) for row in rows("bingo/categories")])


def _record(row: dict[str, str]) -> dict[str, object]:
    settled = _settled(row["id"])
    return {
        **{column: value for column, value in row.items() if column not in ("name", "meaning")},
        "members": [code for code in settled if settled[code].verdict is Verdict.FITS],
        "arguable": [code for code in settled if settled[code].verdict is Verdict.ARGUABLE],
        "reasons": {code: ruling.reason for code, ruling in settled.items()},
    }


def _settled(category: str) -> dict[str, Ruling]:
    findings = {code: QUESTIONS[category](country) for code, country in all_countries().items()}
    rulings = {
        row["code"]: Ruling(Verdict(row["verdict"]), line(ruling_id(row)))
        for row in rows("bingo/rulings")
        if row["category"] == category
    }
    explained = [row["code"] for row in rows("bingo/differences") if row["category"] == category]
    return settle(category, findings, rulings, explained)
