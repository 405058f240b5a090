"""Practice and its drills, as the rest of geoplay knows them."""

from pathlib import Path

from geoplay.engine import Mode, Option, Subject, Tile
from geoplay.engine.questions import DrillKind
from geoplay.modes.practice.marking import DrillMarking
from geoplay.modes.practice.plan import revise, set_drill
from geoplay.modes.practice.rules import Drill
from geoplay.text import translatable

MODES = [
    Mode(
        name="practice",
        title=translatable("Practice"),
        start="geoplay.modes.practice.start:PracticeStart",
        tile=Tile(
            translatable("Explore any map, or drill the places you miss."),
            translatable("1 player"),
            "green",
            "practice_tile.html",
        ),
        order=20,
        folder=Path(__file__).parent,
        subject=Subject.MAP,
        explores=True,
    ),
    Mode(
        name=Drill.mode,
        title=translatable("Drill"),
        game=Drill,
        screen="geoplay.modes.practice.play:DrillScreen",
        order=21,
        deal=set_drill,
        subject=Subject.MAP,
        options=(
            Option(DrillKind.NAME.value, translatable("name what glows"), translatable("Name what glows")),
            Option(DrillKind.FIND.value, translatable("find it on the map"), translatable("Find it")),
            Option(DrillKind.FLAG.value, translatable("flags"), translatable("Flags")),
            Option(DrillKind.CAPITAL.value, translatable("capitals"), translatable("Capitals")),
        ),
        options_label=translatable("Kind of drill"),
        short_code=4,
        marking=DrillMarking(),
        revise=revise,
    ),
]
