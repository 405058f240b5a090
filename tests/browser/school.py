"""A real hub on loopback, and signing in to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import Page, expect

from run import path_with_proxy
from tests.browser.harness import ROOT, Server, eventually, free_port, running

TEACHER, OTHER_TEACHER = "ms.ode@school", "lind"
PUPILS = ["ana", "ben"]


@contextmanager
def hub(database_url: str, **settings: str) -> Iterator[Server]:
    """Its `origin` includes a base URL."""
    address = f"http://127.0.0.1:{free_port()}/school"
    env = {
        "GEOPLAY_DB": database_url,
        "GEOPLAY_TEACHERS": f"{TEACHER.title()}, {OTHER_TEACHER}",
        "GEOPLAY_PUPILS": ", ".join(PUPILS),
        "TEST_HUB_URL": address,
        "PATH": path_with_proxy(),
        "PYTHONPATH": str(ROOT),
        **settings,
    }
    with running(["-m", "jupyterhub", "-f", str(Path(__file__).with_name("hub_config.py"))], env) as server:
        eventually(lambda: "JupyterHub is now running" in server.log.read_text("utf-8"))
        yield replace(server, origin=address)


def sign_in(page: Page, address: str, name: str) -> None:
    page.goto(address)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill("any")
    page.get_by_role("button", name="Sign in").click()


def arrive(page: Page, address: str, name: str) -> Page:
    sign_in(page, address, name)
    expect(page.locator(".gp-app")).to_be_visible(timeout=45_000)
    return page
