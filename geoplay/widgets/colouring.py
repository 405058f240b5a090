"""A user's own colours on a map, and their legend, as one small piece of HTML. No game sends it."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from itertools import pairwise
from typing import Any

import ipywidgets
from traitlets import TraitError

from geoplay.atlas.maps import Map
from geoplay.widgets.assets import STYLES
from geoplay.widgets.shading import Shade, by_code, check_alike, is_missing, shades

NO_DATA = "No data"
_NO_DATA_FILL = 'url("#gp-crosses")'
_KEY = '<li><svg aria-hidden="true"><rect width="16" height="16" style="fill:{}"/></svg>{}</li>'
# ipywidgets reads only the start of a colour, and the rest would go into the style sheet.
_ONE_COLOUR = re.compile(r"#?\w+|(rgb|hsl)a?\([\d ,.%]+\)", re.ASCII)

Pairs = Sequence[tuple[Any, Any]]


@dataclass(frozen=True)
class Choropleth:
    values: Pairs
    title: str
    colours: Sequence[str]
    breaks: Sequence[float]
    order: Sequence[Any]

    @classmethod
    def of(
        cls, values: Any, title: str | None, colours: Sequence[str], breaks: Sequence[float]
    ) -> Choropleth:
        pairs = _pairs_of(values)
        if isinstance(colours, str | Mapping) or len(colours) == 1:
            raise ValueError(f"colours is a list of two or more, one for each class, and not {colours!r}.")
        edges = [float(edge) for edge in breaks]
        if not all(map(math.isfinite, edges)) or any(low >= high for low, high in pairwise(edges)):
            raise ValueError(f"breaks are numbers that rise, and not {breaks!r}.")
        if title is None:
            name = getattr(values, "name", None)
            title = "" if name is None else str(name)
        kind = getattr(values, "dtype", None)
        order = list(kind.categories) if kind is not None and getattr(kind, "ordered", False) else []
        palette = [_checked(colour) for colour in colours]
        check_alike(
            [value for _, value in pairs if not is_missing(value)],
            has_breaks=bool(edges),
            is_ordered=bool(order),
        )
        return cls(pairs, str(title), palette, edges, order)

    def on(self, map: Map, *, warn: bool) -> list[Shade]:
        values = by_code(map, self.values, warn=warn)
        known = {code: value for code, value in values.items() if not is_missing(value)}
        missing = tuple(code for code in map.codes if code not in known)
        classes = shades(known, self.colours, self.breaks, self.order)
        return [*classes, Shade(NO_DATA, _NO_DATA_FILL, missing)] if missing else classes


@dataclass(frozen=True)
class Colouring:
    """What was asked for, which holds for whichever map is showing."""

    colours: Pairs = ()
    choropleth: Choropleth | None = None

    def html(self, map: Map, scope: str, *, new: Collection[str] = ()) -> str:
        """`scope` is a class of this map alone. Only faults in the fields that are `new` are reported."""
        classes = self.choropleth.on(map, warn="choropleth" in new) if self.choropleth else []
        fills = {code: shade.colour for shade in classes for code in shade.codes}
        fills |= by_code(map, self.colours, warn="colours" in new)
        # In the drawing's order, since the user's would tell which shape is which.
        shapes: dict[str, list[str]] = {}
        for n, shape in enumerate(map.drawing.shapes):
            if shape.code in fills:
                shapes.setdefault(fills[shape.code], []).append(f'[data-n="{n}"]')
        # A place that the game has coloured shows the game's colour.
        plain = f'.gp-root .{scope} .gp-place[data-tone="open"]'
        rules = [f"{plain}:is({','.join(some)}){{fill:{fill}}}" for fill, some in shapes.items()]
        if map.drawing.has_features:
            rules += [f"{plain}:is({','.join(some)}){{--line-ink:{fill}}}" for fill, some in shapes.items()]
        sheet = (STYLES / "own" / "legend.css").read_text(encoding="utf-8")
        legend = _legend(self.choropleth.title, classes) if self.choropleth else ""
        return f"<style>{sheet}{''.join(rules)}</style>{legend}" if rules else ""


def colours_of(colours: Any) -> Pairs:
    return [(key, _checked(colour)) for key, colour in _pairs_of(colours) if not is_missing(colour)]


def _pairs_of(values: Any) -> Pairs:
    if hasattr(values, "columns"):
        raise TypeError('Give one column of the table, such as frame["population"].')
    if not hasattr(values, "items"):
        raise TypeError(f"Give a dict or a Series, indexed by code or name, and not {type(values).__name__}.")
    return list(values.items())


def _checked(colour: Any) -> str:
    if isinstance(colour, str) and _ONE_COLOUR.fullmatch(colour):
        with suppress(TraitError):
            return str(ipywidgets.Color().validate(None, colour))
    raise ValueError(f"{colour!r} is not a colour. Give one like 'gold', '#ffd700' or 'rgb(255, 215, 0)'.")


def _legend(title: str, classes: Sequence[Shade]) -> str:
    heading = f"<b>{escape(title)}</b>" if title else ""
    keys = "".join(_KEY.format(escape(shade.colour), escape(shade.label)) for shade in classes)
    return f'<div class="gp-legend" role="group" aria-label="Legend">{heading}<ul>{keys}</ul></div>'
