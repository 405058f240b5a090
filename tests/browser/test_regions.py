import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, pick_map


@pytest.mark.parametrize(
    ("title", "typed", "name", "window"),
    [("France", "Guyane", "French Guiana", {}), ("India", "Orissa", "Odisha", PHONE)],
)
def test_a_countrys_regions_are_picked_and_played(server, new_page, title, typed, name, window):
    page = new_page(**window)
    page.goto(server.url("geograb"))
    pick_map(page, title)
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_label(f"Map: {title}")).to_be_visible()
    box = page.locator("input[type=text]:visible, input:not([type]):visible").first
    box.fill(typed)
    box.press("Enter")
    expect(page.get_by_text(f"takes {name}").first).to_be_visible()
