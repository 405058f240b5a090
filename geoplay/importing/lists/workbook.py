"""Excel and OpenDocument workbooks, read by calamine in a process of its own.

A few kilobytes can ask calamine for gigabytes, and it aborts its process when they are not to be had.
"""

import marshal
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from geoplay.importing.lists.effort import check_effort
from geoplay.importing.lists.messages import ListError
from geoplay.importing.lists.sheet import MOST_CELLS, MOST_CHARACTERS, Sheet, sheet_of, too_large
from geoplay.text import tr

MOST_BYTES = 800_000_000
_SCRIPT = Path(__file__).with_name("workbook_process.py")
_MOST_WAIT = 60


def read_workbook(data: bytes) -> list[Sheet]:
    """Its visible sheets."""
    try:
        answer = marshal.loads(_output(data))
    except EOFError:
        raise too_large() from None
    if isinstance(answer, str):
        if "limit exceeded" in answer.lower():
            raise too_large()
        cause = RuntimeError(answer)
        raise ListError(tr("The workbook is damaged, or locked with a password. Save it again.")) from cause
    return [sheet_of(name, rows, first_row) for name, first_row, rows in answer]


def _output(data: bytes) -> bytes:
    """Empty, or cut short, if the process ran out of memory."""
    limits = map(str, (MOST_BYTES, MOST_CELLS, MOST_CHARACTERS))
    with TemporaryFile() as workbook, TemporaryFile() as output:
        workbook.write(data)
        workbook.seek(0)
        with subprocess.Popen(
            [sys.executable, "-P", _SCRIPT, *limits],
            stdin=workbook,
            stdout=output,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        ) as process:
            try:
                _watch(process)
            finally:
                process.kill()
        output.seek(0)
        return output.read()


def _watch(process: subprocess.Popen[bytes]) -> None:
    import psutil

    counted, started = 0.0, time.monotonic()
    while process.poll() is None:
        with suppress(psutil.Error):
            watched = psutil.Process(process.pid)
            # On Windows, a virtual environment's python.exe only starts the real one.
            family = [watched, *(watched.children() if sys.platform == "win32" else ())]
            if sum(each.memory_info().rss for each in family) > MOST_BYTES:
                raise too_large()
            used = sum(sum(each.cpu_times()[:2]) for each in family)
            check_effort(spent_elsewhere=max(used - counted, 0))
            counted = used
        if time.monotonic() - started > _MOST_WAIT:
            raise ListError(tr("The computer is too busy to open the workbook. Try again."))
        time.sleep(0.01)
