"""Made-up borders and owners, for shapes that no real map has."""

import itertools
import random


def random_board(seed: int) -> tuple[dict[str, list[str]], dict[str, str]]:
    """Borders between up to 14 places, from scattered islands to one dense mass, and some owners."""
    dice = random.Random(seed)
    borders: dict[str, list[str]] = {f"P{number}": [] for number in range(dice.randint(2, 14))}
    density, taken = dice.uniform(0.05, 0.4), dice.uniform(0, 0.6)
    for one, other in itertools.combinations(borders, 2):
        if dice.random() < density:
            borders[one].append(other)
            borders[other].append(one)
    return borders, {code: dice.choice(["red", "blue"]) for code in borders if dice.random() < taken}
