"""The order of names in the player's language."""

import unicodedata
from collections.abc import Iterable
from typing import TypeVar

from geoplay.text.language import current_language

Named = TypeVar("Named")

_LAST = "\uffff"
#: Letters with a place of their own, after the first of each group. Any other accent is ignored.
_OWN_LETTERS = {
    "cs": "cč rř sš zž",
    "da": "zæøå",
    "es": "nñ",
    "fi": "zåäö",
    "nb": "zæøå",
    "pl": "aą cć eę lł nń oó sś zźż",
    "ro": "aăâ iî sș tț",
    "ru": "ий",
    "sv": "zåäö",
    "tr": "cç gğ hı oö sş uü",
    "uk": "гґ еє иіїй",
    "vi": "aăâ dđ eê oôơ uư",
}
_PLACES = {
    language: {
        ord(letter): group[0] + _LAST + str(at)
        for group in groups.split()
        for at, letter in enumerate(group[1:])
    }
    for language, groups in _OWN_LETTERS.items()
}


def sort_key(name: str) -> str:
    """Puts Ägypten beside Afghanistan, and Іспанія after Ефіопія. Chinese goes by its code points."""
    language = current_language()
    if language == "tr":
        name = name.replace("I", "ı")
    placed = name.casefold().translate(_PLACES.get(language, {}))
    if language == "cs":
        placed = placed.replace("ch", "h" + _LAST)
    return "".join(
        letter for letter in unicodedata.normalize("NFD", placed) if not unicodedata.combining(letter)
    )


def alphabetical(things: Iterable[Named], attribute: str = "") -> list[Named]:
    """Names in order, or things by the name in an attribute."""
    return sorted(things, key=lambda thing: sort_key(getattr(thing, attribute) if attribute else str(thing)))
