"""From a value for each place to a choropleth: a few classes, each with a colour and a line of the legend."""

from __future__ import annotations

import math
import warnings
from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise
from numbers import Real
from typing import Any

from geoplay.atlas.maps import Map, MapError
from geoplay.atlas.names import Ambiguous, Found, NotInPlay, read
from geoplay.atlas.places import shipped_place
from geoplay.text import listed

# Purples and browns, since red, blue, green and gold mean something in a game.
_RISING = ("#f3dcec", "#d9a5d4", "#b06cbd", "#7b3a9e", "#431a6e")
_FALLING = ("#f3dfb8", "#d9a659", "#8c510a")
_KINDS = (
    "#b07aa1", "#f2a65a", "#5fb3ac", "#9c755f", "#d4c64a", "#6a51a3",
    "#ff9da7", "#3d7a6b", "#8ea4d2", "#c2571a", "#a3c585", "#4d4d6e",
)  # fmt: skip
_CLASSES = 5
_YEARS = range(1000, 2200)


@dataclass(frozen=True)
class Shade:
    label: str
    colour: str
    codes: tuple[str, ...]


def by_code(map: Map, values: Any, *, warn: bool) -> dict[str, Any]:
    """The values of this map's places. A key is a code or a name, and may be that of a place elsewhere."""
    found: dict[str, Any] = {}
    keys: dict[str, object] = {}
    unknown = []
    for key, value in values:
        text = str(key)
        if text not in map.places:
            if shipped_place(text):
                continue
            match read(text, map):
                case Found(place):
                    text = place.code
                case NotInPlay():
                    continue
                case Ambiguous(places) if not any(place.code in map.places for place in places):
                    continue
                case _:
                    unknown.append(f"“{text}”")
        if text in map.places:
            if text in keys and warn:
                name = map.places[text].name
                raise ValueError(
                    f"{name} is given twice, as {keys[text]!r} and {key!r}. Give each place once."
                )
            found[text], keys[text] = value, key
    if warn and values and not found:
        given = listed([f"“{key}”" for key, _ in values], 3)
        raise MapError(
            f"No place on the map “{map.title}” is among {given}. Index the values by code or name."
        )
    if warn and unknown:
        warnings.warn(f"Left out, as naming no one place: {listed(unknown, 5)}.", stacklevel=6)
    return found


def is_missing(value: Any) -> bool:
    try:
        return value is None or bool(value != value) or value in ("", math.inf, -math.inf)
    except TypeError:  # pandas' NA is neither true nor false.
        return True


def check_alike(values: Sequence[Any], *, has_breaks: bool, is_ordered: bool) -> None:
    """One "n/a" among numbers would otherwise make a category of each."""
    texts = [value for value in values if not _is_number(value)]
    if texts and (has_breaks or (len(texts) < len(values) and not is_ordered)):
        raise ValueError(f"{texts[0]!r} is not a number. Make it one, or None if it is missing.")


def shades(
    values: Mapping[str, Any],
    colours: Sequence[str] = (),
    breaks: Sequence[float] = (),
    order: Sequence[Any] = (),
) -> list[Shade]:
    """The classes of values that are all present. `order` is that of the categories, if they have one."""
    if order or not all(map(_is_number, values.values())):
        return _by_category(values, colours, order)
    numbers = {code: float(value) for code, value in values.items()}
    return _by_size(numbers, colours, breaks) if numbers else []


def _is_number(value: Any) -> bool:
    return isinstance(value, Real | Decimal) and not isinstance(value, bool)


def _by_category(values: Mapping[str, Any], colours: Sequence[str], order: Sequence[Any]) -> list[Shade]:
    labels = {code: _label(value) for code, value in values.items()}
    counts = Counter(labels.values())
    kinds = [kind for kind in map(_label, order) if kind in counts] or sorted(counts)
    palette = colours or (_ramp(_RISING, len(kinds)) if order else _KINDS)
    if colours and len(colours) < len(kinds):
        raise ValueError(f"There are {len(kinds)} categories, and colours for only {len(colours)}.")
    groups = {kind: [kind] for kind in kinds}
    if len(kinds) > len(palette):
        common = dict(counts.most_common(len(palette) - 1))
        groups = {kind: [kind] for kind in kinds if kind in common}
        groups.setdefault("Other", []).extend(kind for kind in kinds if kind not in common)
    return [
        Shade(label, colour, tuple(code for code in labels if labels[code] in members))
        for (label, members), colour in zip(groups.items(), palette, strict=False)
    ]


def _label(category: Any) -> str:
    if isinstance(category, tuple | list):
        return ", ".join(map(str, category))
    return {"True": "Yes", "False": "No"}.get(str(category), str(category))


def _by_size(values: Mapping[str, float], colours: Sequence[str], breaks: Sequence[float]) -> list[Shade]:
    distinct = sorted(set(values.values()))
    are_years = all(value in _YEARS for value in (distinct[0], distinct[-1])) and all(
        map(float.is_integer, distinct)
    )
    word = "{:g}".format if are_years else _worded
    if not breaks and len(distinct) <= (len(colours) or _CLASSES):
        edges, labels = distinct[1:], _apart(distinct, are_years)
    else:
        edges = list(breaks) or _even_breaks(distinct, len(colours) or _CLASSES)
        middle = [f"{word(low)} to {word(high)}" for low, high in pairwise(edges)]
        labels = [f"Under {word(edges[0])}", *middle, f"{word(edges[-1])} or more"]
    if colours and len(colours) < len(labels):
        raise ValueError(f"These breaks make {len(labels)} classes, but there are {len(colours)} colours.")
    below = sum(edge <= 0 for edge in edges) if distinct[0] < 0 < distinct[-1] and 0 in edges else 0
    palette = colours or [*reversed(_ramp(_FALLING, below)), *_ramp(_RISING, len(labels) - below)]
    return [
        Shade(label, colour, tuple(code for code, value in values.items() if bisect_right(edges, value) == n))
        for n, (label, colour) in enumerate(zip(labels, palette, strict=False))
    ]


def _even_breaks(distinct: Sequence[float], classes: int) -> list[float]:
    """Round numbers that leave about as many values in each class, so that a few giants hide nothing."""
    size = len(distinct) / classes
    edges = []
    for n in range(1, classes):
        low, high = (distinct[round((n + side / 4) * size - 0.5)] for side in (-1, 1))
        at = round(n * size)
        edges.append(_roundest(min(low, distinct[at - 1]), max(high, distinct[at]), distinct[at]))
    if distinct[0] < 0 < distinct[-1]:
        edges[edges.index(min(edges, key=abs))] = 0
    return sorted(set(edges))


def _roundest(low: float, high: float, near: float) -> float:
    """The roundest number above `low` and up to `high`."""
    if low < 0 <= high:
        return 0
    largest = math.floor(math.log10(max(abs(low), abs(high))))
    for power in range(largest, largest - 15, -1):
        for step in (10.0**power, 10.0**power / 2):
            around = (float(f"{side(near / step) * step:.15g}") for side in (math.floor, math.ceil))
            if fitting := [number for number in around if low < number <= high]:
                return min(fitting, key=lambda number: abs(number - near))
    return high


def _apart(distinct: Sequence[float], are_years: bool) -> list[str]:
    """Each value in the fewest figures, from three up, that tell them apart."""
    for figures in range(3, 16):
        labels = [f"{value:g}" if are_years else _worded(value, figures) for value in distinct]
        if len(set(labels)) == len(labels):
            break
    return labels


def _worded(number: float, figures: int = 15) -> str:
    if abs(number) >= 1e6:
        size, name = next(
            unit
            for unit in ((1e12, "trillion"), (1e9, "billion"), (1e6, "million"))
            if abs(number) >= unit[0]
        )
        return f"{_worded(number / size, figures)} {name}"
    figures = max(figures, len(f"{abs(number):.0f}"))
    return f"{number:,.{figures}g}".replace("-", "−")


def _ramp(stops: Sequence[str], steps: int) -> list[str]:
    channels = [bytes.fromhex(stop[1:]) for stop in stops]
    colours = []
    for step in range(steps):
        at = (step / (steps - 1) if steps > 1 else 0.5) * (len(stops) - 1)
        pairs = zip(channels[math.floor(at)], channels[math.ceil(at)], strict=True)
        colours.append("#" + bytes(round(low + (high - low) * (at % 1)) for low, high in pairs).hex())
    return colours
