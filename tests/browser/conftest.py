"""Servers that last the session, and pages that fail a test by going online or throwing.

A script gets the same from `harness.py`. `tests/server/client.py` is a device that needs no browser.
"""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Browser, BrowserContext, Page, expect

from tests.browser.harness import ROOT, Lab, Server, chromium, jupyterlab, serving
from tests.browser.static_host import Host, hosting

LAPTOP = {"width": 1366, "height": 768}
#: Milliseconds. Other tests run beside these, and a page may wait its turn for a core.
PATIENCE = 30_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def server() -> Iterator[Server]:
    """`geoplay serve` on a free port. A test that needs other options, or stops it, calls `serving`.

    Each file gets its own, since a store remembers who played last, and files run in any order.
    """
    with serving() as server:
        yield server


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    """Chromium. Where there is none, `run.py test` installs Debian's as root, and otherwise Playwright's."""
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def lab(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Lab]:
    """JupyterLab on a copy of the notebooks. A test may write more into `lab.folder`.

    `run_notebook(page, lab, name)` opens one and runs every cell.
    """
    folder = tmp_path_factory.mktemp("lab")
    shutil.copytree(ROOT / "notebooks", folder, dirs_exist_ok=True)
    with jupyterlab(folder) as lab:
        yield lab


@pytest.fixture
def new_page(browser: Browser) -> Iterator[Callable[..., Page]]:
    """Opens a page as a new visitor. It takes the options of Playwright's `new_context`.

    A request to another host, or an uncaught error, fails the test.
    """
    contexts: list[BrowserContext] = []
    faults: list[str] = []

    def check_host(url: str) -> None:
        if urlsplit(url).hostname not in (None, "127.0.0.1"):
            faults.append(f"asked another host for {url}")

    def open_page(*, wait_for_widgets: bool = True, **options: Any) -> Page:
        context = browser.new_context(**{"viewport": LAPTOP, **options})
        contexts.append(context)
        context.on("request", lambda request: check_host(request.url))
        page = context.new_page()
        page.on("websocket", lambda socket: check_host(socket.url))
        page.on("pageerror", lambda error: faults.append(f"threw {error.stack or error.message}"))
        if wait_for_widgets:
            # Playwright then holds each step back until the widget has taken the first screen over.
            page.add_locator_handler(page.locator("#gp-first .gp-app"), lambda: None)
        return page

    yield open_page
    found = list(faults)
    for context in contexts:
        # Leaving, unlike closing, lets a page free its kernel.
        for page in context.pages:
            page.goto("about:blank")
        context.close()
    assert not found, "The page " + "\nand ".join(found)


@pytest.fixture
def page(new_page: Callable[..., Page]) -> Page:
    """A new visitor's page, at 1366×768."""
    return new_page()


@pytest.fixture
def site(built_site: Path) -> Iterator[Host]:
    """The static site at `site.url`, on a host of its own."""
    with hosting(built_site) as host:
        yield host
