"""What the first reading would have to prepare, done beforehand in short steps."""

from collections.abc import Iterator

from geoplay.atlas.maps import Map
from geoplay.atlas.names.features import feature_names
from geoplay.atlas.names.index import Index
from geoplay.atlas.names.lexicon import lexicon
from geoplay.atlas.names.own import indexing
from geoplay.atlas.names.reader import as_map, read
from geoplay.atlas.names.speller import Speller
from geoplay.atlas.names.suggestions import suggest
from geoplay.atlas.names.vocabulary import learning
from geoplay.atlas.translated import name_language

# These import the table of accented letters, and compile the patterns that only nonsense reaches.
_REHEARSALS = ("Łódź", "not a name")


def warm_up(among: Map | str = "world") -> Iterator[None]:
    """Prepare to read names on a map, a little at each step. Reading works before, between and after them."""
    shipped = lexicon().index
    yield
    yield from _spellers(shipped)
    spoken = yield from learning(name_language())
    for index in filter(None, (spoken.index, spoken.lookalikes)):
        yield from _spellers(index)
    if own := (yield from indexing(as_map(among))):
        yield from _spellers(own.index)
    if not as_map(among).has_borders:
        names = feature_names(as_map(among))
        yield
        yield from _prepared(names.by_whole, names.by_core)
    for text in _REHEARSALS:
        read(text, among)
        yield
    suggest("the first", among)
    yield


def _spellers(index: Index) -> Iterator[None]:
    return _prepared(index.names, index.cores)


def _prepared(*spellers: Speller) -> Iterator[None]:
    for speller in spellers:
        for choices in speller.by_letters, speller.by_sound:
            yield from choices.preparing()
