"""Names to offer while a player types."""

from collections import defaultdict
from functools import lru_cache

from geoplay.atlas.maps import Map
from geoplay.atlas.names.lexicon import lexicon
from geoplay.atlas.names.own import own_names
from geoplay.atlas.names.reader import as_map
from geoplay.atlas.names.scripts import is_enough_to_suggest
from geoplay.atlas.names.spelling import key_of, trimmed, without_the, words_of
from geoplay.atlas.translated import name_language


def suggest(text: str, among: Map | str = "world", limit: int = 5) -> tuple[str, ...]:
    """Names from the whole map that start with the text, then those with a word or an alias that does."""
    words = words_of(trimmed(text))
    typed = "".join(without_the(words))
    if not is_enough_to_suggest(typed):
        return ()
    abbreviations = lexicon().index.wording.abbreviations
    # The last word may be unfinished, so "New S" is not yet "New South".
    spelt_out = "".join((*(abbreviations.get(word, word) for word in without_the(words)[:-1]), words[-1]))
    starts = _starts(as_map(among), name_language())
    names = (name for start, name in starts if start.startswith((typed, spelt_out)))
    return tuple(dict.fromkeys(names))[: max(limit, 0)]


@lru_cache(maxsize=16)
def _starts(among: Map, language: str) -> list[tuple[str, str]]:
    """Each key that leads to a name, in the order in which names are offered."""
    links = lexicon().index.wording.links
    starts = []
    borrowed = defaultdict(list)
    for position, text in own.borrowed if (own := own_names(among)) else ():
        borrowed[position].append(text)
    for position, place in enumerate(among.places.values()):
        name, *others = *place.names_in(language), place.name
        order = key_of(name)
        aliases = (
            lexicon().everyday.get(place.code, []) if place.kind in ("country", "state") else place.aliases
        )
        others += [*aliases, *borrowed[position]]
        for is_alias, text in ((False, name), *((True, other) for other in others)):
            words = without_the(words_of(text))
            for at, word in enumerate(words):
                if not at or word not in links:
                    starts.append(((is_alias, at > 0, order), "".join(words[at:]), name))
    return [(start, name) for _, start, name in sorted(starts)]
