"""Take a name apart: "Congo, Dem. Rep. of the" is the core "congo" in the form "democratic republic"."""

import re
from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property

from geoplay.atlas.names.choices import Choices
from geoplay.atlas.names.spelling import Words


@dataclass(frozen=True)
class Phrase:
    core: Words
    form: frozenset[str]

    @property
    def bag(self) -> str:
        """The core in no particular order. "United States" is all form, so its form stands in."""
        return " ".join(sorted(set(self.core) or self.form))

    @property
    def form_key(self) -> str:
        return " ".join(sorted(self.form))


@dataclass(frozen=True)
class Wording:
    """The words that many names share."""

    abbreviations: dict[str, str]
    links: list[str]
    """Words that never matter: "of", "the"."""
    forms: list[str]
    """Words for a form of state, which matter only where they tell two countries apart."""
    asides: list[str]
    """Words that join two names of one place: "formerly"."""
    notes: list[str]
    """Words that start a remark on a name: "including"."""
    bearings: list[str]
    """Words that are never typos of each other: "north", "south"."""

    def spelt_out(self, words: Words) -> Words:
        if len(words) == 1:
            return words
        return tuple(" ".join(self.abbreviations.get(word, word) for word in words).split())

    def unlinked(self, words: Words) -> Words:
        return tuple(word for word in words if word not in self.links)

    def phrase(self, words: Words) -> Phrase:
        kept = self.unlinked(self.spelt_out(words))
        core = tuple(word for word in kept if word not in self.forms)
        return Phrase(core, frozenset(kept).difference(core))

    def mended(self, words: Words, names: Container[str]) -> Words:
        """With form words put right: "repubic" and "repub" become "republic". Finland is no "mainland"."""
        if len(words) == 1:
            return words
        return tuple(word if word in names else self._mended(word) for word in words)

    def apart(self, words: Words) -> Words:
        """With form words parted from what they were run into: "korearepublicof" is "korea republic"."""
        return tuple(self._run_in.sub(r" \1 ", " ".join(words)).split())

    @cached_property
    def _run_in(self) -> re.Pattern[str]:
        longest_first = sorted((form for form in self.forms if len(form) > 4), key=len, reverse=True)
        return re.compile(f"({'|'.join(longest_first)})(?:of(?:the)?)?")

    def _mended(self, word: str) -> str:
        if len(word) < 4 or word in self.abbreviations or word in self.forms:
            return word
        if whole := next((form for form in self.forms if form.startswith(word)), None):
            return whole
        if len(word) < 5:
            return word
        for at, slips in self._shared.closest(word, 1 if len(word) < 7 else 2, limit=1).items():
            if (near := self._shared.keys[at]) not in self.bearings and (slips == 1 or len(near) > 7):
                return near
        return word

    @cached_property
    def _shared(self) -> Choices:
        # A bearing comes first, as it tells places apart: "Sourth Korea" is no fourth Korea.
        return Choices(self.bearings + self.forms)
