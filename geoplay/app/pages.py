"""The screens that have an address of their own: the app's pages, and each mode's start."""

from collections.abc import Callable

from geoplay.app.home import Home
from geoplay.app.joining import Joining
from geoplay.app.my_map import MyMap
from geoplay.app.start_screen import StartScreen
from geoplay.app.teacher.classes import Classes
from geoplay.app.teacher.gradebook import Gradebook
from geoplay.app.teacher.library import LibraryPage
from geoplay.app.teacher.live import LiveQuizPage
from geoplay.app.teacher.paper import WorksheetPage
from geoplay.app.teacher.rooms import Rooms
from geoplay.app.teacher.set_game import SetAGame
from geoplay.engine.mode import Mode, resolve
from geoplay.engine.registry import all_modes
from geoplay.school.settings import Settings
from geoplay.widgets.screen import Host, Screen

PAGES: dict[str, Callable[[Host], Screen]] = {
    "home": Home,
    "join": Joining,
    "teacher": SetAGame,
    "teacher-live": LiveQuizPage,
    "teacher-classes": Classes,
    "teacher-rooms": Rooms,
    "teacher-results": Gradebook,
    "teacher-shelf": LibraryPage,
    "teacher-paper": WorksheetPage,
    "my-map": MyMap,
}


def page_names() -> list[str]:
    return [*PAGES, *(mode.name for mode in all_modes().values() if mode.start or mode.tile)]


def new_page(app: Host, name: str, settings: Settings | None = None) -> Screen:
    if name in PAGES:
        return PAGES[name](app)
    mode = all_modes()[name]
    if start := start_with_settings(mode):
        return start(app, settings or Settings.usual(mode))
    screen: Screen = resolve(mode.start)(app)
    return screen


def start_with_settings(mode: Mode) -> type[StartScreen] | None:
    """A mode's start screen, if it is one that reads a notebook's settings."""
    start = resolve(mode.start) if mode.start else None
    return start if isinstance(start, type) and issubclass(start, StartScreen) else None
