"""What to tell a player whose text does not count."""

from collections.abc import Sequence

from geoplay.atlas.maps import Map, load_map
from geoplay.atlas.names import Ambiguous, Found, NotInPlay, Unknown, read
from geoplay.atlas.places import Place
from geoplay.engine.game import Move, NotCounted
from geoplay.text import (
    a_or_an,
    listed,
    screen_language,
    sentence,
    tr,
)
from geoplay.text.language import ENGLISH


def names_no_place(reading: Ambiguous | NotInPlay | Unknown, noun: str) -> NotCounted:
    """Ask which place was meant, say what the thing named is, or ask for another try."""
    if isinstance(reading, Unknown):
        return NotCounted(_unknown(noun))
    return NotCounted(reading.line)


def _unknown(noun: str) -> str:
    if noun == "country":
        return tr("I don’t know a country by that name. Try again!")
    if screen_language() == ENGLISH:
        return f"I don’t know {a_or_an(noun)} by that name. Try again!"
    return tr("I don’t know a place by that name. Try again!")


def off_the_map(place: Place, here: Map) -> NotCounted:
    """Say which map has a real place that this one lacks."""
    homes = ("usa",) if place.kind == "state" else place.continents
    titles = [load_map(name).shown for name in homes if name != here.name]
    lines = [sentence(tr("{name} isn’t in play here.", name=place.shown_in_sentence))]
    if len(titles) == 1:
        lines.append(tr("It’s on the {map} map.", map=titles[0]))
    elif titles:
        lines.append(tr("It’s on the {maps} maps.", maps=listed(titles)))
    return NotCounted(" ".join(lines))


def place_named(text: str, map: Map, asked: str) -> str | NotCounted:
    """The code of the place on this map that the text names, when `asked` is the one that is wanted."""
    reading = read(text, map)
    if isinstance(reading, Ambiguous):
        reading = reading.when_asked(asked)
    if not isinstance(reading, Found):
        return names_no_place(reading, map.noun)
    return reading.place.code if reading.place.code in map.places else off_the_map(reading.place, map)


def picked(move: Move, choices: Sequence[str], map: Map) -> Move:
    """An answer that names one of the choices is a pick of it."""
    if move.name == "answer" and choices and isinstance(move.argument, str):
        reading = read(move.argument, map)
        if isinstance(reading, Found) and reading.place.code in choices:
            return Move("pick", reading.place.code)
    return move
