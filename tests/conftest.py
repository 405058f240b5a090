"""No test touches the data or the Jupyter settings of whoever runs it. Each gets databases of its own."""

import gc
import os
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest

from geoplay.store import Store
from tests.browser.harness import private_folders
from tests.store.postgres_server import Postgres, private_postgres

NEED_A_SERVER = [Path(__file__).with_name(name) for name in ("browser", "server")]


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--quick", action="store_true", help="leave out what needs a browser or a server, or is slow"
    )


def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    return (config.getoption("quick") and collection_path in NEED_A_SERVER) or None


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if not is_quick(item)])
        items[:] = filter(is_quick, items)


def pytest_collection_finish() -> None:
    """Looking for garbage among the tests and the maps that they keep would take a tenth of the run."""
    gc.freeze()
    gc.set_threshold(50_000)


def is_quick(item: pytest.Item) -> bool:
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    needs_more = {"postgres", "built_site"} & set(item.fixturenames) or parameters.get(
        "database_url"
    ) == "postgres"
    return not (needs_more or item.get_closest_marker("slow"))


@pytest.fixture(scope="session", autouse=True)
def _keep_out_of_the_users_folders(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    with pytest.MonkeyPatch.context() as patch:
        for name, value in private_folders(tmp_path_factory.mktemp("home")).items():
            patch.setenv(name, value)
        yield


@pytest.fixture(scope="session")
def postgres() -> Iterator[Postgres]:
    with private_postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request: pytest.FixtureRequest) -> Iterator[str]:
    """An empty database of each kind."""
    if request.param == "sqlite":
        yield f"sqlite:///{request.getfixturevalue('tmp_path') / 'games.db'}"
    else:
        with request.getfixturevalue("postgres").database() as url:
            yield url


@pytest.fixture
def store(database_url: str) -> Iterator[Store]:
    with closing(Store(database_url)) as store:
        yield store


@pytest.fixture(scope="session")
def built_site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """What `geoplay site` writes. The tests' processes build it once between them, and must not change it."""
    from geoplay.site.build import build_site
    from geoplay.site.toolchain import fill_once

    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    fill_once(folder, build_site)
    return folder
