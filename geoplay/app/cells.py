"""Opening a game from a notebook cell."""

from collections.abc import Mapping
from typing import Any

from geoplay.app.app import App
from geoplay.app.opening import opening
from geoplay.atlas.maps import Map
from geoplay.engine.game import Game
from geoplay.school.settings import Settings
from geoplay.widgets.cells import close_with_running_cell


def open_app(
    game: Game[Any] | Map | str,
    computers: Mapping[str, str],
    pace: float | None,
    helper: bool | None,
    **arguments: Any,
) -> App:
    """The widget for a game that is already dealt, or for a mode's start screen."""
    app = App(opening(game, Settings(computers=computers, pace=pace, helper=helper), arguments))
    close_with_running_cell(app.close)
    return app
