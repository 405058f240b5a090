"""What to tell a player whose text does not count."""

from collections.abc import Sequence

from geoplay.atlas.maps import Map, load_map
from geoplay.atlas.names import Ambiguous, Found, NotInPlay, Unknown, read
from geoplay.atlas.places import Place
from geoplay.engine.game import Move, NotCounted
from geoplay.text import a_or_an, listed, noun_for, sentence


def names_no_place(reading: Ambiguous | NotInPlay | Unknown, noun: str) -> NotCounted:
    """Ask which place was meant, say what the thing named is, or ask for another try."""
    if isinstance(reading, Unknown):
        return NotCounted(f"I don’t know {a_or_an(noun)} by that name. Try again!")
    return NotCounted(reading.line)


def off_the_map(place: Place, here: Map) -> NotCounted:
    """Say which map has a real place that this one lacks."""
    homes = ("usa",) if place.kind == "state" else place.continents
    titles = [load_map(name).title for name in homes if name != here.name]
    where = f" It’s on the {listed(titles)} {noun_for(len(titles), 'map')}." if titles else ""
    return NotCounted(f"{sentence(place.the_name)} isn’t in play here.{where}")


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
