"""The 197 countries, the 50 states and the regions of some other countries, and what is known about each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache, lru_cache
from types import MappingProxyType
from typing import Any

from geoplay.atlas.catalogue import catalogue, maps_that_may_hold
from geoplay.atlas.facts import shown_facts
from geoplay.atlas.languages import checked_language
from geoplay.atlas.shipped import read_json
from geoplay.atlas.translated import city_id, name_language, translated
from geoplay.text import tr
from geoplay.text.language import ENGLISH


@dataclass(frozen=True)
class Place:
    """A country, a state or a region, and what is known about it."""

    code: str
    name: str
    kind: str
    """One of "country", "state" and "region", or a feature's: "river", "lake", "range", "capital"…"""
    capital: str = ""
    area_km2: float = 0
    """Total area: land and inland water, and for the USA coastal water too."""
    population: int = 0
    neighbours: tuple[str, ...] = ()
    """Codes of the places that share a land border with this one, whatever the map."""
    continents: tuple[str, ...] = ()
    """Names of the continent maps that it is in play on."""
    facts: tuple[str, ...] = ()
    """Whole sentences, the most striking first."""
    article: str = ""
    capital_note: str = ""
    """A sentence to show with the capital, where one name is not the whole truth."""
    highest_point: str = ""
    """Empty where the highest ground has no name."""
    highest_point_m: int = 0
    landlocked: bool = False
    aliases: tuple[str, ...] = ()
    """A region's other names. Those of countries and states are in the name reader's own files."""
    # An own map's name is a digest of its places' `repr`, which must stay as it was.
    countries: tuple[str, ...] = field(default=(), repr=False)
    """Codes of the countries that a feature lies in or beside. A capital has its country, or its state."""

    @classmethod
    def from_plain(cls, record: dict[str, Any]) -> "Place":
        """The inverse of `to_plain`."""
        lists: dict[str, Any] = {
            name: tuple(value) for name, value in record.items() if isinstance(value, list)
        }
        return cls(**record | lists)

    def to_plain(self) -> dict[str, Any]:
        """The fields that differ from their defaults."""
        values = ((each, getattr(self, each.name)) for each in fields(self))
        return {each.name: value for each, value in values if value != each.default}

    @property
    def the_name(self) -> str:
        """The name as used in the middle of a sentence: "the Philippines", "France"."""
        return f"{self.article} {self.name}" if self.article else self.name

    def name_in(self, language: str) -> str:
        """The name in a language such as "es" or "zh-TW", or `name` where the atlas has no other.

        Raises ValueError for a language that is not among `name_languages()`.
        """
        return next(iter(self.names_in(checked_language(language))), self.name)

    def names_in(self, language: str) -> Sequence[str]:
        """Its everyday names in one of `name_languages()`, the usual one first. An own place has none."""
        names = translated(language).places.get(self.code, ())
        return names if names and is_shipped(self.code, self.name) else ()

    @property
    def shown(self) -> str:
        """The name in the current language."""
        return self.name_in(name_language())

    @property
    def shown_in_sentence(self) -> str:
        """`the_name` in English. Other languages' sentences are worded to take the bare name."""
        return self.the_name if name_language() == ENGLISH else self.shown

    @property
    def shown_capital(self) -> str:
        """The capital's name in the current language."""
        return self.shown_city(self.capital)

    def shown_city(self, english: str) -> str:
        """One of its capitals or seats of government in the current language: Cape Town is "Kapstadt"."""
        return translated(name_language()).cities.get(city_id(self.code, english), [english])[0]

    @property
    def shown_facts(self) -> tuple[str, ...]:
        """`facts` in the current language, in the same order."""
        return shown_facts(self, place)

    @property
    def shown_capital_note(self) -> str:
        """`capital_note` in the current language."""
        return tr(self.capital_note)


def all_countries() -> Mapping[str, Place]:
    return _load("countries.json")


def all_states() -> Mapping[str, Place]:
    return _load("states.json")


def all_regions() -> Mapping[str, Place]:
    """The places on the maps of `REGION_MAP_NAMES`, by ISO 3166-2 code. It opens them all: prefer `place`."""
    names = (name for name, entry in catalogue().items() if entry.product == "regions")
    return MappingProxyType({code: each for name in names for code, each in places_on(name).items()})


def place(code: str) -> Place:
    """The shipped place with this code. Raises KeyError if there is none."""
    found = shipped_place(code)
    if found is None:
        raise KeyError(f"No country, state or region has the code {code!r}.")
    return found


def shipped_place(code: str) -> Place | None:
    if found := all_countries().get(code) or all_states().get(code):
        return found
    further = (places_on(entry.name).get(code) for entry in maps_that_may_hold(code))
    return next(filter(None, further), None)


@lru_cache(maxsize=4096)
def is_shipped(code: str, name: str) -> bool:
    """A map that is made in a notebook may give a shipped code to a place of its own."""
    return (found := shipped_place(code)) is not None and found.name == name


@cache
def places_on(name: str) -> Mapping[str, Place]:
    """Of a map that has a file of its own."""
    return _by_code(read_json(catalogue()[name].file)["places"])


@cache
def _load(file: str) -> Mapping[str, Place]:
    return _by_code(read_json(file))


def _by_code(records: list[dict[str, Any]]) -> Mapping[str, Place]:
    return MappingProxyType({record["code"]: Place.from_plain(record) for record in records})
