"""Browsers driven by Selenium, since Playwright drives only its own builds of WebKit and Firefox."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from tests.browser.harness import BROWSERS, ROOT, eventually

WIDTH, HEIGHT = 1366, 860
# Selenium must neither fetch a driver nor report its use.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


def program(*names: str) -> str:
    path = os.pathsep.join([os.environ["PATH"], str(ROOT / ".venv" / "geckodriver" / "bin")])
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    raise FileNotFoundError(f"{names[0]} is missing. `python3 run.py platforms` installs it.")


@contextmanager
def screen() -> Iterator[str]:
    """A display that nobody sees, by its name."""
    with TemporaryFile() as told:
        size = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        command = [program("Xvfb"), "-displayfd", str(told.fileno()), "-nolisten", "tcp", "-noreset", *size]
        with subprocess.Popen(command, pass_fds=[told.fileno()], stderr=subprocess.DEVNULL) as xvfb:
            try:
                eventually(lambda: os.pread(told.fileno(), 20, 0).endswith(b"\n"))
                yield f":{int(os.pread(told.fileno(), 20, 0))}"
            finally:
                xvfb.terminate()


@contextmanager
def webkit() -> Iterator[WebDriver]:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument(f"--geometry={WIDTH}x{HEIGHT}")
    with screen() as display, TemporaryDirectory(ignore_cleanup_errors=True) as home:
        # With no graphics card, painting directly is several times as fast.
        env = {"DISPLAY": display, "GDK_BACKEND": "x11", "HOME": home, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=os.environ | env)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield driver


@contextmanager
def firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    for argument in ("--headless", f"--width={WIDTH}", f"--height={HEIGHT}"):
        options.add_argument(argument)
    # It looks up no name, so its own services stay offline. The servers here go by number.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def chromium() -> Iterator[WebDriver]:
    options = webdriver.ChromeOptions()
    options.binary_location = program(*BROWSERS)
    quiet = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
    ]
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    for argument in ("--headless", "--disable-gpu", f"--window-size={WIDTH},{HEIGHT}", *quiet, *as_root):
        options.add_argument(argument)
    with webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver"))) as driver:
        yield driver
