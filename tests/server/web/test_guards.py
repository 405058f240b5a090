"""What a visitor can and cannot do, on a server that is open to the network at its loopback address."""

import json
import re
import sys

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from geoplay.server.web.messages import LARGEST_MESSAGE
from geoplay.server.web.relay import BACKLOG
from geoplay.store.tries import WRONG_TRIES
from tests.browser.harness import eventually, serving
from tests.server.client import FRAMINGS, Device, Page
from tests.server.pupils import TEACHER_CODE
from tests.server.scratch import serving_folder, write_notebook

LAN = ["--lan", "127.0.0.1"]


OWN = """
import geoplay, ipywidgets
ipywidgets.VBox([ipywidgets.Dropdown(options=["Nile", "Congo"]), geoplay.play("home")])
"""


@pytest.fixture(scope="module", params=["home", "own/mine"])
def notebook(request):
    """Every guard holds for a teacher's notebook too."""
    return request.param


@pytest.fixture(scope="module")
def server(notebook, tmp_path_factory):
    write_notebook((folder := tmp_path_factory.mktemp("own")) / "mine.ipynb", OWN)
    options = [*([] if notebook == "home" else [str(folder)]), *LAN, "--max-players", "200"]
    with serving({"GEOPLAY_TEACHER_CODE": TEACHER_CODE}, options) as server:
        yield server
        assert not re.search("Traceback|Error", server.log.read_text("utf-8"))


@pytest.fixture
def device(server, notebook):
    return Device(server.origin, notebook=notebook)


@pytest.fixture
def page(device):
    with device.open() as page:
        yield page


def refusal(open_socket):
    with pytest.raises(InvalidStatus) as refused:
        open_socket()
    return refused.value.response.status_code


def only_dismissed(heard):
    """A kernel says that it is busy with whatever reaches it."""
    return [message["content"] for message in heard] == [{"execution_state": "idle"}]


@pytest.mark.parametrize("framing", FRAMINGS)
def test_a_page_can_play_but_not_run_code_in_any_framing(device, framing, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    requests = {
        "execute_request": {"code": code, "silent": False},
        "inspect_request": {"code": "open", "cursor_pos": 4},
        "complete_request": {"code": "ope", "cursor_pos": 3},
        "history_request": {"hist_access_type": "tail", "n": 9, "raw": True, "output": False},
        "debug_request": {"seq": 1, "type": "request", "command": "evaluate"},
        "create_subshell_request": {},
        "input_reply": {"value": code},
        "shutdown_request": {"restart": True},
    }
    with device.open(framing=framing) as page:
        for channel in ("shell", "control", "stdin", "iopub"):
            for kind, content in requests.items():
                assert only_dismissed(page.ask(kind, content, channel=channel)), (channel, kind)
        page.act("go", "bingo", subshell_id="elsewhere")
        assert page.address == "mode=bingo"
    assert not (tmp_path / "ran").exists()


def test_a_page_cannot_make_change_or_close_a_widget(page):
    before = page.states()
    state = {"_model_module": "jupyter-leaflet", "_model_name": "LeafletTileLayerModel"}
    made = {"comm_id": "new", "target_name": "jupyter.widget", "data": {"state": state}}
    assert only_dismissed(page.ask("comm_open", made))
    for id in before:
        change = {"_esm": __file__, "lines": ["mine"], "children": [], "_dom_classes": ["mine"]}
        assert only_dismissed(page.tell(id, {"method": "update", "state": change}))
        assert only_dismissed(page.ask("comm_close", {"comm_id": id, "data": {}}))
    assert page.states() == before


@pytest.mark.parametrize("framing", FRAMINGS)
def test_a_message_is_dismissed_in_the_kernels_name(device, framing):
    """Jupyter's page drops every message that it has yet to read when one comes from another session."""
    with device.open(framing=framing) as page:
        answered = page.tell(page.stage, {"method": "request_state"})
        dismissed = page.tell(page.stage, {"method": "update", "state": {"lines": []}})
    assert only_dismissed(dismissed) and not only_dismissed(answered)
    assert {message["session"] for message in answered} == {dismissed[0]["session"]}


def test_a_page_cannot_call_a_widgets_commands(page):
    command = {"kind": "anywidget-command", "id": "1", "name": "close", "msg": None}
    assert only_dismissed(page.tell(page.stage, {"method": "custom", "content": command}))


def test_no_secret_reaches_a_page_whatever_it_asks_for(server, device):
    with device.open("mode=teacher-rooms") as page:
        page.act("unlock", form={"code": "AAA-AAA-AAA"})
        assert "isn’t the teacher’s code" in page.text
        page.ask("comm_info_request", {})
        for id in page.states():
            assert not only_dismissed(page.tell(id, {"method": "request_state"}))
    given = page.given.decode(errors="replace")
    assert "isn’t the teacher’s code" in given
    secrets = [TEACHER_CODE, TEACHER_CODE.replace("-", ""), device.cookies["geoplay-device"], "geoplay.db"]
    assert [secret for secret in [*secrets, sys.prefix, "geoplay.play("] if secret in given] == []


def test_what_a_kernel_prints_goes_to_the_terminal_and_not_the_page(tmp_path):
    code = "from geoplay.widgets.stage import Stage\nStage(lambda _: print('inner', 'workings', flush=True))"
    write_notebook(tmp_path / "home.ipynb", code)
    with serving_folder(tmp_path) as server, Device(server.origin).open() as page:
        eventually(lambda: "inner workings" in server.log.read_text("utf-8"))
        page.states()
        assert b"inner workings" not in page.given


def test_the_teachers_pages_open_only_to_the_code(device):
    with device.open("mode=teacher-rooms") as page:
        page.act("open")
        assert 'data-act="unlock"' in page.html
        page.act("unlock", form={"code": TEACHER_CODE})
        assert 'data-act="open"' in page.html


def test_wrong_teachers_codes_are_counted_by_address_whatever_the_cookie_or_headers_say(server, notebook):
    def answer(source, tries):
        device = Device(server.origin, source)
        loaded = device.request(f"/voila/render/{notebook}.ipynb", **{"X-Real-Ip": f"127.0.1.{tries}"})
        with Page(device, loaded) as page:
            page.act("hello", form={"mode": "teacher"})
            for _ in range(tries):
                page.act("unlock", form={"code": "AAA-AAA"})
            return page.text

    assert "isn’t the teacher’s code" in answer("127.0.0.2", WRONG_TRIES)
    assert "Too many wrong codes" in answer("127.0.0.2", 1)
    assert "isn’t the teacher’s code" in answer("127.0.0.3", 1)


def test_a_kernel_answers_only_to_the_device_that_it_was_given_to(server, device):
    kernel_id = device.fetch().kernel_id
    stranger = Device(server.origin)
    stranger.fetch()
    assert refusal(lambda: stranger.socket(kernel_id)) == 404
    assert refusal(lambda: Device(server.origin).socket(kernel_id)) == 404
    assert stranger.request(f"/api/kernels/{kernel_id}").status == 404
    assert stranger.request(f"/api/kernels/{kernel_id}", "DELETE").status == 405
    assert stranger.request(f"/voila/api/shutdown/{kernel_id}", "POST").status == 404
    assert json.loads(device.request(f"/api/kernels/{kernel_id}").body)["id"] == kernel_id
    assert device.request(f"/voila/api/shutdown/{kernel_id}", "POST").status == 204
    assert device.request(f"/api/kernels/{kernel_id}").status == 404


def test_a_kernel_has_one_socket_and_ends_with_it(device, page):
    assert refusal(lambda: device.socket(page.kernel_id)) == 409
    assert page.states()
    page.socket.close()
    eventually(lambda: device.request(f"/api/kernels/{page.kernel_id}").status == 404)


@pytest.mark.parametrize(
    "header", [{"Host": "games.example"}, {"Origin": "http://games.example"}, {"Origin": "null"}]
)
def test_another_sites_requests_are_refused_even_with_the_cookie(device, header):
    kernel_id = device.fetch().kernel_id
    assert device.request(f"/voila/render/{device.notebook}.ipynb", **header).status == 403
    assert device.request(f"/api/kernels/{kernel_id}", **header).status == 403
    assert device.request(f"/voila/api/shutdown/{kernel_id}", "POST", **header).status == 403
    assert refusal(lambda: device.socket(kernel_id, **header)) == 403


def test_the_server_answers_to_a_number_that_is_not_loopback(device):
    assert device.request("/voila/render/home.ipynb", Host="192.0.2.1:8866").status == 200


def test_the_database_is_not_served(server, device):
    database = server.log.with_name("geoplay.db")
    assert database.is_file()
    for route in (
        "",
        "voila/render/",
        "voila/render/own/",
        "voila/files/",
        "voila/api/themes/",
        "geoplay/assets/0/page/",
    ):
        for way in ("", "../" * 12, "..%2f" * 12):
            assert device.request(f"/{route}{way}{database.as_posix()}").status == 404


def test_a_piece_of_an_upload_fits_and_a_larger_message_ends_the_socket(page):
    page.act("upload-piece", "0/map.zip", buffers=[bytes(1_000_000)])
    with pytest.raises(ConnectionClosed) as closed:
        page.act("upload-piece", "0/map.zip", buffers=[bytes(LARGEST_MESSAGE)])
    assert closed.value.rcvd.code == 1009


@pytest.mark.parametrize("frame", [b"\xff" * 8, b"", "[]", "{", "[" * 100_000], ids=range(5))
def test_what_is_not_a_message_ends_the_socket_and_nobody_elses(server, notebook, page, frame):
    with Device(server.origin, notebook=notebook).open() as rude, pytest.raises(ConnectionClosed):
        rude.socket.send(frame)
        rude.states()
    assert page.states()


def test_a_burst_of_actions_is_answered_in_full(page):
    action = {"method": "custom", "content": {"act": "suggest", "value": "Pol"}}
    for _ in range(3 * BACKLOG):
        page.send("comm_msg", {"comm_id": page.stage, "data": action})
    heard = page.tell(page.stage, action)
    assert sum(message["type"] == "comm_msg" for message in heard) == 3 * BACKLOG + 1


def test_a_full_server_turns_a_newcomer_away_and_lets_a_player_reload():
    with serving(options=[*LAN, "--max-players", "2"]) as server:
        ana, ben, late = (Device(server.origin, f"127.0.0.{n}") for n in (2, 3, 4))
        with ana.open() as first:
            assert Device(server.origin, ana.source).fetch().status == 503
            with ben.open():
                turned_away = late.fetch()
                assert (turned_away.status, "geoplay is full" in turned_away.text) == (503, True)
                with ana.open(), pytest.raises(ConnectionClosed):
                    first.until(lambda: False)
                assert late.fetch().status == 503
                with ana.open() as third:
                    assert third.states()
