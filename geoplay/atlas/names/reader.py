"""From typed text to a reading: first what it means, and only then what that is on this map."""

from geoplay.atlas.languages import checked_language
from geoplay.atlas.maps import Map, load_map
from geoplay.atlas.names.features import feature_names
from geoplay.atlas.names.index import Index, Meaning
from geoplay.atlas.names.lexicon import OTHER, Other, lexicon
from geoplay.atlas.names.lines import not_in_play
from geoplay.atlas.names.meaning import Interpreter
from geoplay.atlas.names.own import OWN, own_names
from geoplay.atlas.names.readings import Ambiguous, Found, Reading, Unknown
from geoplay.atlas.names.spelling import key_of, trimmed
from geoplay.atlas.names.vocabulary import vocabulary
from geoplay.atlas.places import Place, place
from geoplay.atlas.translated import name_language
from geoplay.text import speaking


def read(text: str, among: Map | str = "world") -> Reading:
    """What the text names. A place that is found may be off the map, which only settles ties."""
    among = as_map(among)
    if among.has_borders:
        return _read_area(text, among)
    return feature_names(among).read(trimmed(text), _read_area(text, load_map("world")))


def _read_area(text: str, among: Map) -> Reading:
    own, spoken = own_names(among), vocabulary(name_language())
    indexes = tuple(filter(None, (own.index if own else None, spoken.index, lexicon().index)))
    meaning = Interpreter(lexicon(), indexes, spoken).meaning(trimmed(text))
    # "Tver Oblast" is the map's Tver, but Kansas City is not its Kansas.
    if own and (not meaning or ((known := _other(meaning)) and known.is_region)):
        meaning = own.with_a_kind(trimmed(text)) or meaning
    if not meaning:
        return Unknown()
    if own:
        meaning = _own_namesakes(meaning, own.index) or meaning
    if meaning.startswith(OWN):
        return _one_of([among.places[among.codes[int(one.removeprefix(OWN))]] for one in meaning.split()])
    if other := _other(meaning):
        return not_in_play(other, trimmed(text))
    meant = [place(code) for code in meaning.split() if not code.startswith(OTHER)]
    # Only a tie between a state and a country is the map's to settle. "Austrlia" is no surer on Europe.
    kind = "state" if among.noun == "state" and not own else "country"
    return _one_of([each for each in meant if each.kind == kind] or meant)


def find(text: str, among: Map | str = "world", *, language: str | None = None) -> Place | None:
    """The place that the text names, or None if it names none on this map or is ambiguous.

    `language` is a tag such as "uk" or "pt-BR", and defaults to the player's. English is always read too.
    """
    with speaking(name_language() if language is None else checked_language(language)):
        reading = read(text, among)
    if isinstance(reading, Found) and as_map(among).places.get(reading.place.code) == reading.place:
        return reading.place
    return None


def as_map(among: Map | str) -> Map:
    return load_map(among) if isinstance(among, str) else among


def _other(meaning: Meaning) -> Other | None:
    return lexicon().other(meaning.split()[0].removeprefix(OTHER)) if meaning.startswith(OTHER) else None


def _own_namesakes(meaning: Meaning, own: Index) -> Meaning:
    """Lends a shipped place's aliases to the region of the same name: "Bayern" finds Bavaria."""
    keys = [
        one.removeprefix(OTHER) if one.startswith(OTHER) else key_of(place(one).name)
        for one in meaning.split()
        if not one.startswith(OWN)
    ]
    ids = [one for one in meaning.split() if one.startswith(OWN)]
    return " ".join(dict.fromkeys(ids + [own.exact[key] for key in keys if key in own.exact]))


def _one_of(places: list[Place]) -> Reading:
    if len(places) == 1:
        return Found(places[0])
    return Ambiguous(tuple(sorted(places, key=lambda each: (key_of(each.shown), each.code))))
