"""A square board of labelled cells as a picture that stands alone."""

import math
from collections.abc import Mapping, Sequence

from geoplay.pictures.canvas import GOT, LEADING, Canvas, wrapped
from geoplay.pictures.svg import LAND, SEA

WIDE, HIGH, TITLE, SIZE, LINES = 140, 96, 40, 13, 5


def board_svg(title: str, labels: Sequence[str], covers: Mapping[int, str]) -> str:
    """`covers` gives the text that lies on each covered cell."""
    across = math.isqrt(len(labels))
    width, canvas = across * WIDE, Canvas()
    canvas.text(width / 2, 7, title, width, size=20, bold=True, anchor="middle")
    for index, label in enumerate(labels):
        x, y = index % across * WIDE, index // across * HIGH + TITLE
        canvas.box(x + 3, y + 3, WIDE - 6, HIGH - 6, GOT if index in covers else LAND)
        cover = wrapped(covers.get(index, ""), (WIDE - 24) / SIZE, 2)
        lines = wrapped(label, (WIDE - 12) / SIZE, LINES - len(cover))
        top = y + (HIGH - SIZE * LEADING * len(lines + cover)) / 2
        for row, line in enumerate(lines + cover):
            top = canvas.text(
                x + WIDE / 2, top, line, WIDE, size=SIZE, bold=row >= len(lines), anchor="middle"
            )
    return canvas.svg(width, across * HIGH + TITLE, SEA)
