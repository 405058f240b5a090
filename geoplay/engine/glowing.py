"""How to ask for the name of a place that glows. A noun is never slotted into a translated sentence."""

from geoplay.atlas.features import noun_of
from geoplay.atlas.maps import Map
from geoplay.atlas.places import Place
from geoplay.text import screen_language, tr, translatable
from geoplay.text.language import ENGLISH

QUESTIONS = {
    "country": translatable("Which country is glowing?"),
    # Translators: a state of the USA, Mexico or Brazil.
    "state": translatable("Which state is glowing?"),
    "province": translatable("Which province is glowing?"),
    "region": translatable("Which region is glowing?"),
    "capital": translatable("Which capital is glowing?"),
    "river": translatable("Which river is glowing?"),
    "lake": translatable("Which lake is glowing?"),
    "sea": translatable("Which sea is glowing?"),
    "ocean": translatable("Which ocean is glowing?"),
    "island": translatable("Which island is glowing?"),
    "desert": translatable("Which desert is glowing?"),
    "mountain range": translatable("Which mountain range is glowing?"),
}


def which_is_glowing(place: Place | None, map: Map) -> str:
    """A rarer noun, or a teacher's own, is known only in English."""
    noun = noun_of(place, map.noun) if place else map.noun
    if noun in QUESTIONS:
        return tr(QUESTIONS[noun])
    return f"Which {noun} is glowing?" if screen_language() == ENGLISH else tr("Which place is glowing?")


def name_it(map: Map) -> str:
    """What stands in the empty text box."""
    is_worded = map.has_borders and screen_language() == ENGLISH
    return f"Name the {map.noun}" if is_worded else tr("Type its name")
