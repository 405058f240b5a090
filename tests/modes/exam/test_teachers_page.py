import re

from geoplay import SchoolClass
from geoplay.school.exams import Exam
from geoplay.school.gradebook import report
from geoplay.school.visitor import Visitor
from tests.app.kernel_page import KernelPage
from tests.modes.exam.sitting import asked, begun, device, join, play, teachers_page


def marks(group, test):
    return group.gradebook()[test.title].dropna().to_dict()


def press(page, label, nth=0):
    buttons = re.findall(
        r'<button[^>]*data-act="(\w+)"(?: data-value="([^"]*)")?[^>]*>(.*?)</button>', page.html
    )
    page.do(*[(act, value) for act, value, words in buttons if label in words][nth])


def test_it_shows_who_is_where_and_keeps_up_by_itself(group, timed, wall):
    ana, ben, _ = group.pupils
    teacher = teachers_page(timed)
    play(begun(timed, ana), "rrrrrrrrww")
    play(begun(timed, ben), "rrw")
    wall.wait(130, teacher)
    assert "1 of 3 finished" in teacher.text
    assert "Ana Silva 80% Done Ben Okoro 8 minutes left · 3 of 10 Cy Young Not begun" in teacher.text
    wall.wait(470, teacher)
    assert "Ben Okoro 20% Ran out of time · 3 of 10" in teacher.text
    assert marks(group, timed) == {"Ana Silva": 80, "Ben Okoro": 20}


def test_the_limit_is_set_until_somebody_begins(group, test):
    teacher = teachers_page(test)
    teacher.do("limit", minutes="15")
    assert 899 < begun(test, group.pupils[0]).app.screen.table.seconds_left <= 900
    teacher.do("limit", minutes="5")
    assert "can’t change once a pupil has begun" in teacher.text


def test_closing_says_whom_it_stops_and_can_be_undone(group, test):
    page, teacher = begun(test, group.pupils[0]), teachers_page(test)
    press(teacher, "Close the test")
    assert "1 pupil is still taking it" in teacher.text
    press(teacher, "Close the test", 1)
    assert "Ended by closing" in teacher.text
    press(teacher, "Reopen")
    page.clock.advance(2)
    play(page, "r")
    assert page.game.right == 1


def test_what_was_typed_is_shown_as_text_and_an_overruling_reaches_everything(group, test):
    ana = group.pupils[0]
    page = begun(test, ana)
    place = asked(page)
    page.type("<b>=hmm</b>  ?")
    play(page, "rrrrrrwww")
    test.close()
    teacher = teachers_page(test)
    press(teacher, "1 answer was not recognised")
    assert "&lt;b&gt;=hmm&lt;/b&gt;  ?" in teacher.html
    assert marks(group, test) == {"Ana Silva": 60}
    press(teacher, "Accept")
    assert marks(group, test) == {"Ana Silva": 70}
    (row,) = report(group.store, [test.code]).pupil_rows()
    assert (row.score, row.right, row.wrong) == (70, 7, 3)
    assert group.answers().right.sum() == 7
    assert [one.right for one in group.store.answers(ana.learner) if one.code == place.code] == [True]
    page.do("review")
    assert "70% 7 of 10 right" in page.text
    assert "Marked by your teacher" in page.text
    teacher.do("pupil", ana.id)
    press(teacher, "Right", 1)
    page.clock.advance(2)
    assert ("60% 6 of 10 right" in page.text, marks(group, test)) == (True, {"Ana Silva": 60})


def test_a_doubled_overruling_counts_once(group, test):
    page = begun(test, group.pupils[0])
    code = asked(page).code
    play(page, "w" * 10)
    teacher = teachers_page(test, group.pupils[0])
    for _ in range(2):
        teacher.do("mark", f"{page.app.screen.save.header.id} right {code}")
    assert "10% 1 of 10 right" in teacher.text


def test_the_earlier_attempt_counts_until_the_retake_is_begun(group, test, wall):
    ana = group.pupils[0]
    page = begun(test, ana)
    play(page, "r" * 9 + "w")
    teacher = teachers_page(test, ana)
    press(teacher, "Allow a retake")
    press(teacher, "Take that back")
    assert not Exam(test).sitting(ana).may_begin
    press(teacher, "Allow a retake")
    assert marks(group, test) == {"Ana Silva": 90}
    wall.wait(60)
    join(page, test.code)
    assert "This attempt will count instead of your last one." in page.text
    page.do("begin")
    play(page, "rrrr" + "w" * 6)
    wall.wait(2, teacher)
    assert "Attempt 1 Attempt 2, which counts" in teacher.text
    assert ("40%" in teacher.text, marks(group, test)) == (True, {"Ana Silva": 40})
    teacher.do("attempt", 0)
    assert "90%" in teacher.text


def test_a_pupil_who_was_away_sits_a_closed_test_alone(group, test):
    ana, ben, _ = group.pupils
    test.close()
    press(teachers_page(test, ana), "Let them take it now")
    play(begun(test, ana), "r" * 10)
    assert "This test is closed." in begun(test, ben).text
    assert marks(group, test) == {"Ana Silva": 100}


def test_only_the_teacher_of_its_class_opens_it(group):
    theirs = SchoolClass.create("8C", ["Di Prince"], teacher="ms-a", store=group.store)
    test = theirs.assign("quiz", "africa", test=True)
    address = f"marking={test.code}"
    pupil = device(group.store, "ipad", address)
    pupil.do("close_test")
    pages = [
        KernelPage(store=group.store, address=address, visitor=Visitor(account=name))
        for name in ("ms-a", "mr-b")
    ]
    assert ["Di Prince" in page.text for page in (*pages, pupil)] == [True, False, False]
    assert not theirs.assignments[0].closed
