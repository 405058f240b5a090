"""A user's layers, in latitude and longitude, each shown by a twin in the drawing's own units."""

from __future__ import annotations

import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import ipyleaflet

from geoplay.atlas.clipping import Path
from geoplay.atlas.drawing import Point
from geoplay.atlas.locating import within
from geoplay.atlas.maps import Map, MapError
from geoplay.atlas.placing import Placed, is_empty, placed, point_of, shows_when_swapped
from geoplay.text import count
from geoplay.widgets.figures import FRAME_POINT_STYLE, SHAPES, Figure, figures, is_frame
from geoplay.widgets.internals import tell

_POINTS = (ipyleaflet.Marker, ipyleaflet.CircleMarker, ipyleaflet.Popup)
_GROUPS = (ipyleaflet.LayerGroup, ipyleaflet.MarkerCluster)
_POPUP = ("popup", "popup_min_width", "popup_max_width", "popup_max_height")
_NOT_COPIED = {"location", "options", "pane", "subitems"}
_ANOTHER_HOST = re.compile(r"\s*(https?:|[/\\]{2})", re.IGNORECASE)
_DECIMALS = 3


class Layers:
    """What has been added to one view. `show` is given the twins whenever they change."""

    def __init__(self, show: Callable[[list[ipyleaflet.Layer]], None]) -> None:
        self._show = show
        self._map: Map | None = None
        self._added: list[tuple[Any, _Twin | None]] = []

    @property
    def added(self) -> tuple[Any, ...]:
        return tuple(layer for layer, _ in self._added)

    def add(self, layer: Any) -> None:
        kind = _kind_of(layer)
        twin = None
        if self._map:
            _ = self._map.locator
            twin = kind(layer, self._map, self._list, None)
            if twin.problems and not any(twin.shown()):
                twin.close()
                raise MapError(twin.problems[0])
        self._replace([*self._without(layer), (layer, twin)])
        if twin:
            twin.warn(stacklevel=4)

    def remove(self, layer: Any) -> None:
        self._replace(self._without(layer))

    def clear(self) -> None:
        self._replace([])

    def move_to(self, map: Map | None) -> None:
        """A player chose the map, so nothing is said of what lies off it."""
        self._map = map
        located = map if map and map.drawing.panels else None
        twins = [
            _kind_of(layer)(layer, located, self._list, None) if located else None for layer in self.added
        ]
        self._replace(list(zip(self.added, twins, strict=True)))

    def _without(self, unwanted: Any) -> list[tuple[Any, _Twin | None]]:
        return [(layer, twin) for layer, twin in self._added if layer is not unwanted]

    def _replace(self, added: list[tuple[Any, _Twin | None]]) -> None:
        gone = {twin for _, twin in self._added} - {twin for _, twin in added}
        self._added = added
        self._list()
        for twin in filter(None, gone):
            twin.close()

    def _list(self) -> None:
        self._show([widget for _, twin in self._added if twin for widget in twin.shown()])


def _kind_of(layer: Any) -> type[_Twin]:
    if is_frame(layer) or isinstance(layer, SHAPES):
        return _Shapes
    if isinstance(layer, _POINTS):
        return _Pin
    if isinstance(layer, _GROUPS):
        for member in _members(layer):
            _kind_of(member)
        return _Group
    raise TypeError(
        f"A map cannot show {type(layer).__name__}. It takes a GeoDataFrame or GeoSeries, and ipyleaflet's "
        "Marker, Popup, Circle, CircleMarker, Polyline, Polygon, Rectangle, GeoJSON, GeoData and LayerGroup."
    )


def _members(group: Any) -> Sequence[Any]:
    return tuple(group.markers if isinstance(group, ipyleaflet.MarkerCluster) else group.layers)


class _Twin:
    """Follows one layer of the user's, and tells it what happens on the page."""

    def __init__(self, source: Any, map: Map, relist: Callable[[], None], group: _Twin | None) -> None:
        self.source, self._map, self._relist, self._group = source, map, relist, group
        self.problems: list[str] = []
        self._widget: Any = None
        self._is_shown = False
        self._refresh()
        if isinstance(source, ipyleaflet.Layer):
            source.observe(self._follow)

    def shown(self) -> Iterator[ipyleaflet.Layer]:
        if self._is_shown:
            yield self._widget

    def warn(self, stacklevel: int) -> None:
        if self.problems:
            more = f" So with {len(self.problems) - 1} more." if self.problems[1:] else ""
            warnings.warn(self.problems[0] + more, stacklevel=stacklevel)

    def close(self) -> None:
        if isinstance(self.source, ipyleaflet.Layer):
            self.source.unobserve(self._follow)
        if self._widget:
            self._widget.close()

    def _draw(self) -> None:
        """Bring the widget up to date. Raises ValueError if it cannot be shown."""
        raise NotImplementedError

    def _refresh(self) -> None:
        self.problems = []
        try:
            self._draw()
        except ValueError as problem:
            self._is_shown, self.problems = False, [str(problem)]

    def _follow(self, change: Any) -> None:
        if change["name"] == "comm" or change["name"].startswith("_"):
            return
        known = self.problems
        self._refresh()
        self._relist()
        if not known:
            self.warn(stacklevel=1)

    def _set(self, kind: type[ipyleaflet.Layer], traits: dict[str, Any]) -> None:
        owner = self
        while getattr(owner.source, "popup", None) is None and owner._group:
            owner = owner._group
        if isinstance(owner.source, ipyleaflet.Layer):
            traits |= {name: getattr(owner.source, name) for name in _POPUP}
        if isinstance(traits.get("popup"), ipyleaflet.Popup):
            traits["popup"] = traits["popup"].child  # It would first open at its own location.
        if self._widget is None:
            self._widget = kind(**traits)
            self._widget.on_msg(self._hear)
        with self._widget.hold_sync():
            for name, value in traits.items():
                setattr(self._widget, name, value)

    def _hear(self, _: object, content: Any, buffers: object) -> None:
        match content:
            case {"coordinates": [int() | float() as y, int() | float() as x]}:
                if location := self._map.locator.location((x, y)):
                    self._report(content | {"coordinates": list(location)})

    def _report(self, content: dict[str, Any]) -> None:
        if isinstance(self.source, ipyleaflet.Layer):
            tell(self.source, content)
        if self._group:
            self._group._report(content)


class _Pin(_Twin):
    """A marker, circle marker or popup: the same widget again, at another location."""

    def _draw(self) -> None:
        source = self.source
        kind = next(kind for kind in _POINTS if isinstance(source, kind))
        point = point_of(self._map, source.location)
        if not within(point, self._map.drawing.bounds):
            lat, lon = map(float, source.location)
            self.problems.append(f"Latitude {lat:g}, longitude {lon:g} is beyond the edge of the picture.")
        names = kind.class_trait_names(sync=True)
        traits = {name: getattr(source, name) for name in names if name[0] != "_" and name not in _NOT_COPIED}
        pictures = (getattr(traits.get("icon"), name, None) or "" for name in ("icon_url", "shadow_url"))
        if any(map(_ANOTHER_HOST.match, pictures)):
            traits["icon"] = None
            self.problems.append("A map fetches no icon from another host. Give the picture as a data: URL.")
        is_new, self._at = self._widget is None, _rounded(point)[::-1]
        self._set(kind, traits | {"location": self._at})
        if is_new:
            self._widget.observe(self._dragged, "location")
        self._is_shown = True

    def _dragged(self, change: Any) -> None:
        match change["new"]:
            case at if at == self._at:
                return
            case [int() | float() as y, int() | float() as x] if within((x, y), self._map.drawing.bounds):
                self.source.location = list(self._map.locator.location((x, y)) or self.source.location)
        self._refresh()

    def _hear(self, _: object, content: Any, buffers: object) -> None:
        match content:
            case {"event": "move", "location": [int() | float() as y, int() | float() as x]}:
                if location := self._map.locator.location((x, y)):
                    self._report({"event": "move", "location": list(location)})
            case {"coordinates": _} if isinstance(self.source, ipyleaflet.Marker):
                self._report(content | {"coordinates": list(self.source.location)})
            case _:
                super()._hear(_, content, buffers)


class _Shapes(_Twin):
    """Lines, areas and collections, as one GeoJSON layer whose features are known by their numbers alone."""

    def _draw(self) -> None:
        source = self.source
        try:
            self._figures = figures(source)
            parts = {n: placed(self._map, one.geometry) for n, one in self._not_empty()}
        except (TypeError, LookupError, AttributeError) as error:
            raise ValueError(f"This {type(source).__name__} has coordinates that cannot be read.") from error
        off = [n for n, part in parts.items() if not part.shows]
        if off and len(off) == len(parts):
            raise MapError(self._off_the_map())
        if off:
            self.problems.append(
                f"Off the map “{self._map.title}”: {len(off)} of {count(len(parts), 'shape')}."
            )
        features = [
            feature
            for n, part in parts.items()
            if part.shows
            for feature in _features(n, part, self._figures[n])
        ]
        traits: dict[str, Any] = {"data": {"type": "FeatureCollection", "features": features}}
        if isinstance(source, ipyleaflet.GeoJSON):
            traits |= {"hover_style": source.hover_style, "point_style": source.point_style}
        elif is_frame(source):
            traits["point_style"] = FRAME_POINT_STYLE
        self._set(ipyleaflet.GeoJSON, traits)
        self._is_shown = source.visible if isinstance(source, ipyleaflet.GeoJSON) else True

    def _not_empty(self) -> Iterator[tuple[int, Figure]]:
        return ((n, one) for n, one in enumerate(self._figures) if not is_empty(one.geometry))

    def _off_the_map(self) -> str:
        problem = f"This {type(self.source).__name__} lies off the map “{self._map.title}”."
        if any(shows_when_swapped(self._map, one.geometry) for one in self._figures):
            first = "Latitude" if isinstance(self.source, ipyleaflet.Path) else "Longitude"
            problem += f" Are latitude and longitude swapped? {first} comes first."
        return problem

    def _report(self, content: dict[str, Any]) -> None:
        match content:
            case {"id": int(n)} if isinstance(self.source, ipyleaflet.GeoJSON) and 0 <= n < len(
                self._figures
            ):
                feature = self._figures[n].feature
                content |= {
                    "feature": feature,
                    "properties": feature.get("properties"),
                    "id": feature.get("id"),
                }
            case {"feature": _}:
                return
        super()._report(content)


class _Group(_Twin):
    """Its members' twins go straight onto the map."""

    _twins: Sequence[_Twin] = ()
    _popup: object = None

    def shown(self) -> Iterator[ipyleaflet.Layer]:
        for twin in self._twins:
            yield from twin.shown()

    def close(self) -> None:
        super().close()
        for twin in self._twins:
            twin.close()

    def _draw(self) -> None:
        members, old = _members(self.source), {id(twin.source): twin for twin in self._twins}
        kinds = [_kind_of(member) for member in members]
        self._twins = [
            old.get(id(member)) or kind(member, self._map, self._relist, self)
            for kind, member in zip(kinds, members, strict=True)
        ]
        for twin in self._twins:
            if not old.pop(id(twin.source), None):
                self.problems += twin.problems
            elif self.source.popup is not self._popup:
                twin._refresh()
        self._popup = self.source.popup
        if old:
            self._relist()
        for twin in old.values():
            twin.close()


def _features(n: int, part: Placed, figure: Figure) -> Iterator[dict[str, Any]]:
    area, unfilled = part.area, {"fill": False}
    is_whole = area.lines == area.rings
    drawn: list[tuple[str, list[Any], dict[str, bool]]] = [
        ("Polygon", _all_rounded(area.rings), {} if is_whole else {"stroke": False}),
        ("MultiLineString", _all_rounded([*part.lines, *([] if is_whole else area.lines)]), unfilled),
        ("MultiPoint", [_rounded(point) for point in part.points], {}),
    ]
    for kind, coordinates, style in drawn:
        if coordinates:
            geometry = {"type": kind, "coordinates": coordinates}
            yield {
                "type": "Feature",
                "id": n,
                "geometry": geometry,
                "properties": {"style": {**figure.style, **style}},
            }


def _all_rounded(paths: Sequence[Path]) -> list[list[list[float]]]:
    return [[_rounded(point) for point in path] for path in paths]


def _rounded(point: Point) -> list[float]:
    return [round(point[0], _DECIMALS), round(point[1], _DECIMALS)]
