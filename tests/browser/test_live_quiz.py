"""A live quiz on the projector: with a pupil's phone, and on the site with no devices."""

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.player import PHONE, Player
from tests.browser.test_rooms import joined
from tests.browser.test_teacher import unlocked


def to_find(teacher):
    heading = teacher.app.locator("[data-phase=asking] h1").inner_text()
    return next(place for place in teacher.map.places.values() if heading == f"Find {place.the_name}")


def test_a_pupil_taps_the_map_and_ends_on_the_podium(new_page, server):
    teacher = Player(unlocked(new_page(), server).page, "europe")
    teacher.press("Live quiz")
    teacher.page.get_by_role("radio", name="No clock").check()
    audit(teacher.page)
    teacher.press("Open the quiz")
    ana = joined(new_page(**PHONE), teacher.page.locator("gp-copy").get_attribute("text"), "Ana")
    expect(teacher.app).to_contain_text("1 player in the room")
    audit(teacher.page)
    teacher.page.get_by_role("button", name="Start").dblclick()
    wanted = to_find(teacher)
    teacher.page.reload()
    expect(teacher.app).to_contain_text("0 of 1 answered")
    ana.wait_for_map()
    ana.page.touchscreen.tap(*ana.point_on(wanted.code))
    expect(ana.app).to_contain_text("Right! +100")
    expect(teacher.shape(wanted.code)).to_have_attribute("data-tone", "right")
    for player in (teacher, ana):
        player.assert_nothing_scrolls()
        audit(player.page)
    teacher.press("Players and menu")
    teacher.press("End the quiz")
    for player in (teacher, ana):
        expect(player.page.get_by_role("list", name="Podium")).to_contain_text("Ana")
        audit(player.page)


def test_on_the_site_the_teacher_enters_each_teams_answer(page, site):
    page.goto(f"{site.url}?mode=teacher-live")
    teacher = Player(page, "europe")
    teacher.press("Open the quiz")
    teacher.press("Start")
    teacher.wait_for_map()
    page.mouse.click(*teacher.point_on(to_find(teacher).code))
    expect(teacher.app).to_contain_text("Tap the answer of: Waves")
    audit(page)
    teacher.press("Show the answer")
    teacher.press("Leaders")
    expect(page.get_by_role("list", name="Leaders").get_by_role("listitem").first).to_contain_text("Hearts")
