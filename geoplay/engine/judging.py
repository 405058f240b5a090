"""What a typed answer to a question is taken for. A quiz and a test read it alike."""

from typing import NamedTuple

from geoplay.atlas.maps import Map
from geoplay.atlas.names.capitals import City, Role, read_city
from geoplay.atlas.places import Place
from geoplay.engine.game import NotCounted
from geoplay.engine.questions import DrillKind, Question
from geoplay.engine.typed import place_named
from geoplay.text import sentence, tr


class Meant(NamedTuple):
    """The place that is named, or whose capital the `city` is. A city that is no capital has none."""

    code: str | None
    city: str = ""


def meant(text: str, question: Question, map: Map) -> Meant | NotCounted:
    if question.kind is DrillKind.CAPITAL:
        return _city(text, map.places[question.code], map)
    named = place_named(text, map, question.code)
    return named if isinstance(named, NotCounted) else Meant(named)


def _city(text: str, asked: Place, map: Map) -> Meant | NotCounted:
    match read_city(text, asked, map):
        case None:
            return NotCounted(tr("I don’t know a capital by that name. Try again!"))
        case City(name, of, Role.SEAT) if of == asked:
            return NotCounted(
                tr("Nearly! {city} matters to the government, but isn’t the capital. Try again!", city=name)
            )
        case City(name, of, Role.FORMER) if of == asked:
            return NotCounted(tr("{city} used to be the capital. Do you know the new one?", city=name))
        case City(name, of) as city:
            return Meant(of.code if of and city.is_capital else None, name)
        case place:
            return NotCounted(_not_a_city(place))


def _not_a_city(place: Place) -> str:
    name = sentence(place.shown_in_sentence)
    if place.kind == "country":
        return tr("{name} is the whole country. Type a city’s name.", name=name)
    if place.kind == "state":
        return tr("{name} is the whole state. Type a city’s name.", name=name)
    return tr("{name} is the whole region. Type a city’s name.", name=name)
