"""Geography games that live in Jupyter notebooks and are served as web dashboards."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from geoplay import moved as moved
from geoplay import widgets as widgets
from geoplay.atlas.bingo_categories import bingo_categories
from geoplay.atlas.catalogue import map_names
from geoplay.atlas.frames import countries, states
from geoplay.atlas.maps import MAP_NAMES, REGION_MAP_NAMES, Map, MapError, load_map
from geoplay.atlas.names import find
from geoplay.atlas.places import Place
from geoplay.atlas.top_ten_categories import top_ten_categories
from geoplay.engine.game import Game, IllegalMove, Move
from geoplay.engine.mode import Mode
from geoplay.engine.registry import all_modes, register
from geoplay.modes.bingo.rules import Bingo
from geoplay.modes.geochallenge.rules import GeoChallenge
from geoplay.modes.geograb.rules import GeoGrab
from geoplay.modes.geograb.tournament import tournament
from geoplay.modes.practice.rules import Drill
from geoplay.modes.quiz.rules import Quiz
from geoplay.modes.top_ten.rules import TopTen
from geoplay.pictures.paper import Worksheet, worksheet
from geoplay.school.classes import SchoolClass
from geoplay.school.classroom import class_report, homework_link, set_drill, set_game, share

if TYPE_CHECKING:
    from geoplay.app.app import App

__all__ = [
    "MAP_NAMES",
    "REGION_MAP_NAMES",
    "Bingo",
    "Drill",
    "GeoChallenge",
    "GeoGrab",
    "IllegalMove",
    "Map",
    "MapError",
    "Mode",
    "Move",
    "Place",
    "Quiz",
    "SchoolClass",
    "TopTen",
    "Worksheet",
    "all_modes",
    "bingo_categories",
    "class_report",
    "countries",
    "find",
    "homework_link",
    "load_map",
    "map_names",
    "play",
    "register",
    "set_drill",
    "set_game",
    "share",
    "states",
    "top_ten_categories",
    "tournament",
    "worksheet",
]


def play(
    game: Game[Any] | Map | str = "home",
    *,
    computers: Mapping[str, str] | None = None,
    pace: float | None = 1.0,
    helper: bool | None = None,
    language: str | None = None,
    **settings: Any,
) -> App:
    """The widget for a game, a map to practise on, a set game's code or link, or a mode by its name.

    The options go with a game or a mode. `computers` gives seats to the computer, as in ``{"blue": "hard"}``
    or, before GeoChallenge is dealt, ``{"Player 2": "hard"}``. `pace` multiplies the time allowed, and
    ``None`` turns the clock off. `helper` is GeoChallenge's. `language` is a tag such as ``"es"``.
    Without it the app speaks the language that the player chose on Home, or else the browser's.

    A mode also takes its game's rules, and a `map` if it is played on one, as in
    ``play("geograb", map="africa", hints=5)`` or ``play("quiz", map="asia", ask="flag")``. Its start screen
    opens with them chosen. A daily puzzle and a set game keep the usual rules.
    An option that cannot apply raises ValueError.
    """
    from geoplay.app.cells import open_app  # The widgets are slow to import, and scripts need none.

    return open_app(game, computers or {}, pace, helper, language, **settings)
