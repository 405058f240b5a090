"""Rooms, with a page for each device. The pages share a store and a clock, and nothing else."""

import re

import pytest

from geoplay.atlas.places import place
from geoplay.modes.geograb.events import Passed
from geoplay.school import gradebook
from geoplay.school.visitor import Visitor
from geoplay.store import Learner, Store, StoreError, presence
from tests.app.kernel_page import KernelPage
from tests.fake_clock import FakeClock

A_MOMENT = 0.5


class School:
    def __init__(self, monkeypatch, store):
        self.store, self.clock = store, FakeClock()
        monkeypatch.setattr("time.time", lambda: 1.8e9 + self.clock.now())
        self.teacher = self.page("teacher", "mode=teacher-rooms", teacher=True)
        self.teacher.do("open")
        self.code = self.teacher.app.attendance.room.code

    def page(self, device, address="", teacher=False):
        visitor = Visitor(owner=device, device=device, source=device, teacher=teacher)
        return KernelPage(store=self.store, clock=self.clock, visitor=visitor, address=address)

    def join(self, name, device=None, code=None):
        page = self.page(device or name, "mode=join")
        page.do("join", code=code or self.code, nickname=name)
        return page

    def start(self, mode, *names, **form):
        pages = {name: self.join(name) for name in names}
        self.teacher.do("mode", mode)
        self.teacher.do("start", **form)
        self.clock.advance(A_MOMENT)
        return pages

    def pair(self, **form):
        """Red's page, then Blue's."""
        pages = self.start("geograb", "Ana", "Ben", subject="europe", **form).values()
        return sorted(pages, key=lambda page: page.app.screen.table.seat, reverse=True)

    def back(self, page):
        """The same device, in a new kernel."""
        return self.page(page.app.session.visitor.device, page.address)


@pytest.fixture
def school(monkeypatch, store):
    return School(monkeypatch, store)


def test_geograb_is_played_across_two_devices_each_on_its_own_turn(school):
    red, blue = school.pair()
    blue.type("Spain")
    red.type("Poland", "Malta")
    school.clock.advance(0.1)
    assert "takes Poland" in blue.text
    blue.type("Greece")
    school.clock.advance(0.1)
    assert red.game.owners == blue.game.owners == {"POL": "red", "GRC": "blue"}


def test_of_two_actions_on_one_turn_exactly_one_counts(school):
    red, blue = school.pair()
    twin = school.back(red)
    red.type("Poland")
    twin.type("Spain")
    school.clock.advance(0.1)
    assert red.game.owners == twin.game.owners == blue.game.owners == {"POL": "red"}
    assert [answer.code for answer in school.store.answers(red.app.session.learner)] == ["POL"]


def test_a_time_out_is_applied_once_though_every_kernel_runs_the_clock(school):
    red, blue = school.pair()
    school.clock.advance(45)
    assert red.game.events == blue.game.events == [Passed("red", timed_out=True)]


def test_a_card_is_open_for_the_same_time_on_both_devices(school):
    red, blue = school.pair()
    for page, name in ((red, "Poland"), (blue, "Greece"), (red, "Spain"), (red, "Italy"), (blue, "Malta")):
        page.type(name)
        school.clock.advance(0.1)
    red.do("close")
    assert all("This one is Portugal" in page.text for page in (red, blue))
    school.clock.advance(5.1)
    assert [round(page.app.screen.table.countdown.left) for page in (red, blue)] == [43, 43]


def test_a_reload_gets_the_seat_back_with_the_clock_where_it_has_got_to(school):
    red, blue = school.pair()
    red.type("Poland")
    blue.app.close()
    school.clock.advance(10)
    blue = school.back(blue)
    assert round(blue.app.screen.table.countdown.left) == 30
    blue.type("Greece")
    school.clock.advance(0.1)
    assert red.game.owners["GRC"] == "blue"


def test_nobody_can_take_anothers_seat_or_open_a_rooms_game_as_their_own(school):
    red, _ = school.pair()
    name, id = red.app.session.player, red.app.screen.save.header.id
    assert "Join in" in school.page("thief", red.address).text
    assert "Join in" in school.page("thief", f"room={school.code}").text
    assert f"already called {name.upper()}" in school.join(name.upper(), device="thief").text
    assert "gp-home" in school.page(name, f"game={id}").html


def test_a_pupil_cannot_use_the_hosts_controls_or_end_the_game(school):
    red, blue = school.pair()
    red.do("stop")
    red.do("room")
    for act in ("finish", "remove", "to_computer"):
        red.do(act, blue.app.attendance.member.id)
    school.clock.advance(A_MOMENT)
    room = blue.app.attendance.room
    assert (blue.game.over, room.playing, room.removed, room.handed_over) == (False, True, set(), set())


def test_the_teacher_pairs_off_a_class_and_the_odd_one_gets_the_computer(school):
    pages = school.start("geograb", *"ABCDE", subject="africa")
    tables = {page.app.screen.save.header.id: page.app.screen.table for page in pages.values()}
    assert sorted(len(table.bots) for table in tables.values()) == [0, 0, 1]
    school.teacher.do("finish")
    school.clock.advance(A_MOMENT)
    assert all(page.game.over for page in pages.values())
    assert len(gradebook.report(school.store, [f"{school.code}-1"]).results) == 5


def test_a_seat_is_handed_to_the_computer_and_back_and_its_moves_are_not_the_pupils(school):
    red, blue = school.pair()
    school.teacher.do("to_computer", red.app.attendance.member.id)
    school.clock.advance(3)
    assert list(blue.game.owners.values()) == ["red"]
    assert "the computer is playing for you" in red.text
    assert school.store.answers(red.app.session.learner) == []
    school.teacher.do("give_back", red.app.attendance.member.id)
    blue.do("pass")
    school.clock.advance(10)
    assert red.app.screen.table.awaits_person


def test_a_removed_player_is_out_for_good_and_their_game_goes_on(school):
    red, blue = school.pair()
    school.teacher.do("remove", red.app.attendance.member.id)
    school.clock.advance(3)
    assert "You have left the room" in red.text
    assert list(blue.game.owners.values()) == ["red"]
    assert "taken out of this room" in school.join("Other", device=red.app.session.visitor.device).text


def test_six_devices_play_geochallenge_each_seeing_only_its_own_hand(school):
    pages = school.start("geochallenge", *"ABCDEF")
    game = pages["A"].game
    hands = game.hands
    for _ in range(12):
        page = pages[game.turn]
        page.do("choose", 0) if game.phase == "choose" else page.do("pass")
        school.clock.advance(0.1)
    assert game.in_play
    for name, page in pages.items():
        page.do("look")
        shown = set(re.findall(r'<article class=\\"[^"]*\\" aria-label=\\"([^"]*)\\"', " ".join(page.sent)))
        assert shown == {place(code).name for code in hands[name]}
        assert "Pass to" not in " ".join(page.sent)
        assert page.game.events == game.events


def test_a_game_with_no_clock_does_not_hang_on_a_page_that_has_gone(school):
    pages = school.start("geochallenge", "Ana", "Ben")
    gone = pages.pop(pages["Ana"].game.turn)
    (stayer,) = pages.values()
    gone.app.close()
    school.teacher.app.close()
    school.clock.advance(presence.AWAY_AFTER + 12)
    assert stayer.game.in_play


def test_friends_open_their_own_room_and_it_outlives_its_host(school):
    host = school.page("Ana", "mode=join")
    host.do("host", nickname="Ana")
    code = host.app.attendance.room.code
    ben, cy = school.join("Ben", code=code), school.join("Cy", code=code)
    school.clock.advance(A_MOMENT)
    assert ['data-act="start"' in page.html for page in (host, ben, cy)] == [True, False, False]
    host.app.close()
    school.clock.advance(presence.AWAY_AFTER + 1)
    ben.do("remove", host.app.attendance.member.id)
    ben.do("start", subject="europe")
    school.clock.advance(A_MOMENT)
    assert ben.app.screen.save.header.id == cy.app.screen.save.header.id
    assert gradebook.class_codes(school.store) == {}


def test_a_race_has_one_deal_a_leaderboard_that_spoils_nothing_and_a_report(school):
    pages = school.start("top-ten", "Ana", "<b>Ben", subject="largest-countries")
    pages["Cy"] = school.join("Cy")
    pages["Ana"].type("Russia", "Peru")
    pages["<b>Ben"].type("Canada", "Brazil")
    pages["<b>Ben"].give_up()
    school.clock.advance(A_MOMENT)
    assert "1 <b>Ben 2 finished 2 Ana 1 Cy 0" in school.teacher.text
    assert not re.search(
        "Russia|Canada|Brazil|Peru|<b><b>", " ".join(school.teacher.sent).partition("Leaderboard")[2]
    )
    school.teacher.do("finish")
    school.clock.advance(A_MOMENT)
    assert "1 of 10 Now you know the rest" in pages["Ana"].text
    assert "The ten were Russia, Canada" in school.teacher.text
    school.teacher.do("go", "teacher-results")
    assert "3 of 3 finished" in school.teacher.text


def test_a_bingo_race_deals_alike_for_all_and_anew_each_round(school):
    ana, ben = school.start("bingo", "Ana", "Ben").values()
    first = ana.game.queue
    assert ben.game.queue == first
    school.teacher.do("finish")
    school.teacher.do("start")
    school.clock.advance(A_MOMENT)
    assert ana.game.queue == ben.game.queue != first


def test_a_move_that_cannot_be_saved_is_not_acknowledged(school, monkeypatch):
    red, _ = school.pair()

    def locked(*_):
        raise StoreError("The database is down.")

    with monkeypatch.context() as patch:
        patch.setattr(Store, "append", locked)
        red.type("Poland")
    assert (red.game.owners, "can’t be reached" in red.text) == ({}, True)
    red.type("Poland")
    assert (red.game.owners, "can’t be reached" in red.text) == ({"POL": "red"}, False)


def test_deleting_ones_record_does_not_take_the_game_from_the_other_player(school):
    red, blue = school.pair()
    red.type("Poland")
    school.store.forget(Learner(red.app.session.owner, red.app.session.player))
    assert school.back(blue).game.owners == {"POL": "red"}


def test_wrong_codes_are_limited_even_across_reloads(school):
    for _ in range(8):
        assert "doesn’t open a game" in school.join("Eve", code="AAA-AAA").text
    assert "Too many wrong codes" in school.join("Eve").text
    assert "You’re in!" in school.join("Ana").text
    school.clock.advance(61)
    assert "You’re in!" in school.join("Eve").text


@pytest.mark.parametrize("mode", ["bingo", "top-ten"])
def test_ending_a_race_ends_it_for_those_on_other_screens_too(school, mode):
    pages = school.start(
        mode, "Stays", "Lobby", "Home", "Gone", subject="" if mode == "bingo" else "largest-countries"
    )
    pages["Lobby"].do("room")
    pages["Home"].do("go", "home")
    pages["Gone"].app.close()
    school.teacher.do("finish")
    assert [row.finished for row in gradebook.report(school.store, [f"{school.code}-1"]).pupil_rows()] == [
        True
    ] * 4
    school.clock.advance(A_MOMENT)
    assert {"bingo": "Your teacher ended the race.", "top-ten": "0 of 10"}[mode] in pages["Stays"].text
    assert len(pages["Stays"].game.events) == 1


@pytest.mark.parametrize("wrong", [[], ["Peru", "Chad", "Mali"]])
def test_a_racer_who_is_out_of_a_top_ten_sees_its_answers_only_when_the_race_ends(school, wrong):
    ana, _ = school.start("top-ten", "Ana", "Ben", subject="largest-countries").values()
    ana.type("Russia", *wrong)
    ana.give_up()
    for page in (ana, school.back(ana)):
        page.do("study", 1)
        page.tap("CAN")
        assert page.game.over
        assert "Canada" not in " ".join(page.sent)
        assert "CAN" not in {*page.paint.tones, *page.paint.labels}
    assert school.page("Ana", "mode=my-map").paint.tones == {"RUS": "seen"}
    school.teacher.do("finish")
    school.clock.advance(A_MOMENT)
    assert "Canada" in ana.text
    assert "9 missed" in school.page("Ana", "mode=my-map").text


def test_a_racer_who_is_out_of_a_bingo_sees_a_way_to_win_only_when_the_race_ends(school):
    ana, _ = school.start("bingo", "Ana", "Ben").values()
    while not ana.game.over:
        ana.game.skip()
    ana.do("way")
    assert ("when the race ends" in ana.text, "gp-flag" in ana.html, ana.paint.tones) == (True, False, {})
    school.teacher.do("finish")
    school.clock.advance(A_MOMENT)
    assert "Show a way to win" in ana.text


def test_equal_scores_share_a_rank_and_say_so(school):
    pages = school.start("top-ten", "Ana", "Ben", "Cy", subject="largest-countries")
    for name, answers in (("Ben", ["Russia", "India"]), ("Ana", ["Canada", "China"]), ("Cy", ["Russia"])):
        pages[name].type(*answers)
        school.clock.advance(A_MOMENT)
    assert "1 Ben joint 2 1 Ana joint 2 3 Cy 1" in school.teacher.text


def test_a_pupil_who_goes_home_in_a_race_has_a_way_back(school):
    (ana,) = school.start("top-ten", "Ana", subject="largest-countries").values()
    ana.type("Russia")
    ana.do("go", "home")
    assert "Back to the room" not in school.page("Ben").text
    ana = school.back(ana)
    assert f"Back to the room {school.code}: a game is on" in ana.text
    ana.do("room")
    assert ana.game.caption == "1 of 10 found"


def test_back_does_not_put_the_next_child_into_the_last_ones_seat(school):
    (ana,) = school.start("top-ten", "Ana", subject="largest-countries").values()
    seat = ana.address
    ana.do("go", "home")
    ana.do("become", nickname="Ben")
    ana.back_to(seat)
    assert ("This game is Ana’s" in ana.text, ana.app.attendance) == (True, None)


def test_removing_a_pupil_can_be_undone_and_their_game_is_as_it_was(school):
    (ana,) = school.start("top-ten", "Ana", subject="largest-countries").values()
    ana.type("Russia")
    id = ana.app.attendance.member.id
    school.teacher.do("remove", id)
    school.clock.advance(A_MOMENT)
    ana.do("readmit", id)
    assert ("You have left the room" in ana.text, "1 removed. Undo?" in school.teacher.text) == (True, True)
    school.teacher.do("readmit", id)
    school.clock.advance(A_MOMENT)
    assert (ana.game.caption, ana.game.over) == ("1 of 10 found", False)


def test_after_a_restart_the_teachers_room_asks_for_the_new_code_and_then_opens(school):
    restarted = Visitor("teacher", "teacher", teacher=False, teacher_code="NEW")
    page = KernelPage(store=school.store, visitor=restarted, address=f"{school.teacher.address}&teacher=OLD")
    assert ("Teacher’s code" in page.text, page.address) == (True, school.teacher.address)
    page.do("unlock", code="NEW")
    assert ("Your room" in page.text, school.code in page.text) == (True, True)


def test_binder_offers_no_room_and_no_link_but_still_sets_a_game(monkeypatch):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://binder.example/")
    page = KernelPage("join", address="page=https://binder.example/user/x/")
    page.do("host", nickname="Ana")
    assert ("room" in page.text, page.app.attendance) == (False, None)
    page.do("go", "teacher")
    page.do("set")
    assert ("Rooms" in page.text, "binder.example" in page.html) == (False, False)
    assert re.search(r"type \w{3}-\w{3}-\w{3}", page.text)
