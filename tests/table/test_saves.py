import sys
from copy import copy
from itertools import islice

import pytest

from geoplay import load_map
from geoplay.school.session import Session
from geoplay.store import StoreError, codec
from tests.app.kernel_page import KernelPage
from tests.store.random_games import DEALS, begin, random_moves


@pytest.fixture
def session(store):
    return Session(store)


def state(game):
    """Everything but the deal, of which a save keeps only what it needs."""
    views = [game.view(seat) for seat in game.seats]
    return game.deal_to_keep, game.events, game.question, game.turn, game.over, game.seconds, views


def verdicts(game):
    return codec.dumps(game.deal_to_keep), game.events, game.caption, [*map(game.score, game.seats)]


def swap(monkeypatch, name, stand_in):
    """Replace a function in every module that has imported it."""
    modules = [module for key, module in sys.modules.items() if key.startswith("geoplay")]
    users = [module for module in modules if callable(getattr(module, name, None))]
    assert users, name
    for module in users:
        monkeypatch.setattr(module, name, stand_in)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("mode", DEALS)
def test_a_game_comes_back_the_same_after_every_move(session, mode, seed):
    save = begin(session, mode, seed)
    assert state(session.resume(save.header.id).game) == state(save.game)
    for _ in random_moves(save.game, seed):
        again = session.resume(save.header.id)
        assert state(again.game) == state(save.game)
        assert again.setup == save.setup
    assert session.store.header(save.header.id).finished


@pytest.mark.parametrize("mode", DEALS)
def test_a_resumed_game_goes_on_as_it_would_have(session, mode):
    save = begin(session, mode, 1)
    list(islice(random_moves(save.game, 1), 2))
    again = session.resume(save.header.id).game
    for game in (save.game, again):
        list(random_moves(game, 2))
    assert again.events == save.game.events


@pytest.mark.parametrize("mode", DEALS)
def test_a_save_replays_without_the_name_reader_or_the_tables_that_dealt_it(session, mode, monkeypatch):
    save = begin(session, mode, 1)
    list(random_moves(save.game, 1))
    played = verdicts(save.game)
    for name in ("read", "find", "bingo_categories", "top_ten_categories", "challenge_deck", "worth"):
        swap(monkeypatch, name, lambda *_, name=name: pytest.fail(f"A replay called {name}"))
    again = session.resume(save.header.id).game
    monkeypatch.undo()
    assert verdicts(again) == played


def test_new_borders_do_not_change_a_saved_game(session, monkeypatch):
    save = begin(session, "geograb", 1)
    list(islice(random_moves(save.game, 1), 5))
    islands = copy(load_map("europe"))
    vars(islands)["neighbours"] = dict.fromkeys(islands.codes, ())
    assert not any(islands.neighbours.values())
    swap(monkeypatch, "load_map", lambda _: islands)
    again = session.resume(save.header.id).game
    for game in (save.game, again):
        list(random_moves(game, 2))
    assert again.map is islands
    assert verdicts(again) == verdicts(save.game)


UNREADABLE = [
    "UPDATE logs SET start = 'nonsense' WHERE id = ?",
    'UPDATE entries SET body = \'[{"event":"unheard"}]\' WHERE log = ?',
    "UPDATE entries SET body = '[null]' WHERE log = ?",
    "UPDATE entries SET body = CAST(x'fffe' AS TEXT) WHERE log = ?",
    "DELETE FROM entries WHERE number = 2 AND log = ?",
]
ODD = [
    "UPDATE logs SET player = x'ff', moves = 'many' WHERE id = ?",
    "UPDATE logs SET caption = CAST(x'fffe' AS TEXT) WHERE id = ?",
    "UPDATE logs SET kind = 'unheard' WHERE id = ?",
]


# Only SQLite lets a column hold bytes that are no text.
DAMAGE = [("sqlite", sql) for sql in UNREADABLE + ODD]
DAMAGE += [("postgres", sql) for sql in UNREADABLE + ODD if "x'" not in sql]


@pytest.mark.parametrize(("database_url", "damage"), DAMAGE, indirect=["database_url"])
def test_one_damaged_log_breaks_neither_home_nor_another_game(session, damage):
    sound, spoilt = begin(session, "bingo", 1), begin(session, "geograb", 1)
    for save in (sound, spoilt):
        list(islice(random_moves(save.game, 1), 2))
    session.store.database.run(damage, spoilt.header.id)
    page = KernelPage(store=session.store)
    assert "Continue Bingo" in page.text
    assert "being saved" not in page.text
    if damage in UNREADABLE:
        with pytest.raises(StoreError, match="damaged"):
            session.resume(spoilt.header.id)
        page.say({"act": "continue", "value": spoilt.header.id})
        assert "That saved game is damaged" in page.text
    page.do("continue", sound.header.id)
    assert page.game.events == sound.game.events


@pytest.mark.parametrize("seconds", ["soon", "nan", "-3", ""])
def test_a_damaged_clock_gives_the_whole_time_again(session, seconds):
    save = begin(session, "geograb", 1)
    session.store.keep_notes(save.header.id, f"{save.game.question} {seconds}")
    assert save.time_left is None
