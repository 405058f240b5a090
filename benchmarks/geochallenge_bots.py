"""How often each GeoChallenge bot beats the level below it, and how many guesses a card takes each.

Every deal is played twice, with seats swapped. Run: python benchmarks/geochallenge_bots.py
It fails if a level wins less than 70% of its games.
"""

import argparse
import itertools
import sys
from collections import Counter

from geoplay.engine.levels import Level
from geoplay.modes.geochallenge.bot import GeoChallengeBot
from geoplay.modes.geochallenge.events import GuessedRight, GuessedWrong
from geoplay.modes.geochallenge.rules import GeoChallenge

TARGET = 0.7


def play(dealer: Level, other: Level, seed: int) -> GeoChallenge:
    """A finished game between two bots, each named for its level."""
    bots = {level.value: GeoChallengeBot(level, f"{level}/{seed}") for level in (dealer, other)}
    game = GeoChallenge(list(bots), seed=seed)
    while not game.over:
        game.make(bots[game.turn](game.view(game.turn)))
    return game


def match(better: Level, worse: Level, pairs: int) -> tuple[float, str]:
    """The share of games that the better level wins, and one row of the table."""
    wins: Counter[Level] = Counter()
    guesses: Counter[str] = Counter()
    found: Counter[str] = Counter()
    for seed, (dealer, other) in itertools.product(range(pairs), itertools.permutations((better, worse))):
        game = play(dealer, other, seed)
        wins[dealer] += better in game.winners
        guesses.update(
            event.player for event in game.events if isinstance(event, GuessedRight | GuessedWrong)
        )
        found.update(event.player for event in game.events if isinstance(event, GuessedRight))
    share = wins.total() / (2 * pairs)
    cells = [
        f"{better} v {worse}",
        f"{2 * pairs}",
        f"{share:.1%}",
        *(f"{wins[dealer] / pairs:.1%}" for dealer in (better, worse)),
        " v ".join(f"{guesses[level] / found[level]:.1f}" for level in (better, worse)),
    ]
    return share, f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=500, help="pairs of games for each row")
    arguments = parser.parse_args()
    print("| Match | Games | Wins | Dealing first | Dealing second | Guesses for a card |")
    print("|---|---|---|---|---|---|")
    shares = []
    for worse, better in itertools.pairwise(Level):
        share, row = match(better, worse, arguments.pairs)
        shares.append(share)
        print(row, flush=True)
    if min(shares) < TARGET:
        sys.exit(f"Each level should win {TARGET:.0%} of its games against the one below.")


if __name__ == "__main__":
    main()
