"""What rivers, ranges, seas and the like are called, one by one and as a map."""

from collections.abc import Iterable

from geoplay.atlas.nouns import shown_noun
from geoplay.atlas.places import Place
from geoplay.text import listed, noun_for

_NOUNS = {"range": "mountain range"}
_PLURALS = {"range": "mountains"}
#: The Pacific is of the kind "sea", but nobody asks which sea it is.
_NOUNS_IN_NAMES = {
    "sea": {"Ocean": "ocean", "Gulf": "gulf", "Bay": "bay", "Bight": "bay", "Reef": "reef", "Río": "estuary"},
    "island": {"Islands": "group of islands"},
    "plain": {"Valley": "valley", "Sahel": "region", "Pantanal": "wetland"},
    "plateau": {"Patagonia": "region", "Highlands": "highland"},
    "basin": {"Valley": "valley"},
}
_NAMED_BY_THEIR_MAP = ("country", "state", "region", "point", "line", "area")


def noun_of(place: Place, otherwise: str) -> str:
    """What to call a feature in a question: "river", "ocean". Any other place takes its map's noun."""
    if place.kind in _NAMED_BY_THEIR_MAP:
        return otherwise
    nouns = _NOUNS_IN_NAMES.get(place.kind, {})
    in_name = (nouns[word] for word in place.name.split() if word in nouns)
    return next(in_name, kind_noun(place.kind))


def shown_kind(place: Place, otherwise: str) -> str:
    """`noun_of` as a label in the current language."""
    return shown_noun(noun_of(place, otherwise))


def kind_noun(kind: str) -> str:
    return _NOUNS.get(kind, kind)


def kind_map_name(whole: str, kind: str) -> str:
    """Of a physical map's features of one kind: "africa-rivers"."""
    return f"{whole.removesuffix('-physical')}-{_plural(kind)}"


def kind_map_title(whole: str, kinds: Iterable[str]) -> str:
    return f"{whole.partition(':')[0]}: {listed(list(map(_plural, kinds)))}"


def _plural(kind: str) -> str:
    return _PLURALS.get(kind) or noun_for(2, kind)
