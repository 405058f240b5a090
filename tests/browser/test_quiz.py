from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.player import PHONE, Player


def begin(page, server, way, length="All"):
    page.goto(server.url("quiz"))
    player = Player(page, "south-america")
    page.locator('[name="map"][value="south-america"]').check()
    page.get_by_role("radio", name=way).check()
    page.get_by_role("radio", name=length, exact=True).check()
    player.press("Play")
    player.wait_for_map()
    player.read()
    player.press("Start")
    expect(page.get_by_role("region", name="Question")).to_be_visible()
    return player


def test_capitals_are_typed_to_a_mark_and_the_miss_is_retried(page, server):
    player = begin(page, server, "Type capitals", "10")
    missed = player.glowing()
    audit(page)
    player.say("Paris", "Paris is the capital of France.")
    player.read()
    player.press("Got it")
    for done in range(2, 11):
        expect(player.box).to_be_focused()
        expect(player.shape(missed.code)).to_have_attribute("data-tone", "wrong")
        player.say(player.glowing().capital, f"{done} of 10")
        player.read()
    expect(page.get_by_role("heading", level=2)).to_contain_text("Your mark to beat 90% in")
    assert len(player.toned("right")) == 9
    audit(page)
    player.press("Retry 1 miss")
    player.press("Start")
    player.say(missed.capital, "Every one right!")
    player.press("Whole quiz")
    expect(player.app).to_contain_text("Your best: 90% in")


def test_every_tile_of_home_is_in_sight_and_its_title_whole(page, server):
    page.goto(server.url("home"))
    page.get_by_role("heading", name="geoplay").click()
    expect(page.locator(".gp-mode")).to_have_count(6)
    for width, height in ((1366, 768), (1024, 768), (960, 700), (768, 1024), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        for tile in page.locator(".gp-mode").all():
            expect(tile).to_be_in_viewport(ratio=0.99)
            assert tile.locator(".gp-mode-words").evaluate("words => words.scrollWidth <= words.clientWidth")


def test_on_a_phone_the_stopwatch_runs_a_pause_hides_the_map_and_a_reload_keeps_the_time(new_page, server):
    page = new_page(**PHONE)
    player = begin(page, server, "Find it")
    stopwatch = page.get_by_role("timer")
    expect(stopwatch).not_to_have_text("0:00")
    asked = page.get_by_role("heading", level=2).inner_text().split(maxsplit=1)[1]
    code = next(place.code for place in player.map.places.values() if place.the_name == asked)
    page.touchscreen.tap(*player.point_on(code))
    expect(player.shape(code)).to_have_attribute("data-tone", "right")
    player.assert_nothing_scrolls()
    player.read()
    player.press("Pause, rules and menu")
    assert page.locator(".gp-quiz-cover").bounding_box() == page.locator(".gp-grid").bounding_box()
    time = stopwatch.inner_text()
    page.reload()
    expect(page.get_by_role("dialog", name="Paused")).to_be_visible()
    expect(page.locator("gp-stopwatch")).to_have_text(time)
    player.press("Finish now")
    expect(player.app).to_contain_text("Stopped after 1 of 12 8%")
