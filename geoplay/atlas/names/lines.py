"""What a place that is not in play is, in the current language."""

import re

from geoplay.atlas.names.lexicon import Other
from geoplay.atlas.names.readings import NotInPlay
from geoplay.atlas.names.spelling import key_of
from geoplay.atlas.places import shipped_place
from geoplay.atlas.translated import name_language, translated
from geoplay.text import screen_language, tr
from geoplay.text.language import ENGLISH

_PLAIN_LINE = re.compile(
    r".+ (?:is|are) "
    r"(a city in|a place in|a region (?:in|of)|a state of|a province of|(?:an overseas )?part of) (.+)\."
)


def not_in_play(other: Other, typed: str) -> NotInPlay:
    """The table's line is English. Other languages have a sentence for each of its commonest kinds."""
    line = other.line if screen_language() == ENGLISH else _line(other, _name(other, typed))
    return NotInPlay(other.name, line, is_city=" a city " in other.line)


def _name(other: Other, typed: str) -> str:
    others, key = translated(name_language()).others, key_of(other.name)
    names = (others.get(key_of(typed)), *others.values())
    return next((each[1] for each in names if each and each[0] == key), other.name)


def _line(other: Other, name: str) -> str:
    plain = _PLAIN_LINE.fullmatch(other.line)
    hosts = filter(None, map(shipped_place, sorted(other.within)))
    host = next((each.shown for each in hosts if plain and each.the_name == plain[2]), None)
    if plain and host:
        if plain[1] == "a city in":
            return tr("{name} is a city in {place}.", name=name, place=host)
        return tr("{name} is part of {place}.", name=name, place=host)
    if other.line.endswith(" is a continent."):
        return tr("{name} is a continent.", name=name)
    return tr("{name} isn’t one of the countries in this game.", name=name)
