"""Small numbers as English spells them out. Other languages get figures, which need not agree with a noun."""

from geoplay.text.catalogues import screen_language
from geoplay.text.language import ENGLISH
from geoplay.text.numbers import commas

_NUMBERS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) and screen_language() == ENGLISH else commas(count)


def ordinal(rank: int) -> str:
    """For example "third" or "21st". Another language gets the figure, and its message adds the ending."""
    if screen_language() != ENGLISH:
        return commas(rank)
    if rank < len(_ORDINALS):
        return _ORDINALS[rank]
    suffix = "th" if rank % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(rank % 10, "th")
    return f"{rank}{suffix}"
