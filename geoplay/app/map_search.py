"""Finding maps by what is typed: a title, a kind of place, a continent, or any name of a country."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from geoplay.atlas.catalogue import MapEntry
from geoplay.atlas.names import Ambiguous, Found, NotInPlay, find, read, slips, suggest
from geoplay.atlas.names.lexicon import lexicon
from geoplay.atlas.names.spelling import by_ear, key_of, trimmed, words_of
from geoplay.atlas.nouns import shown_noun, shown_plural
from geoplay.atlas.places import Place, all_countries
from geoplay.text import current_language, plural, speaking
from geoplay.text.language import ENGLISH

#: What people call the places of each group of maps.
TOPICS = {
    "countries": "countries nations continents political",
    "regions": "regions states provinces",
    "physical": "physical nature geography features",
    "capitals": "capitals cities",
    "own": "own my our teacher class",
}
#: What is on a whole physical map. One of a single kind says which in its title.
KINDS = "rivers lakes mountains ranges deserts islands peninsulas seas oceans straits plains plateaus"
_TOPIC_WORDS = frozenset(" ".join([*TOPICS.values(), KINDS]).split())
_FILLERS = frozenset({"a", "all", "and", "in", "map", "maps", "of", "the"})
#: What a word is worth by where it is found, and by how it is found there.
_TITLE, _COUNTRY, _NOUN, _TOPIC, _CONTINENT, _AROUND = 10, 9, 7, 6, 4, 3
_WHOLE, _BEGUN, _MISSPELT = 1.0, 0.8, 0.6
_MOST_WORDS = 8


def search(text: str, entries: Sequence[MapEntry]) -> list[MapEntry]:
    """The maps that every word fits, the best first."""
    words = [word for word in words_of(trimmed(text)) if word not in _FILLERS][:_MOST_WORDS]
    if not words:
        words = list(words_of(trimmed(text))[:1])
    terms = {term for entry in entries for term in _terms(entry)}
    naming, countries = _country_in(words, text)
    likes = {word: _like(word, terms, forgiving=word not in naming) for word in words}

    def worth(entry: MapEntry) -> float:
        own, named = _terms(entry), max((_about(entry, country) for country in countries), default=0)
        fits = [
            max([named * (word in naming), *(own[term] * like[term] for term in own.keys() & like.keys())])
            for word, like in likes.items()
        ]
        is_title = key_of(text) in (key_of(entry.title), key_of(entry.shown))
        return sum(fits) + _TITLE * is_title if fits and all(fits) else 0

    worths = {entry: worth(entry) for entry in entries}
    return sorted((entry for entry in entries if worths[entry]), key=lambda entry: -worths[entry])


def _terms(entry: MapEntry) -> Mapping[str, int]:
    return _terms_in(current_language(), entry)


@lru_cache(maxsize=1024)
def _terms_in(_language: str, entry: MapEntry) -> Mapping[str, int]:
    """A map is found by its English words too."""
    texts = (
        (f"{shown_noun(entry.noun)} {shown_plural(entry.noun)}" if entry.noun else "", _NOUN),
        (entry.continent or "", _CONTINENT),
        (KINDS if entry.name.endswith("-physical") else "", _TOPIC),
        ("oceans" if entry.noun == "sea" else "", _NOUN),
        (TOPICS[entry.group], _TOPIC),
        (f"{entry.noun} {plural(entry.noun)}" if entry.noun else "", _NOUN),
        (f"{entry.title} {key_of(entry.title)} {entry.shown}", _TITLE),
    )
    return {word: worth for text, worth in texts for word in words_of(text)}


def _like(word: str, terms: set[str], *, forgiving: bool) -> Mapping[str, float]:
    """A word is taken for a typo only if nothing begins with it."""
    found = {term: _WHOLE if term == word else _BEGUN for term in terms if term.startswith(word)}
    if found or not forgiving or len(word) < 4:
        return found
    allowed = max(slips.allowance(len(word)), slips.DROPPED)
    near = (term for term in terms if len(set(word) - set(term)) <= 2)
    return {
        term: _MISSPELT
        for term in near
        if by_ear(term) == by_ear(word)
        or min(slips.cost(word, term), slips.cost(word, term[: len(word)])) <= allowed
    }


def _country_in(words: list[str], text: str) -> tuple[list[str], list[Place]]:
    """The words that name a country, and what they may name. A topic's word may be one: "United States"."""
    topics = [word for word in words if {word, plural(word)} & _TOPIC_WORDS]
    if topics == words:
        return [], []
    if countries := _countries(text):
        return words, countries
    for dropped in (*([topic] for topic in topics), topics):
        naming = [word for word in words if word not in dropped]
        if dropped and (countries := _countries(" ".join(naming))):
            return naming, countries
    return [], []


def _countries(text: str) -> list[Place]:
    """Those that the text names, begins to name, or names a part of."""
    match read(text):
        case Found(place):
            places = [place]
        case Ambiguous(several):
            places = list(several)
        case NotInPlay(name) if (other := lexicon().other(key_of(name))) and len(other.within) == 1:
            places = [all_countries()[code] for code in other.within if code in all_countries()]
        case _:
            places = list(filter(None, map(find, suggest(text))))
    return [all_countries()["USA"] if place.kind == "state" else place for place in places]


def _about(entry: MapEntry, country: Place) -> int:
    """A map is about a country if it is named for it, and less so if it is of the land around it."""
    if entry.group == "own":
        return 0
    subject = entry.name if entry.has_borders else entry.name.rpartition("-")[0]
    if _named(subject) == country:
        return _COUNTRY
    return _AROUND if subject in country.continents else 0


@lru_cache(maxsize=512)
def _named(subject: str) -> Place | None:
    with speaking(ENGLISH):
        return find(subject.replace("-", " "))
