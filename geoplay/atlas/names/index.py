"""Names, arranged for each way of looking them up."""

import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile
from typing import Self

from rapidfuzz.distance import LCSseq

from geoplay.atlas.names.speller import Near, Rank, Speller, nearest
from geoplay.atlas.names.spelling import Words, by_ear, without_the, words_of
from geoplay.atlas.names.steps import NAMES_IN_A_STEP, Steps, finished
from geoplay.atlas.names.wording import Phrase, Wording

Meaning = str
"""The ids of all that a name can mean, joined by spaces: "FRA", "COD COG"."""


_FEWEST_CLIPPED = 6
_FEWEST_IN_MISSPELT_ISLANDS = 8
_CONSONANTS_AT_THE_END = re.compile("(?<=[^aeiouy])[^aeiouy]+$")


@dataclass(frozen=True)
class Name:
    text: str
    meaning: Meaning
    rank: Rank | None = Rank.FAMILIAR
    """None for a name that must be spelt exactly."""
    short: bool = True
    """False for a long form. "Republic of" is no reason to allow more typos in what follows it."""


def joined(meanings: Iterable[Meaning]) -> Meaning:
    return " ".join(sorted({one for meaning in meanings for one in meaning.split()}))


def _initials(words: Words, of_the_first: int = 1) -> str:
    return " ".join((words[0][:of_the_first], *(word[0] for word in words[1:])))


def _is_short_for(word: str, whole: str) -> bool:
    """The start of it, perhaps with later consonants: "herz" and "herzg" for "herzegovina"."""
    start = _CONSONANTS_AT_THE_END.sub("", word)
    return word.isalpha() and whole.startswith(start) and LCSseq.similarity(word, whole) == len(word)


def _may_be_misspelt(phrase: Phrase, ordinary: Container[str]) -> bool:
    """A rightly spelt word is no typo, so "Indian Territory" is not India. "Slovakian Republic" may pass."""
    return "republic" in phrase.form or "".join(phrase.core) not in ordinary


@dataclass(frozen=True)
class Index:
    wording: Wording
    exact: dict[str, Meaning]
    bags: dict[str, dict[str, Meaning]]
    """For each core, what it means in each form that it is known in."""
    initials: dict[str, dict[str, Meaning]]
    """The names of several words that may be clipped, by their initials."""
    names: Speller
    cores: Speller
    """Its meanings are keys of `bags`."""

    @classmethod
    def of(cls, names: Sequence[Name], wording: Wording) -> Self:
        return finished(cls.building(names, wording))

    @classmethod
    def building(cls, names: Sequence[Name], wording: Wording) -> Steps[Self]:
        """Where two names share a key, the earlier one counts."""
        exact: dict[str, Meaning] = {}
        bags: dict[str, dict[str, Meaning]] = {}
        initials: dict[str, dict[str, Meaning]] = {}
        wholes: list[tuple[str, str, Rank]] = []
        cores: list[tuple[str, str, Rank]] = []
        for at, name in enumerate(names):
            if at % NAMES_IN_A_STEP == 0:
                yield
            words = without_the(words_of(name.text))
            phrase = wording.phrase(words)
            if not words or exact.setdefault("".join(words), name.meaning) != name.meaning:
                continue
            if phrase.bag:
                bags.setdefault(phrase.bag, {}).setdefault(phrase.form_key, name.meaning)
            if name.rank is None:
                continue
            unlinked = wording.unlinked(wording.spelt_out(words))
            if len(unlinked) > 1 and (name.short or (name.rank == Rank.FAMILIAR and not phrase.form)):
                # A lone letter is too little for a former name: "W. Russia" is not White Russia.
                letters = 1 if name.short or unlinked[0] in wording.bearings else 2
                initials.setdefault(_initials(unlinked, letters), {})[" ".join(unlinked)] = name.meaning
            if name.short or not (phrase.form and phrase.core):
                wholes += [("".join(each), name.meaning, name.rank) for each in (words, unlinked)]
            if phrase.form or name.rank == Rank.FAMILIAR:
                turned = phrase.core[1:] + phrase.core[:1]
                cores += [("".join(each), phrase.bag, name.rank) for each in (phrase.core, turned)]
        spellers = (yield from Speller.building(wholes)), (yield from Speller.building(cores))
        return cls(wording, exact, bags, initials, *spellers)

    def as_known(self, words: Words) -> Meaning | None:
        """A name as it is known, in any spacing, word order or abbreviation."""
        key = "".join(words)
        for each in (key, key.removeprefix("the"), "".join(self.wording.spelt_out(words))):
            if each in self.exact:
                return self.exact[each]
        phrase = self.wording.phrase(words)
        return self.bags.get(phrase.bag, {}).get(phrase.form_key)

    def phrases(self, words: Words) -> list[Phrase]:
        """The words taken apart as typed, and again with misspelt form words mended if that differs."""
        return list(dict.fromkeys(map(self.wording.phrase, (words, self.wording.mended(words, self.exact)))))

    def in_any_form(self, phrase: Phrase) -> Meaning | None:
        """A known core with form words added, left out or changed: the known form that fits best decides."""
        fits: dict[float, list[Meaning]] = {}
        # In "Canada, United States" the form words are a name of their own.
        form_is_a_name = len(phrase.form) > 1 and phrase.form_key in self.bags
        for form, meaning in self.bags.get(phrase.bag, {}).items():
            known = frozenset(form.split())
            shared = len(known & phrase.form)
            # "French Republic" makes no country of "French", or of "French Territory".
            if shared or not (known or form_is_a_name):
                fits.setdefault(shared / (len(known | phrase.form) or 1), []).append(meaning)
        return joined(fits[max(fits)]) if fits else None

    def clipped(self, words: Words) -> Meaning | None:
        """The one name whose words these are short for, one of them whole: "Equa. Guinea"."""
        words = self.wording.unlinked(words)
        if len("".join(words)) < _FEWEST_CLIPPED:
            return None
        # Initials are joined up as they are read, so "U. A. Emirates" comes here as two words.
        apart = tuple(part for word in words for part in (word if len(word) == 2 else [word]))
        return self._clipped(words) or (self._clipped(apart) if apart != words else None)

    def _clipped(self, words: Words) -> Meaning | None:
        meanings = set()
        names = self.initials.get(_initials(words), {}) | self.initials.get(_initials(words, 2), {})
        for name, meaning in names.items():
            pairs = list(zip(name.split(), words, strict=True))
            if all(_is_short_for(word, whole) for whole, word in pairs if whole != word):
                meanings.add(meaning if any(whole == word for whole, word in pairs) else None)
        return meanings.pop() if len(meanings) == 1 else None

    def near(self, words: Words, ordinary: Container[str] = ()) -> list[Near]:
        """The names that the words may be a misspelling of, the likeliest first."""
        words = without_the(words)
        spelt_out = self.wording.spelt_out(words)
        found = [near for each in dict.fromkeys((words, spelt_out)) for near in self.names.near(each)]
        if len(words) > 1:
            for phrase in self.phrases(words):
                if _may_be_misspelt(phrase, ordinary):
                    found += self._near_in_core(phrase)
        if region_of := self._name_after_bearings(spelt_out):
            found = [near for near in found if region_of in near.key]
        found = [near for near in found if not self._names_another_place(words, near)]
        return nearest(near for near in found if self._keeps_bearings(words, near))

    def _names_another_place(self, words: Words, near: Near) -> bool:
        """So "Coast of Africa" is not Costa Rica. "Papua New Guiana" has other words that are right."""
        long_words = [word for word in self.wording.unlinked(words) if len(word) > 3]
        if near.slips == 1 or any(word in near.key for word in long_words):
            return False
        others = (word for word in long_words if self.exact.get(word, near.meaning) != near.meaning)
        return any(by_ear(word) not in by_ear(near.key) for word in others)

    def _name_after_bearings(self, words: Words) -> str | None:
        """A rightly spelt name is no typo of another, so "Southern Iceland" is not Southern Ireland."""
        name = "".join(dropwhile(self.wording.bearings.__contains__, words))
        return name if words and words[0] in self.wording.bearings and self.names.is_familiar(name) else None

    def _keeps_bearings(self, words: Words, near: Near) -> bool:
        """East Virginia is no typo of West Virginia. A lone letter may be a slip, if it is the only one."""
        said = words if near.slips <= 1 else self.wording.spelt_out(words)
        return len(words) == 1 or all(word in near.key for word in said if word in self.wording.bearings)

    def _near_in_core(self, phrase: Phrase) -> list[Near]:
        found = []
        for near in self.cores.near(phrase.core):
            if meaning := self.in_any_form(Phrase(tuple(near.meaning.split()), phrase.form)):
                if phrase.form_key in self.bags[near.meaning]:
                    found.append(replace(near, meaning=meaning))
                elif "islands" in phrase.form and len(near.key) < _FEWEST_IN_MISSPELT_ISLANDS:
                    # The world is full of islands with short names: the Bonin Islands are not Benin.
                    continue
                elif near.slips == 1:
                    # "Dominicn Republic" is no tie: Dominica is not known as a republic.
                    found.append(replace(near, meaning=meaning, rank=Rank.UNFAMILIAR, cost=near.cost + 0.1))
        return found
