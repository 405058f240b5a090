"""A process that loads the games once and forks a kernel for each page, so that they share the memory.

It reads a line of JSON for each kernel wanted, and answers with the process id. It ends when its input does.
"""

import gc
import json
import os
import signal
import sys
from contextlib import suppress

from geoplay.server import internals
from geoplay.server.kernels import kernel


def load_games() -> None:
    from geoplay.atlas.maps import load_map
    from geoplay.atlas.names.lexicon import lexicon
    from geoplay.widgets.rendering import compile_templates, styles

    lexicon()
    for name in ("world", "europe"):
        _ = load_map(name).drawing
    compile_templates()
    styles()


def wait_for_orders() -> dict[str, str] | None:
    """Returns in each new kernel with its order, and at last in the fork server with ``None``."""
    with os.fdopen(os.dup(0), "rb") as orders, os.fdopen(os.dup(1), "wb", buffering=0) as answers:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        # The system then clears away kernels that have ended.
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)
        for line in orders:
            order: dict[str, str] = json.loads(line)
            if (pid := os.fork()) == 0:
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                return order
            with suppress(BrokenPipeError):
                answers.write(b"%d\n" % pid)
    return None


def main() -> None:
    # A collection would leave holes in shared pages, and each kernel would copy those pages to fill them.
    gc.disable()
    kernel.preload()
    internals.import_default_extensions()
    # The notebook meets the same fault again, and there it is reported.
    with suppress(Exception):
        load_games()
    gc.freeze()
    end_with_parent = internals.adopt_kernels()
    if order := wait_for_orders():
        os.environ["GEOPLAY_VISITOR"] = order["visitor"]
        sys.argv[1:] = ["-f", order["connection"], end_with_parent]
        gc.enable()
        kernel.run()


if __name__ == "__main__":
    main()
