"""Build a file of names for each language, and the lookalikes that English is guarded against."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import cache

from data.languages import cldr
from data.languages.cities import cities
from data.languages.countries import TWINS, Names, with_twin
from data.languages.lookalikes import every_name, lookalikes
from data.languages.places import places
from data.languages.tables import glossary, unique
from data.tabular import by_code, rows, write_json
from geoplay.atlas.catalogue import catalogue
from geoplay.atlas.languages import language_file, name_languages
from geoplay.atlas.maps import load_map
from geoplay.atlas.names.lexicon import OTHER, lexicon
from geoplay.atlas.names.spelling import key_of, words_of
from geoplay.atlas.names.vocabulary import LOOKALIKES_FILE
from geoplay.atlas.places import all_countries, all_regions, all_states, place
from geoplay.atlas.translated import Translated, city_id
from geoplay.text import sentence
from geoplay.text.language import ENGLISH

#: By the UN's number, as CLDR has them.
_AREAS = {
    "world": "001",
    "europe": "150",
    "asia": "142",
    "africa": "002",
    "north-america": "003",
    "south-america": "005",
    "oceania": "009",
}


def build() -> None:
    languages = {language: _names(language) for language in name_languages() if language != ENGLISH}
    foreign = every_name(languages.values())
    write_json(LOOKALIKES_FILE, lookalikes(Translated(), foreign), readable=True)
    for language, names in languages.items():
        write_json(language_file(language), asdict(replace(names, lookalikes=lookalikes(names, foreign))))


def _names(language: str) -> Translated:
    countries, rarer = with_twin(language)
    scripts = [language, *filter(None, [TWINS.get(language)])]
    named, capitals = countries | _merged([*map(places, scripts)]), _merged([*map(cities, scripts)])
    named |= dict(_capitals_as_points(capitals)) | dict(_islands_that_are_countries(countries))
    capitals |= dict(_capitals_of_regions(capitals))
    rarer |= dict(_shared_with_english(named))
    taken = {key_of(name) for code in _areas() for name in named.get(code, ())}
    taken |= {key_of(name) for names in rarer.values() for name in names}
    return Translated(
        places=named,
        cities=capitals,
        areas=dict(_titles(language, named)),
        rarer=rarer,
        others={key: other for key, other in _others(language, named, capitals) if key not in taken},
        forms=glossary("forms", *scripts),
        kinds=glossary("kinds", *scripts),
    )


def _merged(scripts: list[Names]) -> Names:
    """A name in the other script is read, and is not shown."""
    return {code: unique(name for each in scripts for name in each.get(code, ())) for code in scripts[0]}


def _areas() -> list[str]:
    return [*all_countries(), *all_states()]


def _capitals_as_points(capitals: Names) -> Iterator[tuple[str, list[str]]]:
    for code in _areas():
        if names := capitals.get(city_id(code, place(code).capital)):
            yield f"capital-{code.lower()}", names


def _islands_that_are_countries(countries: Names) -> Iterator[tuple[str, list[str]]]:
    codes = {each.name: code for code, each in all_countries().items()}
    for code, row in by_code("physical/features").items():
        if place(code).kind == "island" and row["name"] in codes:
            yield code, countries[codes[row["name"]]][:1]


def _capitals_of_regions(capitals: Names) -> Iterator[tuple[str, list[str]]]:
    """Only a region's capital that is the country's too has a source."""
    countries = {row["iso2"]: code for code, row in by_code("places/countries").items()}
    for code, region in all_regions().items():
        if names := capitals.get(city_id(countries[code[:2]], region.capital)):
            yield city_id(code, region.capital), names


def _shared_with_english(named: Names) -> Iterator[tuple[str, list[str]]]:
    """In German, Georgia is the state alone. But English is read too, so the map must decide."""
    for code in _areas():
        for name in named.get(code, ()):
            meaning = lexicon().index.exact.get(key_of(name), "")
            if key_of(name) == key_of(place(code).name) and code in meaning.split() and meaning != code:
                yield meaning, [name]


def _titles(language: str, named: Names) -> Iterator[tuple[str, str]]:
    for name, number in _AREAS.items():
        yield catalogue()[name].title, sentence(cldr.territory(language, number)[0])
    yield load_map("usa").title, named["USA"][0]
    titles = {entry.title for entry in catalogue().values()}
    yield from ((each.name, named[code][0]) for code, each in all_countries().items() if each.name in titles)


def _others(language: str, named: Names, capitals: Names) -> Iterator[tuple[str, list[str]]]:
    """The territories, regions, features and capitals that the English reader has a line for."""
    listed = [
        (place(code).name, names) for code, names in named.items() if key_of(place(code).name) in _listed()
    ]
    cities = [(id.partition("/")[2], names) for id, names in capitals.items() if _is_there(id)]
    territories = [(english, cldr.territory(language, letters)) for letters, english in cldr.territories()]
    for english, names in listed + cities + territories:
        meaning = lexicon().index.as_known(words_of(english)) or OTHER + key_of(english)
        if meaning.startswith(OTHER) and lexicon().other(meaning.removeprefix(OTHER)):
            keys = (key for key in map(key_of, names) if key not in lexicon().index.exact)
            yield from ((key, [meaning.removeprefix(OTHER), sentence(names[0])]) for key in keys)


def _is_there(id: str) -> bool:
    """The line for Victoria is not about the capital of the Seychelles."""
    code, _, english = id.partition("/")
    other = lexicon().other(key_of(english))
    return bool(other and code in other.within)


@cache
def _listed() -> frozenset[str]:
    return frozenset(key_of(row["name"]) for row in rows("names/others"))
