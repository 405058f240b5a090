"""The map as a widget: a game's, or one of the notebook's own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self

import traitlets

from geoplay.atlas.maps import Map, load_map
from geoplay.widgets.base import OwningBox
from geoplay.widgets.control import Control
from geoplay.widgets.live import LiveGame
from geoplay.widgets.map_pane import MapPane, Paint, tapped_place
from geoplay.widgets.stage import Action

# These two are imported when a notebook first needs them, and so never by a plain game.
if TYPE_CHECKING:
    from geoplay.widgets.colouring import Colouring
    from geoplay.widgets.layers import Layers

#: A tap that a screen is waiting for, and one that only a notebook may care about.
TAPS = ("tap", "touch")


class MapView(Control):
    """The map of a `LiveGame` with its news, or a map alone, given as a `Map` or by its name.

    Observe `selected` for taps, give places colours with `colour` or `shade`, and `add` layers in latitude
    and longitude. Colours and layers stay when a game changes its map, and show wherever they fit it.
    """

    part = "over_map"
    selected = traitlets.Unicode(None, allow_none=True, help="The code of the place that was last tapped.")
    _layers: Layers | None = None
    _colouring: Colouring | None = None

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

    @property
    def layers(self) -> tuple[Any, ...]:
        """What `add` was given, bottom first."""
        return self._layers.added if self._layers else ()

    def add(self, layer: Any) -> Self:
        """Draw a layer that is in latitude and longitude, and return the view.

        It takes a GeoDataFrame or GeoSeries in any coordinate system, and ipyleaflet's `Marker`, `Popup`,
        `Circle`, `CircleMarker`, `Polyline`, `Polygon`, `Rectangle`, `GeoJSON`, `GeoData` and `LayerGroup`.
        The layer is left as it is. A later change to it shows on the map, and its `on_click` and dragging
        report latitude and longitude. Add a frame again after changing it.

        A layer that is wholly off the map raises `MapError`. If only some of its members are, it warns.
        """
        from geoplay.widgets.layers import Layers

        if self._layers is None:
            self._layers = Layers(self._show_layers)
            self._layers.move_to(self.map)
        self._layers.add(layer)
        return self

    def remove(self, layer: Any) -> Self:
        """Take off a layer that was added, and return the view. Raises ValueError for any other."""
        if self._layers is None or not any(layer is added for added in self.layers):
            raise ValueError(f"This {type(layer).__name__} was not added to the map.")
        self._layers.remove(layer)
        return self

    def clear(self) -> Self:
        """Take off every layer, colour and shade of your own, and return the view. A game's colours stay."""
        if self._layers:
            self._layers.clear()
        return self._recolour(colours=(), choropleth=None) if self._colouring else self

    def colour(self, colours: Mapping[str, str]) -> Self:
        """Fill places with CSS colours, by code or name: `{"EGY": "gold"}`. Returns the view.

        They replace those of the last call, so `{}` takes them off. They lie over `shade`'s colours, and
        under a game's own. A place whose colour is None is left plain.
        """
        from geoplay.widgets.colouring import colours_of

        return self._recolour(colours=colours_of(colours))

    def shade(
        self,
        values: Any,
        title: str | None = None,
        *,
        colours: Sequence[str] = (),
        breaks: Sequence[float] = (),
    ) -> Self:
        """Draw a choropleth with its legend, in place of the last, and return the view. None takes it off.

        `values` is a dict or pandas Series, indexed by code or name. Places that it lacks, or whose value is
        None or NaN, show as "No data". Places on other maps are passed over, and unknown names are warned of.

        Numbers fall into five classes of about as many places each, parted at round numbers or at your own
        `breaks`. A value on a break is in the class above it. Anything else is a category. `colours` has one
        colour for each class, in the legend's order. `title` is the Series' name unless it is given.
        """
        from geoplay.widgets.colouring import Choropleth

        wanted = None if values is None else Choropleth.of(values, title, colours, breaks)
        return self._recolour(choropleth=wanted)

    def close(self) -> None:
        """Take it off the page. The game goes on, and your layers can be added to another map."""
        if self._layers:
            self._layers.clear()
        super().close()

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
        if self._pane and self._colouring:
            self._pane.show_colouring(self._colouring.html(self._pane.map, self._pane.scope))
        if self._layers:
            if old:
                old.show_layers([])  # Or it would close their popups and icons, which are the user's.
            self._layers.move_to(self.map)
        if old:
            old.close()
            self.selected = None

    def _redraw(self) -> None:
        screen = self._live._screen if self._live else None
        self.paint(screen.paint() if screen else None)
        super()._redraw()

    def _repr_mimebundle_(self, **options: object) -> dict[str, object]:
        """A cell may end with `app.map_view.add(...)`, and that map cannot be drawn outside its app."""
        bundle: dict[str, object] = super()._repr_mimebundle_(**options)
        return bundle if hasattr(self, "_stage") else {"text/plain": repr(self)}

    def _show_layers(self, twins: Sequence[Any]) -> None:
        if self._pane:
            self._pane.show_layers(twins)

    def _recolour(self, **changes: Any) -> Self:
        from geoplay.widgets.colouring import Colouring

        colouring = replace(self._colouring or Colouring(), **changes)
        if self._pane:
            self._pane.show_colouring(colouring.html(self._pane.map, self._pane.scope, new=changes))
        self._colouring = colouring
        return self

    def _select(self, tap: Action) -> None:
        if self.map and (code := tapped_place(self.map, tap)):
            self.selected = code

    def _offers(self, act: str) -> bool:
        return act in TAPS or super()._offers(act)

    def _pass_on(self, action: Action) -> None:
        if action.name != "touch":
            super()._pass_on(action)
        if action.name in TAPS:
            self._select(action)
