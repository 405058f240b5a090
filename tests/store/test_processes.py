import random
import time
from contextlib import ExitStack, closing

import pytest

from geoplay.school.session import Session
from geoplay.store import Store
from tests.store.writers import launch

pytestmark = pytest.mark.slow

RACES = 20


def test_a_process_killed_at_random_moments_loses_no_acknowledged_move(database_url):
    url, dice, acknowledged = database_url, random.Random(1), {}
    for _ in range(12):
        with launch("play", url) as writer:
            lines = [writer.stdout.readline() for _ in range(dice.randint(1, 120))]
            time.sleep(dice.uniform(0, 0.01))
            writer.kill()
            acknowledged.update(line.split() for line in [*lines, *writer.stdout])
        with closing(Store(url)) as store:
            if url.startswith("sqlite"):
                assert store.database.run("PRAGMA integrity_check") == [("ok",)]
            for header in store.latest("", limit=1000):
                # A server may still be committing the killed writer's last move.
                with store.database.transaction(header.id):
                    assert len(store.entries(header.id)) == store.header(header.id).moves
            for id, moves in acknowledged.items():
                assert Session(store).resume(id).header.moves - int(moves) in (0, 1)


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_of_many_processes_that_open_a_new_database_and_race_for_a_move_one_counts(kind, tmp_path, postgres):
    with ExitStack() as stack:
        racers = [stack.enter_context(launch("race")) for _ in range(8)]
        assert {racer.stdout.readline() for racer in racers} == {"ready\n"}
        for number in range(RACES):
            file = f"sqlite:///{tmp_path / str(number)}"
            url = file if kind == "sqlite" else stack.enter_context(postgres.database())
            for name, racer in enumerate(racers):
                print(name, url, file=racer.stdin, flush=True)
            outcomes = [racer.stdout.readline().strip() for racer in racers]
            assert sorted(outcomes) == ["False"] * 7 + ["True"]
            with closing(Store(url)) as store:
                assert store.entries("log") == [str(outcomes.index("True"))]
