import asyncio
import subprocess
import sys

import pytest
from ipywidgets import Button, Label, dlink
from traitlets import TraitError

import geoplay
from geoplay import Bingo, Drill, GeoChallenge, GeoGrab, IllegalMove, TopTen
from geoplay.store import StoreError
from geoplay.table.table import BOT_PAUSE
from geoplay.widgets import cells, presses
from geoplay.widgets.internals import KernelRequest
from geoplay.widgets.live import READING, UNATTENDED, WAITING
from tests.app.kernel_page import KernelPage

TRAITS = ("phase", "turn", "scores", "over", "message", "prompt")


def europe(**rules):
    return GeoGrab("europe", seed=1, **rules)


def from_page(monkeypatch, id):
    monkeypatch.setattr(presses, "kernel_request", lambda: KernelRequest(id, None, from_widget=True))


def test_the_traits_follow_the_game(run):
    live = run(europe())
    asked = "Red, name a country"
    assert [getattr(live, name) for name in TRAITS] == [
        "move",
        "red",
        {"red": 0, "blue": 0},
        False,
        asked,
        asked,
    ]
    label = Label()
    dlink((live, "scores"), (label, "value"), lambda scores: str(scores["red"]))
    live.make("answer", "Poland")
    assert (label.value, live.turn, live.message) == ("559", "blue", "Red takes Poland! +559")
    live.game.stop()
    assert (live.over, live.phase, live.message) == (True, "over", "Red wins by 559 points!")


@pytest.mark.parametrize("name", TRAITS)
def test_a_trait_cannot_be_set(run, name):
    live = run(europe())
    with pytest.raises(TraitError, match="read-only"):
        setattr(live, name, getattr(live, name))


def test_an_observer_sees_every_trait_up_to_date_and_may_move(run):
    live, seen = run(europe()), []

    def answer_for_blue(change):
        seen.append((change.new, live.scores["red"]))
        if change.new == "blue":
            live.make("answer", "Malta")

    live.observe(answer_for_blue, "turn")
    live.make("answer", "Poland")
    assert seen == [("blue", 559), ("red", 559)]
    assert (live.turn, live.scores, live.message) == ("red", live.game.scores, "Blue takes Malta! +18")


def test_a_stock_button_drives_a_game(run):
    live, button = run(europe()), Button()
    button.on_click(lambda _: live.make("pass_turn"))
    button.click()
    button.click()
    assert live.phase == "choice"


def test_a_stock_text_box_can_answer_a_multiple_choice(run):
    live = run(europe())
    live.make("pass_turn")
    live.make("pass_turn")
    places, wanted = live.game.map.places, live.game.glowing
    assert all(places[code].name in live.message for code in live.game.choices)
    live.make("answer", places[wanted].name)
    assert live.game.owners == {wanted: "red"}


@pytest.mark.parametrize(("kind", "typed"), [("flag", "slovakia"), ("capital", " bratislava")])
def test_a_stock_text_box_can_answer_a_drills_choices(run, kind, typed):
    live = run(Drill("europe", [(kind, "SVK")]))
    live.make("answer", typed)
    assert (live.over, live.scores) == (True, {"player": 1})


def test_a_refused_move_changes_only_the_message_and_a_blank_one_nothing(run):
    live = run(europe(hints=0))
    live.make("hint")
    live.make("answer", "  ")
    assert (live.message, live.game.events) == ("You have no hints left.", [])


def test_a_move_that_the_game_lacks_is_named_with_those_it_has(run):
    with pytest.raises(IllegalMove, match=r"'pass'\. It has: answer, hint, pass_turn, pick, stop, again"):
        run(europe()).make("pass")


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("geograb", {}, "runs a game"),
        (europe(), {"pace": 0}, "pace"),
        (europe(), {"computers": {"green": "easy"}}, "green"),
        (Bingo(), {"computers": {"player": "easy"}}, "no computer"),
    ],
)
def test_a_bad_set_up_says_why(run, game, options, words):
    with pytest.raises((TypeError, ValueError), match=words):
        run(game, **options)


def test_the_clock_runs_at_its_pace(run, clock):
    live = run(europe(move_seconds=10), pace=2)
    clock.advance(19.9)
    assert live.turn == "red"
    clock.advance(0.2)
    assert (live.turn, live.message) == ("blue", "Time’s up for Red.")


def test_the_computer_takes_its_turn_and_nobody_takes_it_for_it(run, clock):
    live = run(europe(), computers={"blue": "hard"})
    live.make("answer", "Poland")
    live.make("pass_turn")
    assert (live.prompt, len(live.game.events)) == ("Blue is thinking…", 1)
    clock.advance(BOT_PAUSE)
    assert live.scores["blue"] > 0


def test_in_a_script_the_computer_answers_at_once(run):
    live = run(europe(), computers={"blue": "hard"}, clock=None)
    live.make("answer", "Poland")
    assert (live.turn, live.scores["blue"] > 0) == ("red", True)


def test_on_an_event_loop_real_time_passes(run):
    async def wait_for_the_clock():
        live, changed = run(europe(), pace=0.001, clock=None), asyncio.Event()
        live.observe(lambda _: changed.set(), "turn")
        await asyncio.wait_for(changed.wait(), 30)
        live.close()
        return live.game.events[0].timed_out

    assert asyncio.run(wait_for_the_clock())


def test_a_card_that_no_control_shows_is_told_and_then_closes(run, clock):
    live = run(Drill("europe", [("name", "POL"), ("name", "ESP")]))
    live.make("answer", "Malta")
    assert (live.message, live.prompt) == ("Not Malta. This one is Poland.", "")
    clock.advance(READING)
    assert (live.message, live.prompt) == ("The last one was Poland.", "Which country is glowing?")


def test_a_move_closes_the_card_before_it(run):
    live = run(Drill("europe", [("name", "POL"), ("name", "ESP")]))
    live.make("show_me")
    live.make("answer", "Spain")
    assert live.scores == {"player": 1}


def test_a_question_that_comes_straight_back_is_not_answered_by_the_message(run, clock):
    live = run(Drill("europe", [("name", "POL")]))
    live.make("show_me")
    clock.advance(READING)
    assert "Poland" not in live.message


def test_a_game_that_is_left_stops_marking_its_player_wrong(run, clock):
    live = run(Bingo(seed=1))
    clock.advance(3600)
    assert (len(live.game.events), live.message) == (UNATTENDED, WAITING)
    live.make("skip")
    clock.advance(8.5)
    assert (len(live.game.events), live.message.startswith("Time ran out")) == (UNATTENDED + 2, True)


def test_a_doubled_press_of_a_stock_button_counts_once(run, clock, monkeypatch):
    live = run(europe())
    for id, wait in (("first", 0.2), ("echo", 0.3)):
        from_page(monkeypatch, id)
        live.make("pass_turn")
        clock.advance(wait)
    assert len(live.game.events) == 1
    from_page(monkeypatch, "meant")
    live.make("pass_turn")
    assert live.phase == "choice"


def test_one_press_may_make_the_same_move_twice(run, monkeypatch):
    live = run(Bingo(seed=1))
    from_page(monkeypatch, "one")
    live.make("skip")
    live.make("skip")
    assert len(live.game.events) == 2


def test_a_late_press_of_a_stock_control_is_not_the_rivals_move(run, clock, monkeypatch):
    live = run(europe())
    clock.advance(40.1)
    from_page(monkeypatch, "late")
    live.make("answer", "Poland")
    assert (live.turn, live.game.owners) == ("blue", {})


def test_every_move_is_saved_and_the_game_goes_on_from_home(run, session):
    live = run(europe(hints=5))
    live.make("answer", "Poland")
    live.close()
    (saved,) = session.unfinished()
    page = KernelPage(store=session.store, address=f"game={saved.id}")
    assert (page.game.owners, page.game.hints_left["red"]) == ({"POL": "red"}, 5)


def test_a_move_that_cannot_be_saved_is_told_and_saved_later(run, session, clock, monkeypatch):
    def refuse(*_):
        raise StoreError("The disk is full.")

    live = run(europe(), pace=None)
    with monkeypatch.context() as patch:
        patch.setattr(session.store, "append", refuse)
        live.make("answer", "Poland")
        assert live.unsaved == "The disk is full."
    clock.advance(5)
    assert (live.unsaved, session.store.header(session.games()[0].id).moves) == ("", 1)


def test_another_game_keeps_the_settings_and_stops_the_old_clock(run, clock):
    live = run(first := europe(), computers={"blue": "hard"}, pace=2)
    live.play(GeoGrab("africa", seed=1))
    live.make("answer", "Chad")
    clock.advance(79)
    assert (first.events, live.scores["blue"] > 0, live.game.map.name) == ([], True, "africa")


def test_stop_and_again(run):
    live = run(TopTen("largest-europe"))
    live.make("stop")
    assert live.message == "You found 0 of the ten."
    live.play(first := europe(hints=5))
    live.make("again")
    assert live.game is first
    live.make("stop")
    live.make("again")
    assert (live.over, live.game.hints_left["red"]) == (False, 5)


def test_geochallenge_is_played_to_its_end_with_no_control(run):
    live = run(GeoChallenge(["A", "B"], seed=1, target=20), clock=None)
    game = live.game
    while not live.over:
        if game.options:
            live.make("choose", game.options[0])
        elif game.turn == "A":
            live.make("guess", geoplay.load_map("usa").places[game.in_play["B"]].name)
        else:
            live.make("pass_turn")
    assert (live.scores, live.message.endswith("A wins the game!")) == ({"A": 30, "B": 0}, True)


def test_running_its_cell_again_closes_it(run, clock, monkeypatch):
    games = []
    for id in ("first run", "second run"):
        monkeypatch.setattr(cells, "kernel_request", lambda id=id: KernelRequest(id, "cell", False))
        games.append(run(europe()))
    clock.advance(41)
    assert [len(live.game.events) for live in games] == [0, 1]
    with pytest.raises(IllegalMove, match="No game is running"):
        games[0].make("pass_turn")


def test_an_apps_live_follows_whichever_game_it_shows():
    page = KernelPage("geograb")
    live, turns = page.app.live, []
    live.observe(lambda change: turns.append(change.new), "turn")
    assert (live.game, live.scores, page.app.map_view.map) == (None, {}, None)
    page.do("start", map="europe", opponent="person")
    live.make("answer", "Poland")
    assert "Red takes Poland" in page.text
    page.type("Malta")
    assert (live.scores, page.app.map_view.map.name) == ({"red": 559, "blue": 18}, "europe")
    page.do("go", "home")
    assert (turns, live.game) == (["red", "blue", "red", ""], None)


def test_any_tap_on_an_apps_map_is_observable():
    page = KernelPage(europe())
    page.do("touch", [shape.code for shape in page.paint.map.drawing.shapes].index("ESP"))
    assert (page.app.map_view.selected, page.game.events) == ("ESP", [])


@pytest.mark.slow
def test_importing_geoplay_imports_no_widget_and_a_script_with_controls_ends_quietly():
    script = """
import sys, geoplay
assert "LiveGame" in dir(geoplay.widgets) and "ipywidgets" not in sys.modules
live = geoplay.widgets.LiveGame(geoplay.GeoGrab("europe"))
controls = [geoplay.widgets.MapView(live), geoplay.widgets.Cards(live)]
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert (ended.returncode, ended.stderr) == (0, "")
