"""A teacher and two pupils, each in a browser of their own."""

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.player import PHONE, Player, pick_map
from tests.browser.test_teacher import unlocked


def joined(page, link, name):
    page.goto(link)
    page.get_by_label("Your nickname").fill(name)
    pupil = Player(page, "europe")
    pupil.press("Join")
    expect(page.get_by_role("heading", name="You’re in!")).to_be_visible()
    return pupil


def test_a_class_is_paired_off_and_then_raced(new_page, server):
    teacher = unlocked(new_page(), server)
    page = teacher.page
    teacher.press("Rooms")
    audit(page)
    teacher.press("Open a room")
    link = page.locator("gp-copy").get_attribute("text")
    ana, ben = joined(new_page(), link, "Ana"), joined(new_page(**PHONE), link, "Ben")
    expect(teacher.app).to_contain_text("2 players in the room")
    teacher.press("GeoGrab")
    pick_map(page, "Europe")
    page.get_by_role("radio", name="Slow clock").check()
    audit(page)
    teacher.press("Pair off and play")

    for pupil in (ana, ben):
        pupil.wait_for_map()
    red, blue = (ana, ben) if ana.app.locator("gp-answer[open]").count() else (ben, ana)
    red.say("Poland", "takes Poland")
    expect(blue.news).to_contain_text("takes Poland")
    blue.page.reload()
    expect(blue.app.locator("gp-answer[open]")).to_be_visible(timeout=30_000)
    blue.say("Greece", "takes Greece")
    expect(red.shape("GRC")).to_have_attribute("data-tone", "blue")
    ben.assert_nothing_scrolls()
    audit(ana.page)

    teacher.press("End this game")
    expect(red.page.get_by_role("heading", name="wins!")).to_be_visible()
    teacher.press("Top 10")
    page.get_by_label("List").select_option("largest-countries")
    teacher.press("Start the race")
    expect(ben.app).to_contain_text("Largest countries")
    ben.say("Russia", "Russia is number 1")
    expect(page.get_by_role("list", name="Leaderboard").get_by_role("listitem").first).to_have_text("1Ben 1")
    audit(page)
