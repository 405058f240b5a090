"""What `geoplay.play` shows first. It honours every option that it is given, or says why it cannot."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from geoplay.app.app import App
from geoplay.app.explore import explore, exploring_mode
from geoplay.app.joining import Joining, is_link
from geoplay.app.pages import PAGES, page_names, start_with_settings
from geoplay.atlas.maps import Map
from geoplay.engine.game import Game
from geoplay.engine.mode import Mode
from geoplay.engine.registry import all_modes, mode_of
from geoplay.school.settings import GIVEN, Settings
from geoplay.table.setup import Setup, check_computers
from geoplay.text import listed

Opening = Callable[[App], object]


def opening(game: Game[Any] | Map | str, settings: Settings, arguments: Mapping[str, Any]) -> Opening:
    """`arguments` are those that only a mode knows: its map and its rules."""
    if isinstance(game, Game):
        return _game(game, settings, arguments)
    if isinstance(game, Map):
        _refuse("A map to practise on", settings, arguments)
        return partial(_mode, mode=all_modes()[exploring_mode()], settings=Settings(map=game))
    if isinstance(game, str) and (name := game.replace("_", "-")) in page_names():
        if name in PAGES:
            _refuse(f"The page {name!r}", settings, arguments)
            return lambda app: app.go_to(name)
        mode = all_modes()[name]
        return partial(_mode, mode=mode, settings=settings.for_mode(mode, arguments))
    if isinstance(game, str) and re.fullmatch(r"\w{3}-\w{3}(-\w{3}){0,2}", game):
        _refuse("A code holds all of its game’s settings, so it", settings, arguments)
        return lambda app: app.show(Joining(app, game))
    if isinstance(game, str) and "#" in game and is_link(game.partition("#")[2]):
        _refuse("A link holds all of its game’s settings, so it", settings, arguments)
        return lambda app: app.show(Joining(app, link=game))
    raise ValueError(f"There is no mode called {game!r}. Give a game, or one of: {', '.join(page_names())}.")


def _game(game: Game[Any], settings: Settings, arguments: Mapping[str, Any]) -> Opening:
    if arguments:
        raise ValueError(
            f"This game is already dealt, so it cannot take {listed(list(arguments))}. "
            f"Give a map or rules to {type(game).__name__}(…), or give play a mode’s name."
        )
    mode, setup = mode_of(game), settings.over(game, Setup())

    def show(app: App) -> None:
        if start_with_settings(mode):
            app.settings[mode.name] = Settings(game.rules)
        app.play(game, setup)

    return show


def _mode(app: App, mode: Mode, settings: Settings) -> None:
    if start := start_with_settings(mode):
        check_computers(settings.computers, start.seats)
    elif mode.start:
        _check_plain_start(app, mode, settings)
    app.settings[mode.name] = settings
    if settings.map and settings.map_id == GIVEN:
        app.given_maps = {GIVEN: settings.map}
    if settings.map and mode.explores:
        explore(app, settings.map, settings.map_id if settings.map.shipped else "")
    else:
        app.go_to(mode.name)


def _check_plain_start(app: App, mode: Mode, settings: Settings) -> None:
    """Such a screen deals its own games, so the app can change only how they are set up."""
    _refuse(
        f"The start screen of {mode.title} is no StartScreen, so it",
        replace(Settings(map=settings.map), computers={} if mode.deal else settings.computers),
        settings.rules.changed,
    )
    if settings.computers:
        settings.deal(mode, app.session)


def _refuse(what: str, settings: Settings, arguments: Mapping[str, Any]) -> None:
    options = {
        "computers": settings.computers,
        "pace": settings.pace != 1,
        "helper": settings.helper,
        "map": settings.map,
    }
    if given := [*filter(options.get, options), *arguments]:
        raise ValueError(f"{what} cannot take {listed(given)}.")
