"""A player's kernel: ipykernel without what only a programmer needs, and with the games imported."""

import gc
import logging
import os
import sys
from contextlib import suppress
from importlib import import_module

from traitlets.config import Config

# IPython and ipykernel do without these when they cannot be imported.
UNWANTED = ["debugpy", "jedi"]
PRELOADED = ["geoplay.app.cells"]


def orphaned() -> bool:
    """Whether the server died while this kernel was starting, which is before ipykernel watches for it."""
    # On Windows the variable is a handle, which ipykernel finds signalled however late it looks.
    server = os.environ.get("JPY_PARENT_PID")
    return sys.platform != "win32" and server is not None and int(server) != os.getppid()


def preload() -> None:
    sys.modules.update(dict.fromkeys(UNWANTED))  # type: ignore[arg-type]
    import_module("ipykernel.kernelapp")
    # ipyleaflet brings in numpy, for pictures that no game has, unless that import fails.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    import_module("ipyleaflet")
    del sys.modules["numpy"]
    for module in PRELOADED:
        # The notebook meets the same fault again, and there it is reported.
        with suppress(Exception):
            import_module(module)


def run() -> None:
    from ipykernel.kernelapp import IPKernelApp
    from ipywidgets import Widget

    config = Config()
    config.HistoryManager.enabled = False
    config.IPKernelApp.log_level = "ERROR"
    app = IPKernelApp.instance(config=config)
    app.initialize()  # type: ignore[no-untyped-call]
    # ipykernel looks for a comm before it has opened it, and warns of that for every page.
    logging.getLogger("Comm").setLevel(logging.ERROR)
    # The server interrupts each kernel before ending it, which ipykernel calls an error on Windows.
    app.log.addFilter(lambda record: "Interrupt message not supported" not in record.getMessage())
    # Or ipykernel would poll the debugger that it does not have, and report that as it ends.
    app.kernel.debugpy_stream = None
    # A page may ask for the widgets. The other target, by which it could make its own, is left out.
    app.kernel.comm_manager.register_target("jupyter.widget.control", Widget.handle_control_comm_opened)
    if orphaned():
        os._exit(1)
    app.start()  # type: ignore[no-untyped-call]


if __name__ == "__main__":
    gc.disable()
    preload()
    gc.freeze()
    gc.enable()
    run()
