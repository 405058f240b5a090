"""A room's answers on the map. `podium.html` has the key."""

from geoplay.rooms.class_map import ClassMap
from geoplay.widgets.map_pane import Paint

#: More names than this would cover the map.
MOST_LABELS = 12


def class_paint(answers: ClassMap) -> Paint:
    right, asked, places = answers.right, answers.asked, answers.map.places
    tones = {
        code: "right" if 3 * right[code] >= 2 * all else "missed" if 3 * right[code] >= all else "wrong"
        for code, all in asked.items()
    }
    named = answers.hardest_first[:MOST_LABELS]
    return Paint(
        answers.map, tones, {code: f"{places[code].shown} {right[code]}/{asked[code]}" for code in named}
    )
