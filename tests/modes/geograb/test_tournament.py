import pytest

import geoplay


def biggest(view):
    return view.glowing or max(view.open, key=view.worth.get)


def by_name(view):
    return view.map.places[view.glowing or min(view.open, key=view.worth.get)].name


def test_everybody_plays_everybody_from_both_sides_and_the_best_comes_first():
    table = geoplay.tournament({"Small": by_name, "Big": biggest, "Scout": "easy"}, "south-america", games=2)
    assert table.index[0] == "Big"
    assert list(table.won + table.drawn + table.lost) == [8, 8, 8]
    assert (table.won.sum(), table.slips.sum()) == (table.lost.sum(), 0)


def test_broken_bots_lose_their_turns_and_are_told_why():
    bots = {
        "Crash": lambda view: 1 / 0,
        "Mumble": lambda view: "blorp",
        "Shy": lambda view: None,
        "Big": biggest,
    }
    table = geoplay.tournament(bots, "south-america", games=1)
    assert table.loc["Big", "won"] == 6
    assert table.loc["Crash", "last_slip"] == "ZeroDivisionError: division by zero"
    assert table.loc["Mumble", "slips"] > 0


@pytest.mark.parametrize(
    ("bots", "message"), [({"A": "hard"}, "two bots"), ({"A": "hard", "B": 3}, "B’s bot")]
)
def test_a_bad_list_of_bots_is_explained(bots, message):
    with pytest.raises(ValueError, match=message):
        geoplay.tournament(bots)
