"""What all of our widgets need, and ipywidgets and anywidget leave out."""

from __future__ import annotations

from collections.abc import Iterator
from uuid import uuid4

import anywidget
import ipywidgets
import traitlets


class ScriptedWidget(anywidget.AnyWidget):
    """Its script is told the widget's id, which late-start.js needs and anywidget keeps from it."""

    own_id = traitlets.Unicode().tag(sync=True)

    def __init__(self, **traits: object) -> None:
        id = uuid4().hex
        super().__init__(model_id=id, own_id=id, **traits)


class OwningBox(ipywidgets.Box):  # type: ignore[misc]
    """Closes all that it holds. ipywidgets keeps even a layout or a style alive until that is closed."""

    def close(self) -> None:
        parts = list(_parts(self))
        super().close()
        for part in parts:
            part.close()


def _parts(widget: ipywidgets.Widget) -> Iterator[ipywidgets.Widget]:
    for value in widget.trait_values(sync=True).values():
        for part in value if isinstance(value, tuple | list) else [value]:
            if isinstance(part, ipywidgets.Widget):
                yield part
                yield from _parts(part)
