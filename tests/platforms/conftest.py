"""These tests need Wine, WebKitGTK and Firefox. `python3 run.py platforms` installs those, and runs them."""

from collections.abc import Iterator

import pytest

from tests.platforms import browsers, windows
from tests.platforms.person import Person


@pytest.fixture(scope="session")
def wine() -> Iterator[None]:
    with windows.booted():
        yield


@pytest.fixture(scope="module")
def driver(request: pytest.FixtureRequest) -> Iterator[object]:
    with getattr(browsers, getattr(request, "param", "firefox"))() as driver:
        yield driver


@pytest.fixture
def person(driver) -> Iterator[Person]:
    """The test fails if their page has thrown an error."""
    person = Person(driver)
    yield person
    faults = person.thrown() + person.texts(".gp-trouble, .gp-unsaved")
    driver.get("about:blank")
    assert faults == []
