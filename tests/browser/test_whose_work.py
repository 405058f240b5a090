"""Two children at one browser, a reload against the clock, and a store that is locked."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from geoplay.school.set_games import SetGame
from geoplay.store import Store
from tests.app.test_marks import pupil
from tests.browser.audit import audit
from tests.browser.harness import serving
from tests.browser.player import Player
from tests.browser.test_teacher import unlocked

SLOW = 60_000


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("store") / "games.db"


@pytest.fixture(scope="module")
def server(file):
    """Its own, since these tests choose nicknames."""
    with serving({"GEOPLAY_DB": f"sqlite:///{file}"}) as server:
        yield server


def playing_as(page, name):
    player = Player(page, "europe")
    player.click(page.get_by_role("button", name="Change player"))
    page.get_by_label("New nickname").fill(name)
    player.press("That’s me")
    expect(page.get_by_role("button", name=f"Playing as {name}.")).to_be_visible()
    return player


def geograb(player):
    player.click(player.page.locator('.gp-mode[data-value="geograb"]'))
    player.press("Play")
    player.wait_for_map()
    player.say("Poland", "takes Poland")


def go_home(player):
    player.press("Pause, rules and menu")
    player.press("Home")


def test_back_asks_who_is_playing_and_a_reload_does_not(page, server):
    page.goto(server.url("home"), timeout=SLOW)
    player = playing_as(page, "Ana")
    for _ in range(3):
        geograb(player)
        go_home(player)
    player.press("More games")
    expect(page.get_by_role("dialog").locator(".gp-continue")).to_have_count(3)
    audit(page)
    player.press("Back")
    playing_as(page, "Ben")
    page.go_back()
    expect(page.get_by_role("dialog", name="This game is Ana’s")).to_be_visible()
    audit(page)
    player.press("I’m Ana: carry on")
    expect(page.get_by_role("dialog", name="Paused")).to_be_visible()

    other_tab = page.context.new_page()
    other_tab.goto(server.url("home"), timeout=SLOW)
    playing_as(other_tab, "Cy")
    page.reload()
    expect(page.get_by_role("dialog", name="Paused")).to_be_visible(timeout=SLOW)


def test_a_reload_and_pauses_put_no_time_on_the_clock(page, server):
    page.goto(server.url("home"), timeout=SLOW)
    player = playing_as(page, "Dee")
    geograb(player)
    page.wait_for_timeout(4000)
    page.reload()
    expect(page.get_by_role("dialog", name="Paused")).to_be_visible(timeout=SLOW)
    for _ in range(2):
        player.press("Keep playing")
        player.press("Pause, rules and menu")
    expect(page.get_by_role("dialog", name="Paused")).to_be_visible()
    assert 0 < float(page.locator("gp-clock").get_attribute("left")) < 37.5


def test_a_move_made_during_a_lock_is_saved_with_no_further_press(page, server, file):
    page.goto(server.url("home"), timeout=SLOW)
    player = playing_as(page, "Eve")
    geograb(player)
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        player.box.fill("Greece")
        player.box.press("Enter")
        expect(player.app).to_contain_text("nothing is being saved", timeout=SLOW)
    expect(player.app).not_to_contain_text("nothing is being saved", timeout=SLOW)
    with closing(Store(f"sqlite:///{file}")) as store:
        assert store.header(page.url.partition("game=")[2]).moves == 2


def test_the_report_keeps_its_games_name_over_its_marks_as_other_games_begin(page, server, file):
    games = [SetGame("top-ten", "largest-countries", seed=seed) for seed in range(3)]
    with closing(Store(f"sqlite:///{file}")) as store:
        pupil(store, games[0], "Ana", "Russia")
        pupil(store, games[1], "Ben", "Russia")
        teacher = unlocked(page, server)
        teacher.press("Results")
        expect(page.get_by_role("cell", name="Ben")).to_be_visible()
        page.get_by_role("combobox", name="Game").select_option(games[0].code)
        expect(page.get_by_role("cell", name="Ana")).to_be_visible()
        pupil(store, games[2], "Cy", "Russia")
    teacher.press("Refresh")
    expect(page.get_by_role("option")).to_have_count(3)
    expect(page.get_by_role("combobox", name="Game")).to_have_value(games[0].code)
    expect(page.get_by_role("cell", name="Ana")).to_be_visible()
