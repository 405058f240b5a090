"""A small line chart. Its lines differ in their dashes, so that it can be printed without colour."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape

WIDTH, HEIGHT = 360, 150
LEFT, RIGHT, TOP, BOTTOM = 40, 26, 16, 22
MOST_LABELS = 5
INK, RULE = "#47607a", "#dbe7ee"


@dataclass(frozen=True)
class Line:
    #: One for each label. ``None`` is a gap, which the line is drawn across.
    values: Sequence[float | None]
    colour: str
    dashed: bool = False


def round_top(most: float) -> int:
    """The least of 2, 4, 6, 10, 20, 40 and so on that is no less. Its half is a whole number."""
    tops = (step * 10**power for power in range(10) for step in (2, 4, 6, 10))
    return int(next(top for top in tops if top >= most))


def line_chart(
    title: str, labels: Sequence[str], lines: Sequence[Line], top: float, written: Callable[[float], str]
) -> str:
    """SVG of values from nought to `top`. The last of each solid line is `written` above it."""
    span, last = WIDTH - LEFT - RIGHT, len(labels) - 1

    def x(at: int) -> float:
        return round(LEFT + span * (at / last if last else 0.5), 1)

    def y(value: float) -> float:
        return round(TOP + (HEIGHT - TOP - BOTTOM) * (1 - value / top), 1)

    parts = []
    for level in (0, top / 2, top):
        parts += [f'<path d="M{LEFT} {y(level)}h{span}" stroke="{RULE}"/>']
        parts += [_text(LEFT - 8, y(level) + 4, written(level), "end")]
    every = -(-len(labels) // MOST_LABELS)
    parts += [_text(x(at), HEIGHT - 5, labels[at]) for at in range(last, -1, -every)]
    for line in lines:
        known = [(at, value) for at, value in enumerate(line.values) if value is not None]
        points = " ".join(f"{x(at)},{y(value)}" for at, value in known)
        dashes = ' stroke-dasharray="5 4"' * line.dashed
        parts += [
            f'<polyline points="{points}" fill="none" stroke="{line.colour}" stroke-width="2.5"{dashes}/>'
        ]
        fill = "#fff" if line.dashed else line.colour
        parts += [
            f'<circle cx="{x(at)}" cy="{y(value)}" r="3" fill="{fill}" stroke="{line.colour}"/>'
            for at, value in (known if len(known) <= 16 else known[-1:])
        ]
        parts += [
            _text(x(at), y(value) - 7, written(value), colour=line.colour)
            for at, value in known[-1:]
            if not line.dashed
        ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" direction="ltr" '
        f'font-size="11" stroke-linejoin="round"><title>{escape(title)}</title>{"".join(parts)}</svg>'
    )


def _text(x: float, y: float, words: str, anchor: str = "middle", colour: str = INK) -> str:
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}" fill="{colour}">{escape(words)}</text>'
