"""The few names that the widget libraries import from packages which no game uses. Those are left at home."""

import html
import sys
from importlib import import_module
from types import ModuleType, SimpleNamespace


def _nothing(*_: object, **__: object) -> None:
    return None


def stand_in() -> None:
    colour_map, tiles = type("ColorMap", (), {}), type("TileProvider", (dict,), {})
    modules: dict[str, dict[str, object]] = {
        "IPython": {"get_ipython": _nothing},
        "IPython.core": {},
        "IPython.core.getipython": {"get_ipython": _nothing},
        "IPython.core.interactiveshell": {"InteractiveShell": object},
        "IPython.display": {"display": _nothing, "clear_output": _nothing},
        "psygnal": {"Signal": _nothing},
        "branca": {},
        "branca.colormap": {"ColorMap": colour_map, "linear": SimpleNamespace(OrRd_06=colour_map())},
        # For segno's QR codes. The real one brings the network's modules with it.
        "xml.sax": {},
        "xml.sax.saxutils": {"escape": html.escape, "quoteattr": lambda text: f'"{html.escape(text)}"'},
        "xyzservices": {},
        "xyzservices.lib": {"TileProvider": tiles},
        "xyzservices.providers": {"OpenStreetMap": SimpleNamespace(Mapnik=tiles())},
    }
    for name, members in modules.items():
        module = sys.modules[name] = ModuleType(name)
        vars(module).update(members)
        if parent := name.rpartition(".")[0]:
            setattr(import_module(parent), name.rpartition(".")[2], module)
