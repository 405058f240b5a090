"""Making a file's map in a process of its own, which is ended when it takes too much time or memory.

A geometry library cannot be interrupted, and no list of checks foresees every file that will stall it.
"""

import json
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

import psutil

from geoplay.atlas.maps import Map, MapError, Progress
from geoplay.importing.maps import limits
from geoplay.importing.maps.notes import note_of
from geoplay.importing.maps.request import Request
from geoplay.text import current_language, decimal, tr, trn

_WORKER = "geoplay.importing.maps.worker"
_GLANCE_S = 0.02
# Loading the libraries takes the machine that the limits were set on less than this.
_USUAL_START_S = 1.1
_SLOWEST_COMPUTER = 4
_BUSIEST_COMPUTER = 8


@dataclass
class Allowance:
    """What making a map may take. A large file of many points has more time, and so has a slow computer."""

    file_bytes: int
    points: int = 0
    start_s: float | None = None
    """The processor time that the worker took to load its libraries, once it has."""
    for_land_s: float = 0

    @property
    def seconds(self) -> float:
        earned = min(self.file_bytes * limits.SECONDS_A_MB / 1e6, self.points * limits.SECONDS_A_POINT)
        to_read = self.file_bytes * limits.SECONDS_TO_READ_A_MB / 1e6
        slowness = min(max(1, (self.start_s or 0) / _USUAL_START_S), _SLOWEST_COMPUTER)
        return (max(limits.LEAST_SECONDS, to_read, earned) + self.for_land_s) * slowness

    @property
    def wait(self) -> float:
        """By the clock, in case the processor's time cannot be read or the worker gets none."""
        return min(limits.LONGEST_WAIT_S, _BUSIEST_COMPUTER * self.seconds)

    def check(self, processor_s: float, memory: int) -> None:
        if memory > limits.MOST_MEMORY:
            raise _too_heavy(
                tr(
                    "The file needs more than {gb} GB of memory.",
                    gb=decimal(limits.MOST_MEMORY / 1e9, fixed=True),
                )
            )
        if self.start_s is not None and processor_s - self.start_s > self.seconds:
            raise _too_heavy(
                trn(
                    "The file is too intricate: it was not ready after {n} second.",
                    "The file is too intricate: it was not ready after {n} seconds.",
                    round(self.seconds),
                )
            )


def _too_heavy(cause: str) -> MapError:
    advice = tr("Simplify the outlines and mend their overlaps, for example in QGIS or mapshaper.")
    return MapError(f"{cause} {advice}")


def make_apart(path: Path, request: Request, progress: Progress) -> Map:
    allowance = Allowance(limits.size_of(path))
    with (
        TemporaryDirectory(prefix="geoplay-", ignore_cleanup_errors=True) as scratch,
        closing(_reports(path, request, Path(scratch), allowance)) as reports,
    ):
        for report in reports:
            match report:
                case ["started", seconds]:
                    allowance.start_s = seconds
                case ["points", points]:
                    allowance.points = points
                case ["progress", step, done]:
                    if step == limits.LAND_STEP:
                        allowance.for_land_s = limits.SECONDS_FOR_THE_LAND
                    progress(step, done)
                case ["refused", pickled]:
                    raise pickle.loads(bytes.fromhex(pickled))
                case ["map", text, shown_notes]:
                    made = Map.from_json(text)
                    made.notes = tuple(map(note_of, made.notes, shown_notes))
                    return made
    if allowance.start_s is None:
        raise MapError(tr("The libraries that make maps would not start. Install geoplay again."))
    raise MapError(
        tr("{file} could not be read: it is damaged, or needs more memory than there is.", file=path.name)
    )


def _reports(path: Path, request: Request, scratch: Path, allowance: Allowance) -> Generator[list[Any]]:
    """The worker's lines, until it ends. They come by a file, since Windows cannot poll a pipe."""
    stated = {name: value for name, value in vars(limits).items() if name.isupper()}
    (order := scratch / "order").write_bytes(pickle.dumps((path, request, stated, current_language())))
    (log := scratch / "reports").touch()
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
        "TMPDIR": str(scratch),
        "OPENBLAS_NUM_THREADS": "1",
    }
    quiet, began = subprocess.DEVNULL, time.monotonic()
    command = [sys.executable, "-P", "-m", _WORKER, str(order), str(log)]
    with (
        log.open("rb") as lines,
        psutil.Popen(command, env=environment, stdin=quiet, stdout=quiet, stderr=quiet) as worker,
    ):
        try:
            while worker.poll() is None:
                yield from _whole_lines(lines)
                with suppress(psutil.Error):
                    family = _family(worker)
                    used = sum(sum(each.cpu_times()[:2]) for each in family)
                    allowance.check(used, sum(each.memory_info().rss for each in family))
                if time.monotonic() - began > allowance.wait:
                    raise MapError(
                        tr("The file is too intricate, or the computer too busy, to make the map now.")
                    )
                time.sleep(_GLANCE_S)
            yield from _whole_lines(lines)
        finally:
            for each in _family(worker) if worker.poll() is None else ():
                with suppress(psutil.Error):
                    each.kill()


def _family(worker: psutil.Process) -> list[psutil.Process]:
    """On Windows, a virtual environment's python.exe only starts the real one."""
    with suppress(psutil.Error):
        if psutil.WINDOWS:
            return [*worker.children(), worker]
    return [worker]


def _whole_lines(file: IO[bytes]) -> Iterator[list[Any]]:
    while (line := file.readline()).endswith(b"\n"):
        yield json.loads(line)
    file.seek(-len(line), os.SEEK_CUR)
