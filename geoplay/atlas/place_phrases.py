"""A place or its capital, as a value of a phrase."""

from geoplay.atlas.places import place
from geoplay.text.phrases import phrase


@phrase("place")
def name_of(code: str) -> str:
    return place(code).shown


@phrase("capital")
def capital_of(code: str) -> str:
    return place(code).shown_capital
