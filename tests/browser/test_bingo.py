from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from geoplay import Bingo
from geoplay.atlas.places import place
from geoplay.modes.bingo.play import KEYS
from tests.browser.player import PHONE, Player
from tests.modes.bingo.test_rules import misfit


def daily(new_page, server, zone, day, **options):
    """Today's puzzle on a page in this time zone, and the same deal to play along with."""
    page = new_page(timezone_id=zone, permissions=["clipboard-read", "clipboard-write"], **options)
    now = datetime(2030, 6, day, 23, 30, tzinfo=ZoneInfo(zone))
    page.clock.set_system_time(now)
    page.goto(server.url("bingo"))
    page.get_by_role("button", name="Today’s puzzle").click()
    return Player(page), Bingo.daily(now.date())


def expect_country(player, game):
    expect(player.app.locator(".gp-country h2")).to_have_text(place(game.country).name)


def test_a_game_is_won_by_keyboard_alone_and_its_result_copied(new_page, server):
    player, game = daily(new_page, server, "America/Los_Angeles", 1)
    page = player.page
    player.wait_for_map()
    expect(page.get_by_role("button", name="Start")).to_be_focused()
    page.keyboard.press("Enter")
    expect_country(player, game)
    assert player.glowing().code == game.country
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowRight")
    expect(page.locator('[data-act="place"][data-value="5"]')).to_be_focused()
    way = game.deal.winning_way
    while not game.over:
        expect_country(player, game)
        if game.country in way:
            page.keyboard.press(KEYS[way.index(game.country)])
            game.place(way.index(game.country))
        else:
            player.read()
            page.keyboard.press("n")
            game.skip()
    expect(page.get_by_role("heading", name="Bingo!")).to_be_focused()
    player.press("Copy result")
    expect(page.get_by_role("button", name="Copied!")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.splitlines() == ["geoplay Bingo 2030-06-01", *["🟩" * 4] * 4, "Bingo! · ❤️❤️❤️"]


def test_a_game_is_lost_by_touch_and_a_late_press_lands_on_nothing(new_page, server):
    player, game = daily(new_page, server, "Pacific/Auckland", 2, **PHONE)
    page, line = player.page, player.page.locator(".gp-line")
    squares = page.locator('[data-act="place"]')
    player.press("Start")
    expect_country(player, game)
    page.locator(".gp-meaning").nth(2).tap()
    expect(line).to_contain_text(game.squares[2].meaning)
    player.assert_nothing_scrolls()

    squares.first.hover()
    page.mouse.down()
    expect(line).to_contain_text("Time ran out", timeout=12_000)
    game.time_out()
    expect_country(player, game)
    page.mouse.up()

    while not game.over:
        expect_country(player, game)
        expect(page.get_by_role("img", name=f"{game.lives} li")).to_be_visible()
        index = misfit(game)
        squares.nth(index).tap()
        expect(line).to_contain_text(game.place(index).reason)
        player.read()
    expect(page.get_by_role("heading", name="0 of 16 covered")).to_be_visible()
    player.press("Show a way to win")
    expect(page.locator(".gp-covered")).to_have_count(16)
    assert player.toned("missed")
