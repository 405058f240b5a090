"""A class on one server: `python -m benchmarks.load [PUPILS] [options]`.

See docs/developers/benchmarks.md.
"""

import argparse
import random
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from statistics import median, quantiles

import psutil

from geoplay.server.kernels.slots import MAX_PLAYERS
from tests.browser.harness import Server, eventually, serving
from tests.platforms import windows
from tests.server.live_class import LiveLesson
from tests.server.pupils import TEACHER_CODE, Lesson

THINKING_SECONDS = 2
KILL_EVERY_SECONDS = 1.5

AnyLesson = Lesson | LiveLesson


def megabytes(server: Server) -> float:
    return float(sum(process.memory_full_info().pss for process in server.family())) / 1e6


def work(server: Server) -> float:
    """Seconds of processor time so far. It leaves out kernels that have ended."""
    return float(sum(sum(process.cpu_times()[:2]) for process in server.family()))


def wait_for_spare(server: Server, pages: int) -> None:
    eventually(lambda: len(server.kernels()) > pages)
    time.sleep(2)


@contextmanager
def others_share(server: Server) -> Iterator[None]:
    """Report how much of the machine went elsewhere, since that spoils the times."""

    def busy() -> float:
        times = psutil.cpu_times()
        return float(times.user + times.nice + times.system - work(server) - time.process_time())

    before, started = busy(), time.monotonic()
    yield
    print(f"  other programs meanwhile: {(busy() - before) / (time.monotonic() - started):.2f} cores")


def measure_joining(lesson: AnyLesson) -> None:
    server, size = lesson.server, len(lesson.pupils)
    before, started = work(server), time.monotonic()
    with others_share(server):
        lesson.join()
        print(f"All {size} in the room: {time.monotonic() - started:.1f} s")
    lesson.start()
    print(f"All at their game: {time.monotonic() - started:.1f} s")
    wait_for_spare(server, size + 1)
    print(f"Processor to join and be dealt in, per pupil: {(work(server) - before) / size:.2f} s")


def measure_play(lesson: AnyLesson, seconds: float, empty: float) -> None:
    server, size = lesson.server, len(lesson.pupils)
    before = work(server)
    with others_share(server):
        lesson.play(lambda: time.sleep(seconds))
        print(f"Processor in play, per pupil: {(work(server) - before) / seconds / size:.1%} of a core")
    delays = [1000 * delay for delay in lesson.delays()]
    what = "A question reaches a pupil" if isinstance(lesson, LiveLesson) else "A move reaches the other seat"
    print(
        f"{what}, of {len(delays)}: median {median(delays):.0f} ms, "
        f"95th percentile {quantiles(delays, n=20, method='inclusive')[-1]:.0f} ms, most {max(delays):.0f} ms"
    )
    full = megabytes(server)
    print(f"Memory: {full:.0f} MB, or {empty:.0f} MB and {(full - empty) / size:.0f} MB per pupil")


def measure_kills(lesson: AnyLesson, kills: int) -> bool:
    def kill() -> None:
        dice = random.Random(1)
        for _ in range(kills):
            time.sleep(dice.uniform(0, 2 * KILL_EVERY_SECONDS))
            with suppress(psutil.NoSuchProcess):
                dice.choice(lesson.server.kernels()).kill()
        # The server looks for dead kernels every second, and a seat is back when it moves again.
        time.sleep(2)
        lesson.everyone_moves()

    lesson.play(kill)
    lost = lesson.lost_moves()
    print(
        f"Kernels killed: {kills}. Seats taken back: {sum(pupil.reloads for pupil in lesson.pupils)}. "
        f"Moves lost: {len(lost)} of {len(lesson.moves_shown())}"
    )
    return not lost


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "pupils", type=int, nargs="?", default=30, choices=range(2, MAX_PLAYERS), metavar="PUPILS"
    )
    parser.add_argument("--seconds", type=float, default=30, help="of undisturbed play")
    parser.add_argument("--kills", type=int, default=10)
    parser.add_argument("--live", action="store_true", help="a live quiz, in place of GeoGrab in pairs")
    parser.add_argument("--no-fork", action="store_true")
    parser.add_argument("--windows", action="store_true", help="the build that `run.py platforms` has made")
    options = parser.parse_args()
    serve = ["--lan", "127.0.0.1", *["--no-fork"] * options.no_fork]
    start = windows.serving if options.windows else serving
    with start({"GEOPLAY_TEACHER_CODE": TEACHER_CODE}, serve) as server:
        lesson = (LiveLesson if options.live else Lesson)(server, options.pupils, THINKING_SECONDS)
        wait_for_spare(server, 1)
        empty = megabytes(server)
        measure_joining(lesson)
        measure_play(lesson, options.seconds, empty)
        return 0 if not options.kills or measure_kills(lesson, options.kills) else 1


if __name__ == "__main__":
    raise SystemExit(main())
