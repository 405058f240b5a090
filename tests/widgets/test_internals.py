"""What the widgets rely on, and their libraries do not promise."""

import re
from functools import cache
from pathlib import Path

import pytest
from jupyter_core.paths import jupyter_path

from geoplay.widgets.assets import HERE
from geoplay.widgets.internals import InstantZoomMap, ScriptedWidget

LEAFLET, WIDGETS = "jupyter-leaflet", "@jupyter-widgets/jupyterlab-manager"

#: The library, what we rely on, and how that reads in the library's own script.
RELIED_ON = [
    ("anywidget", "a model has its widget_manager", r"widget_manager: model\.widget_manager"),
    ("anywidget", "a script has two seconds to load", r"AbortSignal\.timeout\(2000\)"),
    ("anywidget", "messages wait for the script", r'(?s)key: "_handle_comm_msg".{1,1200}runtime\.ready'),
    (WIDGETS, "messages go to _handle_comm_msg", r"\.on_msg\(this\._handle_comm_msg\.bind\(this\)\)"),
    (WIDGETS, "a model lists its views in `views`", r"this\.views=Object\.create\(null\)"),
    (WIDGETS, "a ViewList lists its views in `views`", r"this\.views=\[\]"),
    (LEAFLET, "a map lists its layers in layer_views", r"this\.layer_views=new \w+\.ViewList"),
    (LEAFLET, "a map's view holds Leaflet's map in `obj`", r"this\.obj=\w+\.map\("),
    (LEAFLET, "a layer's view holds Leaflet's layer in `obj`", r"this\.obj=\w+\.geoJson\("),
    (LEAFLET, "a map reports the mouse through its view's send", r'this\.send\(\{event:"interaction"'),
    (LEAFLET, "a shape reports mouseover and click", r"\.on\(\{mouseover:\w+,click:\w+"),
    (LEAFLET, "bind_popup removes popup_content", r"bind_popup\(\w+\)\{return this\.popup_content&&"),
    (LEAFLET, "a popup's view holds its widget's in `child`", r"this\.child&&this\.child\.remove\(\)"),
    (LEAFLET, "Leaflet gets the `options`", r'get_options\(\)\{const \w+=this\.model\.get\("options"\)'),
]  # fmt: skip


@cache
def script_of(library):
    folders = (Path(folder, library, "static") for folder in jupyter_path("labextensions"))
    return "\n".join(file.read_text("utf-8") for file in next(filter(Path.is_dir, folders)).glob("*.js"))


@pytest.mark.parametrize(("library", "reliance", "pattern"), RELIED_ON, ids=[row[1] for row in RELIED_ON])
def test_a_librarys_script_still_does_what_we_rely_on(library, reliance, pattern):
    if not re.search(pattern, script_of(library)):
        pytest.fail(f"{library} has changed. widgets/scripts/internals.js relies on this: {reliance}.")


def test_ipyleaflet_still_takes_a_tagged_trait_as_an_option():
    assert "zoom_animation" in InstantZoomMap(layers=[]).options, "ipyleaflet no longer reads the tag `o`."


def test_anywidget_still_lets_a_widget_choose_its_id():
    widget = ScriptedWidget()
    assert widget.model_id == widget.own_id, "anywidget no longer takes `model_id`."


def test_no_other_script_reaches_into_a_library():
    reach = re.compile(r"widget_manager|\.(_\w+|comm|obj|views|layer_views)\b")
    scripts = (HERE / "scripts").glob("*.js")
    assert [file.name for file in scripts if reach.search(file.read_text("utf-8"))] == ["internals.js"]
