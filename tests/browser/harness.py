"""Real servers and a real browser as context managers, for tests, benchmarks and scripts."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

T = TypeVar("T")

ROOT = Path(__file__).parents[2]
LAB_SETTINGS = Path(__file__).with_name("lab_settings")
ADDRESS = re.compile(r"http://127\.0\.0\.1:[1-9]\d*(?=/)")
FORK_SERVER = "geoplay.server.kernels.fork_server"
OFFLINE = [
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]
BROWSERS = ["chromium", "chromium-browser", "google-chrome", "chrome"]


@dataclass(frozen=True)
class Server:
    origin: str
    process: subprocess.Popen[bytes]
    log: Path

    def url(self, mode: str) -> str:
        return f"{self.origin}/voila/render/{mode}.ipynb"

    def family(self) -> list[psutil.Process]:
        """The server, and every process under it."""
        process = psutil.Process(self.process.pid)
        return [process, *process.children(recursive=True)]

    def kernels(self) -> list[psutil.Process]:
        """The server's children, and in place of the fork server the kernels that it has forked."""
        kernels = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                kernels += child.children() if FORK_SERVER in child.cmdline() else [child]
        return list(filter(is_alive, kernels))


@dataclass(frozen=True)
class Lab(Server):
    folder: Path
    token: str

    def url(self, mode: str) -> str:
        """The notebook, in a workspace of its own."""
        return f"{self.origin}/lab/workspaces/{secrets.token_hex(4)}/tree/{mode}.ipynb?token={self.token}"


def is_alive(process: psutil.Process) -> bool:
    try:
        return bool(process.status() != psutil.STATUS_ZOMBIE)
    except psutil.NoSuchProcess:
        return False


def eventually(probe: Callable[[], T | None], seconds: float = 60) -> T:
    """The probe's first true result."""
    deadline = time.monotonic() + seconds
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{probe} was still false after {seconds} s")
        time.sleep(0.05)
    return result


def private_folders(home: Path) -> dict[str, str]:
    """Settings that keep a process out of the user's own data and Jupyter folders."""
    names = ["IPYTHONDIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "XDG_DATA_HOME"]
    folders = {name: str(home / name.lower()) for name in names}
    return {**folders, "GEOPLAY_DB": f"sqlite:///{(home / 'geoplay.db').as_posix()}"}


@contextmanager
def running(
    arguments: Sequence[str],
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    python: Sequence[str] = (),
) -> Iterator[Server]:
    """Run Python with these arguments until the block ends. It must print its loopback address.

    It gets temporary Jupyter folders and a temporary `GEOPLAY_DB`, and what it prints is in `.log`.
    """
    with TemporaryDirectory(prefix="geoplay-test-", ignore_cleanup_errors=True) as home:
        log = Path(home, "server.log")
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*(python or [sys.executable]), *arguments],
                env={**os.environ, **private_folders(Path(home)), **(env or {})},
                cwd=cwd or home,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            )

        def address() -> re.Match[str] | None:
            if process.poll() is not None:
                raise RuntimeError(f"The server stopped:\n{log.read_text('utf-8', 'replace')}")
            return ADDRESS.search(log.read_text("utf-8", "replace"))

        try:
            yield Server(eventually(address).group(), process, log)
        finally:
            stop(process)


def stop(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is not None:
        return
    family = psutil.Process(process.pid).children(recursive=True)
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(15)
    for straggler in [*family, process]:
        with suppress(psutil.NoSuchProcess):
            straggler.kill()
    process.wait()


@contextmanager
def serving(env: Mapping[str, str] | None = None, options: Sequence[str] = ()) -> Iterator[Server]:
    """`geoplay serve` on a free port, with any further options."""
    with running(["-m", "geoplay", "serve", "--port", "0", "--no-browser", *options], env) as server:
        yield server


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def jupyter_options(token: str) -> list[str]:
    return [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        f"--port={free_port()}",
        f"--IdentityProvider.token={token}",
    ]


@contextmanager
def jupyterlab(folder: Path) -> Iterator[Lab]:
    """JupyterLab on a folder, with everything that would go online switched off."""
    token = secrets.token_hex(16)
    options = [*OFFLINE, "--expose-app-in-browser", "--ServerApp.jpserver_extensions=jupyter_lsp=False"]
    with TemporaryDirectory(prefix="geoplay-lab-") as settings:
        shutil.copytree(LAB_SETTINGS, settings, dirs_exist_ok=True)
        env = {"JUPYTERLAB_SETTINGS_DIR": settings}
        with running(["-m", "jupyterlab", *jupyter_options(token), *options], env, folder) as server:
            yield Lab(server.origin, server.process, server.log, folder, token)


def run_notebook(page: Page, lab: Lab, name: str) -> None:
    """Open NAME.ipynb in JupyterLab, and run all its cells to the end."""
    page.goto(lab.url(name))
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'",
        timeout=60_000,
    )
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => null)")


def browser_path() -> str | None:
    """The browser that GEOPLAY_CHROMIUM names, or one on PATH, or None for Playwright's own."""
    return os.environ.get("GEOPLAY_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    path = browser_path()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])
        try:
            yield browser
        finally:
            browser.close()
