import pytest

from geoplay import SchoolClass
from geoplay.school.exams import Exam
from geoplay.store import StoreError
from tests.modes.exam.sitting import asked, begun, join, play, signed_in


def known(test, pupil):
    return sorted(answer.right for answer in test.store.answers(pupil.learner))


def test_everybody_has_the_same_questions_in_an_order_of_their_own(group):
    test = group.assign("quiz", "africa", test=True, option="mix-20")
    deals = [begun(test, pupil).game.deal.questions for pupil in group.pupils]
    assert (
        len({frozenset((one.kind, one.code, frozenset(one.choices)) for one in deal) for deal in deals}) == 1
    )
    assert len({tuple(one.code for one in deal) for deal in deals}) == 3


def test_a_reload_and_another_device_go_on_with_the_one_attempt(group, test):
    ana = group.pupils[0]
    page = begun(test, ana)
    play(page, "rrw")
    other = signed_in(test, ana, "another iPad")
    join(other, test.code)
    assert asked(page) == asked(page.reloaded()) == asked(other)
    play(other, "rrrrrrn")
    join(page, test.code)
    assert "10 of 10" in page.text
    assert "Your mark comes when your teacher closes the test." in page.text
    assert (page.game.percent, len(Exam(test).sitting(ana).logs)) == (80, 1)


def test_two_tabs_begin_one_attempt_and_cannot_answer_one_question_twice(group, test):
    first, second = (signed_in(test, group.pupils[0]) for _ in range(2))
    for act in (lambda page: join(page, test.code), lambda page: page.do("begin")):
        act(first)
        act(second)
    assert first.game.deal == second.game.deal
    play(first, "w")
    play(second, "r")
    assert (second.game.view().done, second.game.right, asked(second)) == (1, 0, asked(first))


def test_a_tap_chooses_and_only_a_second_one_or_the_button_answers(group):
    page = begun(group.assign("quiz", "africa", test=True, option="find"), group.pupils[0])
    right = asked(page).code
    page.do("confirm")
    page.tap("EGY" if right != "EGY" else "MLI")
    page.tap(right)
    assert (page.game.view().done, page.paint.tones, page.paint.labels) == (0, {right: "blue"}, {})
    page.tap(right)
    page.do("confirm")
    assert (page.game.view().done, page.game.right, page.paint.tones) == (1, 1, {})


def test_handing_in_early_asks_first_and_is_recorded(group, test):
    page = begun(test, group.pupils[0])
    play(page, "rr")
    page.do("stop")
    page.do("menu")
    assert "8 questions have no answer yet." in page.text
    page.do("stop")
    game = page.reloaded().game
    assert (game.ended.why, game.percent) == ("gave-up", 20)


def test_the_time_starts_at_start_and_runs_while_the_page_is_shut(group, timed, wall):
    page = signed_in(timed, group.pupils[0])
    join(page, timed.code)
    assert "You have 10 minutes." in page.reloaded().text
    wall.wait(1000)
    page.do("begin")
    page.do("bye")
    wall.wait(599)
    page = page.reloaded()
    assert 'seconds="1.0" running down' in page.html
    play(page, "r")
    wall.wait(1)
    play(page, "r")
    assert ("Time’s up" in page.text, page.game.percent) == (True, 10)


def test_time_runs_out_on_an_open_page_by_itself(group, timed, wall):
    page = begun(timed, group.pupils[0])
    wall.wait(600, page)
    assert "Time’s up" in page.text


def test_more_time_is_for_one_pupil_before_during_or_after_their_attempt(group, timed, wall):
    ana, ben, cy = group.pupils
    Exam(timed).sitting(ana).give_time(3)
    pages = [begun(timed, pupil) for pupil in group.pupils]
    wall.wait(100)
    Exam(timed).sitting(ben).give_time(5)
    play(pages[1], "r")
    assert [page.app.screen.table.seconds_left for page in pages] == [680, 800, 500]
    assert pages[1].game.right == 1
    wall.wait(5000, *pages)
    Exam(timed).sitting(cy).give_time(2)
    wall.wait(0, *pages)
    assert [page.app.screen.table.seconds_left for page in pages] == [None, None, 120]


def test_closing_ends_attempts_shows_each_answer_and_feeds_the_memory(store):
    group = SchoolClass.create("7B", ["Ana", "Ben", "Cy"], store=store)
    test, (ana, ben, cy) = group.assign("quiz", "africa", test=True, option="name-10"), group.pupils
    done, midway, late = begun(test, ana), begun(test, ben), signed_in(test, cy)
    play(done, "rrrrrrrwwn")
    play(midway, "rw")
    join(late, test.code)
    assert known(test, ana) == []
    test.close()
    test.close()
    play(midway, "r")
    late.do("begin")
    assert "You can’t start this test now." in late.text
    assert ("The test is closed" in midway.text, midway.game.percent) == (True, 10)
    assert (known(test, ana), known(test, ben)) == ([False] * 3 + [True] * 7, [False, True])
    done.clock.advance(2)
    assert "Your mark is ready." in done.text
    done.do("review")
    assert "70% 7 of 10 right" in done.reloaded().text
    assert "Your answer: xqzzy" in done.text
    assert sorted(done.paint.tones.values()) == ["right"] * 7 + ["wrong"] * 3
    done.do("look", 7)
    assert len(done.paint.labels) == 2


def test_reopening_gives_back_the_time_except_to_whoever_has_seen_the_answers(group, timed, wall):
    ana, ben, _ = group.pupils
    waited, looked = begun(timed, ana), begun(timed, ben)
    play(waited, "r")
    wall.wait(200)
    timed.close()
    looked.do("review")
    wall.wait(5000)
    timed.reopen()
    wall.wait(0, waited, looked)
    assert (waited.app.screen.table.seconds_left, known(timed, ana)) == (400, [])
    assert (looked.game.over, looked.paint.tones) == (True, {})
    with pytest.raises(ValueError, match="Allow a retake"):
        Exam(timed).sitting(ben).give_time()


def test_a_retake_of_a_closed_test_hides_the_answers_until_it_is_done(group, test):
    ana = group.pupils[0]
    page = begun(test, ana)
    play(page, "w" * 10)
    first = page.address
    test.close()
    page.do("review")
    Exam(test).sitting(ana).allow_retake()
    page.clock.advance(2)
    assert page.paint.tones == {}
    page.do("retake")
    page.do("begin")
    play(page, "r" * 9)
    old = page.reloaded()
    old.back_to(first)
    assert (old.paint.tones, len(known(test, ana))) == ({}, 10)
    play(page, "w")
    page.do("review")
    assert ("90%" in page.text, sum(known(test, ana))) == (True, 9)
    assert not Exam(test).sitting(ana).may_begin


def test_answers_wait_while_the_store_is_away(group, test, monkeypatch):
    page = begun(test, group.pupils[0])

    def fail(*_):
        raise StoreError("away")

    with monkeypatch.context() as patch:
        patch.setattr(test.store.database, "run", fail)
        play(page, "rr")
        page.clock.advance(2)
    page.clock.advance(30)
    assert page.reloaded().game.right == 2


def test_a_deleted_test_takes_its_pupils_home(group, test):
    page = begun(test, group.pupils[0])
    play(page, "r")
    test.delete()
    page.clock.advance(2)
    assert (page.app.mode, "Continue" in page.text) == ("home", False)


@pytest.mark.parametrize("minutes", [0, -1, 2.5, True, "10", 601])
def test_a_limit_that_is_no_number_of_minutes_is_refused(group, minutes):
    with pytest.raises(ValueError, match="from 1 to 600"):
        group.assign("quiz", "africa", test=True, minutes=minutes)
    assert group.assignments == []
