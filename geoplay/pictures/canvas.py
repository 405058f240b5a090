"""Boxes, text and a map, put together as one picture that stands alone."""

import re
import unicodedata
from collections.abc import Mapping
from html import escape
from typing import TYPE_CHECKING

from geoplay.pictures.svg import map_svg

if TYPE_CHECKING:
    from geoplay.atlas.maps import Map

INK, SOFT_INK, RED_INK = "#17324d", "#4f6478", "#c0392b"
PAPER, WHITE, GOT, MISSED, GOLD = "#fffaf0", "#ffffff", "#b9e8c8", "#ffd9b0", "#ffe58a"
#: The height of a line, in font sizes.
LEADING = 1.3
#: What XML cannot hold, even escaped.
_UNWRITABLE = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


class Canvas:
    """Text is wrapped and cut to the room that it is given, since SVG does neither."""

    def __init__(self) -> None:
        self._parts: list[str] = []

    def box(self, x: float, y: float, width: float, height: float, fill: str) -> None:
        self._parts.append(
            f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="8" fill="{fill}" '
            'stroke="#17324d" stroke-opacity=".15"/>'
        )

    def text(
        self,
        x: float,
        y: float,
        text: str,
        width: float,
        *,
        size: float = 14,
        lines: int = 1,
        bold: bool = False,
        colour: str = INK,
        anchor: str = "start",
    ) -> float:
        """Write down from `y`, and return where the next line would begin."""
        weight = ' font-weight="bold"' if bold else ""
        for line in wrapped(text, width / size / (1.12 if bold else 1), lines):
            self._parts.append(
                f'<text x="{x:g}" y="{y + size:g}" font-size="{size:g}" fill="{colour}" '
                f'text-anchor="{anchor}"{weight}>{escape(_isolated(line))}</text>'
            )
            y += size * LEADING
        return y

    def map(
        self, x: float, y: float, width: float, height: float, map: "Map", fills: Mapping[str, str]
    ) -> None:
        """As large as fits, in the middle of its room."""
        xmin, ymin, xmax, ymax = map.drawing.bounds
        shape = (xmax - xmin) / (ymax - ymin)
        wide = int(min(width, height * shape))
        corner = f"{x + (width - wide) / 2:.0f} {y + (height - wide / shape) / 2:.0f}"
        self._parts.append(f'<g transform="translate({corner})">{map_svg(map, fills, width=wide)}</g>')

    def svg(self, width: float, height: float, fill: str = PAPER) -> str:
        size = f'width="{width:.0f}" height="{height:.0f}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width:.0f} {height:.0f}" '
            f'role="img" direction="ltr" font-family="sans-serif"><rect {size} rx="12" fill="{fill}"/>'
            f"{''.join(self._parts)}</svg>"
        )


def wrapped(text: str, ems: float, most: int) -> list[str]:
    """At most so many lines of about this width. What is left over becomes an ellipsis."""
    rest = " ".join(_UNWRITABLE.sub(" ", text).split())
    lines: list[str] = []
    while rest and len(lines) < most:
        end = _fitting(rest, ems)
        if end < len(rest) and len(lines) == most - 1:
            return [*lines, rest[: _fitting(rest, ems - 1)].rstrip() + "…"]
        if end < len(rest) and " " in rest[: end + 1]:
            end = rest.rindex(" ", 0, end + 1)
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return lines


def width_of(text: str, size: float) -> float:
    return size * sum(map(_width, text))


def _isolated(line: str) -> str:
    """A picture is laid out from the left, so a line of Arabic or Hebrew must bring its own direction."""
    is_right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in line)
    return f"\u2068{line}\u2069" if is_right_to_left else line


def _fitting(text: str, ems: float) -> int:
    for at, letter in enumerate(text):
        if (ems := ems - _width(letter)) < 0:
            return max(at, 1)
    return len(text)


def _width(letter: str) -> float:
    """In ems, as in the widest of the usual sans-serif fonts."""
    if unicodedata.combining(letter):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.25
    if letter in "MWmw@%…ЖМФШЩЫЮЉЊжфшщюљњ":
        return 1
    return 0.35 if letter in " fijlrtI.,:;'’()" else 0.75 if letter.isupper() else 0.63
