"""A seeded game of every mode that is saved, and random moves for it, right and wrong."""

import random
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from geoplay import Bingo, GeoChallenge, GeoGrab, IllegalMove, Move, Quiz, TopTen, load_map
from geoplay.atlas.places import place
from geoplay.engine.game import Game
from geoplay.engine.questions import DrillKind
from geoplay.modes.practice.rules import Drill
from geoplay.school.session import Session
from geoplay.table.saves import Save
from geoplay.table.setup import Setup

DEALS = {
    "geograb": lambda seed: GeoGrab(("south-america", "europe")[seed % 2], seed),
    "bingo": Bingo,
    "drill": lambda seed: Drill("europe", product(DrillKind, ["SVK", "POL", "ESP"]), seed),
    "quiz": lambda seed: Quiz("europe", "mix", 12, seed, choices=seed % 2 == 0),
    "top-ten": lambda seed: TopTen(seed=seed),
    "geochallenge": lambda seed: GeoChallenge(
        list("ABCD"), [["A", "C"], ["B", "D"]] if seed % 2 else None, seed
    ),
}


def _moves(game: Game, dice: random.Random) -> list[Move]:
    def name(codes):
        return place(dice.choice(list(codes))).name

    match game:
        case GeoGrab():
            right = Move("answer", name([game.glowing] if game.glowing else game.open))
            picks = [Move("pick", code) for code in game.choices]
            return [
                *[right] * 5,
                Move("answer", name(game.map.codes)),
                Move("pass_turn"),
                Move("hint"),
                *picks,
            ]
        case Bingo():
            fitting = [Move("place", at) for at in game.fits(game.country)]
            return [*fitting * 4, Move("place", dice.randrange(16)), Move("skip"), Move("free_hit")]
        case Drill():
            code = dice.choice([game.asked.code, dice.choice(game.asked.choices or game.map.codes)])
            return [Move("point", code), Move("answer", name([code])), Move("pick", code), Move("show_me")]
        case Quiz():
            code = dice.choice([game.asked, dice.choice(game.choices or game.map.codes)])
            typed = [Move("answer", text) for text in (name([code]), place(code).capital, "Sydney")]
            return [Move("point", code), Move("pick", code), *typed, Move("skip")]
        case TopTen():
            return [*[Move("guess", name(game.category.answers))] * 4, Move("guess", name(game.among.codes))]
        case GeoChallenge() if game.phase == "choose":
            return [Move("choose", option) for option in game.options]
        case GeoChallenge():
            right = Move("guess", name([game.in_play[game.giver]]))
            return [right, right, Move("guess", name(load_map("usa").codes)), Move("pass_turn")]
    raise TypeError(game)


def random_moves(game: Game, seed: int) -> Iterator[None]:
    """Play to the end, pausing after each move that counted."""
    dice = random.Random(seed)
    while not game.over:
        before = len(game.events)
        with suppress(IllegalMove):
            if game.seconds and dice.random() < 0.1:
                game.time_out()
            else:
                game.make(dice.choice(_moves(game, dice)))
        if len(game.events) > before:
            yield


def begin(session: Session, mode: str, seed: int) -> Save:
    """A game whose every move is saved."""
    save = session.begin(DEALS[mode](seed), Setup())
    save.game.watchers.append(save.write)
    return save
