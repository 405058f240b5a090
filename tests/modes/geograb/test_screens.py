import pytest

from geoplay import GeoGrab, load_map
from tests.app.kernel_page import KernelPage


def started(**form):
    page = KernelPage("geograb")
    page.do("start", **{"map": "europe", "red": "Ana", "blue": "Ben", "opponent": "person", **form})
    return page


def test_rule_28_the_timer_switch_turns_the_clock_off():
    timed, untimed = started(timer="on"), started()
    for page in (timed, untimed):
        page.clock.advance(41)
    assert "Time’s up for Ana" in timed.text
    assert (untimed.game.turn, untimed.game.events) == ("red", [])
    assert "<gp-clock" not in untimed.html


def test_rule_29_practice_is_chosen_on_the_start_screen_and_has_no_clock():
    page = KernelPage("geograb")
    page.do("practice", map="africa", timer="on")
    page.tap("BDI")
    assert all(words in page.text for words in ("Burundi", "Gitega", "3 neighbours", "Rwanda"))
    assert "Flag of Burundi" in page.html
    assert "<gp-clock" not in page.html


@pytest.mark.parametrize("name", ["world", "usa"])
def test_practice_tells_of_every_place(name):
    page = KernelPage("practice")
    page.do("explore", name)
    for code, place in load_map(name).places.items():
        page.tap(code)
        assert f"{place.name} Capital {place.capital}" in page.text
        assert '<img class="gp-flag"' in page.html


def test_practice_says_where_to_find_a_place_that_is_off_the_map():
    page = KernelPage("practice")
    page.do("explore", "europe")
    page.type("Russia")
    assert "Russia isn’t in play here. It’s on the Asia map." in page.text


@pytest.mark.parametrize("start", ["home", "geograb", "practice"])
def test_rule_30_the_credits(start):
    text = KernelPage(start).text
    for words in ("Natural Earth", "no political statement", "Leaflet", "Fredoka (SIL Open Font License)"):
        assert words in text


def test_two_players_with_one_name_are_asked_to_change_it():
    page = started(red="Sam", blue=" sam ")
    assert "Both players are called Sam" in page.text
    assert 'value="Sam"' in page.html


def test_a_players_name_stays_text():
    page = started(red='<img src=x>"')
    page.type("Poland")
    assert '<img src=x>" takes Poland' in page.text
    assert "<img src=x" not in page.html


def test_the_name_of_the_glowing_place_stays_in_the_kernel_until_its_card():
    page = started()
    page.type("Poland", "Greece", "Spain", "Italy")
    assert page.paint.glow == "PRT"
    assert "PRT" not in page.paint.labels
    assert not any("Portugal" in message or "PRT" in message for message in page.sent)
    page.type("Malta")
    assert "Not Malta. This one is Portugal" in page.text
    assert any(fact in page.text for fact in load_map("europe").places["PRT"].facts)


def test_a_wrong_pick_shows_its_answer_before_the_next_question():
    page = started()
    page.do("pass")
    page.do("pass")
    asked = page.game.glowing
    page.do("pick", next(at for at, code in enumerate(page.game.choices) if code != asked))
    assert page.paint.glow == asked
    assert 'data-act="pick"' not in page.html
    page.do("close")
    assert page.paint.glow == page.game.glowing != asked


def test_a_doubled_press_does_nothing():
    page = started()
    step = page.step
    page.do("pass", step=step)
    page.do("pass", step=step)
    assert (page.game.phase, page.game.turn) == ("move", "blue")


def test_the_computer_takes_its_own_turn_and_nobody_can_take_it_for_it():
    page = started(opponent="hard")
    page.type("Poland", "Malta")
    assert page.game.owners == {"POL": "red"}
    page.clock.advance(2)
    assert list(page.game.owners.values()) == ["red", "blue"]


def test_stopping_early_counts_up_and_shows_what_was_missed():
    page = started()
    page.type("Poland", "Malta")
    page.do("menu")
    page.do("stop")
    assert "Ana wins!" in page.text
    assert "Missed this time Albania" in page.text
    page.do("study", 0)
    assert page.paint.glow == "ALB"
    page.do("again")
    assert page.game.owners == {}
    assert "Ana, name a country" in page.text


def test_moves_made_in_code_show_on_the_page():
    game = GeoGrab(map="europe", seed=1)
    page = KernelPage(game)
    game.answer("Poland")
    assert "Red takes Poland" in page.text


@pytest.mark.parametrize("leave", [lambda page: page.do("bye"), lambda page: page.app.close()])
def test_no_clock_ticks_for_a_game_that_nobody_sees(leave):
    page = started(timer="on")
    leave(page)
    page.clock.advance(1000)
    assert page.game.events == []
