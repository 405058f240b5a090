"""A second press never lands on what the first brought up, and a quick player is not held back."""

import json
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.harness import eventually
from tests.browser.player import PHONE, Player

# The page's clock moves only when a test says so, which makes the gap between two presses exact.
STOPPED_CLOCK = """
  window.now = 1000;
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
"""


class Hasty(Player):
    def __init__(self, page, url, map_name="world"):
        super().__init__(page, map_name)
        page.add_init_script(STOPPED_CLOCK)
        page.goto(url)
        expect(self.app.locator(".gp-start")).to_be_visible(timeout=60_000)
        page.evaluate(
            """() => {
              window.sent = [];
              const send = WebSocket.prototype.send;
              WebSocket.prototype.send = function (data) {
                sent.push(typeof data === "string" ? data : new TextDecoder().decode(data));
                send.call(this, data);
              };
            }"""
        )

    def after(self, milliseconds):
        self.page.evaluate(
            "ms => new Promise(requestAnimationFrame).then(() => void (now += ms))", milliseconds
        )

    def read(self, button=None):
        self.after(2000)

    def presses(self, act):
        """How many of this action the kernel has been sent."""
        self.page.evaluate("new Promise(resolve => setTimeout(resolve, 50))")
        return "".join(self.page.evaluate("sent")).count(f'"act":{json.dumps(act)}')

    def middle_of(self, selector):
        self.page.evaluate("document.getAnimations().forEach(motion => motion.cancel())")
        box = self.app.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def act_at(self, x, y):
        return self.page.evaluate(
            "([x, y]) => document.elementFromPoint(x, y).closest('[data-act]')?.dataset.act", [x, y]
        )


def drill(page, server, kind):
    player = Hasty(page, server.url("practice"), "south-america")
    player.press(kind)
    page.locator('[data-act="drill"][data-value="south-america"]').click()
    player.wait_for_map()
    player.read()
    return player


def bingo(page, server):
    player = Hasty(page, server.url("bingo"))
    page.get_by_role("radio", name="No clock").check()
    player.press("Play")
    player.wait_for_map()
    player.read()
    return player


@pytest.mark.parametrize("pointer", ["touchscreen.tap", "mouse.click"])
def test_a_double_tap_on_start_or_keep_playing_spends_no_free_hit_and_no_life(new_page, server, pointer):
    player = bingo(new_page(**PHONE), server)
    page = player.page
    tap = page.touchscreen.tap if pointer == "touchscreen.tap" else page.mouse.click
    x, y = player.middle_of('[data-act="close"]')
    tap(x + 90, y)
    expect(page.locator(".gp-country img")).to_be_visible()
    assert player.act_at(x + 93, y) == "hit"
    player.after(300)
    tap(x + 93, y)
    player.press("Pause, rules and menu")
    expect(page.get_by_role("dialog")).to_be_visible()
    spot = player.middle_of('[data-act="close"]')
    tap(*spot)
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert player.act_at(*spot) == "place"
    player.after(300)
    tap(*spot)
    assert (player.presses("close"), player.presses("hit"), player.presses("place")) == (2, 0, 0)


def test_a_doubled_key_is_dropped_but_another_key_counts_at_once_and_so_does_the_same_one_later(page, server):
    player = bingo(page, server)
    player.press("Start")
    to_come = page.locator(".gp-to-come b")
    expect(to_come).to_have_text("25")
    page.keyboard.press("n")
    expect(to_come).to_have_text("24")
    player.after(440)
    page.keyboard.press("n")
    assert player.presses("skip") == 1
    player.after(20)
    page.keyboard.press("n")
    expect(to_come).to_have_text("23")
    page.keyboard.press("h")
    expect(page.locator(".gp-hit")).to_be_disabled()


def test_a_second_press_made_while_a_slow_kernel_thinks_is_dropped_too(page, server):
    player = bingo(page, server)
    player.press("Start")
    expect(page.locator(".gp-country img")).to_be_visible()
    page.evaluate("addEventListener('keydown', () => setTimeout(() => (now += 900)), { once: true })")
    page.keyboard.press("n")
    expect(page.locator(".gp-to-come b")).to_have_text("24")
    player.after(100)
    page.keyboard.press("n")
    assert player.presses("skip") == 1


def test_a_doubled_number_key_does_not_answer_the_next_drill_question(page, server):
    player = drill(page, server, "Capitals")
    choices = page.locator('[data-act="pick"]').all_inner_texts()
    (key,) = [str(n) for n, text in enumerate(choices, 1) if text.endswith(player.glowing().capital)]
    page.keyboard.press(key)
    expect(page.locator(".gp-drill-count b")).to_have_text("1")
    player.after(250)
    page.keyboard.press(key)
    assert player.presses("pick") == 1


def test_a_double_tap_on_the_map_does_not_answer_the_next_question(new_page, server):
    player = drill(new_page(**PHONE), server, "Find it")
    asked = player.app.locator(".gp-drill h2").inner_text()
    (code,) = [code for code, place in player.map.places.items() if asked.endswith(place.name)]
    x, y = player.point_on(code)
    player.page.touchscreen.tap(x, y)
    expect(player.app.locator(".gp-drill-count b")).to_have_text("1")
    player.after(250)
    player.page.touchscreen.tap(x + 5, y - 5)
    assert player.presses("tap") == 1
    player.page.touchscreen.tap(*player.point_on("COL" if y > player.point_on("BOL")[1] else "ARG"))
    assert player.presses("tap") == 2


@pytest.mark.parametrize("how", ["Pass", "Send", "Enter"])
def test_a_second_press_never_shows_the_next_childs_hand(new_page, server, how):
    page = new_page(**PHONE, reduced_motion="reduce")
    player = Hasty(page, server.url("geochallenge"), "usa")
    page.locator('[name="level1"][value="person"]').check()
    player.press("Play")
    player.wait_for_map()
    hand_over, choices = page.locator('[data-act="hand_over"]'), page.locator('[data-act="choose"]')
    stage = page.locator(".gp-stage")
    player.read()
    hand_over.click()
    not_played = choices.last.inner_text().removeprefix("Play ")
    while not player.box.count():
        before = stage.inner_html()
        player.read()
        hand_over.or_(choices).first.click()
        eventually(lambda before=before: stage.inner_html() != before)
    player.read()

    player.box.fill(not_played)
    spot = player.middle_of('[data-act="pass"]' if how == "Pass" else ".gp-answer > button")
    press = partial(page.keyboard.press, "Enter") if how == "Enter" else partial(page.touchscreen.tap, *spot)
    press()
    expect(hand_over).to_be_focused()
    assert player.act_at(*spot) == "hand_over"
    handed_over = player.presses("hand_over")
    for gap in (200, 400, 350):
        player.after(gap)
        press()
    assert player.presses("hand_over") == handed_over
    player.after(100)
    page.wait_for_timeout(500)  # The browser counts taps by the real clock.
    press()
    expect(page.locator(".gp-state")).to_have_count(3)
