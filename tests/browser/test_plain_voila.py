"""Voilà as it comes, by the command in the docs."""

import re

from playwright.sync_api import expect

from tests.browser.harness import ROOT, free_port, running
from tests.browser.player import Player


def test_the_documented_command_shows_the_game_alone(browser):
    docs = (ROOT / "docs" / "developers" / "serving.md").read_text("utf-8")
    command = re.search(r"^voila .*", docs, re.M)[0].split()
    options = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={free_port()}"]
    with running(["-m", *command, *options], cwd=ROOT) as server, browser.new_context() as context:
        # Its own page asks other hosts for fonts and MathJax.
        context.route(
            lambda url: url.startswith("http") and not url.startswith(server.origin),
            lambda route: route.abort(),
        )
        page = context.new_page()
        page.goto(server.origin)
        page.locator('label:has(input[value="africa"])').click(timeout=60_000)
        player = Player(page, "africa")
        player.press("Play")
        player.wait_for_map()
        player.say("Kenya", "takes Kenya")
        expect(page.locator(".gp-root")).to_have_count(1)
        expect(page.locator(".jp-MarkdownCell")).to_have_count(0)
