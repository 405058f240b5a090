"""A game of GeoChallenge as a notebook shows it. It is drawn from an onlooker's view, which has no secret."""

from geoplay.atlas.maps import load_map
from geoplay.atlas.places import place
from geoplay.modes.geochallenge.events import Phase, View
from geoplay.pictures.canvas import GOLD, RED_INK, SOFT_INK, WHITE, Canvas
from geoplay.text import count, listed, noun_for

WIDTH, EDGE, SIDE, MAP_HEIGHT = 860, 16, 360, 300
ROOM = WIDTH - 2 * EDGE
#: Of a card's clues, so many of the latest are shown.
CLUES = 6
DISCARD_FILL, WRONG_FILL = "#6fcb8f", "#ee6a5c"


def picture(view: View, target: int) -> str:
    canvas = Canvas()
    canvas.text(
        WIDTH - EDGE,
        EDGE + 6,
        f"Round {view['round']} · first to {target}",
        220,
        colour=SOFT_INK,
        anchor="end",
    )
    y = canvas.text(EDGE, EDGE, _headline(view), ROOM - 220, size=20, lines=2, bold=True)
    top = _players(canvas, y + 8, view) + 14
    y = top if view["phase"] == Phase.OVER else _table(canvas, top, view)
    if view["discards"]:
        guessed = listed([place(code).name for code in view["discards"]])
        y = canvas.text(EDGE, y, f"Already guessed: {guessed}", SIDE, size=12, lines=6, colour=SOFT_INK)
    card = view["in_play"].get(view["giver"])
    fills = {code: WRONG_FILL for _, code in (card["wrong"] if card else ())}
    fills |= dict.fromkeys(view["discards"], DISCARD_FILL)
    canvas.map(2 * EDGE + SIDE, top, ROOM - SIDE - EDGE, MAP_HEIGHT, load_map("usa"), fills)
    return canvas.svg(WIDTH, max(y, top + MAP_HEIGHT) + EDGE)


def _headline(view: View) -> str:
    if winners := view["winners"]:
        return f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}!"
    if view["choosing"]:
        return f"{view['turn']} chooses a {view['choosing']}"
    return f"{view['turn']} guesses {view['giver']}’s state"


def _players(canvas: Canvas, y: float, view: View) -> float:
    teams = [team for team in view["teams"] if len(team) > 1]
    step = (ROOM + 8) / len(view["players"])
    for at, name in enumerate(view["players"]):
        x, room = EDGE + at * step, step - 24
        canvas.box(x, y, step - 8, 68, GOLD if name in (view["winners"] or [view["turn"]]) else WHITE)
        canvas.text(x + 8, y + 5, name, room, bold=True)
        canvas.text(x + 8, y + 24, count(view["scores"][name], "point"), room, size=16)
        team = [f"Team {'ABC'[number]}" for number, team in enumerate(teams) if name in team]
        about = " · ".join([count(view["cards_left"][name], "card"), *team])
        canvas.text(x + 8, y + 46, about, room, size=12, colour=SOFT_INK)
    return y + 68


def _table(canvas: Canvas, y: float, view: View) -> float:
    y = canvas.text(EDGE, y, f"Challenge, drawn by {view['drawer']}", SIDE, size=12, colour=SOFT_INK)
    y = canvas.text(EDGE, y, view["challenge"]["title"], SIDE, size=16, lines=3, bold=True) + 12
    for holder in sorted(view["in_play"], key=lambda holder: holder != view["giver"]):
        card = view["in_play"][holder]
        y = canvas.text(EDGE, y, f"{holder}’s card", SIDE, bold=True)
        clues = list(dict.fromkeys(reversed(card["clues"])))
        for clue in clues[:CLUES]:
            canvas.text(EDGE, y, "•", 12, size=13)
            y = canvas.text(EDGE + 12, y, clue, SIDE - 12, size=13, lines=4)
        if (more := len(clues) - CLUES) > 0:
            y = canvas.text(
                EDGE, y, f"and {more} earlier {noun_for(more, 'clue')}", SIDE, size=12, colour=SOFT_INK
            )
        wrong = dict.fromkeys(f"✗ {place(code).name}" for _, code in card["wrong"])
        y = canvas.text(EDGE, y, " ".join(wrong), SIDE, size=12, lines=3, colour=RED_INK) + 10
    return y
