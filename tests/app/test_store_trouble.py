"""A store that is locked, full or away for a while loses nothing, and the page says how things stand."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

import geoplay
from geoplay import TopTen
from geoplay.atlas.places import place
from geoplay.rooms.room import Room
from geoplay.school.session import Session
from geoplay.store import Learner, Store, StoreError, sqlite
from geoplay.widgets.retrying import PAUSE
from tests.app.kernel_page import KernelPage
from tests.app.test_rooms import A_MOMENT, School

TEN = [place(code).name for code in TopTen("largest-countries").category.answers]
WARNING = "nothing is being saved"


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("GEOPLAY_DB", f"sqlite:///{tmp_path / 'games.db'}")
    monkeypatch.setattr(sqlite, "PATIENCE", 0.1)
    Store().close()
    return tmp_path / "games.db"


@contextmanager
def locked(file, mode="NORMAL"):
    """An EXCLUSIVE lock keeps readers out too."""
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.executescript(f"PRAGMA locking_mode = {mode}; BEGIN EXCLUSIVE")
        yield


@contextmanager
def full(monkeypatch):
    def refuse(*_):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(Store, "append", refuse)
        yield


def opened_afresh(monkeypatch, **options):
    """A page whose kernel has yet to open the store."""
    with monkeypatch.context() as patch:
        patch.setattr("tests.app.kernel_page.Session", lambda *_: Session())
        return KernelPage(**options)


@pytest.mark.parametrize("leaves", [False, True])
def test_a_last_move_made_during_a_lock_is_saved_when_it_lifts(file, leaves):
    page = KernelPage(TopTen("largest-countries"), store=Store())
    id = page.app.screen.save.header.id
    page.type(*TEN[:9])
    with locked(file):
        page.type(TEN[9])
        assert "Perfect 10!" in page.text
        if leaves:
            page.do("go", "home")
            assert "Continue" not in page.text
        page.clock.advance(3 * PAUSE)
        assert WARNING in page.text
    page.clock.advance(PAUSE)
    assert WARNING not in page.text
    assert (page.store.header(id).finished, len(page.store.answers(page.app.session.learner))) == (True, 10)
    assert page.clock.alarms == []


def test_an_unsaved_game_that_is_left_is_continued_where_it_stood(monkeypatch):
    page = KernelPage(TopTen("largest-countries"))
    id = page.app.screen.save.header.id
    with full(monkeypatch):
        page.type(*TEN[:2])
        page.do("go", "home")
        assert "Continue Top 10 2 of 10 found" in page.text
        page.do("continue", id)
        page.type(TEN[2])
    page.clock.advance(PAUSE)
    assert page.reloaded().game.caption == "3 of 10 found"


def test_waiting_moves_give_way_to_those_that_another_page_saved(monkeypatch):
    page = KernelPage(TopTen("largest-countries"))
    other = page.reloaded()
    with full(monkeypatch):
        page.type("Canada")
    other.type("Russia")
    page.clock.advance(PAUSE)
    assert page.game.events == other.game.events
    assert ("Russia" in page.text, "Canada" in page.text, WARNING in page.text) == (True, False, False)


def test_a_move_that_landed_as_the_connection_broke_is_not_lost_nor_those_after_it(monkeypatch):
    page, append = KernelPage(TopTen("largest-countries")), Store.append

    def lands_unheard(*arguments):
        append(*arguments)
        raise StoreError("The connection was lost.")

    with monkeypatch.context() as patch:
        patch.setattr(Store, "append", lands_unheard)
        page.type("Canada")
    page.type("Russia")
    assert page.reloaded().game.caption == "2 of 10 found"


@pytest.mark.parametrize("mode", ["NORMAL", "EXCLUSIVE"])
def test_a_page_loaded_during_a_lock_saves_all_that_was_played_once_it_lifts(file, mode, monkeypatch):
    with locked(file, mode):
        page = opened_afresh(monkeypatch)
        page.do("become", nickname="Ana")
        page.do("daily", "top-ten")
        page.type(place(page.game.category.answers[0]).name)
        assert WARNING in page.text
    page.clock.advance(PAUSE)
    assert WARNING not in page.text
    page.type(place(page.game.category.answers[1]).name)
    store = Store()
    assert [game.shown_caption for game in store.games_of(Learner("", "Ana"))] == ["2 of 10 found"]
    assert len(store.answers(Learner("", "Ana"))) == 2


def test_a_reload_while_the_store_is_away_comes_back_to_the_game_by_itself(file, monkeypatch):
    with closing(Store()) as store:
        first = KernelPage(store=store)
        first.do("become", nickname="Ana")
        first.do("daily", "top-ten")
        first.type(place(first.game.category.answers[0]).name)
    with locked(file, "EXCLUSIVE"):
        page = opened_afresh(monkeypatch, address=first.address)
        assert (WARNING in page.text, page.address) == (True, first.address)
    page.clock.advance(PAUSE)
    assert (page.app.session.player, page.game.events) == ("Ana", first.game.events)


def test_a_right_room_code_is_not_called_wrong_while_the_store_is_away(file, monkeypatch):
    with closing(Store()) as store:
        code = Room.open(store, for_class=True).code
    with locked(file, "EXCLUSIVE"):
        page = opened_afresh(monkeypatch, first="join")
        page.do("join", code=code, nickname="Ana")
        assert "can’t be checked just now" in page.text
    page.do("join", code=code, nickname="Ana")
    assert "You’re in!" in page.text


def test_a_racers_moves_wait_for_the_store_and_ending_the_race_does_not_spin(monkeypatch):
    school = School(monkeypatch, Store("sqlite://"))
    (ana,) = school.start("top-ten", "Ana", subject="largest-countries").values()
    with full(monkeypatch):
        ana.type("Russia")
        school.teacher.say({"act": "finish"})
        assert "The disk is full" in school.teacher.text
        assert (ana.game.caption, "Trying again" in ana.text) == ("1 of 10 found", True)
    school.clock.advance(PAUSE)
    school.teacher.do("finish")
    school.clock.advance(A_MOMENT)
    assert "1 of 10 Now you know the rest" in ana.text


def test_a_read_only_store_with_a_leftover_log_is_refused_with_a_warning(file):
    # Nothing is read-only to the superuser, so the opener first becomes somebody else.
    script = (
        "import os; from geoplay.store import Store, StoreError; Store('sqlite://')\n"
        "if os.geteuid() == 0: os.setuid(65534)\n"
        "try: Store()\nexcept StoreError as problem: print(problem)"
    )
    with tempfile.TemporaryDirectory() as folder, closing(Store()) as store:
        store.choose(Learner("", "Ana"))
        Path(folder).chmod(0o777)
        for part in file.parent.glob("games.db*"):
            Path(shutil.copy(part, folder)).chmod(0o444)
        assert (Path(folder) / "games.db-wal").stat().st_size
        environment = os.environ | {"GEOPLAY_DB": f"sqlite:///{folder}/games.db"}
        root = Path(geoplay.__file__).parent.parent
        told = subprocess.check_output([sys.executable, "-c", script], env=environment, cwd=root, text=True)
    assert "cannot be written: attempt to write a readonly database" in told
