import json
import re

import pytest
from ipywidgets.widgets.widget import _instances

from geoplay import MAP_NAMES, load_map
from geoplay.widgets.map_pane import MapPane, Paint, features
from tests.app.kernel_page import KernelPage


@pytest.mark.parametrize("name", MAP_NAMES)
def test_shapes_on_the_page_carry_neither_names_nor_codes(name):
    map = load_map(name)
    sent = list(features(map.drawing))
    words = set(re.findall(r'"([^"]*)"', json.dumps(sent)))
    assert not words & {*map.codes, *(place.name for place in map.places.values())}
    numbered = {feature["properties"]["n"] for feature in sent if "n" in feature["properties"]}
    assert {map.drawing.shapes[n].code for n in numbered} == set(map.codes)


def test_painting_sends_numbers_and_never_the_layer_again():
    view = MapPane(load_map("europe"))
    data = view._layer.data
    view.paint(Paint(view.map, {"POL": "red"}, glow="ESP"))
    shapes = view.map.drawing.shapes
    assert [shapes[n].code for n in view._painter.tones["red"]] == ["POL"]
    assert shapes[view._painter.glow].code == "ESP"
    assert view._layer.data is data


def test_a_map_that_is_left_and_an_app_that_is_closed_leave_no_widget_behind():
    before = set(_instances)
    page = KernelPage("practice")
    at_start = set(_instances)
    for name in MAP_NAMES:
        page.do("explore", name)
        assert set(_instances) - at_start
        page.do("back")
        assert set(_instances) - before == at_start - before
    page.do("explore", "europe")
    page.app.close()
    assert set(_instances) <= before
