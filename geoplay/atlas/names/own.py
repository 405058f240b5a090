"""The names on a map of regions, such as a teacher's, indexed when it is first played.

Nothing here is saved with a map, so one that was saved long ago is read as well as a new one.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from geoplay.atlas.maps import Map
from geoplay.atlas.names.everyday import parts
from geoplay.atlas.names.gazetteer import Region, regions_around
from geoplay.atlas.names.index import Index, Meaning, Name, joined
from geoplay.atlas.names.lexicon import lexicon
from geoplay.atlas.names.spelling import LONGEST_TEXT, Words, key_of, words_of
from geoplay.atlas.places import all_countries, all_regions, all_states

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


@lru_cache(maxsize=16)
def own_names(among: Map) -> OwnNames | None:
    """None for a map of countries or states. Places that share a name share a meaning, which is ambiguous."""
    places = list(among.places.values())
    if all(place.kind != "region" for place in places):
        return None
    names = [(at, place.name[:LONGEST_TEXT]) for at, place in enumerate(places)]
    aliases = [(at, alias[:LONGEST_TEXT]) for at, place in enumerate(places) for alias in place.aliases]
    given = _rows(names) + _rows(aliases)
    # The shipped regions' aliases are complete.
    is_shipped = all(all_regions().get(place.code) == place for place in places)
    everyday, borrowed = ([], []) if is_shipped else _everyday(names, aliases)
    # The earlier of two names counts, so one place's alias never hides another's name.
    firsts: dict[Words, Name] = {}
    for row in given + everyday:
        firsts.setdefault(words_of(row.text), row)
    index = Index.of(list(firsts.values()), lexicon().index.wording)
    keys = {} if is_shipped else {key_of(row.text): row.meaning for row in reversed(given)}
    return OwnNames(index, keys, borrowed)


def _everyday(names: Tier, aliases: Tier) -> tuple[list[Name], Tier]:
    """The places' unofficial names from the surest down, and those of them that the gazetteer lent."""
    known = parts().learning_from([name for _, name in names])
    given = names + aliases
    short = _texts((at, known.short(text)) for at, text in given)
    keys: list[set[str]] = [set() for _ in names]
    for at, text in given:
        keys[at].update(map("".join, known.bare(text)))
    regions = regions_around(keys)
    lent = list(_lent(regions, given, keys))
    borrowed = _texts((at, known.short(name)) for at, name in lent)
    # Guinea is no piece of Guinea-Bissau, even on a map without Guinea. Nor is Sachsen of Sachsen-Anhalt.
    whole = {key_of(place.name) for place in (*all_countries().values(), *all_states().values())}
    listed = {key for region in regions for key in region.keys}
    matched = {at for at, _ in lent}
    pieces = [
        (at, text)
        for at, text in _texts((at, known.pieces(text)) for at, text in given)
        # A place that the gazetteer lacks may have swallowed one that it lists, as councils do.
        if key_of(text) not in whole and not (at in matched and key_of(text) in listed)
    ]
    stems = _texts((at, [known.stem(tuple(text.split()))]) for at, text in short + borrowed + pieces)
    # "Ayrshire" asks which of three is meant, but "Virginia" is never West Virginia.
    shared = [row for row in _rows(stems) if row.text and len(row.meaning.split()) > 1]
    return [*_rows(short), *_rows(lent), *_rows(borrowed), *_rows(pieces), *shared], lent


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


def _texts(found: Iterable[tuple[int, list[Words]]]) -> Tier:
    return list(dict.fromkeys((at, " ".join(words)) for at, several in found for words in several))


def _rows(tier: Tier) -> list[Name]:
    keyed = [(at, text, key_of(text)) for at, text in tier]
    ids = defaultdict(list)
    for at, _, key in keyed:
        ids[key].append(f"{OWN}{at}")
    meanings = {key: joined(each) for key, each in ids.items()}
    return [Name(text, meanings[key]) for text, key in dict.fromkeys((text, key) for _, text, key in keyed)]
