import signal
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.browser.harness import eventually, is_alive, serving
from tests.server.client import Device
from tests.server.scratch import serving_folder, write_notebook

STUCK = """
import pathlib, signal, time
signal.signal(signal.SIGINT, signal.SIG_IGN)
pathlib.Path("begun").touch()
time.sleep(600)
"""


def test_a_stopping_server_hangs_up_before_it_ends_a_kernel_so_that_no_page_reloads_into_nothing():
    with serving() as server, Device(server.origin).open() as page:
        connection = HTTPConnection(page.device.server.netloc, timeout=60)
        cookie = {"Cookie": f"geoplay-device={page.device.cookies['geoplay-device']}"}
        answers = set()
        with closing(connection), pytest.raises(ConnectionError):
            while True:
                connection.request("GET", f"/api/kernels/{page.kernel_id}", headers=cookie)
                answer = connection.getresponse()
                answer.read()
                if not answers:
                    server.process.send_signal(signal.SIGINT)
                answers.add(answer.status)
        assert (answers, server.process.wait(60)) == ({200}, 0)


@pytest.mark.parametrize("presses", [1, 2])
def test_ctrl_c_leaves_no_process_even_while_a_kernel_is_stuck(tmp_path, presses):
    write_notebook(tmp_path / "stuck.ipynb", STUCK)
    with serving_folder(tmp_path) as server, closing(HTTPConnection(server.origin[7:])) as connection:
        connection.request("GET", "/voila/render/stuck.ipynb")
        eventually((tmp_path / "begun").exists)
        family = server.family()
        for _ in range(presses):
            server.process.send_signal(signal.SIGINT)
            time.sleep(0.5)
        assert server.process.wait(60) == 0
        eventually(lambda: not any(map(is_alive, family)), 10)
        assert "Traceback" not in server.log.read_text("utf-8")
