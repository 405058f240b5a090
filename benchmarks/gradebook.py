"""What three classes' year costs their teacher, beside a tenth of it: `python -m benchmarks.gradebook`."""

import os
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median
from unittest.mock import patch

from geoplay import SchoolClass, class_report
from geoplay.school.session import Session
from geoplay.school.visitor import Visitor
from geoplay.store import Store
from tests.app.kernel_page import KernelPage
from tests.store.random_games import random_moves

YEAR, CLASSES, PUPILS = 13_500, ("7A", "7B", "7C"), 28
WORK = (("quiz", "africa", "name-10"), ("top-ten", "largest-countries", None), ("quiz", "europe", "find-10"))
RUNS = 7


def fill(url: str, games: int) -> None:
    """Every game is an assignment, which is the most that a gradebook can hold, and is really played."""
    lessons = -(-games // (len(CLASSES) * PUPILS))
    began = time.time() - 300 * 24 * 60 * 60
    with closing(Store("sqlite://")) as store:
        for name in CLASSES:
            group = SchoolClass.create(name, [f"Pupil {name} {at}" for at in range(PUPILS)], store=store)
            sessions = [Session(store, Visitor(device=pupil.id, teacher=False)) for pupil in group.pupils]
            for session, pupil in zip(sessions, group.pupils, strict=True):
                session.sign_in(pupil.code)
            for lesson in range(lessons):
                mode, subject, option = WORK[lesson % len(WORK)]
                with patch("time.time", lambda at=began + lesson * 160_000: at):
                    game = group.assign(mode, subject, title=f"Lesson {lesson}", option=option).game
                    for seed, session in enumerate(sessions):
                        save = session.begin(*game.deal(session.library, session.player))
                        save.game.watchers.append(save.write)
                        list(random_moves(save.game, seed + lesson))
        store.database.run("VACUUM INTO ?", url.removeprefix("sqlite:///"))


def tasks(url: str) -> dict[str, Callable[[], object]]:
    with closing(Store(url)) as store:
        group = SchoolClass.load("7B", store=store)
        pupil, work = group.pupils[0], group.assignments[-1]

    def page(address: str, seen: str, act: str = "") -> Callable[[], None]:
        def task() -> None:
            with closing(Store(url)) as fresh:
                opened = KernelPage(store=fresh, address=address)
                assert seen in opened.text
                if act:
                    opened.do(act, "csv")
                opened.app.close()

        return task

    def whole_report() -> None:
        with patch.dict(os.environ, GEOPLAY_DB=url):
            assert class_report().results

    return {
        "Open the gradebook": page(f"results=class/{group.id}", "28 of 28 done"),
        "Open an assignment's report": page(f"results={work.code}", "28 of 28 done"),
        "Open a pupil's page": page(f"results=pupil/{pupil.id}", "Week by week"),
        "Export a class's marks": page(f"results=class/{group.id}", "CSV", "export"),
        "`class_report()` of everything": whole_report,
    }


def main() -> None:
    folder = Path(tempfile.mkdtemp())
    try:
        sides = []
        for games in (YEAR // 10, YEAR):
            fill(url := f"sqlite:///{folder / f'{games}.db'}", games)
            sides.append(tasks(url))
        print("| Median (ms) | A tenth | A year | Year ÷ tenth |\n|---|---|---|---|")
        for name in sides[0]:
            times: list[list[float]] = [[], []]
            for _ in range(RUNS):
                for side, taken in zip(sides, times, strict=True):
                    began = time.perf_counter()
                    side[name]()
                    taken.append(1000 * (time.perf_counter() - began))
            tenth, year = map(median, times)
            print(f"| {name} | {tenth:.0f} | {year:.0f} | {year / tenth:.2f} |", flush=True)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    main()
