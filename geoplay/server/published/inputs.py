"""What a page may do to a notebook's widgets: no more than a person could with the control on show."""

import math
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import ipyleaflet
import ipywidgets as stock
from ipywidgets.widgets.widget_link import DirectionalLink, Link
from traitlets import TraitError

from geoplay.server import internals
from geoplay.widgets.internals import InstantZoomMap

#: What a value must be, beyond what its widget checks.
Rule = Callable[[Any, Any], bool]


def anything(widget: object, value: object) -> bool:
    return True


def chosen(widget: object, value: object) -> bool:
    return value is not None and not isinstance(value, bool)


def in_order(widget: object, value: Any) -> bool:
    return list(value) == sorted(value)


def point(widget: object, value: Any) -> bool:
    return len(value) == 2 and all(type(part) in (int, float) and abs(part) < 1e9 for part in value)


def zoom(map: Any, value: float) -> bool:
    return bool((map.min_zoom or 0) <= value <= (map.max_zoom or 30))


def _each(names: str, **rules: Rule) -> dict[type, dict[str, Rule]]:
    return {getattr(stock, name): rules for name in names.split()}


#: The nearest of a widget's classes that is here decides.
OFFERED: dict[type, dict[str, Rule]] = {
    **_each("Text Textarea Password Checkbox ToggleButton ColorPicker FileUpload", value=anything),
    **_each("IntText FloatText BoundedIntText BoundedFloatText TagsInput ColorsInput", value=anything),
    **_each("IntSlider FloatSlider FloatLogSlider IntRangeSlider FloatRangeSlider", value=anything),
    **_each("DatePicker TimePicker DatetimePicker", value=anything),
    **_each("Dropdown RadioButtons Select SelectMultiple SelectionSlider ToggleButtons", index=chosen),
    stock.SelectionRangeSlider: {"index": in_order},
    stock.Combobox: {"value": lambda box, value: not box.ensure_option or value in ("", *box.options)},
    stock.Play: dict.fromkeys(["value", "playing", "repeat"], anything),
    stock.Tab: {"selected_index": chosen},
    stock.Accordion: {"selected_index": anything},
    ipyleaflet.Map: {
        "center": point,
        "zoom": zoom,
        **dict.fromkeys(["north", "south", "east", "west", "top", "bottom", "left", "right"], anything),
    },
    ipyleaflet.Marker: {"location": lambda marker, value: marker.draggable and point(marker, value)},
    ipyleaflet.DrawControl: {"data": anything},
    ipyleaflet.GeomanDrawControl: {"data": anything},
    InstantZoomMap: {},
}


def offered(widget: object) -> dict[str, Rule]:
    if getattr(widget, "disabled", False):
        return {}
    return next((OFFERED[kind] for kind in type(widget).__mro__ if kind in OFFERED), {})


def accepted(widget: Any, state: dict[str, Any]) -> dict[str, Any]:
    """The part of a page's state to set. The page is put right about a control that it got wrong."""
    rules = offered(widget)
    asked = {name: value for name, value in state.items() if name in rules}
    wrong = [name for name, value in asked.items() if not _fits(widget, name, value, rules[name])]
    widget.send_state(wrong)
    return {name: value for name, value in asked.items() if name not in wrong}


def _fits(widget: Any, name: str, sent: object, rule: Rule) -> bool:
    try:
        value, validated = internals.try_trait(widget, name, sent)
        return _same(value, validated) and rule(widget, validated)
    except Exception:  # Readers and validators trust their input, and fail in many ways.
        return False


def _same(value: Any, validated: Any) -> bool:
    """Widgets cast a wrong type and clamp a number. A slider's last step may be a hair beyond its end."""
    if isinstance(value, list | tuple) and isinstance(validated, list | tuple):
        return len(value) == len(validated) and all(map(_same, value, validated))
    if isinstance(validated, float) and type(value) in (int, float):
        return math.isclose(value, validated, rel_tol=1e-6, abs_tol=1e-9)
    return bool(value == validated) and isinstance(value, bool) == isinstance(validated, bool)


def takes_event(widget: Any, event: dict[str, Any]) -> bool:
    match widget:
        case stock.Button(disabled=False):
            return event == {"event": "click"}
        case stock.Text(disabled=False):
            return event == {"event": "submit"}
    return isinstance(widget, ipyleaflet.Map | ipyleaflet.Layer | ipyleaflet.Control)


def follow_link(link: Any) -> None:
    """A `jslink` moves its other end in the page. Where the page may not tell us so, we work it out."""

    def follow(source: tuple[Any, str], target: tuple[Any, str]) -> None:
        widget, name = target

        def copy(_: object) -> None:
            if link.comm and widget.comm and name not in offered(widget):
                with suppress(TraitError):
                    widget.set_state({name: source[0].get_state(source[1])[source[1]]})

        source[0].observe(copy, source[1])

    if isinstance(link, Link):
        follow(link.source, link.target)
        if not isinstance(link, DirectionalLink):
            follow(link.target, link.source)


def listen() -> None:
    internals.screen_input(accepted, takes_event)
    stock.Widget.on_widget_constructed(follow_link)
