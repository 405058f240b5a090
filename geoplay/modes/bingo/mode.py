"""Bingo, as the rest of geoplay knows it."""

from pathlib import Path

from geoplay.engine import Mode, Race, Subject, Tile
from geoplay.modes.bingo.dealing import SQUARES
from geoplay.modes.bingo.marking import BingoMarking
from geoplay.modes.bingo.rules import Bingo
from geoplay.text import translatable

MODES = [
    Mode(
        name=Bingo.mode,
        title=translatable("Bingo"),
        game=Bingo,
        screen="geoplay.modes.bingo.play:BingoScreen",
        start="geoplay.modes.bingo.start:BingoStart",
        tile=Tile(
            translatable("Fit countries to the squares, against the clock."),
            translatable("1 player"),
            "blue",
            "bingo_tile.html",
        ),
        order=40,
        folder=Path(__file__).parent,
        rules="bingo_rules.html",
        deal=lambda request: Bingo(request.seed, request.subject),
        subject=Subject.SQUARES,
        has_clock=True,
        short_code=1,
        again=lambda game: Bingo(categories=game.own_categories, **game.rules.changed),
        daily=Bingo.daily,
        room=Race(SQUARES),
        concede=Bingo.stop,
        marking=BingoMarking(),
    )
]
