"""A pupil's name in a class's list, and the short form of it that games show."""

import re
from collections.abc import Collection, Iterator
from itertools import count

from geoplay.school.nicknames import GUEST, NAME_LENGTH, nickname

LONGEST_NAME = 80


def full_name(text: str) -> str:
    """Typed text as a name on one line. It is empty if there is nothing in it to see."""
    return nickname(text, LONGEST_NAME)


def unlike(name: str, taken: Collection[str]) -> str:
    """The second Sam Lee of a class is "Sam Lee (2)". `taken` is in lower case."""
    return next(one for one in _numbered(name, LONGEST_NAME) if one.casefold() not in taken)


def unnumbered(name: str) -> str:
    return re.sub(r" \(\d+\)$", "", name)


def short_name(name: str, taken: Collection[str]) -> str:
    """The whole name if it fits, or else the first name with as much of the last as tells it from `taken`."""
    first, *rest = name.split()
    last = next((word for word in reversed(rest) if word[0].isalpha()), "")
    shorter = [f"{first} {last[:letters]}." for letters in range(1, len(last))]
    fitting = [one for one in (name, *shorter) if one == nickname(one)] or [nickname(first) or nickname(name)]
    options = (one for group in (fitting, _numbered(fitting[0], NAME_LENGTH)) for one in group)
    return next(one for one in options if one.casefold() not in taken and one.casefold() != GUEST.casefold())


def _numbered(name: str, length: int) -> Iterator[str]:
    yield name
    for number in count(2):
        ending = f" ({number})"
        yield name[: length - len(ending)].rstrip() + ending
