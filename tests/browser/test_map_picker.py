from playwright.sync_api import expect

from tests.browser.player import pick_map


def test_a_map_is_found_by_keyboard_and_the_form_keeps_its_other_fields(server, page):
    page.goto(server.url("geograb"))
    page.get_by_label("Red player’s name").fill("Ana")
    page.get_by_role("radio", name="Asia").check()
    page.locator("[data-act=open_maps]").click()
    box = page.get_by_label("Search the maps")
    expect(box).to_be_focused()
    page.keyboard.type("deutschland", delay=60)
    found = page.locator("[data-found]").first
    expect(found).to_contain_text("Germany")
    expect(box).to_have_value("deutschland")
    page.keyboard.press("ArrowDown")
    expect(found).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("radio", name="Germany")).to_be_checked()
    expect(page.get_by_role("radio", name="Germany")).to_be_focused()
    expect(page.get_by_label("Red player’s name")).to_have_value("Ana")

    page.get_by_role("radio", name="Asia").check()
    page.locator("[data-act=open_maps]").click()
    expect(box).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("[data-act=open_maps]")).to_be_focused()
    expect(page.get_by_role("radio", name="Asia")).to_be_checked()
    page.wait_for_timeout(500)
    pick_map(page, "Germany")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_label("Map: Germany")).to_be_visible()
