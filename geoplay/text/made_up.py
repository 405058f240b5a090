"""A made-up language for tests: English, accented, longer and in brackets. No player is offered it."""

import re
from gettext import NullTranslations

MADE_UP = "en-XA"
OPEN, CLOSE = "⟦", "⟧"
LONGER = 0.4

_ACCENTS = str.maketrans("aeiouycnAEIOUYCN", "áéíóúýçñÁÉÍÓÚÝÇÑ")
_PLACEHOLDER = re.compile(r"(\{[^{}]*\})")


def made_up(message: str) -> str:
    parts = _PLACEHOLDER.split(message)
    parts[::2] = [re.sub(r"[A-Za-z]+", _longer, part).translate(_ACCENTS) for part in parts[::2]]
    return f"{OPEN}{''.join(parts)}{CLOSE}"


def _longer(word: re.Match[str]) -> str:
    return word[0] + word[0][: round(len(word[0]) * LONGER)].lower()


class MadeUp(NullTranslations):
    def gettext(self, message: str) -> str:
        return made_up(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return made_up(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return made_up(message)
