"""Roughly how a key in another script sounds. Its writers spell a foreign name by ear, and seldom alike."""

import re

_FEWEST_IN_AN_OUTLINE = 3
# Unicode lays Bengali out as it does Devanagari.
_BENGALI_AS_DEVANAGARI = {code: code - 0x80 for code in range(0x0980, 0x09CE)}
_ALIKE = str.maketrans(
    {
        letter: sound
        for letters, sound in {
            # Arabic, Persian and Urdu. An Egyptian writes g as jim.
            "غگژ": "ج",
            "طٹ": "ت",
            "صث": "س",
            "ڈ": "د",
            "پ": "ب",
            "ڤ": "ف",
            # Hebrew.
            "ת": "ט",
            "ק": "כ",
            # Devanagari: long vowels and short, and the stops that English does not tell apart.
            "ीइई": "ि",
            "ूउऊ": "ु",
            "ैएऐॅ": "े",
            "ौओऔ": "ो",
            "ाअआ्": "",
            "टठथ": "त",
            "डढध": "द",
            "शष": "स",
            "ख": "क",
            "झ": "ज",
            "ंणङञ": "न",
            # Kana.
            "ヤ": "ア",
            "ヂ": "ジ",
            "ツ": "",
        }.items()
        for letter in letters
    }
)
_GLIDE = re.compile("(?<=ि)य")
_DOUBLED = re.compile(r"(.)\1+")
_VOWEL_LETTER = re.compile("(?<=.)[اويאוי]")
#: Hebrew, Arabic, Devanagari, Bengali or kana. A longer name allows typos, and قطار, a train, is not قطر.
_SPELT_BY_EAR = re.compile("[\u05d0-\u06ff\u0900-\u09ff]{4,6}|[\u30a1-\u30ff]{3,6}")


def sound_of(key: str) -> str:
    sound = _GLIDE.sub("", key.translate(_BENGALI_AS_DEVANAGARI).translate(_ALIKE))
    return _DOUBLED.sub(r"\1", sound)


def outline_of(key: str) -> str:
    """Its sound without the vowels that Arabic and Hebrew may leave out. Empty if too many words have it."""
    outline = _VOWEL_LETTER.sub("", sound_of(key)) if _SPELT_BY_EAR.fullmatch(key) else ""
    return outline if len(outline) >= _FEWEST_IN_AN_OUTLINE else ""
