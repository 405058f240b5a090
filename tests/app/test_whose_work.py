"""Several children at one device: each game, answer and clock stays with its own."""

import pytest

import geoplay
from geoplay import Drill, GeoChallenge, GeoGrab, Move
from geoplay.school import gradebook
from geoplay.school.nicknames import nickname
from geoplay.school.set_games import SetGame
from geoplay.store import Header, Learner
from geoplay.table import Seat, Setup
from tests.app.kernel_page import KernelPage
from tests.app.test_home import geograb


def playing_as(name, store=None):
    page = KernelPage(store=store)
    page.do("become", nickname=name)
    return page


def join(page, code, name):
    page.do("go", "join")
    page.do("join", code=code, nickname=name)


def record(page, name):
    return [answer.code for answer in page.store.answers(Learner("", name))]


def delete(page):
    page.do("go", "my-map")
    page.do("sheet", "delete")
    page.do("delete")


def test_a_go_and_an_unfinished_game_are_found_after_any_number_of_later_games(store):
    code = SetGame("top-ten", "largest-countries").code
    page = playing_as("Ana", store)
    page.do("daily", "bingo")
    page.game.skip()
    join(page, code, "Ana")
    page.type("Russia")
    for number in range(320):
        store.create(
            Header(str(number), "bingo", "", f"Pupil {number % 30}", finished=number % 2, moves=1), ""
        )
    page.do("go", "home")
    assert "Continue Top 10 1 of 10 found" in page.text
    assert "Continue Bingo" in page.text
    page.do("daily", "bingo")
    assert len(page.game.events) == 1
    join(page, code, "ANA")
    assert page.game.caption == "1 of 10 found"


def test_continue_tells_games_apart_lists_them_all_and_is_offered_to_their_players(store):
    page = playing_as("Cy", store)
    for number in range(23):
        geograb(page, red="Ana", blue=f"Rival {number}")
    page.do("go", "home")
    page.do("become", nickname="Ana")
    assert "Europe, 2 of 46 claimed Ana v Rival 22 · just now" in page.text
    assert "Rival 20" not in page.text
    page.do("list", "more")
    assert ("Rival 3 " in page.text, "Rival 2 " in page.text) == (True, False)
    page.do("list", "more")
    assert ("Rival 0 " in page.text, "Older games" in page.text) == (True, False)
    page.do("list")
    page.do("become", nickname="rival 0")
    (game,) = page.app.session.unfinished()
    page.do("continue", game.id)
    assert page.game.owners == {"POL": "red", "GRC": "blue"}


def test_deleting_a_nickname_leaves_other_childrens_games_and_asks_who_is_playing(store):
    page = playing_as("Ben", store)
    page.do("become", nickname="Cy")
    theirs = geograb(page, red="Ana", blue="Ben").app.screen.save.header.id
    shared = geograb(page, red="Cy", blue="Ben").app.screen.save.header.id
    own = geograb(page, red="Cy").app.screen.save.header.id
    delete(page)
    assert (page.app.session.player, "Who’s playing?" in page.text) == ("Guest", True)
    assert page.reloaded().app.session.player == KernelPage(store=store).app.session.player == "Guest"
    assert store.header(own) is None
    page.do("become", "Ben")
    assert [game.id for game in page.app.session.unfinished()] == [shared, theirs]
    page.do("continue", shared)
    page.do("close")
    page.type("Malta", "Iceland")
    assert (record(page, "Cy"), record(page, "Ben")[-1], store.nicknames("")) == ([], "ISL", ["Ben", "Ana"])


def test_deleting_a_nickname_neither_erases_a_mark_nor_gives_a_fresh_go(store):
    code, page = SetGame("top-ten", "largest-countries").code, KernelPage(store=store)
    join(page, code, "Ana")
    page.type("Russia")
    page.give_up()
    delete(page)
    assert [(row.pupil, row.score) for row in gradebook.report(store, [code]).pupil_rows()] == [("Ana", 1)]
    join(page, code, "Ana")
    assert (page.game.over, record(page, "Ana")) == (True, [])


def test_a_blank_seat_does_not_answer_for_the_nickname_in_another():
    page = geograb(playing_as("Ana"), red="", blue="ana")
    assert record(page, "Ana") == ["GRC"]


@pytest.mark.parametrize("how", ["Back", "a new tab"])
def test_another_childs_game_asks_who_is_playing_before_it_opens(how):
    page = playing_as("Ana")
    page.app.play(Drill("europe", [("find", "POL"), ("find", "ESP")]))
    drill = page.address
    page.do("go", "home")
    page.do("become", nickname="Ben")
    if how == "Back":
        page.back_to(drill)
    else:
        page = KernelPage(store=page.store, address=drill)
    assert ("This game is Ana’s" in page.text, page.paint, page.address) == (True, None, drill)
    page.do("claim", 0)
    page.tap("POL")
    assert (page.app.session.player, record(page, "Ana"), record(page, "Ben")) == ("Ana", ["POL"], [])


def test_a_reloaded_tab_stays_its_own_childs_though_another_tab_has_chosen_since():
    ana = geograb(playing_as("Ana"), red="Ana")
    playing_as("Ben", ana.store)
    again = ana.reloaded()
    assert (again.app.session.player, again.game.events) == ("Ana", ana.game.events)


def test_a_reload_that_the_kernel_never_hears_of_gains_no_time():
    page = geograb(KernelPage())
    for _ in range(3):
        page.clock.advance(10)
        page = page.reloaded()
        page.do("close")
    assert page.app.screen.table.countdown.left == 10


def test_a_card_that_was_read_does_not_come_back_with_its_seconds_after_a_reload():
    page = geograb(KernelPage())
    page.type("Spain", "Italy", "Malta")
    assert "This one is Portugal" in page.text
    page.do("close")
    page.clock.advance(13)
    again = page.reloaded()
    assert "Paused" in again.text
    again.do("close")
    assert (again.app.screen.table.card, again.app.screen.table.countdown.left) == (None, 30)


def test_crossed_off_states_survive_a_reload_and_stay_each_players_own():
    page = KernelPage(GeoChallenge(["Ana", "Ben", "Cy"], seed=1))
    while page.game.phase == "choose":
        page.game.make(Move("choose", page.game.options[0]))
    for code in ("TX", "OH", "UT", "OH"):
        page.tap(code)
        page.do("cross")
    again = page.reloaded()
    assert again.paint.tones == {"TX": "crossed", "UT": "crossed"}
    again.do("pass")
    assert again.paint.tones == {}


def test_a_hand_can_be_hidden_again_and_teams_keep_their_letters():
    page = KernelPage("geochallenge")
    form = {
        f"{field}{at}": value
        for at in range(4)
        for field, value in (("name", f"P{at}"), ("team", "BC"[at % 2]))
    }
    page.do("add", **form)
    page.do("add", **form)
    page.do("start", **form)
    assert "P0 B · 0" in page.text
    assert "P1 C · 0" in page.text
    while page.game.choosing == "topic":
        page.do("choose", 0)
    page.do("hand_over")
    assert "<article" in page.html
    page.do("hide")
    assert ("<article" in page.html, "show my cards" in page.text) == (False, True)


@pytest.mark.parametrize(("lost_turns", "praised"), [([], True), (["pass"], False), (["Fiji"], False)])
def test_not_one_miss_is_said_only_when_no_turn_was_lost(lost_turns, praised):
    islands = geoplay.load_map("oceania").only(["Fiji", "Tonga", "Samoa"])
    page = KernelPage(GeoGrab(islands), Setup({"red": Seat("Ana")}))
    for turn in ["Fiji", *lost_turns, "Tonga", "Samoa"]:
        page.do("pass") if turn == "pass" else page.type(turn)
    assert (page.game.over, "Not one miss" in page.text) == (True, praised)


@pytest.mark.parametrize(
    "typed",
    [
        "\u3164",
        "\uffa0 \u115f\u1160",
        "\u2800\u2800",
        "\u200d",
        "\ufe0f",
        "\u034f",
        "\u0301",
        "\u17b4",
        "\U000e0100",
    ],
)
def test_a_nickname_that_cannot_be_seen_is_none_and_makes_no_twin(typed):
    assert nickname(typed) == ""
    assert nickname(f"Sam{typed}") == "Sam" or typed == "\u0301"


@pytest.mark.parametrize(
    "name", ["Zoë", "李 明", "👩\u200d🚀", "❤\ufe0f Jo", "1\ufe0f\u20e3", "आर्या", "?", "O’Neil"]
)
def test_a_nickname_that_can_be_seen_is_kept_whole(name):
    assert nickname(name) == name
