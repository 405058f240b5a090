"""A teacher who writes no code, from the teacher's code to the class's marks."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.app.test_teacher import NASTY, squares
from tests.browser.audit import audit
from tests.browser.harness import eventually
from tests.browser.player import Player, pick_map
from tests.importing.lists.samples import HEADING, ROWS, workbook


def unlocked(page, server):
    page.goto(server.origin)
    teacher = Player(page)
    teacher.press("For teachers")
    code = eventually(lambda: re.search(r"teacher's code is (\S+)", server.log.read_text("utf-8")))[1]
    page.get_by_label("Teacher’s code").fill(code)
    audit(page)
    teacher.press("Open")
    expect(page.get_by_role("heading", name="Set a game")).to_be_visible()
    return teacher


def test_a_game_is_set_played_by_its_link_and_reported(new_page, server):
    page, pupils_page = new_page(), new_page()
    teacher = unlocked(page, server)
    teacher.press("Top 10")
    page.get_by_label("List").select_option("largest-countries")
    audit(page)
    teacher.press("Make the code")
    link = page.locator("gp-copy").get_attribute("text")
    audit(page)

    pupils_page.goto(link)
    pupil = Player(pupils_page)
    pupils_page.get_by_label("Your nickname").fill("=Zoë")
    audit(pupils_page)
    pupil.press("Join")
    pupil.say("Peru", "Peru is number")
    pupil.press("Give up")
    expect(pupils_page.get_by_role("dialog", name="Give up?")).to_be_visible()
    audit(pupils_page)
    pupil.press("Yes, give up")
    pupil.press("Hand in")
    with pupils_page.expect_download() as handed_in:
        pupil.press("Save as a file")
    audit(pupils_page)
    pupils_page.goto(f"{server.url('home')}?mode=teacher-results")
    expect(pupils_page.get_by_label("Teacher’s code")).to_be_visible(timeout=30_000)

    teacher.press("Results")
    page.get_by_label("Add result files").set_input_files(handed_in.value.path())
    expect(teacher.app).to_contain_text("Read 1 result")
    page.reload()
    expect(page.get_by_role("heading", name="1 of 1 finished")).to_be_visible(timeout=30_000)
    teacher.wait_for_map()
    assert {"RUS", "PER"} & teacher.toned("heat-2") == {"RUS"}
    audit(page)
    with page.expect_download() as marks:
        teacher.press("CSV")
    assert "'=Zoë," in Path(marks.value.path()).read_text("utf-8-sig")


def test_an_own_map_is_uploaded_printed_and_labelled_as_text(page, server):
    teacher = unlocked(page, server)
    teacher.press("Maps and lists")
    file = {
        "name": "Our town.geojson",
        "mimeType": "text/plain",
        "buffer": squares(name=[NASTY, "Mill", "Docks"]),
    }
    page.get_by_label("Choose a map file").set_input_files(file)
    expect(teacher.app).to_contain_text("is ready in GeoGrab", timeout=60_000)
    audit(page)
    teacher.press("Print")
    with page.expect_download() as sheet:
        teacher.press("Get the worksheet")
    audit(page)
    assert "Docks" in Path(sheet.value.path()).read_text("utf-8")
    teacher.press("Home")
    page.locator('[data-value="practice"]').click()
    teacher.press("Our town")
    teacher.box.click()
    teacher.say("Mill", "2 neighbours")
    expect(page.locator(".gp-label", has_text=NASTY)).to_have_count(1)
    expect(page.locator(".gp-app img")).to_have_count(0)


def test_a_workbooks_sheet_and_column_are_picked_on_the_page(page, server):
    teacher = unlocked(page, server)
    teacher.press("Maps and lists")
    crops = [["Country", *(f"Crop {at}" for at in range(20))], *([name, *[n] * 20] for name, n in ROWS)]
    book = workbook(("Trade", [HEADING, *ROWS]), ("Farming", crops))
    page.get_by_label("Choose a Top 10 file").set_input_files(
        {"name": "a.xlsx", "mimeType": "text/plain", "buffer": book}
    )
    teacher.press("Use Farming")
    page.get_by_role("combobox", name="Choose one").select_option(label="Crop 17")
    audit(page)
    teacher.press("Use this")
    expect(teacher.app).to_contain_text("“Crop 17” is ready in Top 10.")
    expect(teacher.app).to_contain_text("Read the sheet “Farming”.")


def test_a_menu_keeps_its_choice_as_it_grows(page, server):
    teacher = unlocked(page, server)
    teacher.press("Maps and lists")
    pick_map(page, "Africa")
    page.get_by_label("Places, with commas").fill("Kenya, Uganda")
    teacher.press("Make the map")
    expect(teacher.app).to_contain_text("is ready in")
    expect(page.get_by_label("From the map")).to_contain_text("Africa")
