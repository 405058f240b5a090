"""Practice and its drills, as the rest of geoplay knows them."""

from pathlib import Path

from geoplay.engine import Mode, Option, Subject, Tile
from geoplay.engine.questions import DrillKind
from geoplay.modes.practice.marking import DrillMarking
from geoplay.modes.practice.plan import revise, set_drill
from geoplay.modes.practice.rules import Drill

MODES = [
    Mode(
        name="practice",
        title="Practice",
        start="geoplay.modes.practice.start:PracticeStart",
        tile=Tile(
            "Explore any map, or drill the places you miss.", "1 player", "green", "practice_tile.html"
        ),
        order=20,
        folder=Path(__file__).parent,
        subject=Subject.MAP,
        explores=True,
    ),
    Mode(
        name=Drill.mode,
        title="Drill",
        game=Drill,
        screen="geoplay.modes.practice.play:DrillScreen",
        order=21,
        deal=set_drill,
        subject=Subject.MAP,
        options=(
            Option(DrillKind.NAME.value, "name what glows", "Name what glows"),
            Option(DrillKind.FIND.value, "find it on the map", "Find it"),
            Option(DrillKind.FLAG.value, "flags", "Flags"),
            Option(DrillKind.CAPITAL.value, "capitals", "Capitals"),
        ),
        options_label="Kind of drill",
        short_code=4,
        marking=DrillMarking(),
        revise=revise,
    ),
]
