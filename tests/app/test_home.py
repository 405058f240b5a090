import pytest

from geoplay.app.pages import page_names
from geoplay.school.session import Session
from geoplay.school.visitor import Visitor
from geoplay.store import Learner, Store, StoreError
from tests.app.kernel_page import KernelPage

HOME_BUTTON = 'data-act="go" data-value="home"'


def geograb(page, **form):
    page.do("go", "geograb")
    page.do("start", **{"map": "europe", "timer": "on", **form})
    page.type("Poland", "Greece")
    return page


@pytest.mark.parametrize("mode", [mode for mode in page_names() if mode != "home" and "teacher-" not in mode])
def test_home_leads_to_every_mode_and_each_leads_back(mode):
    page = KernelPage()
    assert f'data-value="{mode}"' in page.html
    page.do("go", mode)
    assert HOME_BUTTON in page.html
    assert page.reloaded().html == page.html


def test_a_reload_comes_back_to_the_same_game_with_the_clock_paused():
    page = geograb(KernelPage(), red="Ana")
    page.clock.advance(15)
    page.do("bye")
    again = page.reloaded()
    again.clock.advance(500)
    assert again.game.events == page.game.events
    assert ("Paused" in again.text, again.app.screen.table.countdown.left) == (True, 25)
    again.do("close")
    again.type("Spain")
    assert "Ana takes Spain and boxes in 1 country" in again.text


def test_a_closed_lid_pauses_the_game_until_the_player_says_so():
    page = geograb(KernelPage())
    page.do("bye")
    page.do("hello")
    page.clock.advance(500)
    assert "Paused" in page.text
    assert len(page.game.events) == 2


def test_continue_offers_an_unfinished_game_until_it_is_over():
    page = geograb(KernelPage())
    id = page.app.screen.save.header.id
    page.do("go", "home")
    assert "Continue GeoGrab Europe, 2 of 46 claimed" in page.text
    page.do("continue", id)
    page.do("stop")
    page.do("go", "home")
    assert "Continue" not in page.text


def test_the_clock_can_be_slowed_in_geograb():
    page = geograb(KernelPage(), slow="on")
    assert page.app.screen.table.countdown.left == 80


def test_a_daily_puzzle_is_one_go_for_each_player():
    page = KernelPage()
    page.do("daily", "top-ten")
    page.do("give_up")
    assert ("just one go" in page.text, page.game.over) == (True, False)
    page.do("close")
    page.do("really_give_up")
    assert not page.game.over
    page.give_up()
    page.do("go", "home")
    assert "Done: 0 of 10 found" in page.text
    page.do("daily", "top-ten")
    assert page.game.over
    page.do("go", "home")
    page.do("become", nickname="Ben")
    page.do("daily", "top-ten")
    assert not page.game.over


def test_answers_go_to_the_nickname_that_gave_them_and_it_is_remembered():
    page = KernelPage()
    page.do("become", nickname="  <b>Ana</b> ")
    geograb(page, blue="Ben")
    assert [answer.code for answer in page.store.answers(Learner("", "<b>ana</b>"))] == ["POL"]
    assert [answer.code for answer in page.store.answers(Learner("", "Ben"))] == ["GRC"]
    home = KernelPage(store=page.store)
    assert "<b>Ana</b>" in home.text
    assert "<b>Ana" not in home.html


def test_two_pages_on_one_game_never_fork_it():
    first = geograb(KernelPage())
    second = first.reloaded()
    second.do("close")
    first.type("Malta")
    second.type("Iceland")
    assert second.game.owners == first.game.owners == {"POL": "red", "GRC": "blue", "MLT": "red"}


def test_while_the_store_fails_play_goes_on_saying_so_and_nothing_is_lost_when_it_recovers(monkeypatch):
    page = geograb(KernelPage())

    def full(*_):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(Store, "append", full)
        page.type("Malta")
    assert "nothing is being saved. The disk is full." in page.text
    page.type("Iceland")
    assert "being saved" not in page.text
    assert page.reloaded().game.owners == page.game.owners


def test_with_a_damaged_file_the_session_stands_in_and_leaves_it_untouched(tmp_path, monkeypatch):
    file = tmp_path / "games.db"
    file.write_bytes(b"not a database" * 100)
    monkeypatch.setenv("GEOPLAY_DB", f"sqlite:///{file}")
    session = Session()
    session.become("Ana")
    assert "is damaged" in session.problem
    assert file.read_bytes() == b"not a database" * 100


def test_an_address_that_names_a_damaged_game_says_so_and_leaves_later_games_their_clock():
    first = geograb(KernelPage())
    first.store.database.run("UPDATE entries SET body = 'spoilt'")
    page = KernelPage.__new__(KernelPage)
    with pytest.raises(AssertionError):  # Every action checks that no trouble is shown.
        page.__init__(store=first.store, address=first.address)
    assert "damaged" in page.text
    assert geograb(page).app.screen.table.countdown.running


def test_a_reload_while_exploring_comes_back_to_the_same_map():
    page = KernelPage("practice")
    page.do("explore", "japan")
    assert page.reloaded().paint.map.name == "japan"


def test_typing_names_for_a_game_changes_neither_who_is_playing_nor_whose_game_it_is():
    page = geograb(KernelPage(), red="Ana", blue="Ben")
    home = KernelPage(store=page.store)
    assert (home.app.session.player, "Continue GeoGrab" in home.text) == ("Guest", True)


def test_a_visitor_from_the_network_is_not_told_where_the_save_file_is():
    page = KernelPage(visitor=Visitor(owner="device", teacher=False))
    page.app.session.stand_in(StoreError("The save file /srv/games.db is damaged."))
    page.do("hello")
    assert "nothing is being saved. Saved games are out of reach." in page.text
    assert "games.db" not in page.html
