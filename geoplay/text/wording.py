"""Wording: plurals, lists and numbers, by the rules of the player's language."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from geoplay.text.catalogues import screen_language, screen_locale
from geoplay.text.language import locale_of


def sentence(text: str) -> str:
    """Capitalise the first letter and leave the rest."""
    return text[:1].upper() + text[1:]


def commas(number: float) -> str:
    """A whole number with its thousands grouped."""
    return _grouped(round(number), screen_language())


@lru_cache(maxsize=256)  # A screen shows the same few numbers move after move.
def _grouped(number: int, language: str) -> str:
    from babel.numbers import format_decimal

    return format_decimal(number, locale=locale_of(language))


def count(number: int, noun: str) -> str:
    """``count(2, "country")`` is "2 countries"."""
    return f"{commas(number)} {noun_for(number, noun)}"


def noun_for(number: int, noun: str) -> str:
    return noun if number == 1 else plural(noun)


def a_or_an(noun: str) -> str:
    """As in "a province", "an emirate", "a union territory"."""
    return f"an {noun}" if noun.startswith((*"aeio", "ur", "up")) else f"a {noun}"


def plural(noun: str) -> str:
    if " or " in noun:
        return listed([*map(plural, noun.split(" or "))])
    if noun.endswith("fe"):
        return f"{noun[:-2]}ves"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("s", "sh", "ch")) else f"{noun}s"


def roughly(number: float, figures: int = 3) -> str:
    """An amount as people say it: "38.7 million", "85,000"."""
    rounded = float(f"{number:.{figures}g}")
    for size, word in ((1e9, "billion"), (1e6, "million")):
        if rounded >= size:
            return f"{rounded / size:g} {word}"
    return commas(rounded) if rounded.is_integer() else f"{rounded:g}"


def listed(names: Sequence[str], most: int | None = None, *, comma_if_unclear: bool = False) -> str:
    """Names in a sentence: "Ana, Ben and Cy", or with `most`, "Ana, Ben and 7 more".

    `comma_if_unclear` sets the last name apart when one holds an "and": "Chad, and Trinidad and Tobago".
    """
    from babel.lists import format_list

    names = list(names)
    if most is not None and len(names) > most:
        names[most:] = [f"{commas(len(names) - most)} more"]
    if len(names) > 2 and any(", " in name for name in names):
        names[:-1] = ["; ".join(names[:-1])]
    if comma_if_unclear and len(names) > 1 and any(" and " in name for name in names):
        names[-2] += ","
    return format_list(names, locale=screen_locale())


def either(names: Sequence[str]) -> str:
    """Names to choose from: "Chad, Mali or Niger"."""
    from babel.lists import format_list

    return format_list(list(names), "or", locale=screen_locale())
