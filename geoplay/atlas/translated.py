"""What places are called in one language. Its file is opened when the first name is asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from geoplay.atlas.languages import language_file, nearest_language
from geoplay.atlas.shipped import read_json
from geoplay.text.language import ENGLISH, current_language


@dataclass(frozen=True)
class Translated:
    """Of several names, the first is the one that is shown. Whatever is not here keeps its English name."""

    places: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By code."""
    cities: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Capitals and seats of government, by `city_id`."""
    areas: Mapping[str, str] = field(default_factory=dict)
    """The world, the continents and the countries, by the English title of their map."""
    rarer: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Long, former and shared names of countries and states, by the codes of all that they can mean."""
    others: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By key, a place that is not in play: its English key, and its name."""
    lookalikes: Mapping[str, str] = field(default_factory=dict)
    """The names in other languages that would pass for a wrong place in this one, with what they mean."""
    forms: Mapping[str, str] = field(default_factory=dict)
    """The English for its words for a form of state."""
    kinds: Mapping[str, str] = field(default_factory=dict)
    """The English for its words for a river, a lake and the like."""


def city_id(code: str, english: str) -> str:
    return f"{code}/{english}"


def name_language() -> str:
    """The current language if places have names in it, and else English."""
    return nearest_language(current_language()) or ENGLISH


@cache
def translated(language: str) -> Translated:
    return Translated() if language == ENGLISH else Translated(**read_json(language_file(language)))
