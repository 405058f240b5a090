from math import dist

from playwright.sync_api import expect

from geoplay import MAP_NAMES
from tests.browser.player import PHONE, Player


def explore(page, map_name):
    player = Player(page, map_name)
    page.locator(f'[data-act="explore"][data-value="{map_name}"]').click()
    player.wait_for_map()
    return player


def test_every_place_on_every_map_can_be_seen_and_each_tiny_one_clicked(page, server):
    page.goto(server.url("practice"))
    for name in MAP_NAMES:
        player = explore(page, name)
        points = {code: player.point_on(code) for code in player.map.codes}
        last = (0, 0)
        for shape in player.map.drawing.shapes:
            if shape.dot:
                if dist(last, points[shape.code]) < 10:
                    player.read()
                page.mouse.click(*(last := points[shape.code]))
                expect(page.get_by_role("heading", level=2)).to_have_text(player.map.places[shape.code].name)
        player.press("Back")


def test_a_tap_on_a_phone_shows_name_flag_capital_and_neighbours(new_page, server):
    page = new_page(**PHONE)
    page.goto(server.url("practice"))
    player = explore(page, "usa")
    page.touchscreen.tap(*player.point_on("IN"))
    about = page.get_by_role("region", name="About this state")
    expect(about).to_contain_text("Indianapolis")
    expect(about.get_by_role("img", name="Flag of Indiana")).to_be_visible()
    expect(about.get_by_role("button")).to_have_text(["Illinois", "Kentucky", "Michigan", "Ohio"])
    player.assert_nothing_scrolls()


def test_the_map_is_explored_by_keyboard(page, server):
    page.goto(server.url("practice"))
    player = explore(page, "usa")
    page.mouse.click(*player.point_on("CO"))
    page.get_by_role("application").focus()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=2)).to_have_text("Wyoming")
