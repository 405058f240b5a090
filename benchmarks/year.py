"""What a school year's store costs beside a tenth of it: `python -m benchmarks.year`."""

import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import median

from geoplay.rooms.room import Room
from geoplay.school.session import Session
from geoplay.school.set_games import SetGame
from geoplay.school.visitor import Visitor
from geoplay.store import Learner, Store
from tests.app.kernel_page import KernelPage
from tests.store.random_games import DEALS, begin, random_moves

YEAR, PUPILS, CLASS = 13_500, 90, 30
#: Every so many games is unfinished. The lessons alternate between set games and free play.
UNFINISHED = 7
#: The games of a pupil who has only just come, in either store.
NEWCOMERS_GAMES = 15
RUNS = 15


def fill(file: Path, games: int) -> None:
    """Real games are played once each, and their rows are copied under other names and dates."""
    with closing(Store("sqlite://")) as source:
        patterns = [pattern(source, mode, seed) for seed in range(UNFINISHED) for mode in DEALS]
    Store(f"sqlite:///{file}").close()
    began = time.time() - 300 * 24 * 60 * 60
    with closing(sqlite3.connect(file)) as database, database:
        for number in range(games + RUNS * NEWCOMERS_GAMES):
            log, entries, answers = patterns[number % len(patterns)]
            name = f"pupil {number % PUPILS}" if number < games else f"new {number % RUNS}"
            id, at, lesson = f"{number:016x}", began + number * 1500, number // CLASS
            tag = f"class/{lesson}" if lesson % 2 and number < games else ""
            row = (id, log[1], "", name, tag, *log[5:9], at, *log[10:])
            database.execute(f"INSERT INTO logs VALUES ({', '.join('?' * len(row))})", row)
            database.execute("INSERT OR IGNORE INTO players VALUES ('', ?, ?, ?)", (name, name, at))
            database.execute("INSERT INTO seats VALUES ('', ?, ?)", (name, id))
            database.executemany("INSERT INTO entries VALUES (?, ?, ?)", [(id, *one) for one in entries])
            database.executemany(
                "INSERT INTO answers VALUES ('', ?, ?, ?, ?, ?, ?, ?)",
                [(name, at + order, *one) for order, one in enumerate(answers)],
            )


def pattern(store: Store, mode: str, seed: int) -> tuple:
    session = Session(store)
    session.become(f"{mode} {seed}")
    save = begin(session, mode, seed)
    list(islice(random_moves(save.game, seed), None if seed else 2))
    run, id = store.database.run, save.header.id
    return (
        run("SELECT * FROM logs WHERE id = ?", id)[0],
        run("SELECT number, body FROM entries WHERE log = ?", id),
        run("SELECT code, skill, correct, said, mode FROM answers WHERE key = ?", session.learner.key[1]),
    )


def tasks(url: str) -> dict[str, Callable[[int], object]]:
    store = Store(url)
    room, game = Room.open(store, for_class=True), SetGame("top-ten", "largest-countries")

    def open_home(_: int) -> None:
        with closing(Store(url)) as fresh:
            KernelPage(store=fresh).app.close()

    def join(code: str) -> Callable[[int], None]:
        def task(run: int) -> None:
            page = KernelPage("join", store=store, visitor=Visitor(device=str(run)))
            page.do("join", code=code, nickname=f"pupil {run}")
            assert page.app.attendance or page.game
            page.app.close()

        return task

    return {
        "Open the store": lambda _: Store(url).close(),
        "Open it and draw Home": open_home,
        "Join a room": join(room.code),
        "Join a set game": join(game.code),
        f"Delete a pupil with {NEWCOMERS_GAMES} games": lambda run: store.forget(Learner("", f"new {run}")),
        "Delete a pupil who was there all along": lambda run: store.forget(Learner("", f"pupil {run}")),
    }


def main() -> None:
    folder = Path(tempfile.mkdtemp())
    try:
        sides = []
        for games in (YEAR // 10, YEAR):
            fill(file := folder / f"{games}.db", games)
            print(f"{games:,} games: {file.stat().st_size / 1e6:.0f} MB")
            sides.append(tasks(f"sqlite:///{file}"))
        print("| Median (ms) | A tenth | A year | Year ÷ tenth |\n|---|---|---|---|")
        for name in sides[0]:
            times: list[list[float]] = [[], []]
            for run in range(RUNS):
                for side, taken in zip(sides, times, strict=True):
                    began = time.perf_counter()
                    side[name](run)
                    taken.append(1000 * (time.perf_counter() - began))
            tenth, year = map(median, times)
            print(f"| {name} | {tenth:.1f} | {year:.1f} | {year / tenth:.2f} |")
    finally:
        shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    main()
