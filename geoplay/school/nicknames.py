"""What may be a nickname."""

import re
import unicodedata

GUEST = "Guest"
NAME_LENGTH = 16

#: Unicode calls these letters, marks or symbols, but they draw nothing.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\uffa0\ufffc\U0001d159]")
#: Joiners and variation selectors shape emoji and some scripts. After a Latin letter they only make a twin.
_IDLE_SHAPER = re.compile("(?<![^\x00-\u024f])[\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]+(?!\u20e3)|\u200d+$")


def nickname(text: str, length: int = NAME_LENGTH) -> str:
    """Typed text as a nickname: one short line. It is empty if there is nothing in it to see."""
    spaced = " ".join(_BLANK.sub("", text[:200]).split())
    shown = "".join(letter for letter in spaced if letter.isprintable() or letter == "\u200d")
    name = _IDLE_SHAPER.sub("", " ".join(_IDLE_SHAPER.sub("", shown).split())[:length]).strip()
    return name if any(unicodedata.category(letter)[0] in "LNPS" for letter in name) else ""
