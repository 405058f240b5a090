"""Layers and colours in a real page: where they land on the screen, and what they report."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import eventually, serving
from tests.browser.player import PHONE, Player
from tests.browser.test_jupyterlab import run_cells
from tests.server.scratch import write_notebook

IMPORTS = "import geoplay, ipyleaflet as L, ipywidgets as W\nfrom geoplay.widgets import MapView\n"

# How many pixels a point of the screen is from a shape, up to 12.
PIXELS_FROM = """(path, [x, y]) => {
  const toShape = path.getScreenCTM().inverse();
  for (let away = 0; away < 12; away++) for (let turn = 0; turn < 6.28; turn += 0.2) {
    const point = new DOMPoint(x + away * Math.cos(turn), y + away * Math.sin(turn)).matrixTransform(toShape);
    if (path.isPointInFill(point) || path.isPointInStroke(point)) return away;
  }
  return 12;
}"""


def looking_at(page, name, n=0):
    player = Player(page, name, page.locator(".gp-root:has(.gp-map)").nth(n))
    player.wait_for_map()
    return player


def tip_of(marker):
    box = marker.bounding_box()
    return [box["x"] + box["width"] / 2, box["y"] + box["height"]]


def test_markers_land_on_their_places(page, lab):
    towns = {
        "africa": {"EGY": (30.04, 31.24), "SEN": (14.69, -17.44)},
        "usa": {"HI": (21.31, -157.86), "AK": (61.22, -149.9)},
        "oceania": {"FJI": (-18.14, 178.44), "WSM": (-13.83, -171.77)},
        "spain": {"ES-CN": (28.12, -15.43)},
    }
    page.set_viewport_size({"width": 1366, "height": 3400})
    cell = f"""for name, towns in {towns}.items():
    view = MapView(geoplay.load_map(name))
    for code, location in towns.items():
        view.add(L.Marker(location=location, title=code))
    display(view)"""
    run_cells(page, lab, "markers", IMPORTS + cell)
    for n, (name, codes) in enumerate(towns.items()):
        player = looking_at(page, name, n)
        for code in codes:
            marker = player.app.get_by_title(code, exact=True)
            expect(marker).to_have_js_property("naturalWidth", 25)
            assert player.shape(code).evaluate(PIXELS_FROM, tip_of(marker)) <= 2, code


def test_a_marker_pops_up_is_dragged_and_a_tap_goes_through_an_area(page, lab):
    cell = """africa = geoplay.load_map("africa")
view, said = MapView(africa), W.Label()
marker = L.Marker(location=(30.04, 31.24), title="pin", popup=W.HTML("The capital"))
marker.observe(lambda change: setattr(said, "value", f"In {africa.place_at(*change.new)}"), "location")
area = L.Circle(location=(0, 22), radius=1_500_000, color="red")
clicked = W.Label()
area.on_click(lambda coordinates, **_: setattr(clicked, "value", f"Area {africa.place_at(*coordinates)}"))
view.observe(lambda change: view.colour({change.new: "gold"}), "selected")
W.VBox([W.HBox([said, clicked]), view.add(area).add(marker)])"""
    page.set_viewport_size({"width": 1366, "height": 1100})
    run_cells(page, lab, "events", IMPORTS + cell)
    player = looking_at(page, "africa")
    output = page.locator(".jp-OutputArea-output")
    expect(player.app.locator('path[stroke="red"]')).to_have_css("fill-opacity", "0.2")
    congo = player.shape("COD").bounding_box()
    page.mouse.click(congo["x"] + congo["width"] * 0.6, congo["y"] + congo["height"] * 0.4)
    expect(player.shape("COD")).to_have_css("fill", "rgb(255, 215, 0)")
    expect(output).to_contain_text("Area COD")

    marker = player.app.get_by_title("pin")
    (x, y), (to_x, to_y) = tip_of(marker), player.point_on("MLI")
    page.mouse.move(x, y - 20)
    page.mouse.down()
    page.mouse.move(to_x, to_y - 20, steps=5)
    page.mouse.up()
    expect(output).to_contain_text("In MLI")
    assert tip_of(marker) == pytest.approx([to_x, to_y], abs=2)
    player.read()
    marker.click()
    expect(player.app.locator(".leaflet-popup")).to_contain_text("The capital")


def test_in_a_game_its_colours_win_and_the_legend_hides_no_place(page, lab):
    cell = """app = geoplay.play(geoplay.GeoGrab("europe"))
app.map_view.shade({"Poland": 1, "Spain": 2}, "<b>Visits", colours=["pink", "purple"])
app.map_view.add(L.Marker(location=(52.23, 21.01), title="Warsaw"))
app"""
    page.set_viewport_size({"width": 1366, "height": 1000})
    run_cells(page, lab, "in-a-game", IMPORTS + cell)
    player = looking_at(page, "europe")
    legend = player.app.get_by_role("group", name="Legend")
    expect(legend).to_have_text("<b>Visits12No data")
    expect(player.shape("POL")).to_have_css("fill", "rgb(255, 192, 203)")
    player.box.click()
    player.say("Poland", "Red takes Poland")
    expect(player.shape("POL")).to_have_css("fill", 'url("#gp-stripes")')
    expect(player.shape("ESP")).to_have_css("fill", "rgb(128, 0, 128)")
    assert player.shape("POL").evaluate(PIXELS_FROM, tip_of(player.app.get_by_title("Warsaw"))) == 0
    malta = player.shape("MLT").bounding_box()
    assert malta["y"] + malta["height"] < legend.bounding_box()["y"]


def test_layers_come_and_go_and_follow_an_app_from_map_to_map(page, lab):
    cell = """app = geoplay.play("practice")
marker = L.Marker(location=(30.04, 31.24), title="pin", popup=W.HTML("Cairo"))
line = L.Polyline(locations=[(0, 10), (10, 30)], color="red")
app.map_view.add(L.LayerGroup(layers=[marker])).add(line)
def button(name, work):
    button = W.Button(description=name)
    button.on_click(lambda _: work())
    return button
def explore(name):
    for act, value in (("back", ""), ("explore", name)):
        app._receive(geoplay.widgets.stage.Action(act, value))
display(W.HBox([
    button("To Africa", lambda: explore("africa")), button("To the world", lambda: explore("world")),
    button("Fly", lambda: setattr(marker, "location", (-25, 134))), button("Wipe", app.map_view.clear),
    button("Rename", lambda: setattr(marker, "popup", W.HTML("Uluru"))),
]), app)"""
    page.set_viewport_size({"width": 1366, "height": 1300})
    run_cells(page, lab, "swaps", IMPORTS + cell)
    marker, line = page.get_by_title("pin", exact=True), page.locator('path[stroke="red"]')
    for press, name, code in (
        ("To Africa", "africa", "EGY"),
        ("To the world", "world", "EGY"),
        ("Fly", "world", "AUS"),
    ):
        page.get_by_role("button", name=press).click()
        expect(page.get_by_label(f"Map: {name.title()}")).to_be_visible()
        shape = looking_at(page, name).shape(code)
        eventually(lambda shape=shape: shape.evaluate(PIXELS_FROM, tip_of(marker)) <= 2, 10)
        expect(line).to_have_count(1)
    page.get_by_role("button", name="Rename").click()
    looking_at(page, "world").read()
    marker.click()
    expect(page.locator(".leaflet-popup")).to_contain_text("Uluru")
    page.get_by_role("button", name="Wipe").click()
    for gone in (marker, line, page.locator(".leaflet-popup")):
        expect(gone).to_have_count(0)


def test_a_published_game_on_a_phone_has_its_legend_below_the_map_and_a_solid_popup(new_page, tmp_path):
    cell = """app = geoplay.play(geoplay.GeoGrab("africa"))
app.map_view.shade({code: place.population for code, place in app.map_view.map.places.items()})
app.map_view.add(L.Marker(location=(30.04, 31.24), title="pin", popup=W.HTML("Cairo")))
app"""
    write_notebook(tmp_path / "shaded.ipynb", IMPORTS + cell)
    with serving(options=[str(tmp_path)]) as server:
        page = new_page(**PHONE)
        page.goto(server.url("own/shaded"))
        player = looking_at(page, "africa")
        legend, map = (page.locator(part).bounding_box() for part in (".gp-legend", ".leaflet-container"))
        assert map["y"] + map["height"] <= legend["y"] + 1
        assert player.shape("EGY").evaluate(PIXELS_FROM, tip_of(page.get_by_title("pin"))) <= 2
        page.get_by_title("pin").tap()
        expect(page.locator(".leaflet-popup-content-wrapper")).to_have_css(
            "background-color", "rgb(255, 255, 255)"
        )
        page.goto("about:blank")
