"""The style of built sentences: small numbers in words, and a full stop. The rules are `geoplay.text`'s."""

from collections.abc import Sequence

from geoplay import text

_NUMBERS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else text.commas(count)


def counted(count: int, noun: str) -> str:
    """For example "one star" or "12 stars"."""
    return f"{number(count)} {text.noun_for(count, noun)}"


def ordinal(rank: int) -> str:
    if rank < len(_ORDINALS):
        return _ORDINALS[rank]
    suffix = "th" if rank % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(rank % 10, "th")
    return f"{rank}{suffix}"


def ranked(rank: int, superlative: str) -> str:
    """For example "the largest" or "the third largest"."""
    return f"the {superlative}" if rank == 1 else f"the {ordinal(rank)} {superlative}"


def roughly(amount: float) -> str:
    """To two significant figures, as in "5,400" or "68 million", since sources differ beyond that."""
    return text.roughly(amount, figures=2)


def listed(names: Sequence[str]) -> str:
    return text.listed(names, comma_if_unclear=True)


def sentence(words: str) -> str:
    return f"{text.sentence(words).removesuffix('.')}."
