"""Whatever happens to the page, its kernel or the server, the player comes back to the same game."""

import random
import re
import signal
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.harness import eventually, free_port, is_alive, running
from tests.browser.player import Player
from tests.server.scratch import serving_folder, write_notebook

SLOW = 60_000
ANY_OWNER = re.compile("red|blue")
# None of these boxes anything in, so each is one plain claim.
CLAIMS = {
    "Poland": "POL",
    "Greece": "GRC",
    "Malta": "MLT",
    "Iceland": "ISL",
    "Hungary": "HUN",
    "Belgium": "BEL",
}
DIES_ON_ARRIVAL = """
import os, geoplay
app = geoplay.play()
app.stage.on_msg(lambda *_: os._exit(1))
app
"""


def start(page, server):
    page.goto(server.url("geograb"))
    player = Player(page, "europe")
    page.get_by_role("radio", name="Europe").check(timeout=SLOW)
    player.press("Play")
    player.wait_for_map()
    player.say("Switzerland", "takes Switzerland")
    return player


def claimed(player):
    return player.toned("red") | player.toned("blue")


def carry_on(player):
    """The game must be back and paused. Gives the places that are claimed."""
    expect(player.page.get_by_role("dialog")).to_contain_text("Paused", timeout=SLOW)
    player.wait_for_map()
    expect(player.shape("CHE")).to_have_attribute("data-tone", "red")
    player.page.keyboard.press("Escape")
    expect(player.box).to_be_focused()
    return claimed(player)


def test_a_reload_comes_back_paused_and_frees_the_old_kernel(page, tmp_path):
    write_notebook(tmp_path / "geograb.ipynb", "import geoplay; geoplay.play('geograb')")
    with serving_folder(tmp_path, abandoned_seconds=3600) as server:
        (kernel,) = eventually(server.kernels)
        player = start(page, server)
        address = page.url
        page.reload()
        assert carry_on(player) == {"CHE"}
        assert page.url == address
        eventually(lambda: not is_alive(kernel))


@pytest.mark.parametrize("ending", ["killed", "culled"])
def test_a_page_whose_kernel_is_gone_comes_back_by_itself(page, tmp_path, ending):
    write_notebook(tmp_path / "geograb.ipynb", "import geoplay; geoplay.play('geograb')")
    with serving_folder(tmp_path) as server:
        (kernel,) = eventually(server.kernels)
        player = start(page, server)
        before = claimed(player)
        if ending == "killed":
            kernel.kill()
        else:
            # The server ends a kernel in the same way when its page has been away too long.
            id = page.evaluate("jupyterapp.widgetManager.kernel.id")
            token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "_xsrf")
            assert page.request.post(f"{server.origin}/voila/api/shutdown/{id}", form={"_xsrf": token}).ok
        assert carry_on(player) == before
        player.say("Malta", "takes Malta")


def test_a_server_killed_at_random_moments_loses_no_move_that_was_shown(page, tmp_path):
    dice = random.Random(1)
    command = ["-m", "geoplay", "serve", "--no-browser", "--port", str(free_port())]
    env = {"GEOPLAY_DB": f"sqlite:///{tmp_path / 'games.db'}"}
    names = list(CLAIMS)
    with ExitStack() as servers:
        server = servers.enter_context(running(command, env))
        player = start(page, server)
        for shown, in_flight in zip(names[::2], names[1::2], strict=True):
            player.say(shown, f"takes {shown}")
            expect(player.shape(CLAIMS[shown])).to_have_attribute("data-tone", ANY_OWNER)
            before, kernels = claimed(player), server.kernels()
            page.keyboard.type(in_flight)
            page.keyboard.press("Enter")
            page.wait_for_timeout(dice.uniform(0, 15))
            server.process.kill()
            server.process.wait()
            expect(page.get_by_text("Reconnecting")).to_be_visible(timeout=SLOW)
            server = servers.enter_context(running(command, env))
            assert carry_on(player) in (before, before | {CLAIMS[in_flight]})
            eventually(lambda kernels=kernels: not any(map(is_alive, kernels)))


def test_after_ctrl_c_two_games_wait_for_the_server_and_come_back(new_page, tmp_path):
    command = ["-m", "geoplay", "serve", "--no-browser", "--port", str(free_port())]
    env = {"GEOPLAY_DB": f"sqlite:///{tmp_path / 'games.db'}"}
    loads = []
    with running(command, env) as server:
        players = [start(new_page(), server) for _ in range(2)]
        for player in players:
            player.page.on(
                "request", lambda request: request.is_navigation_request() and loads.append(request)
            )
        family = server.family()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert not any(map(is_alive, family))
    for player in players:
        expect(player.page.get_by_text("Reconnecting")).to_be_visible(timeout=SLOW)
    assert loads == []
    with running(command, env):
        assert [carry_on(player) for player in players] == [{"CHE"}, {"CHE"}]


def test_a_server_killed_while_the_page_loads_is_waited_for(new_page):
    page = new_page(wait_for_widgets=False)
    command = ["-m", "geoplay", "serve", "--no-browser", "--port", str(free_port())]
    with running(command) as server:
        page.goto(server.origin, wait_until="commit")
        page.wait_for_selector("#jupyter-config-data", state="attached")
        server.process.kill()
        expect(page.get_by_text("Reconnecting")).to_be_visible(timeout=SLOW)
    with running(command):
        expect(page.locator(".gp-home")).to_be_visible(timeout=SLOW)
        expect(page.get_by_text("Reconnecting")).to_be_hidden()


def test_a_kernel_that_keeps_dying_ends_in_a_message_and_not_a_loop(page, tmp_path):
    write_notebook(tmp_path / "doomed.ipynb", DIES_ON_ARRIVAL)
    loads = []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    with serving_folder(tmp_path) as server:
        page.goto(server.url("doomed"))
        expect(page.get_by_role("link", name="Try again")).to_be_visible(timeout=2 * SLOW)
    assert len(loads) == 4


def test_a_page_whose_scripts_never_came_offers_a_way_out(page, server):
    page.route("**/*.js", lambda route: route.abort())
    page.goto(server.origin)
    link = page.get_by_text("Load it again")
    expect(link).to_be_hidden()
    link.evaluate("link => link.getAnimations().forEach(wait => wait.finish())")
    page.unroute("**/*.js")
    link.click()
    expect(page.locator(".gp-home")).to_be_visible(timeout=SLOW)
