"""Which places a bot has heard of: most of the big ones, and fewer of the small."""

import random
from bisect import bisect_right
from collections.abc import Mapping

from geoplay.engine.levels import Level

#: The chance of knowing the smallest place on a map, and of knowing the biggest.
CHANCES = {Level.EASY: (0.05, 0.7), Level.MEDIUM: (0.35, 1.0), Level.HARD: (0.85, 1.0)}


def known_places(level: Level, seed: str, sizes: Mapping[str, float]) -> frozenset[str]:
    """The places known for one whole game. With one seed, a level knows all that the one below does."""
    smallest, biggest = CHANCES[level]
    ranking = sorted(sizes.values())
    dice = random.Random(f"{seed}/knows")

    def chance(code: str) -> float:
        rank = bisect_right(ranking, sizes[code]) / len(ranking)
        return smallest + (biggest - smallest) * rank**2

    return frozenset(code for code in sorted(sizes) if dice.random() < chance(code))
