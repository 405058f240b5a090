from playwright.sync_api import expect

from geoplay.learning.record import read_record
from tests.browser.audit import audit
from tests.browser.harness import serving
from tests.browser.player import Player


def test_a_drill_by_keyboard_fills_my_map_which_is_exported_deleted_and_imported(page, tmp_path):
    with serving() as server:  # Its own, as the record must start empty.
        page.goto(server.url("practice"))
        player = Player(page, "south-america")
        player.press("Find it")
        page.locator('[data-act="drill"][data-value="south-america"]').click()
        player.wait_for_map()
        for key in ("ArrowUp", "ArrowUp", "Enter"):
            page.keyboard.press(key)
        expect(page.locator(".gp-news")).to_contain_text("That’s")
        player.assert_nothing_scrolls()

        player.press("Home")
        player.press("My map")
        legend = page.locator(".gp-standings")
        expect(legend).to_contain_text("1 missed")
        player.press("My record")
        with page.expect_download() as download:
            player.press("Export")
        file = tmp_path / download.value.suggested_filename
        download.value.save_as(file)
        (answer,) = read_record(file.read_bytes()).answers

        for button in ("Delete", "Delete for good", "Back", "My map"):
            player.press(button)
        expect(legend).to_have_text("12 unseen")
        player.press("My record")
        page.get_by_label("Import").set_input_files(file)
        expect(page.get_by_role("dialog")).to_contain_text("Added 1 answer")
        expect(player.shape(answer.code)).to_have_attribute("data-tone", "missed")
        page.goto("about:blank")


def test_everyone_can_use_the_drills_and_my_map(new_page, server):
    page = new_page(reduced_motion="reduce")
    page.goto(server.url("practice"))
    player = Player(page, "south-america")
    for kind in ("Find it", "Flags", "Name it"):
        player.press(kind)
        page.locator('[data-act="drill"][data-value="south-america"]').click()
        player.wait_for_map()
        audit(page)
        player.press("Show me")
        expect(page.get_by_role("region", name="The answer")).to_be_visible()
        if kind != "Name it":
            audit(page)
            player.press("Back to Practice")
    player.press("Got it")
    for done in range(len(player.map.codes)):
        expect(player.box).to_be_focused()
        player.say(player.glowing().name, f"{done + 1} of 12")
    audit(page)
    player.press("My map")
    expect(page.locator(".gp-standings")).to_contain_text("learnt")
    audit(page)
    player.press("My record")
    expect(page.get_by_role("dialog")).to_be_visible()
    audit(page)
