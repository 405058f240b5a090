"""The names of features and capitals. "Nile", "the Nile", "River Nile" and "Nile River" are one name."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from geoplay.atlas.catalogue import maps_that_may_hold
from geoplay.atlas.maps import Map
from geoplay.atlas.names.everyday import parts
from geoplay.atlas.names.lexicon import lexicon
from geoplay.atlas.names.readings import Ambiguous, Found, NotInPlay, Reading, Unknown
from geoplay.atlas.names.speller import Rank, Speller, nearest
from geoplay.atlas.names.spelling import LONGEST_TEXT, Words, by_ear, key_of, without_the, words_of
from geoplay.atlas.names.vocabulary import kinds_in
from geoplay.atlas.places import Place, all_countries, all_states
from geoplay.atlas.shipped import read_json
from geoplay.atlas.translated import name_language
from geoplay.text import screen_language, sentence, tr
from geoplay.text.language import ENGLISH

NAMES_FILE = "names.json"

#: The words that say what a feature is, and the kinds of feature that each may be said of.
_GENERICS = {
    word: frozenset(kinds.split())
    for words, kinds in {
        "river rio r": "river",
        "lake lac lago loch l": "lake",
        "mountains mountain mts mtns range ranges": "range",
        "mount mt": "mountain",
        "highlands": "range plateau",
        "plateau": "plateau",
        "plain plains": "plain",
        "desert": "desert",
        "island islands isle isles": "island",
        "peninsula": "peninsula",
        "sea ocean gulf bay": "sea",
        "strait straits channel passage": "strait",
    }.items()
    for word in words.split()
}
_KINDS = frozenset().union(*_GENERICS.values())
_SPELT_OUT = {"st": "saint", "straight": "strait", "straights": "straits", "golf": "gulf", "see": "sea"}
_LINKS = ("of", "the")


@dataclass(frozen=True)
class Phrase:
    """A name taken apart: "Gulf of Aden" is the core "aden", and the generic "gulf"."""

    core: Words
    generics: frozenset[str]

    @classmethod
    def of(cls, words: Words) -> "Phrase":
        core = tuple(word for word in words if word not in _GENERICS and word not in _LINKS)
        return cls(core or words, frozenset(words).intersection(_GENERICS) if core else frozenset())

    @property
    def key(self) -> str:
        return "".join(self.core)


@dataclass(frozen=True)
class Bearer:
    """A place, and the generics in one of its names."""

    place: Place
    generics: frozenset[str]

    def may_be(self, generics: frozenset[str]) -> bool:
        """The Red Sea is no river. Of a teacher's points and lines, only the name can tell the kind."""
        kinds = _KINDS & {self.place.kind} or {kind for word in self.generics for kind in _GENERICS[word]}
        return not kinds or all(word in self.generics or kinds & _GENERICS[word] for word in generics)


class FeatureNames:
    """Of one map's places. If those are shipped, it also knows their like on other maps."""

    def __init__(self, among: Map, language: str) -> None:
        self._among = among
        self._kinds = kinds_in(language)
        self._spoken: dict[str, list[Place]] = defaultdict(list)
        self._of_capitals = all(each.kind == "capital" for each in among.places.values())
        self._wholes: dict[str, list[Place]] = defaultdict(list)
        self._cores: dict[str, list[Bearer]] = defaultdict(list)
        shipped = _shipped_like(among.codes[0])
        for place in (shipped | dict(among.places)).values():
            for name in (each[:LONGEST_TEXT] for each in (place.name, *place.aliases)):
                self._add(place, _words(name))
                for words in () if shipped else parts().bare(name):
                    self._add(place, _words(" ".join(words)), whole=False)
            for words in map(words_of, place.names_in(language)):
                self._spoken["".join(words)].append(place)
                self._add(place, _spelt_out(words))
                self._add(place, self._in_english(words))
        self.by_whole, self.by_core = (
            Speller.of((key, key, Rank.FAMILIAR) for key in keys) for keys in (self._wholes, self._cores)
        )

    def read(self, text: str, elsewhere: Reading) -> Reading:
        """`elsewhere` is what the text means on a map of countries. "Nigeria" is no typo of the Niger."""
        words, english = self._in_english(words_of(text)), _words(text)
        spoken = [
            each for each in self._spoken.get("".join(words_of(text)), ()) if each.code in self._among.places
        ]
        if found := spoken or self._exactly(words) or self._exactly(english) or self._exactly(_mended(words)):
            return self._on_this_map(found, namesakes=True)
        if not _is_spelt_rightly(text, elsewhere) and (
            rivals := self._nearly(words) or (self._nearly(english) if english != words else [])
        ):
            found = [place for places in rivals for place in places]
            return self._on_this_map(found, namesakes=set(found) == set(rivals[0]))
        if isinstance(elsewhere, NotInPlay) and (same := self._wholes.get("".join(_words(elsewhere.name)))):
            return self._on_this_map(same, namesakes=True)
        if isinstance(elsewhere, Found):
            return NotInPlay(elsewhere.place.name, f"{_what_it_is(elsewhere.place)} {self._what_to_name()}")
        return elsewhere if isinstance(elsewhere, NotInPlay) else Unknown()

    def _what_to_name(self) -> str:
        # Other languages' nouns would have to agree with the sentence.
        if screen_language() == ENGLISH:
            return f"Name a {self._among.noun} on this map."
        return tr("Name something on this map.")

    def _in_english(self, words: Words) -> Words:
        return _spelt_out(words if self._of_capitals else self._kinds.in_english(words))

    def _add(self, place: Place, words: Words, *, whole: bool = True) -> None:
        if whole:
            self._wholes["".join(words)].append(place)
        phrase = self._phrase(words)
        self._cores[phrase.key].append(Bearer(place, phrase.generics))

    def _phrase(self, words: Words) -> Phrase:
        # Salt Lake City is no lake.
        return Phrase(words, frozenset()) if self._of_capitals else Phrase.of(words)

    def _exactly(self, words: Words) -> list[Place]:
        phrase = self._phrase(words)
        wholes, bearing = self._wholes.get("".join(words), []), self._bearing(phrase.key, phrase)
        if wholes and (phrase.generics or any(each.code in self._among.places for each in wholes)):
            return wholes
        return bearing or wholes

    def _bearing(self, key: str, typed: Phrase) -> list[Place]:
        bearers = [each for each in self._cores.get(key, ()) if each.may_be(typed.generics)]
        if not typed.generics and key in _areas():
            # Chad may be the lake, but Mexico is not the gulf.
            return [each.place for each in bearers if each.place.kind not in ("sea", "strait")]
        return [each.place for each in bearers]

    def _nearly(self, words: Words) -> list[list[Place]]:
        """The places of each name that the words may be a misspelling of."""
        phrase = self._phrase(_mended(words))
        near = [each for each in self.by_core.near(phrase.core) if self._bearing(each.key, phrase)]
        if near:
            return [self._bearing(each.key, phrase) for each in nearest(near)]
        # A short core, such as the Nile's, allows no typo alone. Beside its generic, one slip is plain.
        wholes = self.by_whole.near(words) if len(words) == 1 or not phrase.generics else ()
        slips = (key for key in self._cores if phrase.generics and _is_one_slip(phrase.key, key))
        found = [self._wholes[each.key] for each in nearest(wholes)]
        return found + list(filter(None, (self._bearing(key, phrase) for key in slips)))

    def _on_this_map(self, places: list[Place], namesakes: bool) -> Reading:
        here = sorted({each for each in places if each.code in self._among.places}, key=lambda p: p.code)
        if not here:
            line = tr("{name} isn’t on this map.", name=places[0].shown_in_sentence)
            return NotInPlay(places[0].name, sentence(line))
        return Found(here[0]) if len(here) == 1 else Ambiguous(tuple(here), namesakes)


_feature_names = lru_cache(maxsize=4)(FeatureNames)


def feature_names(among: Map) -> FeatureNames:
    return _feature_names(among, name_language())


def _what_it_is(area: Place) -> str:
    if area.kind == "state":
        return sentence(tr("{name} is a US state.", name=area.shown_in_sentence))
    return sentence(tr("{name} is a country.", name=area.shown_in_sentence))


def _shipped_like(code: str) -> dict[str, Place]:
    products = {entry.product for entry in maps_that_may_hold(code) if not entry.has_borders}
    records = (record for product in products for record in read_json(f"{product}/{NAMES_FILE}"))
    return {record["code"]: Place.from_plain(record) for record in records}


def _words(text: str) -> Words:
    return _spelt_out(words_of(text))


def _spelt_out(words: Words) -> Words:
    return tuple(_SPELT_OUT.get(word, word) for word in without_the(words))


def _mended(words: Words) -> Words:
    """With misspelt generics put right: "dessert", "mountians"."""
    return words if len(words) == 1 else tuple(next(_generics_like(word), word) for word in words)


def _generics_like(word: str) -> Iterator[str]:
    if word not in _GENERICS and len(word) > 3 and word not in _areas():
        for generic in (each for each in _GENERICS if len(each) > 3 and each[0] == word[0]):
            if OSA.distance(word, generic) <= 1 + (len(generic) > 6) or by_ear(word) == by_ear(generic):
                yield generic


def _is_one_slip(typed: str, key: str) -> bool:
    return len(key) == 4 and typed[0] == key[0] and OSA.distance(typed, key) == 1


def _is_spelt_rightly(text: str, reading: Reading) -> bool:
    """Whether it is the very name of a country, a state or a well-known place."""
    if isinstance(reading, Found):
        return key_of(text) in _areas() or key_of(text) == key_of(reading.place.shown)
    other = lexicon().other(key_of(text))
    return bool(other and other.well_known)


@cache
def _areas() -> frozenset[str]:
    places: Iterable[Place] = (*all_countries().values(), *all_states().values())
    return frozenset(key_of(each.name) for each in places)
