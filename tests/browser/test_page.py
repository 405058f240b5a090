"""The page around a game: loading, failing and leaving."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import eventually
from tests.browser.player import Player
from tests.server.scratch import serving_folder, write_notebook


def test_a_loading_screen_shows_until_the_game_does(page, server):
    held = []
    page.route("**/voila/voila.js", lambda route: held.append(route))
    page.goto(f"{server.origin}/?mode=bingo", wait_until="commit")
    expect(page.get_by_text("Unfolding the map")).to_be_visible(timeout=60_000)
    page.unroute("**/voila/voila.js")
    expect(page.locator(".gp-app")).to_be_visible(timeout=60_000)
    expect(page.get_by_text("Unfolding the map")).to_be_hidden()
    assert page.locator(".gp-app").bounding_box() == {"x": 0, "y": 0, **page.viewport_size}


def first_screen(new_page, server):
    """GeoGrab's start screen, on a page whose widgets load only once `voila.js` is let through."""
    page, held = new_page(wait_for_widgets=False), []
    page.route("**/voila/voila.js", lambda route: held.append(route))
    page.goto(server.url("geograb"), wait_until="commit")
    page.locator('input[name="red"]').fill("Ada")
    page.locator('label:has(input[value="africa"])').click()
    return page


def test_a_press_on_the_first_screen_waits_for_the_widgets_and_then_counts(new_page, server):
    page = first_screen(new_page, server)
    expect(page.get_by_text("Unfolding the map")).to_be_hidden()
    page.click('[data-act="start"]')
    expect(page.get_by_text("Unfolding the map")).to_be_visible()
    page.unroute("**/voila/voila.js")
    expect(page.locator(".gp-drawn")).to_be_visible(timeout=60_000)
    Player(page, "africa").say("Kenya", "Ada takes Kenya")


def test_the_widget_takes_the_first_screen_over_as_the_player_left_it(new_page, server):
    page = first_screen(new_page, server)
    page.focus('input[name="blue"]')
    page.keyboard.type("Bo")
    before = page.screenshot()
    page.unroute("**/voila/voila.js")
    page.wait_for_url("**?mode=geograb")
    assert page.screenshot() == before
    page.keyboard.type("b")
    expect(page.locator('input[name="blue"]')).to_have_value("Bob")


def test_a_press_that_is_under_way_when_the_widgets_come_is_not_lost(new_page, server):
    page = first_screen(new_page, server)
    page.hover('[data-act="start"]')
    page.mouse.down()
    page.unroute("**/voila/voila.js")
    page.wait_for_selector("#rendered_cells .gp-stage", state="attached")
    page.wait_for_timeout(200)
    page.mouse.up()
    expect(page.locator(".gp-drawn")).to_be_visible(timeout=60_000)


def test_time_in_the_queue_for_a_kernel_does_not_count_towards_giving_up(new_page, server):
    # The page is held at the script just before its kernel's id, and then at the one that draws the game.
    page, held = new_page(wait_for_widgets=False), []
    page.route("**/page/reconnect.js", lambda route: held.append(route))
    page.route("**/voila/voila.js", lambda route: None)
    page.clock.install()
    page.goto(server.origin, wait_until="commit")
    page.wait_for_function("window.voila_finish !== undefined", timeout=60_000)
    page.clock.fast_forward("05:00")
    expect(page.locator("#gp-failed")).to_be_hidden()
    held[0].fulfill(content_type="text/javascript", body="")
    page.wait_for_selector("#jupyter-config-data", state="attached", timeout=60_000)
    page.clock.fast_forward("01:31")
    expect(page.locator("#gp-failed")).to_be_visible()


def test_the_page_preloads_just_the_scripts_that_voila_starts_with(page, server):
    page.goto(server.origin)
    expect(page.locator(".gp-app")).to_be_visible(timeout=60_000)
    used = page.evaluate("webpackChunk_JUPYTERLAB_CORE_OUTPUT.map(([ids]) => ids)")
    links = page.locator('link[href$=".voila.js"]').evaluate_all("links => links.map(link => link.href)")
    preloaded = {int(link.rpartition("/")[2].partition(".")[0]) for link in links}
    assert [ids for ids in used if preloaded.isdisjoint(ids)] == []
    assert preloaded <= {chunk for ids in used for chunk in ids}


@pytest.fixture
def scratch(tmp_path):
    write_notebook(tmp_path / "broken.ipynb", "raise ValueError('inner workings')")
    write_notebook(tmp_path / "game.ipynb", "import geoplay; geoplay.play('geograb')")
    with serving_folder(tmp_path, abandoned_seconds=3600) as server:
        yield server


def test_a_notebook_that_fails_gets_a_kind_message(scratch, page):
    page.goto(scratch.url("broken"))
    expect(page.get_by_role("alert")).to_contain_text("the game didn’t start")
    assert "inner workings" not in page.content()
    assert "inner workings" in scratch.log.read_text("utf-8")


def test_leaving_a_page_frees_its_kernel(scratch, page):
    (kernel,) = eventually(scratch.kernels)
    page.goto(scratch.url("game"))
    expect(page.locator(".gp-app")).to_be_visible(timeout=60_000)
    assert kernel in scratch.kernels()
    page.goto("about:blank")
    eventually(lambda: kernel not in scratch.kernels())
