"""Opening a game from a notebook cell."""

import re
from collections.abc import Mapping
from typing import Any

from geoplay.app.app import App
from geoplay.app.explore import explore
from geoplay.app.joining import Joining
from geoplay.app.pages import page_names
from geoplay.atlas.maps import Map
from geoplay.engine.game import Game
from geoplay.table.setup import Setup, computer_seats
from geoplay.widgets.cells import close_with_running_cell


def open_app(
    game: Game[Any] | Map | str, computers: Mapping[str, str], pace: float | None, helper: bool
) -> App:
    """The widget for a game that is already dealt, or for a mode's start screen."""
    if isinstance(game, Game):
        setup = Setup(computer_seats(game, computers), pace, helper=bool(helper))
        app = App(lambda app: app.play(game, setup))
    elif isinstance(game, Map):
        app = App(lambda app: _practise(app, game))
    elif (
        isinstance(game, str) and re.fullmatch(r"\w{3}-\w{3}(-\w{3}){0,2}", game) and game not in page_names()
    ):
        app = App(lambda app: app.show(Joining(app, game)))
    elif isinstance(game, str) and (mode := game.replace("_", "-")) in page_names():
        app = App(lambda app: app.go_to(mode))
    else:
        raise ValueError(
            f"There is no mode called {game!r}. Give a game, or one of: {', '.join(page_names())}."
        )
    close_with_running_cell(app.close)
    return app


def _practise(app: App, map: Map) -> None:
    app.given_maps = {"given": map}
    explore(app, map)
