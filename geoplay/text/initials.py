"""The first letter of a name, as its script has it."""

import unicodedata

ARABIC_ARTICLE = "ال"
#: The combining class of a sign that joins two consonants into one character, as in Hindi's "स्पे".
VIRAMA = 9
JOINERS = "\u200c\u200d"


def initial(name: str) -> str:
    """Nothing for a name of two characters, which its first would give away."""
    letters = characters(name.removeprefix(ARABIC_ARTICLE))
    return letters[0].upper() if len(letters) > 2 else ""


def characters(text: str) -> list[str]:
    """Each letter with the marks that belong to it."""
    found: list[str] = []
    for sign in unicodedata.normalize("NFC", text):
        is_attached = sign in JOINERS or unicodedata.category(sign).startswith("M")
        if found and (is_attached or (sign.isalpha() and unicodedata.combining(found[-1][-1]) == VIRAMA)):
            found[-1] += sign
        else:
            found.append(sign)
    return found
