"""What can go wrong with a server, and not with a file."""

import logging
import socket
import subprocess
import sys
import time
import traceback
from contextlib import closing

import psycopg
import pytest

from geoplay.school.session import Session
from geoplay.store import Header, Learner, Store, StoreError
from geoplay.store.postgres import REST, numbered
from tests.browser.harness import free_port
from tests.store.random_games import begin
from tests.store.test_files import plays_unsaved

SECRET = "hunter2"


@pytest.fixture
def database_url(postgres):
    with postgres.database() as url:
        yield url


def cut_connections(postgres):
    postgres.run("SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE usename = 'geoplay'")


def test_a_question_mark_in_quotes_is_no_placeholder():
    assert numbered("SELECT ?, 'who''s ?', ?") == "SELECT $1, 'who''s ?', $2"


@pytest.mark.slow
def test_the_driver_is_imported_only_for_postgresql():
    script = "import sys, geoplay.app.app, geoplay.store as s; s.Store(); sys.exit('psycopg' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_missing_driver_is_explained(database_url, monkeypatch):
    monkeypatch.delitem(sys.modules, "geoplay.store.postgres")
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StoreError, match=r"\[postgres\]"):
        Store(database_url)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("UPDATE geoplay SET format = 99", "newer geoplay"),
        ("DELETE FROM geoplay", "is damaged"),
        ("ALTER TABLE geoplay RENAME TO marks", "another program"),
    ],
)
def test_a_database_that_is_not_in_our_format_is_refused(store, database_url, change, reason, monkeypatch):
    store.database.run(change)
    assert reason in plays_unsaved(database_url, monkeypatch)


def test_a_database_that_cannot_hold_every_name_is_refused(postgres):
    with postgres.database("ENCODING 'LATIN1'") as url, pytest.raises(StoreError, match="UTF8"):
        Store(url)


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("postgresql://geoplay:{secret}@127.0.0.1:{port}/postgres", "account or password"),
        ("postgres://127.0.0.1:{port}/postgres?user=geoplay&password={secret}", "account or password"),
        ("postgresql://geoplay:{right}@127.0.0.1:{port}/{secret}", "has not been created"),
        ("postgresql://geoplay:{right}@127.0.0.1:{port}/postgres", "permission denied"),
        ("postgresql://geoplay:{secret}@127.0.0.1:{shut}/games", "cannot be reached"),
        ("postgresql://geoplay:{secret}%zz@127.0.0.1:{port}/games", "Percent-encode"),
        ("postgresql://geoplay:{secret}%ff@127.0.0.1:{port}/games", "Percent-encode"),
        ("postgresql://geoplay:a@{secret}@127.0.0.1:{port}/games", "Percent-encode"),
        ("postgresql://geoplay:{secret}/a@127.0.0.1:{port}/games", "Percent-encode"),
        ("postgresql://geoplay:{secret}@127.0.0.1:{port}/games?colour=red", "not a valid"),
        ("postgresql+psycopg://geoplay:{secret}@127.0.0.1:{port}/games", "must be a URL"),
    ],
)
def test_a_refusal_is_explained_without_the_password(postgres, url, reason, monkeypatch, caplog):
    caplog.set_level(logging.INFO, logger="psycopg")
    url = url.format(secret=SECRET, right=postgres.password, port=postgres.port, shut=free_port())
    if reason == "permission denied":  # Before version 15, anyone could make tables.
        postgres.run("REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    with pytest.raises(StoreError, match=reason) as refusal:
        Store(url)
    told = "".join([*traceback.format_exception(refusal.value), plays_unsaved(url, monkeypatch), caplog.text])
    assert SECRET not in told
    assert postgres.password not in told


def test_a_lost_connection_is_an_error_once_and_heals_at_the_next_call(store, postgres):
    store.choose(Learner("", "Ana"))
    for call in (lambda: store.nicknames(""), lambda: store.choose(Learner("", "Ana"))):
        cut_connections(postgres)
        with pytest.raises(StoreError, match="connection was lost"):
            call()
        call()
    assert store.nicknames("") == ["Ana"]


def test_the_rest_of_a_broken_transaction_is_not_carried_out(store, postgres):
    with pytest.raises(StoreError), store.database.transaction():
        cut_connections(postgres)
        for _ in range(2):
            with pytest.raises(StoreError):
                store.database.run("INSERT INTO players VALUES ('', 'ana', 'Ana', 0)")
    assert store.nicknames("") == []


def test_moves_made_while_the_server_is_down_are_saved_when_it_is_back(store, postgres):
    session = Session(store)
    save = begin(session, "bingo", 1)
    postgres.stop()
    try:
        for _ in range(2):
            save.game.skip()
            assert "cannot be reached" in save.problem
    finally:
        postgres.start()
    save.game.skip()
    assert not save.problem
    assert session.resume(save.header.id).game.events == save.game.events


@pytest.mark.slow
def test_a_server_that_never_answers_is_given_up_on():
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(StoreError, match="does not answer"):
        Store(f"postgresql://127.0.0.1:{silent.getsockname()[1]}/games?connect_timeout=2")


def test_a_server_that_did_not_answer_is_left_alone_for_a_while(store, postgres, monkeypatch):
    def time_out(**_):
        raise psycopg.errors.ConnectionTimeout

    cut_connections(postgres)
    now = time.monotonic()
    monkeypatch.setattr(time, "monotonic", lambda: now)
    for connect in (psycopg.connect, time_out, psycopg.connect):
        monkeypatch.setattr(psycopg, "connect", connect)
        with pytest.raises(StoreError):
            store.nicknames("")
    now += REST
    assert store.nicknames("") == []


def test_a_stuck_writer_holds_up_its_own_game_for_a_while_and_no_other(store, database_url):
    with closing(Store(database_url)) as stuck, stuck.database.transaction("theirs"):
        assert store.create(Header("ours", "a", ""), "")
        with pytest.raises(StoreError, match="lock timeout"):
            store.create(Header("theirs", "a", ""), "")
    assert store.create(Header("theirs", "a", ""), "")


def test_nothing_is_left_on_the_connection_for_a_pooler_to_lose(store):
    for moves in range(1, 12):
        store.create(Header("log", "a", ""), "")
        assert store.append(Header("log", "a", "", moves=moves), "")
    assert not store.database.run("SELECT name FROM pg_prepared_statements")
    assert not store.database.run("SELECT name FROM pg_settings WHERE source = 'session'")
    assert not store.database.run("SELECT 1 FROM pg_locks WHERE locktype = 'advisory'")
