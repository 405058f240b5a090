"""Fold away what never matters in a name: case, accents, punctuation and spacing."""

import html
import re
import unicodedata
from functools import lru_cache

from geoplay.atlas.names import scripts
from geoplay.atlas.names.script_sounds import sound_of

Words = tuple[str, ...]

LONGEST_TEXT = 160
"""No name is this long, so longer text is turned away before any work is done on it."""

_LONGEST_PADDED = 10_000
_APOSTROPHES = re.compile(r"['`´‘’ʻʼʹʿʾ]")
_ELISION = re.compile(r"\b(?:d|l|dell)['’]", re.IGNORECASE)
_GARBLED = re.compile("[ÂÃ][^ -~]|â€")
_ENTITY = re.compile(r"&#?\w{2,7};")
_WORD = re.compile(rf"(?:[^\W_]|[{scripts.SIGNS}])+")
_INITIALS = re.compile(r"(?<=\b[a-z]) (?=[a-z]\b)")

# Applied in order. Each turns spellings that an English speaker says alike into one.
_SOUNDS = tuple(
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("ph", "f"),
        ("(?<=[aeiouy])(?:ss?|t|c)i(?=a$|us$)", "sh"),
        ("tz", "z"),
        ("(?<=...)er(?=[^aeiouyr])", "a"),
        ("(?<=oi)s$", ""),
        ("^new", "nu"),
        ("t?sch|tch|^cz|ch|sh", "S"),
        ("dzh|d[jg]|g(?=[eiy])", "j"),
        ("j[ei](?=[ou]|a$)", "j"),
        ("c(?=[eiy])|z", "s"),
        ("x", "ks"),
        ("oa|^a[uw]", "o"),
        ("[cq]", "k"),
        ("^y(?:ou|oo|u)|^eu|oo|ou", "u"),
        ("(?<=[^aeiou])w", "u"),
        ("a(?=[^aeiou]e$)", "ai"),
        ("ee|ea|ae|ie|e?y", "i"),
        ("(?<=.)h", ""),
        (r"(.)\1+", r"\1"),
        ("(?<=[^aeiou])e$", ""),
    )
)


def trimmed(text: str) -> str:
    """The text without runs of spaces, or nothing if it is too long to be a name."""
    text = " ".join(text.split()) if len(text) <= _LONGEST_PADDED else ""
    return text if len(text) <= LONGEST_TEXT else ""


def words_of(text: str) -> Words:
    """The words in lower case without accents. "&" is "and", and initials join up: "D.R." is "dr"."""
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = _APOSTROPHES.sub("", text if text.isascii() else _decoded_again(text))
    if not text.isascii():
        text = "".join(map(_plain, unicodedata.normalize("NFKD", scripts.spaced(text)).casefold()))
        text = text if text.isascii() else scripts.folded(text)
    spaced = " ".join(_WORD.findall(text.lower().replace("&", " and ")))
    return tuple(_INITIALS.sub("", spaced).split())


def key_of(text: str) -> str:
    """The letters of a name, without spaces or a leading "the"."""
    return "".join(without_the(words_of(text)))


def without_the(words: Words) -> Words:
    return words[1:] if words[:1] == ("the",) else words


def accented_key_of(text: str) -> str:
    """A key for the few names that only an accent tells from an ordinary word: Ísland, island."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKC", text).casefold()))


def marked_key_of(text: str) -> str:
    """Like `accented_key_of`, but it also tells "Mass." from "mass" and "CAR" from "car"."""
    key = accented_key_of(text)
    if text.endswith("."):
        return key + "."
    return key.upper() if text.isupper() else key


def without_elision(text: str) -> str:
    """Without the d', l' or dell' that clings to a name: "République d'Irak" is "République Irak"."""
    return _ELISION.sub("", text)


def by_ear(key: str) -> str:
    """Roughly how a key sounds: "fillipines" and "philippines" come out alike."""
    if not key.isascii():
        return sound_of(key)
    for spelling, sound in _SOUNDS:
        key = spelling.sub(sound, key)
    return key


def _decoded_again(text: str) -> str:
    """Mends UTF-8 that was read as Windows-1252, as data sets often are: "CÃ´te"."""
    try:
        return text.encode("cp1252").decode() if _GARBLED.search(text) else text
    except UnicodeError:
        return text


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    if character.isascii() or scripts.is_kept(character):
        return character
    if unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf"):
        return ""
    # Other scripts stay as they are. In Latin letters, short Arabic names would pass for codes and words.
    if unicodedata.name(character, "").startswith("LATIN"):
        from anyascii import anyascii

        return anyascii(character)
    return character
