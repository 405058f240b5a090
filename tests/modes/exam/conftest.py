import time
from contextlib import closing

import pytest

from geoplay import SchoolClass
from geoplay.store import Store


class WallClock:
    now = 1_800_000_000.0

    def wait(self, seconds, *pages):
        """The pages that are given look for news."""
        self.now += seconds
        for page in pages:
            page.clock.advance(2)


@pytest.fixture
def wall(monkeypatch):
    clock = WallClock()
    monkeypatch.setattr(time, "time", lambda: clock.now)
    return clock


@pytest.fixture
def group():
    with closing(Store("sqlite://")) as store:
        yield SchoolClass.create("7B", ["Ana Silva", "Ben Okoro", "Cy Young"], store=store)


@pytest.fixture
def test(group):
    return group.assign("quiz", "africa", title="Week 4", test=True, option="name-10")


@pytest.fixture
def timed(group, wall):
    return group.assign("quiz", "africa", title="Week 5", test=True, option="name-10", minutes=10)
