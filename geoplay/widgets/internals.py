"""Every use of the internals of anywidget and ipyleaflet. scripts/internals.js is the page's half."""

from uuid import uuid4

import anywidget
import ipyleaflet
import traitlets


class ScriptedWidget(anywidget.AnyWidget):
    """Its script is told the widget's id, which internals.js needs and anywidget keeps from it."""

    own_id = traitlets.Unicode().tag(sync=True)

    def __init__(self, **traits: object) -> None:
        id = uuid4().hex
        super().__init__(model_id=id, own_id=id, **traits)


class InstantZoomMap(ipyleaflet.Map):  # type: ignore[misc]
    """Labels are placed by hand, and would trail behind an animated zoom."""

    # ipyleaflet gives Leaflet each trait with the tag `o` as an option.
    zoom_animation = traitlets.Bool(False).tag(sync=True, o=True)
