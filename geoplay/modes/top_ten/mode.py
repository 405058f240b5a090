"""Top 10, as the rest of geoplay knows it."""

from pathlib import Path

from geoplay.engine import Mode, Race, Subject, Tile
from geoplay.modes.top_ten.marking import TopTenMarking
from geoplay.modes.top_ten.rules import BOXES, TopTen
from geoplay.text import tr, translatable

MODES = [
    Mode(
        name=TopTen.mode,
        title=translatable("Top 10"),
        game=TopTen,
        screen="geoplay.modes.top_ten.play:TopTenScreen",
        start="geoplay.modes.top_ten.start:TopTenStart",
        tile=Tile(
            translatable("The biggest, the smallest… can you name all ten?"),
            translatable("1 player"),
            "gold",
            "top_ten_tile.html",
        ),
        order=50,
        folder=Path(__file__).parent,
        deal=lambda request: TopTen(request.subject, request.seed),
        subject=Subject.LIST,
        short_code=2,
        daily=TopTen.daily,
        room=Race(
            BOXES,
            lambda category: (tr("The ten were"), [category.shown_name(code) for code in category.answers]),
        ),
        concede=TopTen.give_up,
        marking=TopTenMarking(),
    )
]
