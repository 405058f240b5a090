"""The lesson "Build and publish your own game", published as it says."""

import re
import shutil

from playwright.sync_api import expect

from tests.browser.harness import ROOT, serving
from tests.browser.player import PHONE, Player


def test_the_lessons_dropdown_changes_the_map_and_its_label_follows_the_score(page, tmp_path):
    shutil.copy(ROOT / "notebooks" / "lessons" / "4-build-and-publish.ipynb", tmp_path)
    with serving(options=[str(tmp_path)]) as server:
        page.goto(server.origin)
        page.get_by_role("navigation", name="From your teacher").get_by_role("link").click(timeout=60_000)
        expect(page.get_by_role("heading", name="Grab a continent")).to_be_visible(timeout=60_000)
        assert "Exercise" not in page.content()
        points, article = page.get_by_text("Your points"), page.locator("#rendered_cells")
        expect(points).to_have_text("Your points: 0")

        def claim(map, name, code):
            player = Player(page, map, article)
            player.wait_for_map()
            player.press("Start")
            expect(article.locator("gp-answer[open]")).to_be_visible()
            player.box.click()
            player.say(name, f"takes {name}")
            expect(player.shape(code)).to_have_attribute("data-tone", "red")
            expect(points).to_have_text(re.compile("Your points: [1-9]"))

        claim("south-america", "Brazil", "BRA")
        page.get_by_role("combobox", name="Map").select_option("Africa")
        expect(points).to_have_text("Your points: 0")
        expect(article.get_by_label("Map: Africa")).to_be_visible()
        claim("africa", "Kenya", "KEN")
        page.set_viewport_size(PHONE["viewport"])
        page.evaluate("scrollTo(0, 0)")
        expect(points).to_be_in_viewport(ratio=1)
        page.goto("about:blank")
        assert not re.search("Error|Traceback", server.log.read_text("utf-8"))
