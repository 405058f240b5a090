"""The words that the games take from data tables: a square's name, a ruling, a state's bird.

Each has an id, "KIND/KEY", which saves hold. Its English, in `built/lines.json`, is a message.
"""

import re
from collections.abc import Mapping
from functools import cache

from geoplay.atlas.maps import load_map
from geoplay.atlas.shipped import read_json
from geoplay.text import current_language, screen_language, tr, trc
from geoplay.text.catalogues import screen_locale
from geoplay.text.language import ENGLISH
from geoplay.text.phrases import phrase

#: Kinds whose key is a code of CLDR's, which has their translations. They are in `cldr-names.json`.
LANGUAGE_CODE, CURRENCY = "language-code", "currency"
#: After an id, this marks what is said in its place to a player whose names are not English.
ELSEWHERE = "/elsewhere"


@phrase("line")
def line(id: str, *continent: str) -> str:
    """One that the tables no longer have is blank, so that a save which holds it still plays.

    A list's title or rule may take the name of a continent's map.
    """
    if not names_are_english() and id + ELSEWHERE in _lines():
        id += ELSEWHERE
    kind, _, key = id.partition("/")
    if not (english := _lines().get(id)):
        return ""
    if kind in (LANGUAGE_CODE, CURRENCY):
        return english if screen_language() == ENGLISH else _in_cldr(kind, key) or english
    return trc(kind, english, continent=load_map(*continent).shown) if continent else trc(kind, english)


def term(kind: str, english: str) -> str:
    """A noun of the tables, such as ``term("bird", "cactus wren")``. Any other stays as it is."""
    id = term_id(kind, english)
    return line(id) if id in _lines() else english


def term_id(kind: str, english: str) -> str:
    return f"{kind}/{'-'.join(re.findall(r'[^ ,.()]+', english.lower()))}"


def names_are_english() -> bool:
    """Whether this player sees places by the names that clues and lists about spelling mean."""
    return current_language() == ENGLISH


def about_english_names(title: str) -> str:
    # Translators: {title} is that of a list or a card about spelling, such as "Countries with four letters".
    return title if names_are_english() else tr("{title} (English names)", title=title)


def with_english(shown: str, english: str) -> str:
    """A name as it is shown, beside the English one that a clue or a list is about."""
    return shown if shown == english else f"{shown} ({english})"


def _in_cldr(kind: str, code: str) -> str:
    locale = screen_locale()
    return str((locale.currencies if kind == CURRENCY else locale.languages).get(code, ""))


@cache
def _lines() -> Mapping[str, str]:
    return {**read_json("lines.json"), **read_json("cldr-names.json")}
