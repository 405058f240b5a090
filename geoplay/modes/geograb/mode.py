"""GeoGrab, as the rest of geoplay knows it."""

from pathlib import Path

from geoplay.engine import Mode, Option, Subject, Tables, Tile
from geoplay.engine.levels import Level
from geoplay.engine.opponents import AGAINST
from geoplay.modes.geograb.bot import GeoGrabBot
from geoplay.modes.geograb.marking import GeoGrabMarking
from geoplay.modes.geograb.rules import GeoGrab
from geoplay.text import translatable

OPPONENTS = (Level.MEDIUM, Level.EASY, Level.HARD)

MODES = [
    Mode(
        name=GeoGrab.mode,
        title=translatable("GeoGrab"),
        game=GeoGrab,
        screen="geoplay.modes.geograb.play:GeoGrabScreen",
        start="geoplay.modes.geograb.start:GeoGrabStart",
        tile=Tile(
            translatable("Name places to claim the map, and box your rival in."),
            translatable("2 players"),
            "red",
            "geograb_tile.html",
        ),
        order=10,
        folder=Path(__file__).parent,
        rules="geograb_rules.html",
        deal=lambda request: GeoGrab(request.subject, request.seed),
        subject=Subject.MAP,
        needs_borders=True,
        options=(
            *(Option(level.value, AGAINST[level], opponent=level) for level in OPPONENTS),
            Option("friend", translatable("against a friend")),
        ),
        has_clock=True,
        short_code=0,
        again=lambda game: GeoGrab(game.map, **game.rules.changed),
        bot=GeoGrabBot,
        room=Tables(2, translatable("Pair off and play")),
        concede=GeoGrab.stop,
        marking=GeoGrabMarking(),
    )
]
