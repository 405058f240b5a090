"""A square board of labelled cells as a picture that stands alone."""

import math
import textwrap
from collections.abc import Mapping, Sequence
from html import escape

from geoplay.pictures.svg import LAND, SEA

WIDE, HIGH, TITLE, LINE = 130, 84, 40, 16
COVERED = "#b9e8c8"


def board_svg(title: str, labels: Sequence[str], covers: Mapping[int, str]) -> str:
    """`covers` gives the text that lies on each covered cell."""
    across = math.isqrt(len(labels))
    width, height = across * WIDE, across * HIGH + TITLE
    parts = [_text(width / 2, 27, title, 'font-size="20" font-weight="bold"')]
    for index, label in enumerate(labels):
        x, y = index % across * WIDE, index // across * HIGH + TITLE
        fill = COVERED if index in covers else LAND
        parts.append(
            f'<rect x="{x + 3}" y="{y + 3}" width="{WIDE - 6}" height="{HIGH - 6}" rx="10" fill="{fill}"/>'
        )
        lines = [(line, "") for line in textwrap.wrap(label, 17)]
        lines += [(line, 'font-weight="bold"') for line in textwrap.wrap(covers.get(index, ""), 16)]
        top = y + HIGH / 2 - LINE * len(lines) / 2 + 12
        parts += [_text(x + WIDE / 2, top + LINE * row, *line) for row, line in enumerate(lines)]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img" '
        'font-family="sans-serif" font-size="13" text-anchor="middle">'
        f'<rect width="{width}" height="{height}" rx="12" fill="{SEA}"/>{"".join(parts)}</svg>'
    )


def _text(x: float, y: float, text: str, attributes: str) -> str:
    return f'<text x="{x:g}" y="{y:g}" fill="#17324d" {attributes}>{escape(text)}</text>'
