"""What never matters in each script but the Latin one. Text comes here in lower case, taken apart by NFKD."""

import re
import unicodedata

SIGNS = "\u0900-\u0903\u093a-\u094f\u0962\u0963\u0981-\u0983\u09bc-\u09cd\u09d7"
"""The vowel signs and their like of Devanagari and Bengali, which are letters of a word and no accents."""

_KEPT_MARK = re.compile(f"[{SIGNS}\u3099\u309a]")
_HAN = re.compile("[\u3400-\u9fff]")
_KANA = re.compile("[\u3041-\u30ff]")
_HANGUL = re.compile("[\u1100-\u11ff]")
_HANGUL_VOWEL = re.compile("[\u1161-\u1175]")
_FEWEST_SYLLABLES_FOR_A_TYPO = 4

_ALIKE = {
    # Arabic, and the same letters from Persian and Urdu keyboards. NFKD has taken the hamza off its seat.
    "ٱ": "ا",
    "ىیےې": "ي",
    "ک": "ك",
    "ةۃہھە": "ه",
    "ں": "ن",
    "ـء": "",
    # Hebrew's final letters, geresh and gershayim.
    **dict(zip("ךםןףץ", "כמנפצ", strict=True)),
    "׳״": "",
    "ґ": "г",
    # The two nuktas, and the signs that are written only by some.
    "\u093c\u09bc": "",
    "ँ": "ं",
    "ॉ": "ा",
    "ऑ": "आ",
    # Hiragana is katakana, a small kana is a large one, and a long vowel is a short one.
    **{chr(code): chr(code + 0x60) for code in range(0x3041, 0x3097)},
    **{
        small + chr(ord(small) - 0x60): large
        for small, large in zip("ァィゥェォッャュョ", "アイウエオツヤユヨ", strict=True)
    },
    "ー": "",
    # Chinese characters that have two traditional forms.
    **dict(zip("臺羣祕敍", "台群秘敘", strict=True)),
}
_LETTERS = {ord(letter): plain for letters, plain in _ALIKE.items() for letter in letters}

_RULES = tuple(
    (re.compile(spelling), plain)
    for spelling, plain in (
        # Arabic's article, also after "and". At the end of a word, ta marbuta, ha and alef sound alike.
        (r"\b(و?)(?:ال)+(?=\w\w)", r"\1"),
        (r"ه\b", "ا"),
        # Hebrew doubles vav and yod, or does not.
        (r"([וי])\1", r"\1"),
        # Half a nasal before a stop or a sibilant is the anusvara.
        ("[ङञणनम]्(?=[क-घच-झट-ढत-धप-भशस])", "ं"),
        # The v of a foreign name is written with a b too.
        *((f"ヴ{vowel}", kana) for vowel, kana in zip("アイエオ", "バビベボ", strict=True)),
        ("ヴ", "ブ"),
        # A Russian keyboard has no і, so the Latin letter is borrowed.
        ("(?<=[а-я])i|i(?=[а-я])", "і"),
    )
)
_HALF_SPACE = re.compile("(?<=[\u0600-\u06ff])\u200c")


def is_kept(mark: str) -> bool:
    """Whether a combining mark tells one word from another."""
    return bool(_KEPT_MARK.match(mark))


def spaced(text: str) -> str:
    """With Persian's half-space as a space, before it is dropped with the other invisible characters."""
    return _HALF_SPACE.sub(" ", text)


def folded(text: str) -> str:
    """With one spelling for all that a script's readers take as the same. Accents are gone by now."""
    text = text.translate(_LETTERS)
    if _KANA.search(text):
        text = unicodedata.normalize("NFC", text)
    for spelling, plain in _RULES:
        text = spelling.sub(plain, text)
    return text


def is_enough_to_suggest(key: str) -> bool:
    """Three letters, two kana, one Korean syllable or one Chinese character."""
    if _HAN.search(key) or _HANGUL_VOWEL.search(key):
        return True
    return len(key) >= (2 if _KANA.search(key) else 3)


def is_too_short_for_a_typo(key: str) -> bool:
    """A Korean key spells out its syllables, so it is longer than the name: 말리 is no slip for 발리."""
    return bool(_HANGUL.match(key)) and len(_HANGUL_VOWEL.findall(key)) < _FEWEST_SYLLABLES_FOR_A_TYPO
