"""The map as a widget: a game's, or one of the notebook's own."""

from __future__ import annotations

from typing import Any, Self

import traitlets

from geoplay.atlas.maps import Map, load_map
from geoplay.widgets.base import OwningBox
from geoplay.widgets.control import Control
from geoplay.widgets.live import LiveGame
from geoplay.widgets.map_pane import MapPane, Paint
from geoplay.widgets.stage import Action

#: A tap that a screen is waiting for, and one that only a notebook may care about.
TAPS = ("tap", "touch")


class MapView(Control):
    """The map of a `LiveGame` with its news, or a map alone, given as a `Map` or by its name."""

    part = "over_map"
    selected = traitlets.Unicode(None, allow_none=True, help="The code of the place that was last tapped.")

    def __init__(self, map: LiveGame | Map | str, **traits: Any) -> None:
        self._pane: MapPane | None = None
        if isinstance(map, LiveGame):
            super().__init__(map, **traits)
            return
        if not isinstance(map, Map | str):
            raise TypeError(f"A MapView shows a LiveGame, a Map or the name of one, not {map!r}.")
        paint = Paint(load_map(map) if isinstance(map, str) else map, tappable=True)
        self._stand_alone(None, traits)
        self.paint(paint)

    @classmethod
    def _for_app(cls) -> Self:
        """It lies in the app's own grid, whose stage has the styles and hears the taps."""
        view: Self = cls.__new__(cls)
        view._pane, view._live, view._has_own_layout = None, None, True
        OwningBox.__init__(view)
        view.add_class("gp-in-app")
        return view

    @property
    def map(self) -> Map | None:
        """The map on show. It is ``None`` only on a screen that has no map."""
        return self._pane.map if self._pane else None

    def paint(self, paint: Paint | None) -> None:
        """Show a map as a game's screen wants it."""
        old = self._pane
        if old and paint and old.map is paint.map:
            old.paint(paint)
            return
        self._pane = MapPane(paint.map) if paint else None
        if self._pane and paint:
            self._pane.paint(paint)
        kept = [child for child in self.children if child is not old]
        self.children = [*kept, *filter(None, [self._pane])]
        if old:
            old.close()
            self.selected = None

    def redraw(self) -> None:
        """The game calls it whenever anything changes."""
        screen = self._live.screen if self._live else None
        self.paint(screen.paint() if screen else None)
        super().redraw()

    def _select(self, tap: Action) -> None:
        shape = tap.among(self.map.drawing.shapes) if self.map else None
        if shape and shape.code:
            self.selected = shape.code

    def _offers(self, act: str) -> bool:
        return act in TAPS or super()._offers(act)

    def _pass_on(self, action: Action) -> None:
        if action.name != "touch":
            super()._pass_on(action)
        if action.name in TAPS:
            self._select(action)
