import random
import re

import pytest
from ipywidgets import GridspecLayout, Layout, VBox
from ipywidgets.widgets.widget import _instances

from geoplay import Bingo, Drill, GeoChallenge, GeoGrab, TopTen, load_map, register, widgets
from geoplay.engine import registry
from geoplay.widgets.control import StyleSheet
from tests.app.kernel_page import KernelPage
from tests.engine.test_modes import BIGGER, Bigger
from tests.widgets.control_page import Shown

GAMES = {
    "geograb": lambda: GeoGrab("oceania", seed=1),
    "bingo": lambda: Bingo(seed=1),
    "top-ten": lambda: TopTen("largest-europe"),
    "geochallenge": lambda: GeoChallenge(["A", "B"], seed=1, target=20),
    "drill": lambda: Drill("europe", [(kind, "POL") for kind in ("find", "name", "flag", "capital")], seed=1),
}
FOR_ALL = [widgets.Scoreboard, widgets.Clock, widgets.Question, widgets.Cards, widgets.MapView]
OWN = {
    "geograb": [widgets.AnswerBox],
    "bingo": [widgets.Board],
    "top-ten": [widgets.AnswerBox, widgets.Boxes],
    "geochallenge": [widgets.AnswerBox, widgets.Hand, widgets.Clues],
    "drill": [widgets.AnswerBox],
}


def europe():
    return GeoGrab("europe", seed=1)


def number_of(code, map):
    return [shape.code for shape in load_map(map).drawing.shapes].index(code)


@pytest.mark.parametrize("mode", GAMES)
def test_a_game_is_played_to_its_end_by_pressing_whatever_its_controls_show(run, mode):
    live, dice = run(GAMES[mode](), pace=None), random.Random(1)
    buttons = [
        widgets.MoveButton(live, move) for move in live.moves if move.startswith(("pass", "show", "hint"))
    ]
    shown = [Shown(control) for control in (*(kind(live) for kind in FOR_ALL + OWN[mode]), *buttons)]
    for _ in range(600):
        if live.over:
            break
        game = live.game
        names = [place.name for place in getattr(game, "map", load_map("usa")).places.values()]
        if mode == "geochallenge" and game.giver in game.in_play:
            names = [load_map("usa").places[game.in_play[game.giver]].name]
        presses = [
            (part, act, value)
            for part in shown
            for act, value in re.findall(r'data-act="(\w+)"(?: data-value="(\w*)")?', part.html)
        ]
        presses += [(part, "answer", dice.choice(names)) for part in shown if "<gp-answer" in part.html]
        part, *press = dice.choice(presses)
        part.do(*press)
    assert live.over
    assert shown[3].html or mode == "drill"


@pytest.mark.parametrize("mode", GAMES)
def test_a_control_is_drawn_as_the_modes_own_screen_draws_it(run, mode):
    part = {"bingo": widgets.Board, "top-ten": widgets.Boxes, "geochallenge": widgets.Clues}.get(mode)
    page = KernelPage(GAMES[mode]())
    live = page.app.live
    control = part(live) if part else widgets.MoveButton(live, "hint" if mode == "geograb" else "show_me")
    assert len(Shown(control).html) > 100
    assert Shown(control).html in page.html


def test_a_late_or_doubled_press_does_nothing(run):
    live = run(europe())
    box, button = Shown(widgets.AnswerBox(live)), Shown(widgets.MoveButton(live, "pass_turn"))
    step = button.step
    button.do("pass", step=step)
    button.do("pass", step=step)
    box.do("answer", "Poland", step=step)
    assert (len(live.game.events), button.replies[-1]["reply"]) == (1, "heard")
    box.do("answer", "Poland")
    assert live.game.owners == {"POL": "blue"}


def test_a_page_can_do_only_what_a_control_shows(run):
    live = run(europe())
    box, scores = Shown(widgets.AnswerBox(live)), Shown(widgets.Scoreboard(live))
    for act in ("hint", "stop", "move", "pass", "menu"):
        box.do(act)
    scores.do("answer", "Poland")
    scores.do("suggest", "Pol")
    box.do("suggest", "Pol")
    assert (live.game.events, live._screen.table.card) == ([], None)
    assert [part.replies[-1]["detail"]["names"] for part in (scores, box)] == [(), ("Poland",)]


def test_the_clock_waits_for_a_page_and_stops_when_the_last_one_leaves(run, clock):
    live = run(europe())
    control = widgets.Clock(live)
    clock.advance(100)
    first, second = Shown(control), Shown(widgets.Scoreboard(live))
    assert 'left="40.0"' in first.html
    first.do("bye")
    clock.advance(10)
    second.do("bye")
    clock.advance(100)
    first.do("hello")
    assert ('left="30.0"' in first.html, live.game.events) == (True, [])


@pytest.mark.parametrize("mode", ["geograb", "bingo"])
def test_with_cards_a_timed_game_waits_for_start(run, clock, mode):
    live = run(GAMES[mode]())
    cards = Shown(widgets.Cards(live))
    clock.advance(100)
    assert (cards.text, live.game.events) == ("Ready? Start", [])
    cards.press()
    clock.advance(live.game.seconds + 0.1)
    assert (cards.text, len(live.game.events)) == ("", 1)


def test_with_cards_a_lesson_waits_to_be_read_and_is_not_told_twice(run, clock):
    live = run(Drill("europe", [("name", "POL"), ("name", "ESP")]))
    cards, view = Shown(widgets.Cards(live)), Shown(widgets.MapView(live))
    live.make("answer", "Malta")
    clock.advance(100)
    assert ("This one is Poland" in cards.text, view.text) == (True, "")
    cards.control.close()
    assert view.text == "Not Malta. This one is Poland."


def test_a_hand_reaches_the_page_only_after_the_device_is_passed(run):
    live = run(game := GAMES["geochallenge"]())
    parts = [Shown(kind(live)) for kind in (widgets.Hand, widgets.Clues, widgets.Cards, widgets.AnswerBox)]
    names = {seat: [load_map("usa").places[code].name for code in hand] for seat, hand in game.hands.items()}

    def on_show():
        text = " ".join([live.message, *(part.html for part in parts)])
        return [seat for seat in names if any(f"Play {name}" in text for name in names[seat])]

    assert (on_show(), parts[0].text) == ([], "Pass to A I’m A: show my cards")
    parts[0].press()
    assert on_show() == ["A"]
    parts[0].press()
    assert on_show() == []


def test_a_button_takes_an_argument_and_words_which_stay_text(run):
    live = run(europe())
    button = Shown(widgets.MoveButton(live, "answer", "Poland", description="<b>PL</b>"))
    hint = Shown(widgets.MoveButton(live, "hint", description="Help"))
    again = Shown(widgets.MoveButton(live, "again"))
    button.press()
    assert (live.game.owners, "&lt;b&gt;" in button.html, hint.text) == ({"POL": "red"}, True, "Help")
    assert ["disabled" in part.html for part in (button, hint, again)] == [False, False, True]
    live.make("stop")
    assert ["disabled" in part.html for part in (button, hint, again)] == [True, True, False]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (widgets.Boxes, "Bingo has no Boxes"),
        (widgets.AnswerBox, "Nothing is typed in Bingo"),
        (
            lambda live: widgets.MoveButton(live, "hint"),
            "no move called 'hint'. It has: free_hit, place, skip",
        ),
        (lambda live: widgets.Clock(live.game), r"Clock needs a LiveGame.*widgets\.LiveGame\(game\)"),
        (lambda live: widgets.MapView(live.game), "shows a LiveGame, a Map"),
    ],
)
def test_a_control_that_does_not_fit_says_why(run, make, words):
    with pytest.raises((TypeError, ValueError), match=words):
        make(run(Bingo()))


def test_the_controls_follow_to_another_map_and_another_mode(run):
    live = run(europe())
    view, box, hint = (
        widgets.MapView(live),
        Shown(widgets.AnswerBox(live)),
        Shown(widgets.MoveButton(live, "hint")),
    )
    late = box.step
    live.play(GeoGrab("africa", seed=1))
    box.do("answer", "Chad", step=late)
    assert (view.map.name, live.game.events) == ("africa", [])
    live.play(TopTen("largest-europe"))
    box.do("answer", "Spain")
    assert (view.map.name, live.scores, hint.html) == ("europe", {"player": 1}, "")


def test_a_tap_answers_a_drill_and_is_observable(run):
    live = run(Drill("europe", [("find", "POL")]))
    view = Shown(widgets.MapView(live))
    view.do("tap", number_of("POL", "europe"))
    assert (view.control.selected, live.scores) == ("POL", {"player": 1})


def test_a_registered_game_gets_plain_controls(run, monkeypatch):
    monkeypatch.setattr(registry, "_known", {})
    register(BIGGER)
    live = run(game := Bigger(load_map("europe"), "1"))
    scores, cards = Shown(widgets.Scoreboard(live)), Shown(widgets.Cards(live))
    Shown(widgets.MoveButton(live, "pick", game.deal.bigger[0])).press()
    assert (scores.text, cards.text, live.phase) == ("Score 1", "", "play")
    live.make("stop")
    assert cards.text == game.caption


def test_controls_sit_in_any_box_and_closing_the_game_leaves_none_behind(run):
    StyleSheet.shared()
    shared = Layout(width="300px")
    before = set(_instances)
    live = run(europe())
    controls = [kind(live) for kind in FOR_ALL] + [widgets.AnswerBox(live, layout=shared)]
    made = set(_instances) - before
    grid = GridspecLayout(2, 2)
    grid[0, :], grid[1, 0] = controls[0], VBox(controls[1:])
    assert (controls[-1].layout.width, controls[0].layout.grid_area) == ("300px", "widget001")
    live.close()
    assert (made & set(_instances), before <= set(_instances)) == (set(), True)
