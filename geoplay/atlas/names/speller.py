"""Find the names that a misspelt key is near."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Self

from rapidfuzz.distance import OSA

from geoplay.atlas.names.choices import Choices
from geoplay.atlas.names.scripts import is_too_short_for_a_typo
from geoplay.atlas.names.slips import allowance, cost, leeway
from geoplay.atlas.names.spelling import Words, by_ear
from geoplay.atlas.names.steps import Steps, finished, gathered

_MOST_SLIPS = 4
_CANDIDATES = 6
_RESPELT = 0.5
_CUT_SHORT = 1.4
_JUMBLED = 0.6
_STUTTERED = 0.9
_UNFAMILIAR = 0.4
_ABOUT_EQUAL = 0.25
# "Slovania" is one slip from two countries and must be asked about. "Polland" is not half Holland.
_ONE_SLIP_APART = 0.8
_STUTTER = re.compile(r"(..+)(?=\1)")
_NUMBERS = re.compile(r"^\d+|\d+$")


class Rank(IntEnum):
    """How readily a name is recognised when misspelt."""

    FAMILIAR = 0
    UNFAMILIAR = 1
    """Foreign and former names, and places not in play: they get less allowance, and lose ties."""


@dataclass(frozen=True)
class Near:
    key: str
    meaning: str
    rank: int
    slips: int
    cost: float


@dataclass(frozen=True)
class Speller:
    """Names in parallel columns, shortest first, so that rapidfuzz scans only those of a likely length."""

    keys: list[str]
    sounds: list[str]
    meanings: list[str]
    ranks: list[int]

    @classmethod
    def of(cls, names: Iterable[tuple[str, str, Rank]]) -> Self:
        return finished(cls.building(names))

    @classmethod
    def building(cls, names: Iterable[tuple[str, str, Rank]]) -> Steps[Self]:
        """From rows of key, meaning and rank. The first row for a key counts."""
        firsts: dict[str, tuple[str, Rank]] = {}
        for key, meaning, rank in names:
            if allowance(len(key) - rank) and not is_too_short_for_a_typo(key):
                firsts.setdefault(key, (meaning, rank))
        keys = sorted(firsts, key=lambda key: (len(key), key))
        meanings, ranks = [firsts[key][0] for key in keys], [int(firsts[key][1]) for key in keys]
        return cls(keys, (yield from gathered(map(by_ear, keys))), meanings, ranks)

    @cached_property
    def by_letters(self) -> Choices:
        return Choices(self.keys)

    @cached_property
    def by_sound(self) -> Choices:
        return Choices(self.sounds)

    def is_familiar(self, key: str) -> bool:
        at = bisect_left(self.keys, (len(key), key), key=lambda each: (len(each), each))
        return self.keys[at : at + 1] == [key] and self.ranks[at] == Rank.FAMILIAR

    def near(self, words: Words) -> Iterator[Near]:
        """The likeliest names that are within their allowance of the words."""
        typed = "".join(words)
        if len(typed) < 4 or is_too_short_for_a_typo(typed):
            return
        first = bisect_left(self.keys, len(typed) - _MOST_SLIPS, key=len)
        last = bisect_right(self.keys, len(typed) + _MOST_SLIPS, key=len)
        if first == last:
            return
        sound, span = by_ear(typed), slice(first, last)
        by_letters = _closest(typed, self.by_letters, span, min(_MOST_SLIPS, len(typed) // 3 + 1))
        by_sound = _closest(sound, self.by_sound, span, (len(sound) >= 6) + (len(sound) >= 9))
        # Leeway is for one word with one name clearly nearest: "Sarvados" is as near Barbados as Salvador.
        sole = self._sole_nearest(by_letters) if len(words) == 1 else []
        for at in sorted({*by_letters, *by_sound}):
            key, rank = self.keys[at], self.ranks[at]
            if _numbers(typed) != _numbers(key):
                continue
            slips = OSA.distance(typed, key)
            total = _cost(typed, key, slips, rank)
            excused = total - leeway(typed, key) if at in sole and rank == Rank.FAMILIAR else total
            if at in by_sound and total > _RESPELT:
                total = min(total, _RESPELT + cost(sound, self.sounds[at]))
            if _allowed(_letters_in_doubt(words, key, slips), slips, min(total, excused), rank):
                yield Near(key, self.meanings[at], rank, slips, total + rank * _UNFAMILIAR)

    def _sole_nearest(self, slips: dict[int, int]) -> list[int]:
        """Of these positions, the nearest and most familiar, if they all mean the same."""
        distances = {at: (slips[at], self.ranks[at]) for at in slips}
        best = [at for at in distances if distances[at] == min(distances.values())]
        return best if len({self.meanings[at] for at in best}) == 1 else []


def _cost(typed: str, key: str, slips: int, rank: int) -> float:
    total = cost(typed, key)
    if rank == Rank.FAMILIAR and _STUTTER.sub("", typed, count=1) == key:
        return min(total, _STUTTERED)
    if rank == Rank.FAMILIAR and len(typed) >= 6 and slips <= 3 and typed[0] == key[0]:
        if len(typed) > 6 and key.startswith(typed):
            return min(total, _CUT_SHORT)
        if sorted(typed) == sorted(key):
            return min(total, _JUMBLED * slips)
    return total


def _letters_in_doubt(words: Words, key: str, slips: int) -> int:
    """A word that is spelt rightly counts for little, or "South Sweden" would pass for South Sudan."""
    # A lone letter is likelier an initial than a slip, as in "N. Rhodesia".
    if len(words) == 1 or (slips == 1 and min(map(len, words)) > 1):
        return len(key)
    right = len(words[0]) * key.startswith(words[0]) + len(words[-1]) * key.endswith(words[-1])
    return len(key) - min(right, len(key)) * 3 // 5


def _allowed(letters: int, slips: int, total: float, rank: int) -> bool:
    if rank == Rank.UNFAMILIAR:
        return total + _UNFAMILIAR <= allowance(min(letters - 1, letters // 2 + 4)) + 0.1
    # Any one slip is allowed, except for a far-off first letter in the shortest names.
    return total <= allowance(letters) or (slips == 1 and (letters > 5 or total < 1.3))


def nearest(candidates: Iterable[Near]) -> list[Near]:
    """The best candidate, then those that are about as near."""
    ranked = sorted(candidates, key=lambda near: (near.cost, near.rank, near.key))
    return [near for near in ranked if _rivals(near, ranked[0])]


def _rivals(near: Near, best: Near) -> bool:
    if near.rank > best.rank:
        return near.slips < best.slips and near.cost <= best.cost + _ABOUT_EQUAL
    return near.cost <= best.cost + _ABOUT_EQUAL or (
        near.slips == 1 and near.cost <= best.cost + _ONE_SLIP_APART
    )


def _closest(typed: str, keys: Choices, span: slice, most_slips: int) -> dict[int, int]:
    """The slips to each of the nearest keys, by position."""
    found = keys.closest(typed, most_slips, _CANDIDATES, span)
    fewest = min(found.values(), default=0)
    return {at: slips for at, slips in found.items() if slips <= fewest + 1}


def _numbers(key: str) -> str:
    """Ward 12 is no typo of Ward 13. A digit among letters, as in "Mex1co", is a slip like any other."""
    return "" if key.isalpha() else " ".join(_NUMBERS.findall(key))
