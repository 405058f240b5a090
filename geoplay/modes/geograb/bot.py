"""The computer's side of GeoGrab."""

import random
from collections.abc import Iterable
from dataclasses import dataclass

from geoplay.atlas.names import find
from geoplay.engine.game import Move
from geoplay.engine.levels import Level
from geoplay.modes.geograb.bot_knowledge import known_places
from geoplay.modes.geograb.events import Phase
from geoplay.modes.geograb.rules import View
from geoplay.modes.geograb.tactics import best_claims

PASS = Move("pass_turn")
#: How often a bot that does not know the glowing place tries the name of one next to it.
GUESSES = 0.6


@dataclass(frozen=True)
class GeoGrabBot:
    """Gives the move for a view. It remembers nothing, so it plays on alike after a reload.

    Easy names whatever comes to mind, medium leans to big places, and hard plays for pockets.
    """

    level: Level
    seed: str

    def __call__(self, view: View) -> Move:
        known = known_places(self.level, self.seed, view.worth)
        dice = random.Random(f"{self.seed}/{len(view.open)}/{view.glowing}")
        if view.phase is Phase.MOVE:
            candidates = [code for code in view.open if code in known]
            return _say_first(self._in_order_of_liking(candidates, view, dice), view)
        if view.phase is Phase.CHOICE:
            # The dice choose a position, not a name: the game shuffles the names, so a bot that
            # is asked about one place again and again does get it in the end.
            return Move("pick", view.glowing if view.glowing in known else dice.choice(view.choices))
        if view.glowing in known:
            return _say_first([view.glowing], view)
        near = view.neighbours[view.glowing] if view.glowing and dice.random() < GUESSES else ()
        guesses = [code for code in near if code not in view.owners]
        return _say_first(dice.sample(guesses, len(guesses)), view)

    def _in_order_of_liking(self, codes: list[str], view: View, dice: random.Random) -> list[str]:
        dice.shuffle(codes)
        if self.level == Level.HARD:
            return best_claims(view, codes)
        if self.level == Level.MEDIUM:
            return sorted(codes, key=lambda code: view.worth[code] * dice.random(), reverse=True)
        return codes


def _say_first(codes: Iterable[str], view: View) -> Move:
    """Name the first of these places, or pass. A name that two places share would not count."""
    for code in codes:
        name = view.map.places[code].name
        if (place := find(name, view.map)) and place.code == code:
            return Move("answer", name)
    return PASS
