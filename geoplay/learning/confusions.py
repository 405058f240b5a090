"""The pairs of places that get taken for each other."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from geoplay.engine.answers import Answer


@dataclass(frozen=True)
class Confusion:
    codes: tuple[str, str]
    times: int


def confusions(answers: Iterable[Answer]) -> list[Confusion]:
    """Either way round is one pair. The commonest come first, and of those the latest."""
    pairs = Counter(
        (min(answer.code, answer.said), max(answer.code, answer.said))
        for answer in sorted(answers, key=lambda answer: -answer.at)
        if not answer.right and answer.said and answer.said != answer.code
    )
    return [Confusion(codes, times) for codes, times in pairs.most_common()]
