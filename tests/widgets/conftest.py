import pytest

from geoplay import widgets
from geoplay.school.session import Session
from geoplay.store import Store
from tests.fake_clock import FakeClock


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def session():
    return Session(Store("sqlite://"))


@pytest.fixture
def run(clock, session):
    """Makes a LiveGame whose time a test moves."""
    made = []

    def live(game, **options):
        made.append(widgets.LiveGame(game, **{"clock": clock, "session": session, **options}))
        return made[-1]

    yield live
    for game in made:
        game.close()
