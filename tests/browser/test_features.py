"""Rivers, points and areas that overlap, under a real finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import serving
from tests.browser.player import PHONE, Player
from tests.feature_map import feature_map
from tests.server.scratch import write_notebook

CELLS = {
    "view": """view, said = geoplay.widgets.MapView(map), ipywidgets.Label()
view.observe(lambda change: setattr(said, "value", f"Chose {change.new}"), "selected")
ipywidgets.VBox([said, view.colour({"CONGO": "purple"})])""",
    "drill": """asked = [("find", code) for code in ("SAHARA", "NILE", "GIBRALTAR", "CONGO", "TANA")]
geoplay.play(geoplay.Drill(map, asked))""",
}


@pytest.fixture(scope="module")
def notebooks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("features")
    start = f"import geoplay.widgets, ipywidgets\nmap = geoplay.Map.from_json({feature_map().to_json()!r})\n"
    for name, cell in CELLS.items():
        write_notebook(folder / f"{name}.ipynb", start + cell)
    with serving(options=[str(folder)]) as server:
        yield server


def opened(page, url):
    page.goto(url)
    player = Player(page, feature_map(), page.locator(".gp-root:has(.gp-map)").first)
    player.wait_for_map()
    return player


def spot(player, lat, lon):
    """Where a latitude and longitude is on the screen, going by two dots."""
    dots = {shape.code: shape.dot for shape in player.map.drawing.shapes}
    (x, y), (other_x, _) = dots["GIBRALTAR"], dots["KINSHASA"]
    box, other = (player.shape(code).bounding_box() for code in ("GIBRALTAR", "KINSHASA"))
    scale = (other["x"] - box["x"]) / (other_x - x)
    to_x, to_y = player.map.locator.spot(lat, lon).point
    return box["x"] + box["width"] / 2 + (to_x - x) * scale, box["y"] + box["height"] / 2 - (to_y - y) * scale


def test_with_nothing_asked_the_smallest_is_chosen_and_keys_reach_each(page, notebooks):
    player = opened(page, notebooks.url("own/view"))
    taps = {"AHAGGAR": (23, 7), "SAHARA": (20, -5), "NILE": (24, 33), "VICTORIA": (0, 33), "GUINEA": (2, 0)}
    for code, location in taps.items():
        page.mouse.click(*spot(player, *location))
        expect(page.get_by_text(f"Chose {code}")).to_be_visible()
    congo = player.app.locator(f'.gp-feature[data-n="{player.codes.index("CONGO")}"]')
    expect(congo).to_have_css("stroke", "rgb(128, 0, 128)")
    expect(congo).to_have_css("fill", "none")

    outlines = player.app.get_by_role("application").evaluate("""box => {
      const seen = new Set(), keys = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
      for (let step = 0, dice = 1; step < 1500; step++) {
        dice = (dice * 48271) % 2147483647;
        box.dispatchEvent(new KeyboardEvent("keydown", { key: keys[dice % 4] }));
        seen.add(box.querySelector(".gp-cursor").getAttribute("d"));
      }
      return seen.size;
    }""")
    assert outlines == len(player.map.codes)


def test_a_finger_on_or_just_beside_the_asked_feature_is_right(new_page, notebooks):
    page = new_page(**PHONE)
    player = opened(page, notebooks.url("own/drill"))
    taps = [("SAHARA", (23, 7), 0), ("NILE", (24, 33), -15), ("GIBRALTAR", (35.95, -5.6), -8)]
    for code, location, aside in taps:
        x, y = spot(player, *location)
        page.touchscreen.tap(x + aside, y)
        expect(player.shape(code)).to_have_attribute("data-tone", "right")
    page.touchscreen.tap(*spot(player, -15.6, 31))
    expect(player.shape("ZAMBEZI")).to_have_attribute("data-tone", "wrong")
    assert player.glowing().name == "Congo"
