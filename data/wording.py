"""The style of built sentences: small numbers in words, and a full stop. The rules are `geoplay.text`'s."""

from collections.abc import Sequence

from geoplay import text
from geoplay.text.number_words import number, ordinal

__all__ = ["counted", "listed", "number", "ordinal", "ranked", "roughly", "sentence"]


def counted(count: int, noun: str) -> str:
    """For example "one star" or "12 stars"."""
    return f"{number(count)} {text.noun_for(count, noun)}"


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
