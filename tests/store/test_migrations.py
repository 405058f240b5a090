"""A store of any earlier format opens whole, in SQLite and in PostgreSQL, whatever happens on the way."""

import json
import random
import re
import shutil
import sqlite3
import time
from contextlib import ExitStack, closing
from dataclasses import replace

import psycopg
import pytest

from geoplay import GeoChallenge, SchoolClass
from geoplay.rooms import live_scores, rounds
from geoplay.rooms.live_quiz import LiveQuiz
from geoplay.rooms.room import Room
from geoplay.school.exams import Exam
from geoplay.school.library import Library
from geoplay.school.session import Session
from geoplay.school.set_games import SetGame
from geoplay.store import Store, StoreError, codec, migrations
from geoplay.store.database import FORMAT
from geoplay.store.languages import language_of
from geoplay.store.postgres import TYPES
from geoplay.table import Setup
from tests.store.random_games import DEALS, random_moves
from tests.store.sample import PLAYER, SAMPLES
from tests.store.writers import launch


def restore(sample, url):
    """Put a sample, as it is, into an empty database of either kind."""
    if url.startswith("sqlite"):
        shutil.copyfile(sample, url.removeprefix("sqlite:///"))
        return url
    with (
        closing(sqlite3.connect(f"{sample.as_uri()}?immutable=1", uri=True)) as file,
        psycopg.connect(url) as server,
    ):
        for (sql,) in file.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL ORDER BY rowid"):
            server.execute(re.sub(r"\b(INTEGER|TEXT)\b", lambda name: TYPES[name[0]], sql))
        for (table,) in file.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid"):
            for row in file.execute(f"SELECT * FROM {table}"):
                server.execute(f"INSERT INTO {table} VALUES ({', '.join(['%s'] * len(row))})", row)
    return url


def raw(url, sql):
    """Read or change a database without opening it as a store."""
    is_file = url.startswith("sqlite")
    with closing(
        sqlite3.connect(url.removeprefix("sqlite:///")) if is_file else psycopg.connect(url)
    ) as database:
        cursor = database.execute(sql)
        rows = cursor.fetchall() if cursor.description else []
        database.commit()
    return rows


def contents(url):
    listing = (
        "SELECT name FROM sqlite_master WHERE type = 'table'"
        if url.startswith("sqlite")
        else "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
    )
    return {table: sorted(raw(url, f"SELECT * FROM {table}"), key=repr) for (table,) in raw(url, listing)}


def migrated(folder):
    url = restore(SAMPLES[1], f"sqlite:///{folder / 'undisturbed.db'}")
    Store(url).close()
    return contents(url)


@pytest.fixture(params=SAMPLES)
def version(request):
    return request.param


@pytest.fixture
def url(version, database_url):
    return restore(SAMPLES[version], database_url)


@pytest.fixture
def old(database_url):
    return restore(SAMPLES[1], database_url)


def test_the_sample_of_each_format_reads_back_as_it_was_saved_and_plays_on(url, version):
    session = Session(Store(url))
    assert session.player == PLAYER
    sampled = set(DEALS) - ({"quiz"} if version < 3 else set())
    assert {answer.mode for answer in session.answers()} == sampled
    assert {(game.kind, game.finished) for game in session.games()} == {
        (mode, finished) for mode in sampled for finished in (False, True)
    }
    for header in session.games():
        save = session.resume(header.id)
        if header.kind == "drill":  # Its summary counted the answers that were right at a second try.
            header = replace(header, score=save.header.score, caption=save.header.caption)
        assert save.header.shown_caption == header.shown_caption
        assert save.header == replace(header, caption=save.header.caption)
        assert bool(list(random_moves(save.game, 2))) != header.finished


def test_the_samples_own_map_set_game_and_room_still_open(url):
    store = Store(url)
    room = next(one for header in store.tagged("room") if (one := Room(store, header)).handed_over)
    assert ([one.nickname for one in room.members], len(room.handed_over), room.playing) == (
        ["Ana", "Ben"],
        1,
        False,
    )
    game = rounds.game_of(room, room.round.tables[0]).game
    assert (game.map.title, game.owners, game.over) == ("Week 3", {"KEN": "red"}, True)
    announced = min(store.tagged("set"), key=lambda header: header.updated)
    dealt, _ = SetGame.find(announced.id.partition("/")[2], store).deal(Library(store), "Ana")
    assert dealt.map.codes == ("KEN", "TZA", "UGA")


@pytest.mark.parametrize("version", [one for one in SAMPLES if one >= 3])
def test_the_samples_class_keeps_its_marks_and_what_was_typed(url):
    group = SchoolClass.load("7B", store=Store(url))
    assert group.gradebook().fillna(-1).to_numpy().tolist() == [
        [-1, 17.5, 70, 100],
        [-1, 0, 20, 50],
        [-1, -1, -1, -1],
    ]
    dee, eli, flo = Exam(group.assignments[2]).sittings()
    assert [verdict.is_overruled for verdict in dee.attempt().game.verdicts] == [True] + [False] * 9
    assert ("xqzzy" in group.export(dee.pupil), eli.is_released, flo.minutes) == (True, True, 25)
    assert language_of(group.store, dee.pupil.learner) == "es"
    rooms = (Room(group.store, header) for header in group.store.tagged("room"))
    live = LiveQuiz(next(room for room in rooms if not room.handed_over))
    assert [score.name for score in live_scores.pupils(live)] == ["Dee Roy", "Eli Cohen"]


def test_there_is_a_migration_for_each_format():
    assert list(migrations.MIGRATIONS) == list(range(1, FORMAT + 1))


def test_no_name_of_a_class_is_left_and_nothing_else_changes(old):
    before = contents(old)
    Store(old).close()
    after = contents(old)
    assert '"type":"Claimed"' in str(before)
    assert not re.search(r'type\\*":\\*"[A-Z]', str(after))
    assert [row[:-1] for row in after["logs"]] == [row[:-1] for row in before["logs"]]
    assert [row[:-1] for row in after["entries"]] == [row[:-1] for row in before["entries"]]
    assert [after[table] == before[table] for table in ("answers", "players", "seats", "shelf")] == [True] * 4


def test_a_file_is_copied_first_and_a_new_one_is_not(tmp_path):
    url = restore(SAMPLES[1], f"sqlite:///{tmp_path / 'games.db'}")
    before = contents(url)
    for opened in (url, url, f"sqlite:///{tmp_path / 'new.db'}"):
        Store(opened).close()
    assert [file.name for file in tmp_path.glob("*format*")] == ["games.db.format-1"]
    assert contents(f"{url}.format-1") == before


def test_a_file_that_cannot_be_copied_is_not_migrated(tmp_path):
    url = restore(SAMPLES[1], f"sqlite:///{tmp_path / 'games.db'}")
    before = contents(url)
    (tmp_path / "games.db.format-1" / "in the way").mkdir(parents=True)
    with pytest.raises(StoreError, match="cannot be written"):
        Store(url)
    assert contents(url) == before


def test_a_migration_that_fails_at_its_end_changes_nothing(old, monkeypatch, tmp_path):
    def fail(_):
        raise StoreError("The disk is full.")

    before = contents(old)
    with monkeypatch.context() as patch, pytest.raises(StoreError, match="full"):
        patch.setitem(migrations.MIGRATIONS, 2, (*migrations.MIGRATIONS[2], fail))
        Store(old)
    assert contents(old) == before
    Store(old).close()
    assert contents(old) == migrated(tmp_path)


@pytest.mark.slow
def test_thirty_kernels_that_open_an_old_store_together_migrate_it_once(old, tmp_path):
    with ExitStack() as stack:
        kernels = [stack.enter_context(launch("open", old)) for _ in range(30)]
        assert {kernel.stdout.readline() for kernel in kernels} == {"ready\n"}
        for kernel in kernels:
            kernel.stdin.close()
        said = [kernel.stdout.read().split() for kernel in kernels]
    assert sorted(said) == [["migrating", "opened"]] + [["opened"]] * 29
    assert contents(old) == migrated(tmp_path)


@pytest.mark.slow
def test_a_kernel_that_is_killed_while_it_migrates_leaves_the_store_as_it_was(old, tmp_path):
    before, dice = contents(old), random.Random(1)
    for _ in range(3):
        with launch("open", old, "stalling") as kernel:
            kernel.stdin.close()
            assert [kernel.stdout.readline(), kernel.stdout.readline()] == ["ready\n", "migrating\n"]
            time.sleep(dice.uniform(0, 0.03))
            kernel.kill()
        assert contents(old) == before
    Store(old).close()
    assert contents(old) == migrated(tmp_path)


def test_a_damaged_game_stops_neither_the_migration_nor_the_other_games(old):
    raw(old, "UPDATE entries SET body = '[{' WHERE log IN (SELECT id FROM logs WHERE kind = 'bingo')")
    raw(old, "UPDATE logs SET start = '7' WHERE kind = 'drill'")
    with closing(Store(old)) as store:
        session = Session(store)
        for header in session.games():
            if header.kind in ("bingo", "drill"):
                with pytest.raises(StoreError, match="damaged"):
                    session.resume(header.id)
            else:
                assert replace(session.resume(header.id).header, caption=header.caption) == header


def test_players_whose_names_look_like_tags_keep_them(tmp_path):
    """The sample's GeoChallenge is given other players' names, as format 1 would have written them."""
    url, names = (
        restore(SAMPLES[1], f"sqlite:///{tmp_path / 'games.db'}"),
        {"A": "type", "B": '{"type":"Deal"'},
    )
    with closing(sqlite3.connect(tmp_path / "games.db")) as file, file:
        for name, odd in names.items():
            was, now = json.dumps(name), json.dumps(odd)
            file.execute("UPDATE entries SET body = replace(body, ?, ?)", (was, now))
            for pair in ((json.dumps(was)[1:-1], json.dumps(now)[1:-1]), (was, now)):
                file.execute("UPDATE logs SET start = replace(start, ?, ?) WHERE kind = 'geochallenge'", pair)
    session = Session(Store(url))
    games = [session.resume(one.id).game for one in session.games() if one.kind == GeoChallenge.mode]
    assert [set(game.hands) for game in games] == [{*names.values(), "C", "D"}] * 2


@pytest.mark.parametrize(
    ("hint", "text"),
    [
        *((int, text) for text in ("2.9", "2.0", "true", '"2"', "null")),
        *((bool, text) for text in ("7", "1", '"true"')),
        *((float, text) for text in ("true", "NaN", '"1.5"', "1" + "0" * 400)),
        (str, "7"),
        *((tuple[str, ...], text) for text in ('"abc"', '{"a": 1}', "[1]")),
        (tuple[str, str], '["a"]'),
        (dict[str, int], '[["a", 1]]'),
        *((Setup, text) for text in ('{"helper": 7}', '{"pace": "slow"}', '{"colour": "red"}', "[]")),
        (GeoChallenge.event_type, '{"giver": "A", "drawer": "B"}'),
        (GeoChallenge.event_type, '{"event": "Drawn", "giver": "A", "drawer": "B"}'),
    ],
)
def test_saved_data_is_never_read_as_what_it_is_not(hint, text):
    with pytest.raises(ValueError, match=r"not what was expected|zip"):
        codec.loads(hint, text)


def test_a_whole_number_is_a_fine_pace():
    assert codec.loads(Setup, '{"pace": 2}') == Setup(pace=2.0)
