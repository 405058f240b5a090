"""Wording: the player's language, its catalogue of messages, and its plurals, lists and numbers."""

from geoplay.text.catalogues import screen_language
from geoplay.text.language import current_language, speaking
from geoplay.text.messages import tr, translatable, trc, trn
from geoplay.text.wording import a_or_an, commas, count, either, listed, noun_for, plural, roughly, sentence

__all__ = [
    "a_or_an",
    "commas",
    "count",
    "current_language",
    "either",
    "listed",
    "noun_for",
    "plural",
    "roughly",
    "screen_language",
    "sentence",
    "speaking",
    "tr",
    "translatable",
    "trc",
    "trn",
]
