"""Binder's files, as far as they run without Docker."""

import os
import secrets
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from geoplay.server.binder import links_for, write_links
from tests.browser.harness import OFFLINE, ROOT, eventually, is_alive, jupyter_options, running
from tests.browser.player import Player
from tests.server.scratch import notebook_only, prose, write_notebook

BASE_URL = "/user/pupil-1/"


def urlpath(repo, name):
    return parse_qs(urlsplit((repo / "binder" / name).read_text().strip()).query)["urlpath"][0]


@pytest.fixture(scope="module")
def launch(tmp_path_factory):
    """A server that postBuild has set up, and where the launch link leads on it."""
    tmp_path = tmp_path_factory.mktemp("binder")
    repo = tmp_path / "repo"
    for folder in ("binder", "notebooks"):
        shutil.copytree(ROOT / folder, repo / folder)
    write_notebook(repo / "notebooks" / "tagged.ipynb", prose("# Shown"), notebook_only("'hid' + 'den'"))
    env = {
        "BINDER_LAUNCH_HOST": "https://binder.example/",
        "JUPYTER_CONFIG_DIR": str(tmp_path / "config"),
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
    }
    subprocess.run(["bash", "binder/postBuild"], cwd=repo, env={**os.environ, **env}, check=True)
    write_links(repo, links_for("git@github.com:school/geoplay.git"))

    token = secrets.token_hex(16)
    options = [*jupyter_options(token), *OFFLINE, f"--ServerApp.base_url={BASE_URL}"]
    with running(["-m", "jupyterlab", *options], env, repo) as server:
        yield server, f"{server.origin}{BASE_URL}{urlpath(repo, 'launch-link.txt')}?token={token}"


def start_a_game(page, server, link):
    """Gives its kernel."""
    earlier = server.kernels()
    page.goto(link)
    page.locator('body.gp-page [data-value="geograb"]').click(timeout=90_000)
    Player(page).press("Play")
    expect(page.locator(".leaflet-container path.gp-place").first).to_be_attached(timeout=60_000)
    (kernel,) = (new for new in set(server.kernels()) - set(earlier) if "ipykernel_launcher" in new.cmdline())
    return kernel


def test_the_launch_link_opens_our_dashboard_whose_kernel_knows_that_it_is_on_binder(page, launch):
    kernel = start_a_game(page, *launch)
    assert f"{BASE_URL}voila/render/notebooks/" in page.url
    assert kernel.environ()["BINDER_LAUNCH_HOST"] == "https://binder.example/"
    kernel.kill()
    expect(page.get_by_role("dialog")).to_contain_text("Paused", timeout=90_000)


def test_the_other_link_opens_jupyterlab_on_the_notebooks(page, launch):
    server, link = launch
    page.goto(f"{server.origin}{BASE_URL}{urlpath(ROOT, 'lab-link.txt')}?{urlsplit(link).query}")
    expect(page.locator(".jp-DirListing-item", has_text="geograb.ipynb")).to_be_visible(timeout=90_000)


def test_the_dashboard_leaves_out_tagged_cells_and_jupyterlabs_own_export_keeps_them(page, launch):
    server, link = launch
    base, token = f"{server.origin}{BASE_URL}", urlsplit(link).query
    page.goto(f"{base}voila/render/notebooks/tagged.ipynb?{token}")
    expect(page.get_by_role("heading", name="Shown")).to_be_visible(timeout=90_000)
    expect(page.get_by_role("link", name="Home")).to_have_attribute("href", f"{BASE_URL}geoplay")
    assert "'hidden'" not in page.locator("body").inner_text()
    exported = page.request.get(f"{base}nbconvert/markdown/notebooks/tagged.ipynb?{token}")
    assert "'hid' + 'den'" in exported.text()


def test_a_tab_left_alone_warns_before_ten_minutes_and_then_asks_for_nothing_until_it_is_pressed(
    page, launch
):
    page.clock.install()
    kernel = start_a_game(page, *launch)
    warning = page.locator("#gp-idle")
    for _ in range(2):
        page.keyboard.press("Shift")
        page.clock.fast_forward("07:00")
        expect(warning).to_be_hidden()
    page.clock.fast_forward("01:30")
    expect(warning).to_be_visible()
    expect(warning).to_contain_text("ten minutes")

    asked = []
    page.on("request", lambda request: asked.append(request.url))
    # This is how Binder ends an idle kernel.
    server, link = launch
    address = f"{server.origin}{BASE_URL}api/kernels/{page.evaluate('jupyterapp.widgetManager.kernel.id')}"
    assert page.request.delete(f"{address}?{urlsplit(link).query}").ok
    eventually(lambda: not is_alive(kernel))
    for _ in range(5):
        page.clock.fast_forward("01:00")
        page.wait_for_timeout(300)
    assert [url for url in asked if "/voila/render/" in url or "no_track_activity" in url] == []
    page.get_by_role("link", name="Keep playing").click()
    expect(page.get_by_role("dialog")).to_contain_text("Paused", timeout=90_000)
