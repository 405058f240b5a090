import os
import subprocess
import sys
from urllib.request import urlopen

import psutil

from tests.browser.harness import eventually, is_alive, running, serving
from tests.server.client import Device


def test_a_killed_server_leaves_no_kernel_and_its_port_can_be_taken_at_once():
    with serving() as server, urlopen(server.url("home")) as page:
        page.read()
        kernels = server.kernels()
        server.process.kill()
        server.process.wait()
        port = server.origin.rpartition(":")[2]
        with running(["-m", "geoplay", "serve", "--no-browser", "--port", port]) as again:
            assert again.origin == server.origin
        assert kernels
        eventually(lambda: not any(map(is_alive, kernels)))


def test_the_games_come_back_after_the_process_that_forks_kernels_is_killed():
    with serving() as server:
        device = Device(server.origin)
        with device.open() as page:
            kernels = eventually(lambda: len(server.kernels()) == 2 and server.kernels())
            for child in psutil.Process(server.process.pid).children():
                child.kill()
            eventually(lambda: not any(map(is_alive, kernels)))
            eventually(lambda: device.request(f"/api/kernels/{page.kernel_id}").status == 404)
        with device.open() as page:
            assert "GeoGrab" in page.text


def test_a_kernel_whose_server_died_while_it_started_ends_even_if_another_process_adopts_it(tmp_path):
    with subprocess.Popen([sys.executable, "-V"]) as server:
        pass
    command = [sys.executable, "-m", "geoplay.server.kernels.kernel", "-f", tmp_path / "connection.json"]
    kernel = subprocess.run(
        command, env={**os.environ, "JPY_PARENT_PID": str(server.pid)}, capture_output=True, timeout=60
    )
    assert kernel.returncode == 1
    assert b"Traceback" not in kernel.stderr
