"""A player's kernel: ipykernel without what only a programmer needs, and with the games imported."""

import atexit
import gc
import logging
import os
import sys
from contextlib import suppress
from importlib import import_module

from traitlets.config import Config

from geoplay import text
from geoplay.server import internals

PRELOADED = ["geoplay.app.cells"]


def orphaned() -> bool:
    """Whether the server died while this kernel was starting, which is before ipykernel watches for it."""
    # On Windows the variable is a handle, which ipykernel finds signalled however late it looks.
    server = os.environ.get(internals.PARENT_VARIABLE)
    return sys.platform != "win32" and server is not None and int(server) != os.getppid()


def preload() -> None:
    # First, so that the imports fill the memory that this frees.
    text.commas(0)
    internals.drop_table_of_locales()
    internals.import_lean_kernel()
    internals.import_map_without_numpy()
    for module in PRELOADED:
        # The notebook meets the same fault again, and there it is reported.
        with suppress(Exception):
            import_module(module)


def run() -> None:
    from ipykernel.kernelapp import IPKernelApp

    config = Config()
    config.HistoryManager.enabled = False
    config.IPKernelApp.log_level = "ERROR"
    # What is written past Python's own streams then reaches the terminal once.
    config.IPKernelApp.capture_fd_output = False
    app = IPKernelApp.instance(config=config)
    app.initialize()  # type: ignore[no-untyped-call]
    # The setting above only hides the lesser records, of which three are made for each move.
    app.log.setLevel(logging.ERROR)
    internals.silence_false_alarms(app)
    internals.skip_busy_notices(app)
    internals.let_pages_ask_for_widgets(app)
    if orphaned():
        os._exit(1)
    # After a notebook's own exit handlers. ipykernel's would close sockets under its threads, and can abort.
    atexit.register(os._exit, 0)
    app.start()  # type: ignore[no-untyped-call]


if __name__ == "__main__":
    gc.disable()
    preload()
    gc.freeze()
    gc.enable()
    run()
