"""The rules and figures of Top 10's shipped lists."""

from datetime import date

from geoplay.text import day, decimal, roughly, tr, translatable, trn
from geoplay.text.phrases import phrase

_UNITS = {
    "km2": translatable("{number} km²"),
    # Translators: metres.
    "m": translatable("{number} m"),
    # Translators: {number} is such as "764" or "about 38 million".
    "people": translatable("{number} people"),
    "people/km2": translatable("{number} people per km²"),
}
_SIDES = {
    # Translators: a latitude or a longitude, such as 64.15° N.
    "N": translatable("{number}° N"),
    "S": translatable("{number}° S"),
    "E": translatable("{number}° E"),
    "W": translatable("{number}° W"),
}


@phrase("rule")
def rule(words: str, note: str = "") -> str:
    return f"{words} ({note})." if note else f"{words}."


@phrase("exactly")
def exactly(value: float, unit: str) -> str:
    return tr(_UNITS[unit], number=decimal(value, 2))


@phrase("rounded")
def rounded(value: float, unit: str) -> str:
    return tr(_UNITS[unit], number=roughly(value))


@phrase("about")
def about(value: float, unit: str) -> str:
    return tr(_UNITS[unit], number=tr("about {number}", number=roughly(value)))


@phrase("neighbours")
def neighbours(count: int) -> str:
    return trn("{n} neighbour", "{n} neighbours", count)


@phrase("degrees")
def degrees(value: float, places: int, side: str) -> str:
    return tr(_SIDES[side], number=decimal(value, places, fixed=True))


@phrase("date")
def on_day(iso: str) -> str:
    return day(date.fromisoformat(iso), long=True, year=True)
