"""The Windows build, under Wine."""

import shutil
import signal
import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from geoplay import load_map
from geoplay.server.web.event_loop import BATCH
from geoplay.server.web.lan import own_addresses
from geoplay.server.web.routers import default_routers
from tests.browser.harness import eventually, free_port
from tests.platforms import windows
from tests.server.client import Device
from tests.server.pupils import TEACHER_CODE, Lesson

pytestmark = pytest.mark.usefixtures("wine")
EUROPE = load_map("europe")
LAN = ["--lan", "127.0.0.1"]


@pytest.fixture
def own_folder():
    """Where Windows keeps geoplay's saves, emptied."""
    (user,) = (user for user in (windows.DRIVE / "users").iterdir() if user.name != "Public")
    folder = user / "AppData" / "Local" / "geoplay"
    shutil.rmtree(folder, ignore_errors=True)
    return folder


def test_a_game_is_saved_outlasts_ctrl_c_and_comes_back_by_itself(person, own_folder):
    env, options = {"GEOPLAY_DB": ""}, ["--port", str(free_port())]
    with windows.serving(env, options) as server:
        person.open(server.url("geograb"))
        person.choose("map", "europe")
        person.choose("timer")
        person.press("start")
        person.say("Switzerland", "takes Switzerland")
        assert server.kernels()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        eventually(lambda: not server.family())
        assert server.log.read_text("utf-8", "replace").rstrip().endswith("Press Ctrl-C to stop.")
    assert (own_folder / "geoplay.db").is_file()
    person.sees("Reconnecting", "#gp-reconnecting:not([hidden])")
    with windows.serving(env, options):
        person.until(lambda: person.finds("body:has(#gp-reconnecting[hidden]):not(:has(#gp-loading))"))
        person.until(lambda: person.toned("red", EUROPE) == {"CHE"})
        person.say("Malta", "takes Malta")
        person.until(lambda: person.toned("blue", EUROPE) == {"MLT"})


def test_a_killed_server_leaves_no_kernel():
    with windows.serving() as server, Device(server.origin).open():
        assert server.kernels()
        server.process.kill()
        eventually(lambda: not server.family())


def test_a_room_plays_and_every_move_that_was_shown_is_saved():
    with windows.serving({"GEOPLAY_TEACHER_CODE": TEACHER_CODE}, LAN) as server:
        lesson = Lesson(server, size=4, thinking=0.2)
        lesson.join()
        lesson.start()
        lesson.play(lesson.everyone_moves)
        assert lesson.lost_moves() == []


def test_with_more_sockets_than_select_takes_play_goes_on_and_a_newcomer_is_refused_politely():
    with windows.serving(options=[*LAN, "--max-players", "2"]) as server, ExitStack() as held:
        address = urlsplit(server.origin)
        first = held.enter_context(Device(server.origin).open())
        for number in range(BATCH + 150):
            held.enter_context(socket.create_connection((address.hostname, address.port)))
            if number % 50 == 0:
                # Its answer shows that those before it have left the listener's short queue.
                assert first.device.request(f"/api/kernels/{first.kernel_id}").status == 200
        second = held.enter_context(Device(server.origin).open())
        for page in (first, second):
            page.act("go", "bingo")
            assert page.address == "mode=bingo"
        refused = Device(server.origin).fetch()
        assert (refused.status, "geoplay is full" in refused.text) == (503, True)


def test_it_reads_the_same_routes_and_offers_the_same_address_as_the_system_under_it():
    code = "from geoplay.server.web import lan; print(lan.default_routers(), lan.own_addresses()[:1])"
    said = windows.run(*windows.COMMAND, "-c", code)
    assert said.strip() == f"{default_routers()} {own_addresses()[:1]}"
