"""A notebook's own rules reach the game, and many hints or lives still fit a phone."""

import pytest
from playwright.sync_api import expect

from geoplay import countries
from tests.browser.audit import audit
from tests.browser.player import PHONE, Player
from tests.server.scratch import serving_folder, write_notebook

CALLS = {
    "five-hints": "'geograb', hints=5, computers={'red': 'easy'}, pace=None",
    "many-hints": "'geograb', map='africa', hints=20, move_seconds=900, computers={'blue': 'hard'}, pace=1.5",
    "many-lives": "'bingo', lives=20, seconds=120, pace=0.5",
    "top-ten": "geoplay.TopTen('largest-countries', lives=20)",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rules")
    for name, call in CALLS.items():
        write_notebook(folder / f"{name}.ipynb", f"import geoplay\ngeoplay.play({call})")
    with serving_folder(folder) as server:
        yield server


def fits(player):
    audit(player.page)
    player.page.set_viewport_size(PHONE["viewport"])
    player.assert_nothing_scrolls()


@pytest.mark.parametrize(("name", "hints"), [("five-hints", 5), ("many-hints", 20)])
def test_geograb_opens_with_its_settings_and_tells_its_rules(page, server, name, hints):
    page.goto(server.url(name))
    player = Player(page)
    fits(player)
    player.press("Play")
    expect(page.get_by_role("img", name=f"{hints} hints left")).to_have_count(2)
    player.wait_for_map()
    fits(player)
    player.press("Pause, rules and menu")
    expect(page.get_by_role("dialog")).to_contain_text(f"You have {hints} hints.")
    player.press("Stop and count up")
    expect(player.app).to_contain_text(f"Special rules: {hints} hints each")
    fits(player)


def test_bingo_has_room_for_twenty_lives(page, server):
    page.goto(server.url("many-lives"))
    player = Player(page)
    fits(player)
    player.press("Play")
    player.press("Start")
    expect(page.get_by_role("img", name="20 lives left")).to_be_visible()
    fits(player)


def test_top_ten_has_room_for_many_wrong_guesses(page, server):
    page.goto(server.url("top-ten"))
    player = Player(page)
    player.wait_for_map()
    wrong = countries().nsmallest(7, "area_km2").name
    for spent, name in enumerate(wrong, 1):
        player.box.fill(name)
        player.read()
        player.box.press("Enter")
        expect(page.get_by_role("img", name=f"{20 - spent} lives left")).to_be_visible()
    fits(player)
    player.press("Give up")
    expect(player.app).to_contain_text("Special rules: 20 lives.")
    fits(player)
