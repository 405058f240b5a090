"""The names on a map of regions, such as a teacher's, indexed when it is first played.

Nothing here is saved with a map, so one that was saved long ago is read as well as a new one.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from geoplay.atlas.catalogue import FIRST_REGIONS, maps_that_may_hold
from geoplay.atlas.maps import Map
from geoplay.atlas.names.everyday import parts
from geoplay.atlas.names.gazetteer import Region, regions_around
from geoplay.atlas.names.index import Index, Meaning, Name, joined
from geoplay.atlas.names.lexicon import lexicon
from geoplay.atlas.names.spelling import LONGEST_TEXT, Words, key_of, words_of
from geoplay.atlas.names.steps import Steps, finished, gathered
from geoplay.atlas.places import Place, all_countries, all_states, shipped_place
from geoplay.atlas.translated import name_language

OWN = "#"
"""Starts the id of a place on such a map. Its position follows."""

Tier = list[tuple[int, str]]
"""Names that are equally sure, each with its place's position."""


@dataclass(frozen=True)
class OwnNames:
    index: Index
    given: dict[str, Meaning]
    """By key, the names that the map itself gives."""
    borrowed: Tier
    """What the gazetteer also calls its places."""

    def with_a_kind(self, text: str) -> Meaning | None:
        """A name with a kind that the map leaves out: "Sichuan Province", "County Cork"."""
        return next(filter(None, (self.given.get("".join(words)) for words in parts().bare(text))), None)


def own_names(among: Map) -> OwnNames | None:
    """None for a map of countries or states. Places that share a name share a meaning, which is ambiguous."""
    return finished(indexing(among))


def indexing(among: Map) -> Steps[OwnNames | None]:
    language = name_language()
    if not (kept := _kept(among, language)):
        kept.append((yield from _indexed(among, language)))
    return kept[0]


@lru_cache(maxsize=16)
def _kept(among: Map, language: str) -> list[OwnNames | None]:
    """Empty until the work is whole, so that steps which are left off halfway do no harm."""
    return []


def _indexed(among: Map, language: str) -> Steps[OwnNames | None]:
    places = list(among.places.values())
    if all(place.kind != "region" for place in places):
        return None
    names = [(at, place.name[:LONGEST_TEXT]) for at, place in enumerate(places)]
    aliases = [(at, alias[:LONGEST_TEXT]) for at, place in enumerate(places) for alias in place.aliases]
    spoken = [(at, place.names_in(language)) for at, place in enumerate(places)]
    shown = [(at, texts[0]) for at, texts in spoken if texts]
    also = [(at, text) for at, texts in spoken for text in texts[1:]]
    given = yield from _rows(shown, names, also, aliases)
    is_complete = all(map(_has_every_alias, places))
    everyday, borrowed = ([], []) if is_complete else (yield from _everyday(names, aliases))
    # The earlier of two names counts, so one place's alias never hides another's name.
    firsts: dict[Words, Name] = {}
    for words, row in (yield from gathered((words_of(row.text), row) for row in given + everyday)):
        firsts.setdefault(words, row)
    index = yield from Index.building(list(firsts.values()), lexicon().index.wording)
    keys = (
        []
        if is_complete and not shown
        else (yield from gathered((key_of(row.text), row.meaning) for row in given))
    )
    return OwnNames(index, dict(reversed(keys)), borrowed)


def _has_every_alias(place: Place) -> bool:
    is_first = any(entry.name in FIRST_REGIONS for entry in maps_that_may_hold(place.code))
    return is_first and shipped_place(place.code) == place


def _everyday(names: Tier, aliases: Tier) -> Steps[tuple[list[Name], Tier]]:
    """The places' unofficial names from the surest down, and those of them that the gazetteer lent."""
    known = parts().learning_from([name for _, name in names])
    given = names + aliases
    short = yield from _texts((at, known.short(text)) for at, text in given)
    keys: list[set[str]] = [set() for _ in names]
    for at, bare in (yield from gathered((at, known.bare(text)) for at, text in given)):
        keys[at].update(map("".join, bare))
    regions = regions_around(keys)
    yield
    lent = yield from gathered(_lent(regions, given, keys))
    borrowed = yield from _texts((at, known.short(name)) for at, name in lent)
    # Guinea is no piece of Guinea-Bissau, even on a map without Guinea. Nor is Sachsen of Sachsen-Anhalt.
    whole = {key_of(place.name) for place in (*all_countries().values(), *all_states().values())}
    listed = {key for region in regions for key in region.keys}
    matched = {at for at, _ in lent}
    cut = yield from _texts((at, known.pieces(text)) for at, text in given)
    pieces = [
        (at, text)
        for at, text in cut
        # A place that the gazetteer lacks may have swallowed one that it lists, as councils do.
        if key_of(text) not in whole and not (at in matched and key_of(text) in listed)
    ]
    stems = yield from _texts(
        (at, [known.stem(tuple(text.split()))]) for at, text in short + borrowed + pieces
    )
    # "Ayrshire" asks which of three is meant, but "Virginia" is never West Virginia.
    shared = [row for row in (yield from _rows(stems)) if row.text and len(row.meaning.split()) > 1]
    return (yield from _rows(short, lent, borrowed, pieces)) + shared, lent


def _lent(regions: Sequence[Region], given: Tier, keys: Sequence[set[str]]) -> Iterator[tuple[int, str]]:
    exactly, loosely = defaultdict(set), defaultdict(set)
    for at, text in given:
        exactly[key_of(text)].add(at)
    for at, its_keys in enumerate(keys):
        for key in its_keys:
            loosely[key].add(at)
    for region in regions:
        bearers = {at for name in region.names for at in exactly.get(key_of(name), ())}
        bearers = bearers or {at for key in region.keys for at in loosely.get(key, ())}
        if len(bearers) == 1:
            (at,) = bearers
            yield from ((at, name) for name in region.names)


def _texts(found: Iterable[tuple[int, list[Words]]]) -> Steps[Tier]:
    listed = yield from gathered(found)
    return list(dict.fromkeys((at, " ".join(words)) for at, several in listed for words in several))


def _rows(*tiers: Tier) -> Steps[list[Name]]:
    rows = []
    for tier in tiers:
        rows += _merged((yield from gathered((at, text, key_of(text)) for at, text in tier)))
    return rows


def _merged(keyed: list[tuple[int, str, str]]) -> list[Name]:
    ids = defaultdict(list)
    for at, _, key in keyed:
        ids[key].append(f"{OWN}{at}")
    meanings = {key: joined(each) for key, each in ids.items()}
    return [Name(text, meanings[key]) for text, key in dict.fromkeys((text, key) for _, text, key in keyed)]
