"""Each mode's notebook in JupyterLab: the game that it builds by hand, and controls in a grid."""

import re

import nbformat
from playwright.sync_api import expect

from tests.browser.harness import run_notebook
from tests.browser.player import Player
from tests.browser.test_jupyterlab import run_cells


def hand_built(page, lab, name, map="world"):
    """Runs the whole notebook, and goes to the cell that builds the game."""
    run_notebook(page, lab, name)
    at = [cell.id for cell in nbformat.read(lab.folder / f"{name}.ipynb", 4).cells].index("built")
    page.evaluate("at => jupyterapp.shell.currentWidget.content.scrollToItem(at, 'end')", at)
    game = page.locator(".jp-OutputArea-output:has(.gp-is-scoreboard)")
    expect(game.locator(".gp-is-scoreboard .gp-stage > *").first).to_be_attached(timeout=30_000)
    return Player(page, map, game)


def test_geograb(page, lab):
    player = hand_built(page, lab, "geograb", "europe")
    player.wait_for_map()
    player.press("Start")
    expect(player.box).to_be_focused()
    page.keyboard.type("Ukr")
    player.app.get_by_role("option", name="Ukraine").click()
    expect(player.news).to_contain_text("Red takes Ukraine")
    expect(player.shape("UKR")).to_have_attribute("data-tone", "red")
    hint = player.app.get_by_role("button", name="Hint")
    expect(hint).to_be_enabled(timeout=60_000)
    hint.dblclick()
    player.read()
    expect(player.app.locator(".gp-red .gp-hints")).to_have_accessible_name("2 hints left")
    expect(player.box).to_be_focused()


def test_practice(page, lab):
    player = hand_built(page, lab, "practice", "south-america")
    player.wait_for_map()
    player.box.click()
    player.say("Brazil", "1 of 6")
    player.say("Chile", "Look for it next to")
    expect(player.app.get_by_role("button", name="Got it")).to_be_focused()
    player.read()
    page.keyboard.press("Enter")
    for name, hears in [
        ("Chile", "2 of 6"),
        ("Bolivia", "3 of 6"),
        ("Uruguay", "4 of 6"),
        ("Peru", "5 of 6"),
    ]:
        player.say(name, hears)
    player.say("Surinam", "5 of 6 right first time")
    expect(player.app.get_by_role("button", name="My map")).to_be_hidden()


def test_quiz(page, lab):
    player = hand_built(page, lab, "quiz", "south-america")
    player.wait_for_map()
    player.press("Start")
    expect(player.app.get_by_role("timer")).to_have_attribute("running", "")
    expect(player.app.locator('[data-tone="glow"]').first).to_be_attached()
    player.box.click()
    player.say(player.glowing().capital, "1 of 5")
    player.read()
    player.say("Rome", "Rome is the capital of Italy.")
    player.read()
    player.press("Got it")
    player.press("Skip")
    expect(player.app).to_contain_text("3 of 5")


def test_geochallenge(page, lab):
    player = hand_built(page, lab, "geochallenge", "usa")
    player.app.get_by_role("button", name=re.compile("^Play ")).first.click()
    choice, guessing = (
        player.app.locator("[data-act=choose], [data-act=close]"),
        player.app.locator("[open] input"),
    )
    expect(choice.or_(guessing).first).to_be_visible(timeout=30_000)
    while not guessing.count():
        player.read()
        choice.first.click()
        player.read()
        expect(choice.or_(guessing).first).to_be_visible(timeout=30_000)
    expect(player.app.locator(".gp-is-clues")).to_contain_text("Scout’s card")
    player.press("Pass")
    expect(player.news).to_contain_text("Player passes.")


def test_bingo(page, lab):
    player = hand_built(page, lab, "bingo")
    player.press("Start")
    expect(player.app.locator("gp-clock")).to_have_attribute("running", "")
    expect(player.app).to_contain_text("25 to come")
    page.keyboard.press("h")
    expect(player.app).to_contain_text("Free Hit!")
    player.app.get_by_role("button", name="Skip").dblclick()
    player.read()
    expect(player.app).to_contain_text("23 to come")
    player.app.locator(".gp-square:not(.gp-covered) > [data-act=place]").first.click()
    expect(player.app.locator(".gp-line")).to_contain_text(re.compile("Yes!|Not quite|We’ll allow it"))


def test_top_ten(page, lab):
    player = hand_built(page, lab, "top-ten", "europe")
    player.wait_for_map()
    player.box.click()
    player.say("Spain", "1 of 10 found")
    player.say("Malta", "Malta is number 41")
    expect(player.app.locator(".gp-lives")).to_have_accessible_name("4 lives left")
    player.press("Give up")
    expect(player.app.locator(".gp-boxes [data-tone=missed]")).to_have_count(9)
    assert player.toned("right") == {"ESP"}


def test_controls_fill_a_grid_take_a_layout_and_work_beside_stock_widgets(page, lab):
    run_cells(
        page,
        lab,
        "grid",
        """
from ipywidgets import *
import geoplay
from geoplay import widgets
live = widgets.LiveGame(geoplay.GeoGrab("europe"))
view, tapped, button = widgets.MapView(live), Label("nothing"), Button(description="Stock pass")
button.on_click(lambda _: live.make("pass_turn"))
view.observe(lambda tap: setattr(tapped, "value", f"tapped {tap.new}"), "selected")
grid = GridspecLayout(4, 2, height="400px")
grid[:, 0], grid[0, 1], grid[1, 1], grid[2, 1] = view, widgets.Scoreboard(live), button, tapped
grid[3, 1] = widgets.AnswerBox(live, layout=Layout(width="250px"))
grid""",
    )
    player = Player(page, "europe", page.locator(".widget-gridbox"))
    player.wait_for_map()
    assert 380 < page.locator(".gp-is-over-map").bounding_box()["height"] <= 400
    assert page.locator(".gp-is-answer-box").bounding_box()["width"] == 250
    page.mouse.click(*player.point_on("ESP"))
    expect(player.app).to_contain_text("tapped ESP")
    page.get_by_role("button", name="Stock pass").dblclick()
    player.read()
    expect(player.news).to_have_text("Red passes.")
    player.box.click()
    player.say("Poland", "Blue takes Poland")
