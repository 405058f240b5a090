"""How long a Bingo deal takes, beside dealing at random until a deal can be won.

Run it with ``python -m benchmarks.bingo_deal``.
"""

import random
import statistics
import time
from collections.abc import Callable, Sequence

from geoplay import Bingo, bingo_categories
from geoplay.atlas.bingo_categories import BingoCategory
from geoplay.atlas.places import all_countries
from geoplay.modes.bingo.dealing import COUNTRIES, SPARE, SQUARES, one_each

DEALS = 1000


def by_rejection(seed: int) -> Sequence[BingoCategory]:
    dice = random.Random(seed)
    squares = dice.sample(list(bingo_categories().values()), SQUARES)
    while True:
        try:
            one_each(squares, dice.sample(list(all_countries()), COUNTRIES)[:-SPARE])
        except ValueError:
            continue
        return squares


def milliseconds(deal: Callable[[int], object]) -> list[float]:
    deal(0)
    times = []
    for seed in range(DEALS):
        start = time.perf_counter()
        deal(seed)
        times.append(1000 * (time.perf_counter() - start))
    return times


if __name__ == "__main__":
    for name, deal in (("geoplay", Bingo), ("rejection", by_rejection)):
        times = milliseconds(deal)
        print(f"{name:10} median {statistics.median(times):.2f} ms, worst of {DEALS} {max(times):.2f} ms")
