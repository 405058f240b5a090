"""A running game, the controls that drive it, and the map. geoplay's own screens are made of the same."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from geoplay.widgets.controls import (
        AnswerBox,
        Board,
        Boxes,
        Cards,
        Clock,
        Clues,
        Hand,
        MoveButton,
        Question,
        Scoreboard,
    )
    from geoplay.widgets.live import LiveGame
    from geoplay.widgets.map_view import MapView

__all__ = [
    "AnswerBox",
    "Board",
    "Boxes",
    "Cards",
    "Clock",
    "Clues",
    "Hand",
    "LiveGame",
    "MapView",
    "MoveButton",
    "Question",
    "Scoreboard",
]


def __getattr__(name: str) -> object:
    """The widget libraries are slow to import, and neither a script nor the server needs them."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = {"LiveGame": "live", "MapView": "map_view"}.get(name, "controls")
    return getattr(import_module(f"{__name__}.{module}"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
