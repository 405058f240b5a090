"""Which of many keys are the fewest slips from a text, with rapidfuzz compiled or not."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from types import FunctionType

from rapidfuzz import process
from rapidfuzz.distance import OSA

from geoplay.atlas.names.steps import NAMES_IN_A_STEP, Steps, finished

COMPILED = not isinstance(OSA.distance, FunctionType)
"""False in a browser, where rapidfuzz falls back to Python and takes a hundred times as long over a key."""

Keys = int
"""A set of keys, as a bit for each position."""


class Choices:
    def __init__(self, keys: Sequence[str]) -> None:
        self.keys = keys
        self._having: dict[tuple[int, str], Keys] = {}
        """The keys that have each letter at each place. A key has "" where it ends."""

    def closest(self, typed: str, most_slips: int, limit: int, span: slice = slice(None)) -> dict[int, int]:
        """The slips to the nearest keys in a span, by position. Of equals, the earliest comes first."""
        first, last, _ = span.indices(len(self.keys))
        if not COMPILED:
            finished(self.preparing())
            return dict(islice(self._nearest_first(typed, most_slips, (1 << last) - (1 << first)), limit))
        keys = self.keys[span]
        found = process.extract(typed, keys, scorer=OSA.distance, score_cutoff=most_slips, limit=limit)
        return {first + at: slips for _, slips, at in found}

    def preparing(self) -> Steps[None]:
        if COMPILED or self._having:
            return
        having: dict[tuple[int, str], Keys] = defaultdict(int)
        for at, key in enumerate(self.keys):
            bit = 1 << at
            for placed in enumerate((*key, "")):
                having[placed] |= bit
            if at % NAMES_IN_A_STEP == 0:
                yield
        self._having = having

    def _nearest_first(self, typed: str, most_slips: int, keys: Keys) -> Iterator[tuple[int, int]]:
        """rapidfuzz's optimal string alignment, with one table for all the keys in place of one for each.

        `table[i, j]` is the keys whose first j letters are within so many slips of the first i typed.
        """
        having, size = self._having.get, len(typed)
        fewer: dict[tuple[int, int], Keys] = {}
        for slips in range(most_slips + 1):
            table = {(0, j): keys for j in range(slips + 1)} | {(i, 0): keys for i in range(slips + 1)}
            before = fewer.get
            for i, letter in enumerate(typed):
                for j in range(max(0, i - slips), i + slips + 1):
                    cell = table.get((i, j), 0) & having((j, letter), 0)
                    cell |= before((i, j), 0) | before((i, j + 1), 0) | before((i + 1, j), 0)
                    if swapped := before((i - 1, j - 1), 0):
                        cell |= swapped & having((j - 1, letter), 0) & having((j, typed[i - 1]), 0)
                    table[i + 1, j + 1] = cell
            found = 0
            for j in range(size - slips, size + slips + 1):
                found |= table.get((size, j), 0) & having((j, ""), 0) & keys
            yield from ((at, slips) for at in _positions(found))
            keys, fewer = keys ^ found, table


def _positions(keys: Keys) -> Iterator[int]:
    while keys:
        lowest = keys & -keys
        yield lowest.bit_length() - 1
        keys ^= lowest
