"""Wording: the player's language, its catalogue of messages, and its plurals, lists, numbers and dates."""

from geoplay.text.alphabets import alphabetical, sort_key
from geoplay.text.catalogues import screen_language
from geoplay.text.dates import day, month, time_of_day, weekday
from geoplay.text.language import current_language, speaking
from geoplay.text.made_up import MADE_UP
from geoplay.text.messages import tr, translatable, trc, trn
from geoplay.text.numbers import commas, decimal, percent, roughly
from geoplay.text.wording import a_or_an, count, either, listed, noun_for, plural, sentence

__all__ = [
    "MADE_UP",
    "a_or_an",
    "alphabetical",
    "commas",
    "count",
    "current_language",
    "day",
    "decimal",
    "either",
    "listed",
    "month",
    "noun_for",
    "percent",
    "plural",
    "roughly",
    "screen_language",
    "sentence",
    "sort_key",
    "speaking",
    "time_of_day",
    "tr",
    "translatable",
    "trc",
    "trn",
    "weekday",
]
