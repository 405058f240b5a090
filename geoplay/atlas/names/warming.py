"""What the first reading would have to prepare, done beforehand in short steps."""

from collections.abc import Iterator

from geoplay.atlas.maps import Map
from geoplay.atlas.names.lexicon import lexicon
from geoplay.atlas.names.reader import read
from geoplay.atlas.names.suggestions import suggest


def warm_up(among: Map | str = "world") -> Iterator[None]:
    """Prepare to read names on a map, a little at each step. Reading works before, between and after them."""
    lexicon()
    yield
    read("kyrzgystan", among)
    yield
    suggest("kyr", among)
    yield
