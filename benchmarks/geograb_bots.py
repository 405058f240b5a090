"""How often each GeoGrab bot beats the level below it, and how long it takes to decide.

Every pair of bots plays twice, with seats swapped. Run: python benchmarks/geograb_bots.py
"""

import argparse
import itertools
import statistics
import time
from collections import Counter

from geoplay.engine.levels import Level
from geoplay.modes.geograb.bot import GeoGrabBot
from geoplay.modes.geograb.events import Player
from geoplay.modes.geograb.rules import GeoGrab


def play(game: GeoGrab, seat: Player, bot: GeoGrabBot, opponent: GeoGrabBot) -> list[float]:
    """Play the game out, and give the milliseconds of processor time that `bot` took for each move."""
    took = []
    while not game.over:
        view = game.view(game.turn)
        start = time.process_time()
        move = (bot if game.turn == seat else opponent)(view)
        if game.turn == seat and game.phase == "move":
            took.append(1000 * (time.process_time() - start))
        game.make(move)
    return took


def match(map: str, better: Level, worse: Level, pairs: int) -> str:
    """One row of the table. A draw is not a win."""
    wins: Counter[Player] = Counter()
    took = []
    for seed, seat in itertools.product(range(pairs), Player):
        game = GeoGrab(map=map, seed=seed)
        took += play(game, seat, GeoGrabBot(better, f"a{seed}"), GeoGrabBot(worse, f"b{seed}"))
        wins[seat] += game.winner == seat
    cells = [
        map,
        f"{better} v {worse}",
        f"{wins.total() / (2 * pairs):.0%}",
        *(f"{wins[seat] / pairs:.0%}" for seat in Player),
        f"{statistics.median(took):.1f}",
        f"{max(took):.1f}",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", default=["world", "europe", "africa", "south-america", "usa"])
    parser.add_argument("--pairs", type=int, default=25, help="pairs of games for each row")
    arguments = parser.parse_args()
    print("| Map | Match | Wins | As Red | As Blue | Median ms a move | Slowest ms |")
    print("|---|---|---|---|---|---|---|")
    for map in arguments.maps:
        for worse, better in itertools.pairwise(Level):
            print(match(map, better, worse, arguments.pairs), flush=True)


if __name__ == "__main__":
    main()
