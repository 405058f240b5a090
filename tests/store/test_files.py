"""Files that are refused, and paths that must work."""

import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from geoplay.school.session import Session
from geoplay.store import Learner, Store, StoreError
from geoplay.store.sqlite import read_only_uri
from geoplay.store.store import default_url
from tests.app.kernel_page import KernelPage
from tests.store.sample import PLAYER, SAMPLES

PAGE = 4096


@pytest.fixture
def file(tmp_path):
    copy = shutil.copyfile(SAMPLES[max(SAMPLES)], tmp_path / "games.db")
    Store(f"sqlite:///{copy}").close()
    for backup in tmp_path.glob("*.format-*"):
        backup.unlink()
    return copy


def rewritten(change):
    return lambda file: file.write_bytes(change(file.read_bytes()))


def altered(script):
    def alter(file):
        with closing(sqlite3.connect(file)) as database:
            database.executescript(script)

    return alter


def foreign(file):
    file.unlink()
    altered("CREATE TABLE marks (pupil); INSERT INTO marks VALUES ('Ana')")(file)


REFUSED = {
    "garbage": (rewritten(lambda _: random.Random(1).randbytes(2 * PAGE)), "is damaged"),
    "one byte": (rewritten(lambda old: old[:1]), "is damaged"),
    "cut in the last page": (rewritten(lambda old: old[:-7]), "is damaged"),
    "cut at a page": (rewritten(lambda old: old[: 5 * PAGE]), "is damaged"),
    "corrupt page": (rewritten(lambda old: old[: 2 * PAGE] + b"\xff" * PAGE + old[3 * PAGE :]), "is damaged"),
    "corrupt schema": (
        rewritten(lambda old: old.replace(b"TABLE logs", b"\xff\xfe\xffLE logs")),
        "is damaged",
    ),
    "no format": (altered("DELETE FROM geoplay"), "is damaged"),
    "newer": (altered("UPDATE geoplay SET format = 99"), "newer geoplay"),
    "foreign": (foreign, "another program"),
}


def plays_unsaved(url, monkeypatch):
    """Gives the words on the page."""
    monkeypatch.setenv("GEOPLAY_DB", url)
    monkeypatch.setattr("tests.app.kernel_page.Session", lambda *_: Session())
    page = KernelPage("geograb")
    page.do("start", map="europe")
    page.type("Poland")
    assert page.game.owners == {"POL": "red"}
    assert "nothing is being saved" in page.text
    return page.text


@pytest.mark.parametrize(("spoil", "reason"), REFUSED.values(), ids=REFUSED)
def test_a_refused_file_is_left_untouched_and_play_goes_on_unsaved(file, spoil, reason, monkeypatch):
    spoil(file)
    before = file.read_bytes()
    text = plays_unsaved(f"sqlite:///{file}", monkeypatch)
    assert reason in text
    assert str(file) in text
    assert file.read_bytes() == before


@pytest.mark.parametrize("path", ["games.db/inside.db", "."])
def test_a_store_that_cannot_be_written_is_explained_on_the_page(file, path, monkeypatch):
    assert "cannot be written" in plays_unsaved(f"sqlite:///{file.parent / path}", monkeypatch)


def test_a_url_of_no_known_kind_is_refused():
    with pytest.raises(StoreError, match="must be a URL"):
        Store("games.db")


def test_a_file_whose_maker_was_killed_on_its_first_page_is_taken_up(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db", isolation_level=None)) as other:
        other.executescript("PRAGMA synchronous = OFF; BEGIN; PRAGMA user_version = 1")
        shutil.copyfile(tmp_path / "other.db-journal", tmp_path / "games.db-journal")
        other.execute("COMMIT")
    shutil.copyfile(tmp_path / "other.db", tmp_path / "games.db")
    assert Store(f"sqlite:///{tmp_path / 'games.db'}").nicknames("") == []


@pytest.mark.parametrize(
    "name", ["my games", "what?mode=memory", "no#1", "100%25", "Zoë’s 地图", "~nobody-here"]
)
def test_an_odd_path_names_that_very_file(tmp_path, name, monkeypatch):
    monkeypatch.chdir(tmp_path)
    url = f"sqlite:///{name}/{name}.db"
    with closing(Store(url)) as store:
        store.choose(Learner("", "Ana"))
    with closing(Store(url)) as store:
        assert store.nicknames("") == ["Ana"]
    assert list(tmp_path.rglob("*.db")) == [tmp_path / name / f"{name}.db"]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"C:\Users\Ms Ode\#1.db", "file:///C:/Users/Ms%20Ode/%231.db?mode=ro"),
        (r"\\school\staff\geoplay.db", "file:////school/staff/geoplay.db?mode=ro"),
    ],
)
def test_a_windows_path_becomes_a_uri_without_a_host(path, uri):
    assert read_only_uri(PureWindowsPath(path)) == uri


def test_a_relative_path_is_pinned_to_the_folder_where_it_was_given(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GEOPLAY_DB", "sqlite:///games.db")
    assert default_url() == f"sqlite:///{tmp_path / 'games.db'}"


def test_a_large_file_is_checked_whole_when_serving_begins_and_then_refused_by_every_kernel(
    file, monkeypatch
):
    monkeypatch.setattr("geoplay.store.sqlite.SMALL_FILE", PAGE)
    url = f"sqlite:///{file}"
    Store(url).close()
    sound = file.read_bytes()
    with closing(sqlite3.connect(file)) as database:
        ((page,),) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'answers'")
    file.write_bytes(sound[: (page - 1) * PAGE] + b"\xff" * PAGE + sound[page * PAGE :])
    with closing(Store(url)) as store, pytest.raises(StoreError, match="is damaged"):
        store.database.maintain()
    with pytest.raises(StoreError, match="is damaged"):
        Store(url)
    file.write_bytes(sound)
    Store(url).close()
    assert not list(file.parent.glob("*-damaged"))


def test_a_large_file_is_rewritten_after_a_deletion_only_when_serving_begins(file, monkeypatch):
    monkeypatch.setattr("geoplay.store.sqlite.SMALL_FILE", PAGE)
    with closing(Store(f"sqlite:///{file}")) as store:
        store.forget(Learner("", PLAYER))
        assert store.database.run("PRAGMA freelist_count") != [(0,)]
        store.database.maintain()
        assert store.database.run("PRAGMA freelist_count") == [(0,)]
