"""The shorter names that people use for an official one: "Bristol" for "Bristol, City of"."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from typing import Self

from geoplay.atlas.names.spacing import respaced, spacings
from geoplay.atlas.names.spelling import Words, words_of
from geoplay.atlas.shipped import read_json

PARTS_FILE = "names-parts.json"

_ELIDED = re.compile(r"\b(d|l|[dn]ell)['’]", re.IGNORECASE)
_REMARK = re.compile(r"[(\[（]([^()\[\]（）]*)[)\]）]")
_ALTERNATIVES = re.compile(r"[/|;:]|\s[-–—]+\s")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_SERIAL = re.compile(r"^(?:\d+[.)]|0\d+)\s+")
_HYPHENATED = re.compile(r"([^\W\d]{5,})[-–]+([^\W\d]+)")
_MOST_WORDS_IN_A_KIND = 3
_FEWEST_LETTERS_IN_A_PART = 3
_FEWEST_IN_A_FAMILY = 3


@dataclass(frozen=True)
class Parts:
    """The words of official names that are not the name itself, as `words_of` spells them."""

    kind: frozenset[str]
    """Dropped at either end: "city", "royal borough"."""
    ending: frozenset[str]
    """Dropped at the end only: the "do" of "Jeju-do"."""
    prefix: frozenset[str]
    suffix: frozenset[str]
    """Kinds in scripts that write no space: 省."""
    link: frozenset[str]
    joiner: frozenset[str]
    """Between two places under one council: "and"."""
    site: frozenset[str]
    """Before where a place lies: "upon"."""
    vague: frozenset[str]
    """No name when cut out of a longer one: "north", "valley"."""
    family: frozenset[str] = frozenset()
    """What several names on one map end in: "pradesh"."""

    def learning_from(self, names: Sequence[str]) -> Self:
        """A word that starts or ends most of a map's names is a kind, in whatever language."""
        phrases = [_words(respaced(_REMARK.sub("", name))) for name in names]
        phrases = [words for words in phrases if len(words) > 1]
        ends = Counter(word for words in phrases for word in {words[0], words[-1]})
        common = {word for word, uses in ends.items() if uses > max(2, len(names) / 2)}
        lasts = Counter(words[-1] for words in phrases)
        family = {word for word, uses in lasts.items() if uses >= _FEWEST_IN_A_FAMILY}
        return replace(self, kind=self.kind | (common - self.vague), family=frozenset(family - self.vague))

    def bare(self, name: str) -> list[Words]:
        """The same name with less said: without its kind, its remark, or its twin in another language."""
        plain = _SERIAL.sub("", _REMARK.sub(" ", _TAG.sub("", name)))
        remark = _words(" ".join(_REMARK.findall(name)))
        found = []
        for words in self._alternatives(plain):
            for each in self._without_kinds(words):
                unlinked = tuple(word for word in each if word not in self.link)
                found += [each, unlinked, each + remark]
        return list(dict.fromkeys(filter(None, found)))

    def short(self, name: str) -> list[Words]:
        """The bare names, and each without where it lies: "Stoke" for "Stoke-on-Trent"."""
        bare = self.bare(name)
        heads = [_before(words, self.site) for words in bare]
        return bare + [head for head in heads if self._is_a_name(head)]

    def pieces(self, name: str) -> list[Words]:
        """Parts that may stand for the whole: "Brighton" for "Brighton and Hove"."""
        plain = _REMARK.sub(" ", name)
        first, *others = plain.split(",")
        found = self.bare(first) if others else []
        # A remark in another script is the name again. One in the same script may be where it lies.
        remarks = map(_words, _REMARK.findall(name))
        found += [words for words in remarks if _is_latin(words) != _is_latin(_words(plain))]
        for words in self.bare(plain):
            if not self.joiner.isdisjoint(words[1:-1]):
                listed = [each for text in plain.split(",") for each in self._alternatives(text)]
                found += [half for each in listed for half in self._halves(each)]
            found += [_before(words, self.link), words[:-1] if words[-1] in self.family else ()]
        for text in _ALTERNATIVES.split(plain):
            # "Hauts-de-Seine" is one name, and "Forlì-Cesena" is two.
            if (match := _HYPHENATED.match(text.strip())) and match[2].lower() not in self.link:
                found.append(_words(match[1]))
        return [words for words in dict.fromkeys(found) if self._is_a_name(words)]

    def stem(self, words: Words) -> Words:
        """Without its compass points and the like, or nothing if that leaves no name."""
        stem = tuple(word for word in words if word not in self.vague)
        return stem if self._is_a_name(stem) else ()

    def _alternatives(self, text: str) -> Iterator[Words]:
        texts = _ALTERNATIVES.split(text)
        for spaced in (spaced for each in texts for spaced in spacings(each)):
            words = _words(spaced)
            if len(texts) == 1 or self._is_a_name(words):
                yield words
            if not spaced.isascii():
                scripts = [tuple(run) for _, run in groupby(words, key=str.isascii)]
                yield from (run for run in scripts if len(scripts) > 1 and self._is_a_name(run))

    def _halves(self, words: Words) -> Iterator[Words]:
        for is_joiner, half in groupby(words, key=self.joiner.__contains__):
            if not is_joiner:
                yield from self._without_kinds(tuple(half))

    def _without_kinds(self, words: Words) -> list[Words]:
        """The words, and each step of taking kinds off their ends."""
        found = [words]
        for each in found:
            for rest in self._peeled(each):
                if rest not in found and any(
                    word not in self.kind and word not in self.link for word in rest
                ):
                    found.append(rest)
        # "of Edinburgh" is a step on the way, and no name.
        return [words, *(each for each in found[1:] if self.link.isdisjoint((each[0], each[-1])))]

    def _peeled(self, words: Words) -> Iterator[Words]:
        for size in range(1, min(_MOST_WORDS_IN_A_KIND + 1, len(words))):
            first, last = " ".join(words[:size]), " ".join(words[-size:])
            if first in self.kind or first in self.link:
                yield words[size:]
            if last in self.kind or last in self.ending or last in self.link:
                yield words[:-size]
        if len(words) == 1 and not (word := words[0]).isascii():
            # The longest alone, or 自治区 would leave 自治 behind.
            ending = max(filter(word.endswith, self.suffix), key=len, default="")
            start = max(filter(word.startswith, self.prefix), key=len, default="")
            rest = word.removesuffix(ending).removeprefix(start)
            if len(unicodedata.normalize("NFC", rest)) > 1:
                yield (rest,)

    def _is_a_name(self, words: Words) -> bool:
        filler = (self.vague, self.kind, self.ending, self.link, self.joiner)
        own = "".join(word for word in words if not any(word in each for each in filler))
        return any(map(str.isalpha, own)) and (len(own) >= _FEWEST_LETTERS_IN_A_PART or not own.isascii())


@cache
def parts() -> Parts:
    return Parts(**{role: frozenset(words) for role, words in read_json(PARTS_FILE).items()})


def _words(text: str) -> Words:
    return words_of(_ELIDED.sub(r"\1 ", text))


def _is_latin(words: Words) -> bool:
    return "".join(words).isascii()


def _before(words: Words, marks: frozenset[str]) -> Words:
    """The words before the first mark that has words on both sides, or none."""
    return next((words[:at] for at in range(1, len(words) - 1) if words[at] in marks), ())
