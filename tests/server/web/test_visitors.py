from tests.browser.harness import eventually, serving
from tests.server.client import Device
from tests.server.scratch import serving_folder, write_notebook

WHO = """
from dataclasses import asdict
from IPython.display import JSON
from geoplay.school.visitor import Visitor
JSON(asdict(Visitor.of_this_kernel()))
"""


def told(device):
    return device.fetch("who").embedded("cell-output")["data"]["application/json"]


def test_a_device_is_known_by_its_cookie_across_restarts_and_owns_nothing_without_lan(tmp_path):
    write_notebook(tmp_path / "who.ipynb", WHO)
    with serving_folder(tmp_path, GEOPLAY_TEACHER_CODE="K7M") as server:
        ana = Device(server.origin, "127.0.0.2")
        first = told(ana)
        assert told(Device(server.origin))["device"] != first["device"]
    name = first.pop("device")
    assert first == {
        "owner": "",
        "source": "127.0.0.2",
        "teacher": False,
        "teacher_code": "K7M",
        "address": "",
        "notebooks": [],
        "on_site": False,
        "account": "",
        "languages": "",
    }
    with serving_folder(tmp_path) as server:
        back, forger = Device(server.origin), Device(server.origin)
        back.cookies["geoplay-device"], forger.cookies["geoplay-device"] = ana.cookies["geoplay-device"], name
        assert told(back)["device"] == name != told(forger)["device"]


def test_with_lan_the_address_is_shown_and_each_device_has_its_own_nicknames():
    with serving(options=["--lan", "127.0.0.1"]) as server:
        ana, ben = Device(server.origin), Device(server.origin)
        cookies = ana.fetch().headers.get_all("Set-Cookie")
        (cookie,) = (line for line in cookies if line.startswith("geoplay-device="))
        assert all(part in cookie for part in ("HttpOnly", "SameSite=Lax", "expires="))
        with ana.open("mode=join") as page:
            page.act("host", form={"nickname": "Anastasia"})
            assert f"{server.origin}/?code=" in page.html
        with ana.open() as anas, ben.open() as bens:
            assert ("Anastasia" in anas.text, "Anastasia" in bens.text) == (True, False)
        eventually(lambda: f"On other devices, open {server.origin}/" in server.log.read_text("utf-8"))
