"""Being told to stop, and making sure that it happens."""

import os
import shutil
import signal
import threading
from collections.abc import Callable
from contextlib import suppress

import psutil

#: Ctrl-C, `kill`, a closed terminal, and Windows's Ctrl-Break.
SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]
PATIENCE_SECONDS = 12


def when_told_to_stop(stop: Callable[[], object], scratch: str) -> None:
    """If `stop` has not ended the program in time, or Ctrl-C is pressed again, end it and its kernels.

    Nothing is lost by that, since a move is saved before it is shown. `scratch` is a folder to remove.
    """

    def end_now() -> None:
        for process in psutil.Process().children(recursive=True):
            # A browser that the server opened is among them.
            with suppress(psutil.Error):
                if any(word.startswith("geoplay.server.") for word in process.cmdline()):
                    process.kill()
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(0)

    deadline = threading.Timer(PATIENCE_SECONDS, end_now)
    deadline.daemon = True

    def told(number: int, _: object) -> None:
        if not deadline.is_alive():
            deadline.start()
            stop()
        elif number == signal.SIGINT:
            end_now()

    for name in SIGNALS:
        number = getattr(signal, name, None)
        # Under nohup, the terminal may close.
        if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
            # Not `loop.add_signal_handler`, which Windows lacks.
            signal.signal(number, told)
