"""The map on the page: shapes sent to ipyleaflet once, known there by number alone, and painted after."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import ipyleaflet
import ipywidgets
import traitlets

from geoplay.atlas.drawing import GROUND, Drawing, Shape
from geoplay.atlas.maps import Map
from geoplay.text import tr
from geoplay.widgets.assets import script
from geoplay.widgets.base import OwningBox
from geoplay.widgets.internals import InstantZoomMap, ScriptedWidget
from geoplay.widgets.stage import Action

#: As in map-taps.js.
MOST_UNDER_A_FINGER = 6


@dataclass(frozen=True)
class Paint:
    """How a screen wants the map to look. Tones are named in map.css."""

    map: Map
    tones: Mapping[str, str] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)
    glow: str | None = None
    tappable: bool = False


def _feature(kind: str, coordinates: object, css_class: str, **properties: object) -> dict[str, Any]:
    # Leaflet thins each outline by itself, which would open gaps between neighbours.
    style = {"className": css_class, "smoothFactor": 0.25}
    return {
        "type": "Feature",
        "geometry": {"type": kind, "coordinates": coordinates},
        "properties": {"style": style, **properties},
    }


def features(drawing: Drawing) -> Iterator[dict[str, Any]]:
    """A drawing as GeoJSON, bottom layer first. A place is known by its position, `n`, alone."""
    stack = drawing.stacked()
    places = [(n, shape) for n, shape in stack if shape.code]
    frames = [
        _feature("Polygon", [[(x0, y0), (x0, y1), (x1, y1), (x1, y0), (x0, y0)]], "gp-inset")
        for x0, y0, x1, y1 in drawing.frames
    ]
    for n, shape in stack:
        if shape.code:
            yield from _outlines(n, shape)
        else:
            yield _feature(
                "MultiPolygon", shape.polygons, "gp-ground" if shape.kind == GROUND else "gp-neutral"
            )
    yield from frames
    for _, shape in places:
        if shape.dot and shape.dot != shape.anchor:
            yield _feature("LineString", [shape.dot, shape.anchor], "gp-leader")
    for n, shape in places:
        if shape.dot:
            spot = {} if shape.polygons or shape.lines else _spot(shape)
            yield _feature("Point", shape.dot, f"gp-place gp-dot{_look(shape)}", n=n, dot=True, **spot)


def _outlines(n: int, shape: Shape) -> Iterator[dict[str, Any]]:
    if shape.lines:
        yield _feature("MultiLineString", shape.lines, "gp-place gp-line gp-casing", n=n, **_spot(shape))
        yield _feature("MultiLineString", shape.lines, f"gp-place gp-line{_look(shape)}", n=n)
    if shape.polygons:
        yield _feature("MultiPolygon", shape.polygons, f"gp-place{_look(shape)}", n=n, **_spot(shape))


def _spot(shape: Shape) -> dict[str, object]:
    return {"at": shape.dot or shape.anchor, "extent": shape.extent}


def _look(shape: Shape) -> str:
    return f" gp-feature gp-look-{shape.look}" if shape.kind else ""


def tapped_place(map: Map, tap: Action, wanted: str | None = None) -> str | None:
    """A tap is on `wanted` if that is under the finger, and else on the likeliest place."""
    codes = places_under(map, tap)
    return wanted if wanted in codes else next(iter(codes), None)


def places_under(map: Map, tap: Action) -> list[str]:
    """A tap lists the shapes under the finger, the likeliest first.

    Only features overlap, so on any other map a list of several is no tap.
    """
    drawing, numbers = map.drawing, tap.value.split(" ", MOST_UNDER_A_FINGER)
    if len(numbers) > (MOST_UNDER_A_FINGER if drawing.has_features else 1):
        return []
    shapes = (replace(tap, value=number).among(drawing.shapes) for number in numbers)
    return [shape.code for shape in shapes if shape and shape.code]


class _Painter(ScriptedWidget):
    _esm = script("map")
    leaflet_id = traitlets.Unicode().tag(sync=True)
    bounds: traitlets.List[float] = traitlets.List().tag(sync=True)
    title = traitlets.Unicode().tag(sync=True)
    tones: traitlets.Dict[str, list[int]] = traitlets.Dict().tag(sync=True)
    labels: traitlets.List[tuple[int, str]] = traitlets.List().tag(sync=True)
    glow = traitlets.Int(None, allow_none=True).tag(sync=True)
    tappable = traitlets.Bool().tag(sync=True)


class MapPane(OwningBox):
    """One map, with no tiles. A tap reaches the screen as the action "tap": see `tapped_place`."""

    def __init__(self, map: Map) -> None:
        self.map = map
        self._numbers = {shape.code: n for n, shape in enumerate(map.drawing.shapes)}
        self._layer = ipyleaflet.GeoJSON(
            data={"type": "FeatureCollection", "features": list(features(map.drawing))},
            point_style={"radius": 6},
        )
        self._leaflet = InstantZoomMap(
            crs=ipyleaflet.projections.Simple,
            layers=[self._layer],
            center=(0, 0),
            zoom=1,
            min_zoom=-3,
            max_zoom=7,
            zoom_snap=0,
            scroll_wheel_zoom=True,
            double_click_zoom=False,
            keyboard=False,
            attribution_control=False,
        )
        self._painter = _Painter(
            leaflet_id=self._leaflet.model_id,
            bounds=list(map.drawing.bounds),
            title=tr("Map: {title}", title=map.shown),
        )
        super().__init__([self._leaflet, self._painter])
        self.add_class("gp-map")
        self.scope = f"gp-map-{self.model_id}"
        self._colouring: ipywidgets.HTML | None = None

    def show_layers(self, layers: Sequence[ipyleaflet.Layer]) -> None:
        """They are in the drawing's units, and go on top of it."""
        if self._layer.comm:  # ipyleaflet cannot list a layer that is closed.
            self._leaflet.layers = (self._layer, *layers)

    def show_colouring(self, html: str) -> None:
        """Styles for the shapes within the class `scope`, and their legend."""
        if self._colouring is None:
            self._colouring = ipywidgets.HTML()
            self.add_class(self.scope)
            self.children += (self._colouring,)
        self._colouring.value = html

    def paint(self, paint: Paint) -> None:
        tones: dict[str, list[int]] = {}
        for code, tone in paint.tones.items():
            tones.setdefault(tone, []).append(self._numbers[code])
        with self._painter.hold_sync():
            # Sorted, because the order of a screen's codes would tell which shape is which.
            self._painter.tones = {tone: sorted(numbers) for tone, numbers in sorted(tones.items())}
            self._painter.labels = [(self._numbers[code], text) for code, text in paint.labels.items()]
            self._painter.glow = self._numbers[paint.glow] if paint.glow else None
            self._painter.tappable = paint.tappable
