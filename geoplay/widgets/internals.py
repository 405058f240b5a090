"""The widgets' every use of other libraries' internals. scripts/internals.js is the page's half."""

from dataclasses import dataclass
from uuid import uuid4

import anywidget
import ipyleaflet
import traitlets
from IPython.core.getipython import get_ipython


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


@dataclass(frozen=True)
class KernelRequest:
    """What the kernel is busy with: a run of a `cell`, or a widget's message from a page."""

    id: str
    cell: str | None
    from_widget: bool


def kernel_request() -> KernelRequest:
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel else {}
    header = request.get("header", {})
    cell = request.get("metadata", {}).get("cellId")
    return KernelRequest(header.get("msg_id", ""), cell, header.get("msg_type") == "comm_msg")


def tell(layer: ipyleaflet.Layer, content: dict[str, object]) -> None:
    """Have a layer run its callbacks, as if a page had sent it this."""
    layer._handle_custom_msg(content, [])
