"""Processes for tests to kill and to race: `python -m tests.store.writers JOB [URL]`."""

import itertools
import subprocess
import sys
import time
from pathlib import Path

from geoplay.school.session import Session
from geoplay.store import Header, Store, migrations
from tests.store.random_games import DEALS, begin, random_moves


def launch(*job: str) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, "-u", "-m", __name__, *job],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def play(url: str) -> None:
    """Play for ever, and acknowledge each move once it is saved."""
    session = Session(Store(url))
    for seed, mode in enumerate(itertools.cycle(DEALS)):
        save = begin(session, mode, seed)
        for _ in random_moves(save.game, seed):
            assert not save.problem
            sys.stdout.write(f"{save.header.id} {save.header.moves}\n")


def race() -> None:
    """At each name and URL, open a database that may be new, and try for its first move."""
    print("ready")
    for line in sys.stdin:
        name, url = line.rstrip("\n").split(" ", 1)
        store = Store(url)
        store.create(Header("log", "race", ""), "")
        print(store.append(Header("log", "race", "", moves=1), name))
        store.close()


def open_store(url: str, stalling: str = "") -> None:
    """Open a store once the input ends, and say whether this was the process that migrated it."""
    steps = migrations.MIGRATIONS[2]
    stall = [lambda _: time.sleep(60)] if stalling else []
    migrations.MIGRATIONS[2] = (lambda _: print("migrating"), *steps, *stall)
    print("ready")
    sys.stdin.read()
    Store(url).close()
    print("opened")


if __name__ == "__main__":
    {"play": play, "race": race, "open": open_store}[sys.argv[1]](*sys.argv[2:])
