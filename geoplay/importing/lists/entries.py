"""What a name in a table stands for: a place in play, something to leave out, or a puzzle."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from types import MappingProxyType

from rapidfuzz import fuzz, process

from geoplay.atlas.maps import Map, load_map
from geoplay.atlas.names import Ambiguous, Found, NotInPlay, read
from geoplay.atlas.names.lexicon import lexicon
from geoplay.atlas.names.spelling import words_of
from geoplay.atlas.places import Place, all_countries
from geoplay.atlas.shipped import read_json
from geoplay.importing.lists.effort import check_effort
from geoplay.importing.lists.messages import ListError, a_few, quoted
from geoplay.importing.lists.vocabulary import plain, vocabulary, words
from geoplay.text import commas, current_language, tr, translatable, trn

MOST_NAMES = 2000
_LONGEST = 160
_NEAR, _NEAR_WITH_ANOTHER_INITIAL = 68, 80
_ORNAMENTS = re.compile(r"^(\d{1,3}[.):]?\s+|\d{1,3}[.)]|[-•*]\s+)|\[\w{1,6}\]|[*†‡¹²³⁴⁵⁶⁷⁸⁹⁰]+$|[🇦-🇿]")
#: By the kind of place that the list is of.
_UNKNOWN = {
    "country": translatable("{text} is not a country that we know."),
    "state": translatable("{text} is not a state that we know."),
}
_OF_THE_OTHER_KIND = {
    "country": translatable("{text} is a state, and this list needs a country."),
    "state": translatable("{text} is a country, and this list needs a state."),
}


@dataclass(frozen=True)
class Entrant:
    place: Place
    exact: bool = True


@dataclass(frozen=True)
class Group:
    """An aggregate, such as "World"."""


@dataclass(frozen=True)
class Territory:
    """A real place that the game does not have, such as Hong Kong."""

    line: str


@dataclass(frozen=True)
class Puzzle:
    line: str
    between: tuple[Place, ...] = ()


Entry = Entrant | Group | Territory | Puzzle


def exactly(text: str) -> tuple[str, ...]:
    """The codes of the countries and states that go by just this name. It is quick enough for any cell."""
    return _exactly(text, current_language()) if len(text) <= _LONGEST and any(map(str.isalpha, text)) else ()


def by_code(among: Map) -> Mapping[str, Place]:
    """The places by every code that a table may give for them."""
    return among.places if among.noun == "state" else _two_letter_codes()


def is_group(text: str) -> bool:
    """For a name that is not exactly a place's."""
    said = words(text)
    return bool(said) and (
        said <= set(vocabulary()["group"].split())
        or any(
            re.search(pattern, plain(text).replace("_", " ")) for pattern in vocabulary()["group_patterns"]
        )
    )


def read_entries(
    texts: Iterable[str], among: Map, codes: Mapping[str, str] = MappingProxyType({})
) -> dict[str, Entry]:
    """Each name in the light of the others. `codes` has the code that the table gives beside a name."""
    names = list(dict.fromkeys(texts))
    if len(names) > MOST_NAMES:
        raise ListError(
            trn(
                "The table has {n} different name. The limit is {most}.",
                "The table has {n} different names. The limit is {most}.",
                len(names),
                most=commas(MOST_NAMES),
            )
        )
    # Among names, "NA" and "TO" are no countries.
    coded = by_code(among) if 2 * sum(text in by_code(among) for text in names) > len(names) else {}
    entries = {
        text: Entrant(coded[text])
        if text in coded
        else _entry(text[: 2 * _LONGEST], among.name, current_language())
        for text in names
    }
    present = {plain(text) for text in names}
    for text, entry in entries.items():
        if present.intersection(vocabulary()["namesakes"].get(plain(text), ())):
            entries[text] = Group()
        if isinstance(entry, Puzzle) and codes.get(text) in among.places:
            entries[text] = Entrant(among.places[codes[text]], exact=False)
    named = {entry.place.code for entry in entries.values() if isinstance(entry, Entrant)}
    for text, entry in entries.items():
        # The UN's "Congo" is the one that the table does not name in full.
        if isinstance(entry, Puzzle) and exactly(text):
            unnamed = [place for place in entry.between if place.code not in named]
            if len(unnamed) == 1 < len(entry.between):
                entries[text] = Entrant(unnamed[0], exact=False)
    return entries


def respellings(entries: Mapping[str, Entry]) -> list[str]:
    """A note on the names that were not read letter for letter."""
    changed = [
        # Translators: one of the {readings} of “Read {readings}.”: “Frnace” as France.
        tr("{text} as {name}", text=quoted(text), name=entry.place.shown)
        for text, entry in entries.items()
        if isinstance(entry, Entrant) and not entry.exact
    ]
    return [tr("Read {readings}.", readings=a_few(changed, 30))] if changed else []


@cache
def _two_letter_codes() -> Mapping[str, Place]:
    codes = read_json("two-letter-codes.json") | vocabulary()["codes"]
    return {short: all_countries()[code] for short, code in codes.items()} | dict(all_countries())


def bare(text: str) -> str:
    return _ORNAMENTS.sub("", text[: _LONGEST + 1]).strip()


@lru_cache(maxsize=4096)
def _exactly(text: str, language: str) -> tuple[str, ...]:
    check_effort()
    said = words_of(bare(text))
    meaning = lexicon().index.as_known(said) if said else None
    return tuple(code for code in (meaning or "").split() if code.isalpha())


@lru_cache(maxsize=4096)
def _entry(text: str, map_name: str, language: str) -> Entry:
    """`language` is the current one, which the name is read in and the line is worded in."""
    check_effort()
    name, among = bare(text), load_map(map_name)
    if not name:
        return Puzzle(tr("The name is missing."))
    if place := among.places.get(name):
        return Entrant(place)
    if not exactly(text):
        if re.search(vocabulary()["former"], plain(name)):
            return Territory(tr("{text} is no longer a country.", text=quoted(text)))
        if is_group(name):
            return Group()
    for wording in _wordings(name):
        if entry := _known(wording, text, among):
            return entry
    parts = [part.strip() for part in re.split(r"[,(/&+]|-| and ", name, maxsplit=4)]
    if len(parts) > 1 and all(map(exactly, parts)) and len(set(map(exactly, parts))) > 1:
        return Group()
    if len(parts) > 1 and isinstance(territory := _known(parts[0], text, among), Territory):
        return territory
    return Puzzle(tr(_UNKNOWN[among.noun], text=quoted(text)) + _nearest(name, among))


def _wordings(name: str) -> Iterable[str]:
    """The name, and then the name without what publishers add to it."""
    shorter = re.sub(vocabulary()["additions"], "", plain(name), flags=re.VERBOSE)
    shorter = vocabulary()["aliases"].get(shorter, shorter)
    return [name] if shorter in ("", plain(name)) else [name, shorter]


def _known(name: str, text: str, among: Map) -> Entry | None:
    match read(name, among):
        case Found(place) if place.code in among.places:
            return Entrant(place, exact=bool(exactly(text)))
        case Found(place) if place.code == "USA":
            return Group()
        case Found(place):
            return Puzzle(tr(_OF_THE_OTHER_KIND[among.noun], text=quoted(text)))
        case Ambiguous(places) as reading:
            between = tuple(place for place in places if place.code in among.places)
            return Puzzle(
                tr("{text} could be more than one place.", text=quoted(text)) + " " + reading.line, between
            )
        case NotInPlay(_, line, is_city=False):
            return Territory(line)
    return None


def _nearest(name: str, among: Map) -> str:
    known = [place.shown for place in among.places.values()]
    nearest, score, _ = process.extract(plain(name), known, scorer=fuzz.ratio, processor=plain, limit=1)[0]
    needed = _NEAR if plain(name)[:1] == plain(nearest)[:1] else _NEAR_WITH_ANOTHER_INITIAL
    return " " + tr("The nearest is {name}.", name=nearest) if score >= needed else ""
