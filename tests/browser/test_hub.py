"""A school: the shipped hub configuration, PostgreSQL, and a browser for each account."""

import json
import os
import re
import subprocess
import sys
from contextlib import closing
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import psutil
import pytest
from playwright.sync_api import expect

from geoplay import SchoolClass
from geoplay.store import Store
from tests.browser.harness import eventually
from tests.browser.player import Player, pick_map
from tests.browser.school import OTHER_TEACHER, TEACHER, arrive, hub, sign_in
from tests.server.scratch import prose, write_notebook

# Gives the status of a request that the page makes with its own cookies and XSRF token.
ASK = """async ([method, url, body]) => {
  const token = document.cookie.match(/\\b_xsrf=([^;]*)/)[1];
  const headers = { "X-XSRFToken": token, "Content-Type": "application/json" };
  return (await fetch(url, { method, headers, body: body && JSON.stringify(body) })).status;
}"""

# A kernel takes requests in order, so when the second is answered the first has had its chance.
RUN = """async (code) => {
  const { kernel } = jupyterapp.widgetManager;
  kernel.requestExecute({ code }).done.catch(() => {});
  return (await kernel.requestKernelInfo()).content.status;
}"""


@pytest.fixture(scope="module")
def database_url(postgres):
    with postgres.database() as url:
        yield url


@pytest.fixture(scope="module")
def school(database_url, tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    doubler = "import ipywidgets\nipywidgets.interact(lambda word: print(2 * word), word='');"
    write_notebook(folder / "Year 7.ipynb", prose("# Echo"), doubler)
    with hub(database_url, GEOPLAY_NOTEBOOKS=str(folder)) as server:
        yield server


def kernel_of(page):
    return json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]


def server_of(school, name):
    for process in psutil.Process(school.process.pid).children():
        if "geoplay.server.hub" in process.cmdline() and process.environ()["JUPYTERHUB_USER"] == name:
            return process
    return None


def status(url, **request):
    try:
        with urlopen(Request(url, **request)) as reply:
            return reply.status
    except HTTPError as refusal:
        with refusal:
            return refusal.code


def test_two_accounts_follow_the_teachers_link_and_see_each_others_moves(
    new_page, school, database_url, postgres
):
    teacher = Player(arrive(new_page(), school.origin, TEACHER))
    for button in ("For teachers", "Rooms", "Open a room"):
        teacher.press(button)
    link = teacher.page.locator("gp-copy").get_attribute("text")
    assert re.fullmatch(rf"{school.origin}/hub/user-redirect/\?code=[\w-]+", link)

    ana, ben = pupils = [Player(arrive(new_page(), link, name), "europe") for name in ("ana", "ben")]
    for pupil, nickname in zip(pupils, ("Annie", "Benji"), strict=True):
        pupil.page.get_by_label("Your nickname").fill(nickname)
        pupil.press("Join")
    expect(teacher.app).to_contain_text("2 players in the room")
    teacher.press("GeoGrab")
    pick_map(teacher.page, "Europe")
    teacher.page.get_by_role("radio", name="No clock").check()
    teacher.press("Pair off and play")

    for pupil in pupils:
        pupil.wait_for_map()
    red, blue = (ana, ben) if ana.app.locator("gp-answer[open]").count() else (ben, ana)
    red.say("Poland", "takes Poland")
    expect(blue.shape("POL")).to_have_attribute("data-tone", "red")
    blue.page.reload()
    expect(blue.app.locator("gp-answer[open]")).to_be_visible(timeout=60_000)
    blue.say("Greece", "takes Greece")
    expect(red.shape("GRC")).to_have_attribute("data-tone", "blue")

    with closing(Store(database_url)) as store:
        assert (store.nicknames("ana"), store.nicknames("ben")) == (["Annie"], ["Benji"])
    assert postgres.password not in red.page.content() + school.log.read_text("utf-8")


def test_a_page_may_ask_after_its_kernel_and_frees_it_on_leaving(page, school):
    arrive(page, school.origin, "ana")
    with page.expect_response(re.compile("no_track_activity")) as asked:
        pass
    assert asked.value.status == 200
    kernel = f"{school.origin}/user/ana/api/kernels/{kernel_of(page)}"
    page.goto("about:blank")
    eventually(lambda: page.request.get(kernel).status == 404)


def test_a_pupil_finds_the_teachers_notebook_on_home_and_uses_it(page, school):
    arrive(page, school.origin, "ana").get_by_role("link", name="Echo").click()
    page.get_by_label("word").fill("ha", timeout=60_000)
    expect(page.locator(".widget-output")).to_have_text("haha")
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".gp-home")).to_be_visible(timeout=60_000)


def test_a_pupil_cannot_open_the_teachers_pages(page, school):
    pupil = Player(arrive(page, school.origin, "ana"))
    pupil.press("For teachers")
    expect(pupil.app).to_contain_text("for teachers’ accounts only")
    page.goto(f"{school.origin}/user/ana/?mode=teacher-rooms")
    expect(pupil.app).to_contain_text("for teachers’ accounts only", timeout=60_000)


def test_a_pupil_cannot_run_code_or_read_files(page, school, tmp_path):
    arrive(page, school.origin, "ana")
    assert page.evaluate(RUN, f"open({str(tmp_path / 'ran')!r}, 'w')") == "ok"
    assert not (tmp_path / "ran").exists()

    own = f"{school.origin}/user/ana"
    assert page.evaluate(ASK, ["GET", f"{own}/api/kernels/{kernel_of(page)}", None]) == 200
    for path in (
        "lab",
        "tree",
        "api/contents",
        "voila/api/contents",
        "voila/files/home.ipynb",
        "terminals/1",
    ):
        assert page.evaluate(ASK, ["GET", f"{own}/{path}", None]) == 404, path
    for path in ("api/kernels", "api/sessions", "api/terminals", "api/contents/mine.ipynb"):
        assert page.evaluate(ASK, ["POST", f"{own}/{path}", {}]) in (404, 405), path

    # The token that the hub gives the server itself opens no more.
    token = {"Authorization": f"token {server_of(school, 'ana').environ()['JUPYTERHUB_API_TOKEN']}"}
    assert status(f"{own}/api/kernels/{kernel_of(page)}", headers=token) == 200
    assert status(f"{own}/api/kernels", headers=token, data=b"{}") == 404


def test_a_pupil_gets_no_token_and_no_say_in_what_is_spawned(page, school):
    arrive(page, school.origin, "ben")
    page.goto(f"{school.origin}/hub/home")
    api = f"{school.origin}/hub/api/users/ben"
    assert page.evaluate(ASK, ["POST", f"{api}/tokens", {}]) == 403
    assert page.evaluate(ASK, ["POST", f"{api}/servers/second", {}]) == 400

    before = server_of(school, "ben").cmdline()
    assert page.evaluate(ASK, ["DELETE", f"{api}/server", None]) in (202, 204)
    wishes = {"cmd": ["jupyterhub-singleuser"], "args": ["-h"], "environment": {"GEOPLAY_IS_TEACHER": "1"}}
    eventually(lambda: page.evaluate(ASK, ["POST", f"{api}/server", wishes]) in (201, 202))
    server = eventually(lambda: server_of(school, "ben"))
    assert (server.cmdline(), server.environ()["GEOPLAY_IS_TEACHER"]) == (before, "")


def test_nobody_else_can_open_a_pupils_server(new_page, school):
    kernel = kernel_of(arrive(new_page(), school.origin, "ana"))
    home = f"{school.origin}/user/ana/voila/render/home.ipynb"
    for name in ("ben", TEACHER, "admin"):
        sign_in(page := new_page(), home, name)
        if name == "admin":
            page.get_by_role("button", name="Authorize").click()
            page.wait_for_url(home)
        else:
            expect(page.locator("body")).to_contain_text("403")
        assert page.goto(home).status == 403
        assert page.request.get(f"{school.origin}/user/ana/api/kernels/{kernel}").status == 403

    # Nor by going round the proxy, with no token or with that of another's server.
    arrive(new_page(), school.origin, "ben")
    direct = f"{server_of(school, 'ana').environ()['JUPYTERHUB_SERVICE_URL']}api/kernels/{kernel}"
    token = server_of(school, "ben").environ()["JUPYTERHUB_API_TOKEN"]
    assert status(direct) == 302  # To the sign-in page.
    assert status(direct, headers={"Authorization": f"token {token}"}) == 403


def test_an_account_that_is_not_listed_cannot_sign_in(page, school):
    sign_in(page, school.origin, "stranger")
    expect(page.locator("body")).to_contain_text("Invalid username or password")


def test_a_server_that_no_page_is_open_on_stops_by_itself():
    env = {
        "JUPYTERHUB_USER": "ana",
        "JUPYTERHUB_SERVICE_URL": "http://127.0.0.1:0/user/ana/",
        "JUPYTERHUB_SERVICE_PREFIX": "/user/ana/",
        "GEOPLAY_IDLE_MINUTES": "0.02",
    }
    subprocess.run(
        [sys.executable, "-m", "geoplay.server.hub"], env=os.environ | env, timeout=120, check=True
    )


def test_a_pupil_is_their_account_and_a_teacher_has_only_their_own_classes(new_page, school, database_url):
    with closing(Store(database_url)) as store:
        ours = SchoolClass.create("7B", ["Ana Silva"], teacher=TEACHER, store=store)
        ana = ours.set_account("Ana Silva", "ana")
        test = ours.assign("quiz", "africa", title="Secret exam", test=True)
        SchoolClass.create("9Z", ["Zed"], teacher=OTHER_TEACHER, store=store)
        try:
            pupil = arrive(new_page(), school.origin, "ana")
            expect(pupil.get_by_role("navigation", name="Your assignments")).to_contain_text("Secret exam")
            other = arrive(new_page(), school.origin, OTHER_TEACHER)
            places = [f"results={where}" for where in (f"class/{ours.id}", f"pupil/{ana.id}", test.code)]
            for address in ("mode=teacher-classes", f"marking={test.code}", *places):
                other.goto(f"{school.origin}/user/{OTHER_TEACHER}/?{address}")
                expect(other.locator(".gp-teacher").last).to_be_visible(timeout=60_000)
                expect(other.locator(".gp-app").last).to_contain_text("9Z", timeout=60_000)
                assert not re.search("Silva|Secret exam", other.content()), address
        finally:
            ours.erase()
