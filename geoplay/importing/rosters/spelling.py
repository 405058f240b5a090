"""One person's name as a list writes it."""

import re
import unicodedata

from geoplay.importing.rosters.words import table, what_follows

OLD_ENCODINGS = ("cp1252", "cp1250", "cp1251", "mac_roman", "cp1254", "cp850")
_NUMBERING = re.compile(r"^(\d+\s*[.):-]\s*|\d+\s+|[-–•*·]\s*)")
#: An e-mail address, a date, or a number as long as an id's.
_PRIVATE = re.compile(r"[<(\[]?([^\s,;]+@[^\s,;]+|\d+[./-]\d+[./-]\d+|\d{4,})[>)\]]?")
_SUFFIX = re.compile(r"(?i:jr|sr)\.?|II|III|IV")


def bare(text: str) -> str:
    """Without a list's number or bullet, and without what is not to be kept."""
    text = _NUMBERING.sub("", _PRIVATE.sub("", unicodedata.normalize("NFC", text[:300])).strip())
    return " ".join(text.split()).strip(" ,;-–")


def first_name_first(name: str) -> str:
    """From "Lee, Sam" or "LEE Sam"."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    last, *firsts = [part for part in parts if part not in suffixes] or [""]
    if firsts or suffixes:
        return " ".join([*firsts, last, *suffixes])
    words = name.split()
    capitals = next((at for at, word in enumerate(words) if not word.isupper()), 0)
    are_initials = sum(map(str.isalpha, "".join(words[:capitals]))) < 3 or "." in "".join(words[:capitals])
    return name if are_initials else " ".join(words[capitals:] + words[:capitals])


def is_a_name(text: str) -> bool:
    """A total or a date is none. Paige Page and Count Basie are."""
    if not any(map(str.isalpha, text)) or ":" in text:
        return False
    rest = what_follows(text, "not_pupils")
    return rest is None or (bool(rest) and not any(map(str.isdigit, text)))


def old_encoding(sample: bytes) -> str:
    """The one in which the most words could be names."""

    def names_spelt(encoding: str) -> int:
        words = set(re.split(r"[\x00-\x40\x5b-\x60\x7b-\x7f\xa0’]+", sample.decode(encoding, "replace")))
        return sum(1 if _is_well_spelt(word) else -1 for word in words if not word.isascii())

    return max(OLD_ENCODINGS, key=names_spelt)


def _is_well_spelt(word: str) -> bool:
    if not (word.isalpha() and (word.istitle() or word.isupper() or word.islower())):
        return False
    if re.fullmatch("[\u0400-\u04ff]+", word):
        return True
    accented = [letter for letter in word if not letter.isascii()]
    alphabets = (letters + letters.upper() for letters in table()["alphabets"].values())
    return len(accented) < len(word) and any(set(accented) <= set(letters) for letters in alphabets)
