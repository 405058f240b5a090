import math
from datetime import date

import ipyleaflet
import ipywidgets as w
import pytest

import geoplay
from geoplay import widgets
from geoplay.server.published.inputs import accepted, follow_link, offered, takes_event

DAY = {"year": 2030, "month": 0, "date": 2}
#: A control, its trait, a value that a person could give it, and some that nobody could.
CONTROLS = [
    (lambda: w.Dropdown(options="abc"), "index", 2, [3, -1, None, "1", 1.5, True, [1]]),
    (lambda: w.SelectMultiple(options="abc"), "index", [0, 2], [[3], 1, ["a"], None]),
    (lambda: w.SelectionRangeSlider(options="abc"), "index", [0, 2], [[2, 0], [0, 3], [1]]),
    (lambda: w.IntSlider(max=5), "value", 5, [6, -1, "3", 2.5, None, True, 10**400, {}]),
    (lambda: w.FloatSlider(max=math.pi), "value", 3.1415927, [3.2, "1", "nan", None, 10**400]),
    (lambda: w.IntRangeSlider(max=5), "value", [1, 4], [[4, 1], [1, 6], [1], "14"]),
    (w.FloatText, "value", 7, ["inf", "seven", []]),
    (w.Text, "value", "IPY_MODEL_1", [1, None, ["a"]]),
    (lambda: w.Combobox(options=["Nile"], ensure_option=True), "value", "Nile", ["Po"]),
    (w.Checkbox, "value", True, [1, "yes", None]),
    (w.ColorPicker, "value", "#ff0000", ["url(x)", 1]),
    (w.IntsInput, "value", [1, 2], [["1"], 1]),
    (lambda: w.DatePicker(max=date(2031, 1, 1)), "value", DAY, [{**DAY, "year": 2040}, {}, "today"]),
    (lambda: w.Tab([w.Label()]), "selected_index", 0, [1, None]),
    (lambda: w.Accordion([w.Label()]), "selected_index", None, [1, "0"]),
    (ipyleaflet.Marker, "location", [30, 31.2], [[30], ["a", "b"], [[], []], None]),
    (lambda: ipyleaflet.Map(max_zoom=9), "zoom", 9, [10, -1, "4"]),
]


@pytest.mark.parametrize(("make", "name", "good", "bad"), CONTROLS)
def test_a_control_takes_only_a_value_that_a_person_could_give_it(make, name, good, bad):
    control = make()
    assert [value for value in bad if accepted(control, {name: value})] == []
    assert accepted(control, {**control.get_state(), name: good}).keys() == offered(control).keys()
    assert accepted(control, {name: good}) == {name: good}


@pytest.mark.parametrize(
    "kind", [w.Label, w.HTML, w.IntProgress, w.Valid, w.Image, w.Stack, w.VBox, w.Layout, w.Output, w.Button]
)
def test_a_widget_that_only_shows_something_takes_nothing(kind):
    widget = kind()
    assert accepted(widget, widget.get_state()) == {}


def test_what_is_disabled_or_pinned_takes_nothing():
    assert accepted(w.Text(disabled=True), {"value": "a", "disabled": False}) == {}
    assert accepted(ipyleaflet.Marker(draggable=False), {"location": [1, 2]}) == {}
    assert not takes_event(w.Button(disabled=True), {"event": "click"})
    assert not takes_event(w.Text(disabled=True), {"event": "submit"})


def test_nothing_that_an_app_or_a_control_is_made_of_offers_a_trait(monkeypatch):
    parts = []
    monkeypatch.setattr(w.Widget, "_widget_construction_callback", parts.append)
    app = geoplay.play(geoplay.GeoGrab(map="europe"))
    app.map_view.shade({"POL": 1, "FRA": 2})
    for control in (widgets.AnswerBox, widgets.Clock, widgets.Scoreboard, widgets.MapView):
        control(live := widgets.LiveGame(geoplay.GeoGrab(map="europe")))
        live.close()
    assert any(isinstance(part, ipyleaflet.Map) for part in parts)
    assert [part for part in parts if offered(part)] == []
    app.close()


def test_the_kernel_follows_a_jslink_to_a_trait_that_no_page_may_set_until_it_is_unlinked():
    slider, bar = w.IntSlider(), w.IntProgress()
    follow_link(link := w.jslink((bar, "value"), (slider, "value")))
    slider.value = 4
    link.unlink()
    slider.value = 5
    assert bar.value == 4
