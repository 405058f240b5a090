"""Dealing a game of Bingo that can be won."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from geoplay.atlas.bingo_categories import BingoCategory
from geoplay.atlas.places import all_countries
from geoplay.engine.rules import time_allowed
from geoplay.engine.solo import SoloRules
from geoplay.text import (
    translatable,
)

SQUARES = 16
COUNTRIES = 26
#: A deal can be won without this many countries from the end of the queue, or more with more lives.
SPARE = 2
#: Countries are drawn with their population to this power as weight: India comes up about
#: twenty times as often as Tuvalu, and three times as often as Portugal.
FAME = 0.25


@dataclass(frozen=True)
class BingoRules(SoloRules):
    # Translators: {amount} is such as "8 seconds".
    seconds: float = time_allowed(8, translatable("{amount} a country"))

    @property
    def countries(self) -> int:
        """A wrong square costs two countries, and there are enough to win with the last life."""
        return max(COUNTRIES, SQUARES + 2 * (self.lives - 1))

    @property
    def spare(self) -> int:
        return max(SPARE, self.lives - 1)


USUAL = BingoRules()


@dataclass(frozen=True)
class Deal:
    seed: str
    squares: tuple[BingoCategory, ...]
    countries: tuple[str, ...]
    #: For each square, a country that fits it beyond doubt. No two are the same.
    winning_way: tuple[str, ...]
    rules: BingoRules = USUAL


def deal(seed: str, pool: Sequence[BingoCategory], rules: BingoRules = USUAL) -> Deal:
    """Find a country for each square first, then hide those among others."""
    dice = random.Random(seed)
    squares = dice.sample(pool, SQUARES)
    countries = all_countries()
    by_chance = sorted(countries, key=lambda code: dice.expovariate(countries[code].population ** FAME))
    way = one_each(squares, by_chance)
    others = [code for code in by_chance if code not in way][: rules.countries - SQUARES]
    dice.shuffle(others)
    early = [*way, *others[rules.spare :]]
    dice.shuffle(early)
    return Deal(seed, tuple(squares), (*early, *others[: rules.spare]), way, rules)


def one_each(squares: Sequence[BingoCategory], countries: Sequence[str]) -> tuple[str, ...]:
    """A different member for every square, earlier countries preferred."""
    members = [[code for code in countries if code in square.members] for square in squares]
    square_of: dict[str, int] = {}

    def seat(index: int, tried: set[str]) -> bool:
        # A free country if there is one. Otherwise one whose square can make do with another.
        for code in sorted(members[index], key=square_of.__contains__):
            if code not in tried:
                tried.add(code)
                if code not in square_of or seat(square_of[code], tried):
                    square_of[code] = index
                    return True
        return False

    for index, square in enumerate(squares):
        if not seat(index, set()):
            raise ValueError(f"Too few countries fit “{square.name}” and the other squares to fill a board.")
    return tuple(sorted(square_of, key=square_of.__getitem__))
