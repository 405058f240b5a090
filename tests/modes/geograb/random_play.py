"""Players who try anything at any time, whether the rules allow it or not."""

import contextlib
import random
from collections.abc import Callable
from functools import partial

from geoplay.engine.game import IllegalMove
from geoplay.modes.geograb.rules import GeoGrab
from tests.modes.geograb.positions import name


def random_action(game: GeoGrab, dice: random.Random) -> Callable[[], object]:
    anywhere = dice.choice(list(game.map.codes))
    likely = game.glowing or dice.choice(game.open)
    weighted: list[tuple[int, Callable[[], object]]] = [
        (8, partial(game.answer, name(game, likely))),
        (2, partial(game.answer, name(game, anywhere))),
        (1, partial(game.answer, dice.choice(["people", "Congo", "Kenya", "Ohio", ""]))),
        (3, partial(game.pick, dice.choice(game.choices or (anywhere,)))),
        (3, game.pass_turn),
        (1, game.time_out),
        (1, game.hint),
    ]
    return dice.choices([act for _, act in weighted], [weight for weight, _ in weighted])[0]


def transcript(map: str, seed: int) -> str:
    """Every event of one whole game, whose players act alike for any seed."""
    game, dice = GeoGrab(map=map, seed=seed), random.Random(0)
    while not game.over:
        with contextlib.suppress(IllegalMove):
            random_action(game, dice)()
    return repr(game.events)
