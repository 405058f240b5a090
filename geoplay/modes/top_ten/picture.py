"""A game of Top 10 as a notebook shows it. It is drawn from the view, and so gives no answer away."""

from geoplay.atlas.maps import load_map
from geoplay.atlas.top_ten_categories import entrant
from geoplay.engine.solo import MOST_HEARTS
from geoplay.modes.top_ten.view import View
from geoplay.pictures.canvas import GOT, MISSED, RED_INK, SOFT_INK, WHITE, Canvas, width_of
from geoplay.text import count

WIDTH, EDGE, LIST, ROW = 900, 16, 440, 34
FOUND_FILL, MISSED_FILL, WRONG_FILL = "#6fcb8f", "#ffb45e", "#ee6a5c"


def picture(view: View, lives: int) -> str:
    """`lives` is how many there were at the start."""
    canvas, category, room = Canvas(), view.category, WIDTH - 2 * EDGE
    hearts = (
        "♥" * view.lives + "♡" * (lives - view.lives) if lives <= MOST_HEARTS else f"♥ {view.lives}/{lives}"
    )
    canvas.text(WIDTH - EDGE, EDGE, hearts, 150, size=22, colour=RED_INK, anchor="end")
    y = canvas.text(EDGE, EDGE, category.name, room - 150, size=22, lines=2, bold=True)
    top = canvas.text(EDGE, y, category.rule, room, lines=2, colour=SOFT_INK) + 10
    for at in range(len(view.boxes)):
        _box(canvas, top + at * ROW, view, at)
    fills = (
        dict.fromkeys(view.answers, MISSED_FILL)
        | dict.fromkeys(filter(None, view.boxes), FOUND_FILL)
        | dict.fromkeys(view.wrong, WRONG_FILL)
    )
    height = len(view.boxes) * ROW - 4
    if category.map:
        canvas.map(2 * EDGE + LIST, top, room - LIST - EDGE, height, load_map(category.map), fills)
    y = canvas.text(EDGE, top + height + 10, _standing(view), room, bold=True)
    y = canvas.text(
        EDGE, y, "  ".join(f"✗ {entrant(code).name}" for code in view.wrong), room, lines=3, colour=RED_INK
    )
    y = canvas.text(EDGE, y, f"Source: {category.credit}", room, size=11, colour=SOFT_INK)
    return canvas.svg(WIDTH, y + EDGE)


def _box(canvas: Canvas, y: float, view: View, at: int) -> None:
    category, found = view.category, view.boxes[at]
    code = found or (view.answers[at] if view.answers else "")
    canvas.box(EDGE, y, LIST, ROW - 4, GOT if found else MISSED if code else WHITE)
    rank = str(category.ranks.get(code, at + 1)) if category.ranked else "•"
    canvas.text(EDGE + 18, y + 6, rank, 32, colour=SOFT_INK, anchor="middle")
    if code:
        figure = category.figures.get(code, "")
        name = entrant(code).name if found else f"✗ {entrant(code).name}"
        taken = min(width_of(figure, 12) + 4, LIST / 2)
        room = LIST - 48 - taken
        size, lines, down = (14, 1, 6) if width_of(name, 16) < room else (10.5, 2, 1)
        canvas.text(EDGE + 36, y + down, name, room, size=size, lines=lines, bold=bool(found))
        canvas.text(EDGE + LIST - 8, y + 8, figure, taken, size=12, colour=SOFT_INK, anchor="end")


def _standing(view: View) -> str:
    found = f"{sum(map(bool, view.boxes))} of {len(view.boxes)} found"
    if view.perfect:
        return "Perfect 10!"
    return f"Game over: {found}" if view.phase == "lost" else f"{found}, {count(view.lives, 'life')} left"
