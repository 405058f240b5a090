import time
from dataclasses import replace
from itertools import islice

import pytest

from geoplay.engine.answers import Answer, Skill
from geoplay.school.gradebook import class_codes
from geoplay.school.library import Library
from geoplay.school.session import Session
from geoplay.store import Header, Learner, Store, StoreError
from geoplay.store.store import UNPLAYED_LIFE
from tests.store.random_games import DEALS, begin, random_moves


def a_day_later(monkeypatch):
    later = time.time() + UNPLAYED_LIFE + 1
    monkeypatch.setattr(time, "time", lambda: later)


def test_a_log_with_no_move_and_no_tag_is_swept_after_a_day(store, monkeypatch):
    for header in (Header("idle", "a", ""), Header("tagged", "a", "", tag="room"), Header("played", "a", "")):
        store.create(header, "")
    store.append(Header("played", "a", "", moves=1), "")
    assert store.header("idle")
    a_day_later(monkeypatch)
    store.create(Header("new", "a", ""), "")
    assert {header.id for header in store.of_kind("a")} == {"tagged", "played", "new"}


def test_a_game_swept_while_its_page_stood_open_is_saved_from_its_first_move(store, monkeypatch):
    session = Session(store)
    save = begin(session, "bingo", 1)
    a_day_later(monkeypatch)
    begin(session, "top-ten", 1)
    assert session.resume(save.header.id) is None
    save.game.skip()
    assert session.resume(save.header.id).game.events == save.game.events


def test_a_deleted_player_leaves_no_trace_in_the_files_while_others_have_them_open(tmp_path):
    url = f"sqlite:///{tmp_path / 'games.db'}"
    session, other = Session(Store(url)), Session(Store(url))
    for seed, mode in enumerate([*DEALS] * 2):
        for name in ("Benedikta", "Xanthippe"):
            session.become(name)
            save = begin(session, mode, seed)
            list(islice(random_moves(save.game, seed), 15))
    session.store.create(Header("unseated", "note", "", player="XANTHIPPE"), "")
    other.become("Benedikta")
    kept = other.games(), other.answers()
    session.store.forget(Learner("", "xanthippe"))
    save.game.watchers.clear()
    save.write(save.game.events[-1:])
    assert "deleted" in save.problem
    assert (other.games(), other.answers()) == kept
    content = b"".join(file.read_bytes() for file in tmp_path.iterdir()).lower()
    assert b"benedikta" in content
    assert b"xanthippe" not in content
    assert save.header.id.encode() not in content


def test_deleting_a_player_deletes_their_games_and_answers_and_no_others(store):
    session = Session(store)
    for name in ("Ana", "Ben"):
        session.become(name)
        list(islice(random_moves((save := begin(session, "geograb", 1)).game, 1), 5))
    assert session.answers()
    session.forget_player()
    assert (store.entries(save.header.id), store.answers(Learner("", "Ben"))) == ([], [])
    assert session.player == Session(store).player == "Guest"
    session.become("Ana")
    assert (session.nicknames(), len(session.games()), bool(session.answers())) == (["Ana"], 1, True)


AS_GIVEN = ["", "Zoë 地图 🌍", "?", "$1", "100% %s", "'; DROP TABLE logs; --", "\\x00\\", "a\r\nb", "NULL"]


@pytest.mark.parametrize(
    ("text", "kept"), [*zip(AS_GIVEN, AS_GIVEN, strict=True), ("a\0b", "a\ufffdb"), ("a\ud83c", "a\ufffd")]
)
def test_odd_text_is_kept_and_found_again(store, text, kept):
    assert store.header(text) is None
    assert store.create(Header(text, text, text), text, [Learner(text, text)])
    assert store.append(Header(text, text, text, caption=text, moves=1), text)
    (header,) = store.latest(text)
    assert [header.id, header.caption, store.start(text), *store.entries(text)] == [kept] * 4
    assert store.nicknames(text) == [kept]


def test_numbers_come_back_exactly_and_an_answer_counts_once(store):
    header = Header("log", "a", "", score=2**40, finished=True)
    store.create(header, "")
    assert replace(store.header("log"), updated=0) == header
    answers = [Answer("POL", next(iter(Skill)), at > 1, None, "drill", at) for at in (0, 1798170371.1234567)]
    assert [store.add_answers(Learner("", "Ana"), answers) for _ in range(2)] == [2, 0]
    assert store.answers(Learner("", "ANA")) == answers


def test_a_transaction_that_fails_changes_nothing_and_the_next_one_works(store):
    with pytest.raises(StoreError), store.database.transaction():
        store.database.run("INSERT INTO players VALUES ('', 'ana', 'Ana', 0)")
        store.database.run("INSERT INTO entries VALUES ('no such log', 1, '')")
    store.choose(Learner("", "Ben"))
    assert store.nicknames("") == ["Ben"]


def test_the_library_sorts_by_code_point_and_lists_again_what_is_added_again(store):
    library = Library(store)
    ids = [library.add_bingo(title, ()) for title in ("apes", "Éire", "Zoos")]
    library.unlist(ids[0])
    library.add_bingo("apes", (), listed=False)
    assert [item.title for item in library.items()] == ["Zoos", "Éire"]
    library.add_bingo("apes", ())
    assert [item.title for item in library.items()] == ["Zoos", "apes", "Éire"]
    assert library.bingo(ids[0]) == ()


def test_class_codes_are_those_set_here_and_those_with_results_here(store):
    store.create(Header("set/AAA", "set", "", tag="set", caption="Rivers"), "")
    store.create(Header("1", "bingo", "", tag="class/BBB"), "")
    store.create(Header("2", "bingo", "", tag="daily/CCC"), "")
    assert class_codes(store) == {"AAA": "Rivers", "BBB": "Bingo"}
