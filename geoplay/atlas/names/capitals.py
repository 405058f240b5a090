"""Reading the typed name of a capital."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache

from geoplay.atlas.maps import Map
from geoplay.atlas.names.lexicon import lexicon
from geoplay.atlas.names.scripts import is_enough_to_suggest
from geoplay.atlas.names.speller import Rank, Speller, nearest
from geoplay.atlas.names.spelling import Words, key_of, trimmed, without_the, words_of
from geoplay.atlas.places import Place, all_countries, all_states
from geoplay.atlas.shipped import read_json
from geoplay.atlas.translated import city_id, name_language, translated

FILE = "capital-names.json"
_SHORT_FOR = {"st": "saint", "ft": "fort"}
_A_CITY = re.compile(r"\ba city in\b")
_MOST_SUGGESTED = 5


class Role(StrEnum):
    #: The capital that the atlas gives, by any of its names.
    NAME = "name"
    #: Another of a place's several capitals.
    CAPITAL = "capital"
    #: A city that has some of a capital's work, or is being built for it, without the title.
    SEAT = "seat"
    #: The capital until so lately that atlases in schools still give it.
    FORMER = "former"


@dataclass(frozen=True)
class City:
    """`role` is what it is to the place that it is `of`. Any other known city has neither."""

    name: str
    of: Place | None = None
    role: Role | None = None

    @property
    def shown(self) -> str:
        """The name in the current language."""
        return self.of.shown_city(self.name) if self.of else self.name

    def names_in(self, language: str) -> Sequence[str]:
        return translated(language).cities.get(city_id(self.of.code, self.name), ()) if self.of else ()

    @property
    def is_capital(self) -> bool:
        return self.role in (Role.NAME, Role.CAPITAL)


def read_city(text: str, asked: Place, among: Map) -> City | Place | None:
    """The city that the text names, or else the country, state or region. Of namesakes, `asked`'s is meant.

    A misspelling that is as near another city as the right one names none.
    """
    index, text = _index(among, name_language()), trimmed(text)
    whole, before_comma = _words(text), _words(text.partition(",")[0])
    for words in (whole, before_comma):
        if cities := index.cities.get("".join(words)):
            return _likeliest(cities, asked)
    key = "".join(before_comma)
    if (named := index.places.get(key)) == asked:
        return named
    near = [_likeliest(index.cities[one.key], asked) for one in nearest(index.speller.near(before_comma))]
    # "New York" is meant as the city.
    known = lexicon().other(key_of(text.partition(",")[0])) or lexicon().other(f"{key}city")
    is_slip = bool(near) and near[0].of == asked and not (known and known.well_known)
    if known and _A_CITY.search(known.line) and not is_slip:
        return City(known.name)
    return named or (near[0] if len({city.of for city in near}) == 1 else None)


def suggest_capitals(text: str, among: Map) -> tuple[str, ...]:
    """The capitals of the whole map that start with the text."""
    typed = key_of(trimmed(text))
    cities = (city for place in among.places.values() for city, _ in _cities_of(place) if city.is_capital)
    if not is_enough_to_suggest(typed):
        return ()
    names = {
        city.shown for city in cities if any(key_of(it).startswith(typed) for it in {city.shown, city.name})
    }
    return tuple(sorted(names, key=key_of))[:_MOST_SUGGESTED]


@dataclass(frozen=True)
class _Index:
    """By key. The map's own come first."""

    cities: dict[str, list[City]]
    places: dict[str, Place]
    speller: Speller


@lru_cache(maxsize=4)
def _index(among: Map, language: str) -> _Index:
    places = list(dict.fromkeys([*among.places.values(), *all_countries().values(), *all_states().values()]))
    named = [each for place in places for each in _cities_of(place)]
    spoken = [(city, name) for city in dict(named) for name in city.names_in(language)]
    cities: dict[str, list[City]] = defaultdict(list)
    for city, name in spoken + named:
        cities["".join(_words(name))].append(city)
    return _Index(
        dict(cities),
        {"".join(_words(name)): it for it in reversed(places) for name in (it.name, *it.names_in(language))},
        Speller.of((key, key, Rank.FAMILIAR) for key in cities),
    )


def _cities_of(place: Place) -> Iterator[tuple[City, str]]:
    """Each with one of its names."""
    if not place.capital:
        return
    capital = City(place.capital, place, Role.NAME)
    yield capital, place.capital
    if key_of(place.capital) == key_of(place.name):
        yield capital, f"{place.capital} City"
    for role, *names in _other_names().get(place.code, ()):
        city = capital if role == Role.NAME else City(names[0], place, Role(role))
        yield from ((city, name) for name in names)


def _likeliest(namesakes: list[City], asked: Place) -> City:
    return next((city for city in namesakes if city.of == asked), namesakes[0])


def _words(text: str) -> Words:
    return tuple(_SHORT_FOR.get(word, word) for word in without_the(words_of(text)))


@cache
def _other_names() -> dict[str, list[list[str]]]:
    names: dict[str, list[list[str]]] = read_json(FILE)
    return names
