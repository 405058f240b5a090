"""Bots on maps that are not ours: very large ones, and ones where places share a name."""

import itertools
from collections.abc import Sequence

import pytest

from geoplay.atlas.drawing import Drawing, Shape
from geoplay.atlas.maps import Map
from geoplay.atlas.places import Place
from geoplay.engine.game import NotCounted
from geoplay.engine.levels import Level
from geoplay.modes.geograb.bot import GeoGrabBot
from geoplay.modes.geograb.events import Claimed
from geoplay.modes.geograb.rules import GeoGrab


def grid(names: Sequence[str], width: int) -> Map:
    places, shapes = [], []
    for at, name in enumerate(names):
        row, column = divmod(at, width)
        earlier = [at - 1] * (column > 0) + [at - width] * (row > 0)
        places.append(
            Place(f"R{at}", name, "region", area_km2=at, neighbours=tuple(f"R{n}" for n in earlier))
        )
        shapes.append(Shape(f"R{at}", (), (column, row), 1))
    return Map("grid", "Grid", "region", places, Drawing((0, 0, width, width), tuple(shapes)))


def test_hard_keeps_claiming_on_a_map_of_thousands_of_places() -> None:
    syllables = [first + second for first in "bdk" for second in "aeiou"]
    names = ["".join(parts).title() + "shire" for parts in itertools.product(syllables, repeat=3)]
    game, bot = GeoGrab(map=grid(names[:3000], 60), seed=1), GeoGrabBot(Level.HARD, "seed")
    for _ in range(4):
        assert isinstance(game.make(bot(game.view(game.turn))), Claimed)


@pytest.mark.parametrize("level", Level)
def test_a_bot_never_says_a_name_that_two_places_share(level: Level) -> None:
    game = GeoGrab(map=grid(["Ashby", "Wick", "Holme", "Newtown", "Newtown", "Newtown"], 3), seed=1)
    bot = GeoGrabBot(level, "seed")
    for _ in range(200):
        if not game.over:
            assert not isinstance(game.make(bot(game.view(game.turn))), NotCounted)
    assert game.over
