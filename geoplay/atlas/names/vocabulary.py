"""The names of countries and states in the player's language, indexed when they are first read."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache

from rapidfuzz.distance import Prefix

from geoplay.atlas.names.glossary import Glossary
from geoplay.atlas.names.index import Index, Meaning, Name, joined
from geoplay.atlas.names.lexicon import lexicon
from geoplay.atlas.names.script_sounds import outline_of
from geoplay.atlas.names.speller import Near, Rank
from geoplay.atlas.names.spelling import Words, key_of
from geoplay.atlas.names.steps import Steps, finished, gathered
from geoplay.atlas.names.wording import Phrase, Wording
from geoplay.atlas.places import all_countries, all_states
from geoplay.atlas.shipped import read_json
from geoplay.atlas.translated import Translated, translated
from geoplay.text.language import ENGLISH

LOOKALIKES_FILE = "names-lookalikes.json"

_WITH_AN_ADJECTIVE = frozenset(
    {"republic", "kingdom", "confederation", "federation", "principality", "union"}
)
_FEWEST_IN_A_STEM, _LONGEST_NAME_ENDING, _LONGEST_ADJECTIVE_ENDING = 4, 2, 7
_HEBREW_ARTICLE = "ה"


@dataclass(frozen=True)
class _Wording(Wording):
    glossary: Glossary = field(kw_only=True)

    def spelt_out(self, words: Words) -> Words:
        return super().spelt_out(self.glossary.in_english(words))


class _Index(Index):
    def in_any_form(self, phrase: Phrase) -> Meaning | None:
        if phrase.bag in self.bags or len(phrase.core) != 1 or _WITH_AN_ADJECTIVE.isdisjoint(phrase.form):
            return super().in_any_form(phrase)
        adjective = phrase.core[0]
        name = self._behind(adjective)
        if not name and adjective.startswith(_HEBREW_ARTICLE):
            name = self._behind(adjective.removeprefix(_HEBREW_ARTICLE))
        return super().in_any_form(Phrase((name or adjective,), phrase.form))

    def near(self, words: Words, ordinary: Container[str] = ()) -> list[Near]:
        """A shared word allows no more slips in the rest: "Čadská republika" is not Česká republika."""
        phrase, found = self.wording.phrase(words), super().near(words, ordinary)
        if not (phrase.form and phrase.core):
            return found
        by_core = {near.meaning for near in self._near_in_core(phrase)}
        return [near for near in found if near.slips <= 1 or near.meaning in by_core]

    def _behind(self, adjective: str) -> str | None:
        """The name that an adjective is made from, as "Французская" is from Франция, if one fits best."""
        fits = defaultdict(list)
        for name in self.bags:
            stem = Prefix.similarity(name, adjective)
            ending = len(adjective) - stem
            is_stem = stem >= max(_FEWEST_IN_A_STEM, len(name) - _LONGEST_NAME_ENDING)
            if is_stem and 0 < ending <= _LONGEST_ADJECTIVE_ENDING:
                fits[stem, stem - len(name)].append(name)
        best = fits[max(fits)] if fits else []
        return best[0] if len(best) == 1 and not self._has_a_rival(adjective, best[0]) else None

    def _has_a_rival(self, adjective: str, name: str) -> bool:
        """Whether it starts more like another place: "sudafricana" is of Sudafrica, and not of Sudan."""
        start, meant = adjective[: Prefix.similarity(name, adjective) + 2], self.bags[name].values()
        alike = {meaning for key, meaning in lexicon().index.exact.items() if key.startswith(start)}
        return bool(alike) and alike.isdisjoint(meant)


@dataclass(frozen=True)
class Vocabulary:
    index: Index | None
    """None for English, which is the lexicon's."""
    others: Mapping[str, str]
    """The English keys of places that are not in play, by their keys in this language."""
    lookalikes: Index
    """Other languages' names that would pass for a wrong place, as Czech "Slovinsko" would for Slovakia."""
    outlines: Mapping[str, Meaning]
    """A name too short to allow a typo may still have several spellings: ケニア, ケニヤ."""

    def lookalike(self, words: Words) -> Meaning | None:
        """Such a name, alone or with a form of state: "Republik Südafrika" is not Sudan in Swedish."""
        return self.lookalikes.exact.get("".join(words)) or self.lookalikes.exact.get(self.core_of(words))

    def core_of(self, words: Words) -> str:
        return "".join(self.index.wording.phrase(words).core if self.index and len(words) > 1 else words)

    def respelt(self, words: Words) -> Meaning | None:
        return self.outlines.get(outline_of("".join(words))) or self._after_a_form(words)

    def _after_a_form(self, words: Words) -> Meaning | None:
        """A name whose syllables pass for words that never matter: "Cộng hòa Chi-lê", "Cộng hòa Ý"."""
        if not self.index:
            return None
        wording = self.index.wording
        for size in range(1, len(words)):
            head = wording.spelt_out(words[:size])
            if all(word in wording.forms for word in head) and not set(head).isdisjoint(_WITH_AN_ADJECTIVE):
                name = "".join(words[size:])
                if meaning := self.index.exact.get(name) or lexicon().index.exact.get(name):
                    return meaning
        return None


def vocabulary(language: str) -> Vocabulary:
    return finished(learning(language))


def learning(language: str) -> Steps[Vocabulary]:
    if not (kept := _kept(language)):
        names = (
            Translated(lookalikes=read_json(LOOKALIKES_FILE)) if language == ENGLISH else translated(language)
        )
        yield
        kept.append((yield from vocabulary_of(names)))
    return kept[0]


@lru_cache(maxsize=32)
def _kept(language: str) -> list[Vocabulary]:
    """Empty until the work is whole, so that steps which are left off halfway do no harm."""
    return []


def vocabulary_of(names: Translated) -> Steps[Vocabulary]:
    english = lexicon().index.wording
    index = None
    if names.places:
        shared = english.links, english.forms, english.asides, english.notes, english.bearings
        wording = _Wording(english.abbreviations, *shared, glossary=Glossary(names.forms))
        index = yield from _Index.building((yield from gathered(_names(names))), wording)
    lookalikes = yield from Index.building([Name(*each) for each in names.lookalikes.items()], english)
    outlines = yield from _outlines(index.exact if index else {})
    return Vocabulary(index, {key: other[0] for key, other in names.others.items()}, lookalikes, outlines)


def _outlines(meanings: Mapping[str, Meaning]) -> Steps[dict[str, Meaning]]:
    pairs = yield from gathered((outline_of(key), meaning) for key, meaning in meanings.items())
    outlines: dict[str, Meaning] = {}
    for outline, meaning in pairs:
        if outline:
            outlines[outline] = joined([outlines.get(outline, ""), meaning])
    return outlines


@cache
def kinds_in(language: str) -> Glossary:
    return Glossary(translated(language).kinds)


def _names(names: Translated) -> Iterator[Name]:
    """A name that two places have, as Georgia is in many languages, means both."""
    everyday = [
        (code, text) for code in (*all_countries(), *all_states()) for text in names.places.get(code, ())
    ]
    rarer = [(meaning, text) for meaning, texts in names.rarer.items() for text in texts]
    meanings, keys = defaultdict(list), {text: key_of(text) for _, text in everyday + rarer}
    for meaning, text in everyday + rarer:
        meanings[keys[text]].append(meaning)
    for _, text in everyday:
        yield Name(text, joined(meanings[keys[text]]))
    for _, text in rarer:
        yield Name(text, joined(meanings[keys[text]]), Rank.UNFAMILIAR, short=False)
