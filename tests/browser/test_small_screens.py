"""On a phone, upright, on its side or with its keyboard open, nothing hides what a player must see."""

import pytest
from playwright.sync_api import expect

from geoplay import MAP_NAMES
from tests.browser.audit import OUT_OF_REACH, settle
from tests.browser.player import Player
from tests.browser.test_teacher import unlocked

SIZES = [(360, 640), (360, 330), (740, 360), (1366, 768)]

# For each place that is asked about, the share of it that is off the map's box or under one of `covers`.
HIDDEN_SHARES = """([places, covers]) => {
  const has = (box, x, y) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  const map = document.querySelector(".gp-map").getBoundingClientRect();
  const boxes = [...document.querySelectorAll(covers)]
    .filter((el) => el.checkVisibility({ visibilityProperty: true })).map((el) => el.getBoundingClientRect());
  return [...document.querySelectorAll(places)].map((path) => {
    const { left, top, width, height } = path.getBoundingClientRect();
    const toShape = path.getScreenCTM().inverse();
    const points = Array.from({ length: 144 }, (_, n) =>
      new DOMPoint(left + (((n % 12) + 0.5) * width) / 12, top + ((Math.floor(n / 12) + 0.5) * height) / 12));
    const isHidden = ({ x, y }) => !has(map, x, y) || boxes.some((box) => has(box, x, y));
    if (!width || !points.some(isHidden)) return [path.dataset.n, 0];
    const inside = points.filter((point) => path.isPointInFill(point.matrixTransform(toShape)));
    return [path.dataset.n, inside.filter(isHidden).length / (inside.length || 1)];
  });
}"""
GLOW_IS_IN_SIGHT = """() => {
  const { x, y } = document.querySelector(".gp-pointer").getBoundingClientRect();
  const has = (el) => ((box) => x > box.left && x < box.right && y > box.top && y < box.bottom)(
    el.getBoundingClientRect());
  return has(document.querySelector(".gp-map"))
    && ![...document.querySelectorAll(".gp-news p, .gp-fact")].some(has);
}"""
GLOW = '.gp-place[data-tone="glow"]'


def at_each_size(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(resolve => requestAnimationFrame(() => requestAnimationFrame(resolve)))")
        settle(page)
        yield f"{width}×{height}"


def hidden(player, places, covers, share=0):
    """The places of which more than this share cannot be seen, and at which size."""
    expect(player.app.locator(places).first).to_be_attached()
    return [
        f"{player.codes[int(n)]} at {size}"
        for size in at_each_size(player.page)
        for n, part in player.page.evaluate(HIDDEN_SHARES, [places, covers])
        if part > share
    ]


def test_geograbs_news_hides_no_place_and_its_card_never_the_answer_on_any_map(page, server):
    page.goto(server.url("geograb"))
    for name in MAP_NAMES:
        player = Player(page, name)
        page.get_by_role("radio", name=player.map.title).check()
        page.get_by_role("radio", name="Friend").check()
        page.locator('[name="timer"]').uncheck()
        player.press("Play")
        player.wait_for_map()
        player.say("blorp", "Try again")
        # Far islands, such as Norway's, lie outside the frame.
        assert hidden(player, ".gp-place", ".gp-news p", 0.25) == []
        player.press("Pass")
        player.press("Pass")
        expect(page.locator(GLOW).first).to_be_attached()
        assert [size for size in at_each_size(page) if not page.evaluate(GLOW_IS_IN_SIGHT)] == []
        player.click(page.locator('[data-act="pick"]').filter(has_not_text=player.glowing().name).first)
        expect(page.locator(".gp-fact")).to_be_visible()
        assert [size for size in at_each_size(page) if not page.evaluate(GLOW_IS_IN_SIGHT)] == []
        page.go_back()


def test_geochallenges_clue_hand_and_buttons_hide_no_state(page, server):
    page.goto(server.url("geochallenge"))
    player = Player(page, "usa")
    player.press("Play")
    player.wait_for_map()
    while not page.locator("gp-answer[open]").count():
        player.read()
        if (button := page.locator('[data-act="choose"], [data-act="close"]')).count():
            button.first.click()
    expect(player.news).to_be_visible()
    covers = ".gp-news p, .gp-hand, .gp-selected, .leaflet-bar"
    assert hidden(player, ".gp-place", covers) == []
    page.mouse.click(*player.point_on("TX"))
    expect(page.locator(".gp-selected")).to_be_visible()
    assert hidden(player, ".gp-place", covers) == []


@pytest.mark.parametrize("name", MAP_NAMES)
def test_practices_labels_leave_the_chosen_place_in_sight_and_name_it(page, server, name):
    page.goto(f"{server.url('practice')}?explore={name}")
    player = Player(page, name)
    player.wait_for_map()
    by_neighbours = sorted(player.map.codes, key=lambda code: -len(player.map.neighbours[code]))
    for code in by_neighbours[: len(by_neighbours) // 2 : len(by_neighbours) // 6]:
        player.box.fill(place := player.map.places[code].name)
        player.box.press("Enter")
        expect(page.locator(".gp-of-glow")).to_have_text(place)
        for size in at_each_size(page):
            assert page.locator(".gp-of-glow").is_visible(), (place, size)
            shares = page.evaluate(HIDDEN_SHARES, [GLOW, ".gp-label"])
            assert max(share for _, share in shares) < 0.25, (place, size)


def test_bingo_has_a_question_mark_for_a_finger_and_names_its_way_to_win(page, server):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(server.url("bingo"))
    player = Player(page)
    page.get_by_role("radio", name="No clock").check()
    player.press("Play")
    player.press("Start")
    box = page.locator(".gp-meaning").first.bounding_box()
    assert (box["width"], box["height"]) == (44, 44)
    while not page.locator(".gp-end").count():
        page.locator('.gp-square:not(.gp-covered) [data-act="place"]').first.click()
        player.read()
    player.press("Show a way to win")
    expect(page.locator(".gp-covered")).to_have_count(16)
    for size in at_each_size(page):
        names = page.locator(".gp-covered small")
        assert names.evaluate_all("names => names.filter(name => name.offsetHeight).length") == 16, size


def test_every_one_of_the_teachers_pages_can_be_reached_without_scrolling(page, server):
    unlocked(page, server)
    for size in at_each_size(page):
        assert page.locator("nav").evaluate("nav => nav.scrollWidth <= nav.clientWidth"), size
        assert page.evaluate(OUT_OF_REACH) == [], size
