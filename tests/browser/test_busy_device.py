"""A device so busy that a widget's script misses the two seconds that anywidget allows it."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player

# The script that holds this text takes three seconds to load. anywidget leaves its own complaint uncaught.
SLOW_SCRIPT = """
  window.Blob = class extends Blob {
    constructor(parts, options) {
      const wait = "await new Promise((resolve) => setTimeout(resolve, 3000)); window.wasLate = true;";
      super(parts?.[0]?.includes?.("%s") ? [wait, ...parts] : parts, options);
    }
  };
  addEventListener("unhandledrejection", (event) => {
    if (event.reason?.message?.includes("Failed to initialize model")) event.preventDefault();
  });
"""


@pytest.mark.parametrize("late", ["gp-answer", "gp-marks"], ids=["stage", "map"])
def test_a_widget_that_starts_late_still_shows_every_move(page, server, late):
    page.add_init_script(SLOW_SCRIPT % late)
    page.goto(server.url("geograb"))
    player = Player(page, "europe")
    player.press("Play")
    player.say("Poland", "Red takes Poland")
    expect(player.shape("POL")).to_have_attribute("data-tone", "red", timeout=30_000)
    player.say("Greece", "Blue takes Greece")
    expect(player.shape("GRC")).to_have_attribute("data-tone", "blue")
    assert page.evaluate("window.wasLate")
