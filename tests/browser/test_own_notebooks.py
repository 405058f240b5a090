"""A teacher's own notebooks, through `geoplay serve DIR`."""

import base64
import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import ROOT, eventually, serving
from tests.browser.player import PHONE, Player
from tests.server.scratch import notebook_only, prose, write_notebook

SLOW = 60_000
PICTURE = (ROOT / "geoplay" / "atlas" / "built" / "flags" / "BRA.webp").read_bytes()

REPORT = [
    prose(
        "# Rivers of Africa\n\nThe **Nile** is the longest. <!-- The Congo is deeper. -->\n\n"
        "![Attached](attachment:flag.webp) ![Beside](<my pictures/flag.webp>)\n\n</div></div>",
        attachments={"flag.webp": {"image/webp": base64.b64encode(PICTURE).decode()}},
    ),
    "import pandas as pd, units\nrivers = pd.read_csv('rivers.csv', index_col=0)\nrivers",
    "print('<b>In miles:</b>', units.miles(rivers.km.max()))",
    "rivers.plot.barh();",
    "import geopandas\ngeopandas.GeoSeries.from_xy([31], [30], crs=4326).to_crs(3857).buffer(9).plot();",
    "from IPython.display import Markdown\nMarkdown('## Made by code')",
    notebook_only("print('For the teacher')"),
]
CONTROLS = """
import ipywidgets as w
said = w.Label("nothing yet").add_class("said")
def say(text): said.value = str(text)
controls = [
    w.Dropdown(options=["Nile", "Congo"], description="River"),
    w.IntSlider(description="Length", max=10),
    w.Checkbox(description="Navigable"),
    w.ToggleButtons(options=["Wet", "Dry"]),
    w.RadioButtons(options=["North", "South"]),
    w.BoundedFloatText(description="Depth"),
    w.DatePicker(description="Day"),
]
for control in controls:
    control.observe(lambda change: say(change.new), "value")
text = w.Text(description="Name")
text.on_submit(lambda text: say(f"Hello {text.value}"))
button = w.Button(description="Press", icon="check", button_style="success")
button.on_click(lambda _: say("pressed"))
broken = w.Button(description="Broken")
broken.on_click(lambda _: {}["inner workings"])
upload = w.FileUpload()
upload.observe(lambda change: say(bytes(change.new[0].content).decode()), "value")
tabs = w.Tab([w.Label("In the first"), w.Label("In the second")], titles=["First", "Second"])
folds = w.Accordion([w.Label("Unfolded")], titles=["Fold"])
tabs.observe(lambda change: say(f"tab {change.new}"), "selected_index")
folds.observe(lambda change: say(f"fold {change.new}"), "selected_index")
bar = w.IntProgress(max=10)
link = w.jslink((controls[1], "value"), (bar, "value"))
read = w.Button(description="Read the bar")
read.on_click(lambda _: say(f"bar {bar.value}"))
w.VBox([said, *controls, text, w.HBox([button, broken]), upload, tabs, folds, bar, read])
"""
INTERACT = """
import ipywidgets, matplotlib.pyplot as plt

@ipywidgets.interact(power=[1, 2, 0])
def draw(power):
    print("Its inverse is", 1 / power)
    plt.plot([x ** power for x in range(9)])
    plt.show()
"""
LEAFLET = """
import ipyleaflet, ipywidgets, geopandas
said = ipywidgets.Label().add_class("said")
land = geopandas.GeoDataFrame(geometry=geopandas.GeoSeries.from_xy([0], [0]).buffer(9))
marker = ipyleaflet.Marker(location=(0, 0))
marker.on_click(lambda **_: setattr(said, "value", "clicked"))
marker.observe(lambda change: setattr(said, "value", f"east: {change.new[1] > 1}"), "location")
map = ipyleaflet.Map(layers=[ipyleaflet.GeoData(geo_dataframe=land), marker], center=(0, 0), zoom=4)
map.observe(lambda change: setattr(said, "value", f"zoom {change.new}"), "zoom")
ipywidgets.VBox([said, map])
"""
PINNED = """
import ipyleaflet, ipywidgets
from geoplay import widgets
said = ipywidgets.Label().add_class("said")
view, cairo = widgets.MapView("africa"), ipyleaflet.Marker(location=(30.04, 31.24))
cairo.on_click(lambda coordinates, **_: setattr(said, "value", f"clicked at {coordinates}"))
cairo.observe(lambda change: setattr(said, "value", f"in {view.map.place_at(*change.new)}"), "location")
view.observe(lambda change: setattr(said, "value", f"tapped {change.new}"), "selected")
ipywidgets.VBox([said, view.add(cairo)])
"""
GAME = "import geoplay\ngeoplay.play('geograb')"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("Year 7")
    write_notebook(folder / "ríos #1 100%.ipynb", *REPORT)
    (folder / "rivers.csv").write_text("river,km\nNile,6650\nCongo,4700\n")
    (folder / "units.py").write_text("def miles(km): return round(km / 1.609)")
    (folder / "my pictures").mkdir()
    (folder / "my pictures" / "flag.webp").write_bytes(PICTURE)
    write_notebook(folder / "controls.ipynb", CONTROLS, title="<i>Fish</i> & chips")
    write_notebook(folder / "interact.ipynb", prose("Powers"), INTERACT)
    write_notebook(folder / "leaflet.ipynb", LEAFLET)
    write_notebook(folder / "pinned.ipynb", PINNED)
    write_notebook(folder / "alone.ipynb", notebook_only("1"), GAME)
    write_notebook(folder / "framed.ipynb", GAME, prose("Have fun."))
    write_notebook(folder / "failing.ipynb", prose("Fine so far."), "raise ValueError('inner workings')")
    return folder


@pytest.fixture(scope="module")
def own(folder):
    with serving(options=[str(folder)]) as server:
        yield server


def visit(page, server, name):
    page.goto(server.url(f"own/{name}"))
    expect(page.locator("#gp-loading")).to_have_count(0, timeout=SLOW)
    return page


def drag(page, target, across):
    box = target.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + across, y, steps=5)
    page.mouse.up()


def test_home_leads_to_an_article_with_prose_pictures_a_table_and_plots_and_back(page, own):
    page.goto(own.origin)
    expect(page.get_by_role("link", name="<i>Fish</i> & chips")).to_be_visible(timeout=SLOW)
    page.get_by_role("link", name="Rivers of Africa").click()
    expect(page.get_by_role("heading", name="Made by code")).to_be_visible(timeout=SLOW)
    expect(page).to_have_title("Rivers of Africa")
    expect(page.get_by_role("cell", name="6650")).to_be_visible()
    expect(page.get_by_text("<b>In miles:</b> 4133")).to_be_visible()
    page.wait_for_function("[...document.images].filter((image) => image.naturalWidth).length === 4")
    assert not re.search("deeper|For the teacher|read_csv", page.content())

    page.set_viewport_size(PHONE["viewport"])
    page.mouse.wheel(0, 5000)
    expect(page.get_by_role("heading", name="Made by code")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_role("link", name="Home").click()
    expect(page.locator("body.gp-page .gp-home")).to_be_visible(timeout=SLOW)


def test_stock_widgets_reach_the_kernel_and_have_their_styles(page, own):
    said = visit(page, own, "controls").locator(".said")
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": b"uploaded"}

    def upload():
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Upload").click()
        chooser.value.set_files(file)

    def enter(label, text):
        page.get_by_label(label).fill(text)
        page.keyboard.press("Enter")

    for do, answer in [
        (lambda: page.get_by_label("River").select_option("Congo"), "Congo"),
        (lambda: drag(page, page.locator(".noUi-handle"), 500), "10"),
        (page.get_by_role("button", name="Read the bar").click, "bar 10"),
        (page.get_by_label("Navigable").check, "True"),
        (page.get_by_role("button", name="Dry").click, "Dry"),
        (page.get_by_label("South").check, "South"),
        (lambda: enter("Depth", "2.5"), "2.5"),
        (lambda: page.get_by_label("Day").fill("2030-05-17"), "2030-05-17"),
        (lambda: enter("Name", "Ada"), "Hello Ada"),
        (page.get_by_role("button", name="Press").click, "pressed"),
        (upload, "uploaded"),
        (page.get_by_text("Second", exact=True).click, "tab 1"),
        (page.get_by_text("Fold", exact=True).click, "fold 0"),
    ]:
        do()
        expect(said).to_have_text(answer)
    expect(page.get_by_text("In the second")).to_be_visible()
    expect(page.get_by_text("In the first")).to_be_hidden()
    expect(page.locator(".progress-bar")).to_have_attribute("style", re.compile("width: 100%"))
    expect(page.get_by_role("button", name="Press")).to_have_css("color", "rgb(255, 255, 255)")
    assert page.evaluate("[...document.fonts].some((f) => /Awesome/.test(f.family) && f.status == 'loaded')")

    page.get_by_role("button", name="Broken").click()
    expect(page.get_by_role("alert")).to_contain_text("that didn’t work")
    assert "inner workings" not in page.content()


def test_interact_redraws_its_plot_and_keeps_a_traceback_from_the_pupil(page, own):
    output = visit(page, own, "interact").locator(".widget-output")
    first = output.locator("img").get_attribute("src")
    page.get_by_label("power").select_option("2")
    expect(output).to_have_text("Its inverse is 0.5", timeout=SLOW)
    expect(output.locator("img")).not_to_have_attribute("src", first, timeout=SLOW)
    page.get_by_label("power").select_option("0")
    expect(page.get_by_role("alert")).to_contain_text("that didn’t work")
    assert "ZeroDivision" not in page.content()
    eventually(lambda: "interact.ipynb, cell 2, line 6:" in own.log.read_text("utf-8"))


def test_a_plain_ipyleaflet_map_reports_clicks_drags_and_zooms(page, own):
    said, marker = visit(page, own, "leaflet").locator(".said"), page.locator(".leaflet-marker-icon")
    expect(page.locator("path.leaflet-interactive")).to_be_visible()
    marker.click()
    expect(said).to_have_text("clicked")
    drag(page, marker, 100)
    expect(said).to_have_text("east: True")
    page.get_by_title("Zoom in").click()
    expect(said).to_have_text("zoom 5.0")


def test_a_marker_on_our_map_reports_clicks_and_drags_in_latitude_and_longitude(page, own):
    said, marker = visit(page, own, "pinned").locator(".said"), page.locator(".leaflet-marker-icon")
    player = Player(page, "africa", page.locator("#rendered_cells"))
    player.wait_for_map()
    marker.click()
    expect(said).to_have_text("clicked at [30.04, 31.24]")
    page.mouse.click(*player.point_on("TCD"))
    expect(said).to_have_text("tapped TCD")
    drag(page, marker, player.point_on("DZA")[0] - marker.bounding_box()["x"])
    expect(said).to_have_text("in DZA")


def test_an_app_alone_fills_the_window_and_in_an_article_it_is_a_widget(page, own):
    app = visit(page, own, "alone").locator("#rendered_cells .gp-app")
    assert app.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    assert page.locator("[href*='article'], [src*='article'], [src*='voila-style']").count() == 0

    visit(page, own, "framed")
    assert 480 <= app.bounding_box()["height"] < page.viewport_size["height"]
    expect(page.get_by_text("Have fun.")).to_be_visible()
    player = Player(page, "africa")
    page.locator('label:has(input[value="africa"])').click()
    player.press("Play")
    player.wait_for_map()
    player.say("Kenya", "takes Kenya")


def test_a_cell_that_fails_gives_the_pupil_a_kind_page_and_a_way_back(page, own):
    expect(visit(page, own, "failing").get_by_role("alert")).to_contain_text("It’s nothing you did")
    assert "inner workings" not in page.content()
    page.get_by_role("link", name="Back to the games").click()
    expect(page.locator(".gp-home")).to_be_visible(timeout=SLOW)
