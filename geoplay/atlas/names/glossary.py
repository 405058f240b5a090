"""Put into English the words that many of a language's names share: "республика", "río", 共和国."""

import re
from collections.abc import Mapping

from geoplay.atlas.names.spelling import Words

ANY = "*"
"""At the end of an entry, any ending. At its start, the entry may be written on to other words."""


class Glossary:
    def __init__(self, english: Mapping[str, str]) -> None:
        entries = sorted(english, key=lambda entry: -len(entry.strip(ANY)))
        self._english = [english[entry] for entry in entries]
        self._entry = re.compile("|".join(f"({_pattern(entry)})" for entry in entries) or "(?!)")

    def in_english(self, words: Words) -> Words:
        return tuple(self._entry.sub(self._replacement, " ".join(words)).split())

    def _replacement(self, found: re.Match[str]) -> str:
        return f" {self._english[(found.lastindex or 1) - 1]} "


def _pattern(entry: str) -> str:
    letters = re.escape(entry.strip(ANY))
    if entry.startswith(ANY):
        return letters if entry.endswith(ANY) else rf"{letters}(?!\S)"
    return rf"(?<!\S){letters}" + (r"\S*" if entry.endswith(ANY) else r"(?!\S)")
