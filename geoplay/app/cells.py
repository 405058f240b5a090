"""Opening a game from a notebook cell."""

from collections.abc import Mapping
from typing import Any

from geoplay.app.app import App
from geoplay.app.opening import opening
from geoplay.atlas.maps import Map
from geoplay.engine.game import Game
from geoplay.school.languages import checked
from geoplay.school.session import Session
from geoplay.school.settings import Settings
from geoplay.widgets.cells import close_with_running_cell


def open_app(
    game: Game[Any] | Map | str,
    computers: Mapping[str, str],
    pace: float | None,
    helper: bool | None,
    language: str | None,
    **arguments: Any,
) -> App:
    """The widget for a game that is already dealt, or for a mode's start screen."""
    first = opening(game, Settings(computers=computers, pace=pace, helper=helper), arguments)
    asked_for = "" if language is None else checked(language)
    session = Session()
    session.language_choice.asked_for = asked_for or session.language_choice.asked_for
    app = App(first, session=session)
    close_with_running_cell(app.close)
    return app
