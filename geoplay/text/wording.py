"""Wording: plurals and lists, by the rules of the player's language."""

from __future__ import annotations

from collections.abc import Sequence

from geoplay.text.catalogues import screen_locale
from geoplay.text.messages import trn
from geoplay.text.numbers import commas


def sentence(text: str) -> str:
    """Capitalise the first letter and leave the rest."""
    return text[:1].upper() + text[1:]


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


def listed(names: Sequence[str], most: int | None = None, *, comma_if_unclear: bool = False) -> str:
    """Names in a sentence: "Ana, Ben and Cy", or with `most`, "Ana, Ben and 7 more".

    `comma_if_unclear` sets the last name apart when one holds an "and": "Chad, and Trinidad and Tobago".
    """
    from babel.lists import format_list

    names = list(names)
    if most is not None and len(names) > most:
        # Translators: the end of a list, as in "Ana, Ben and 7 more".
        names[most:] = [trn("{n} more", "{n} more", len(names) - most)]
    if len(names) > 2 and any(", " in name for name in names):
        names[:-1] = ["; ".join(names[:-1])]
    if comma_if_unclear and len(names) > 1 and any(" and " in name for name in names):
        names[-2] += ","
    return format_list(names, locale=screen_locale())


def either(names: Sequence[str]) -> str:
    """Names to choose from: "Chad, Mali or Niger"."""
    from babel.lists import format_list

    return format_list(list(names), "or", locale=screen_locale())
