"""A class's term, from setting work to the sheet for a parent. Every figure is worked out beside it."""

import csv
import io
import re
import time
from base64 import b64decode
from datetime import UTC, datetime

import openpyxl
import pytest

from geoplay import SchoolClass
from geoplay.school import gradebook
from geoplay.school.progress import Progress
from geoplay.table.saves import Save
from tests.app.homework_pages import SITE, handed_in, paste, to_copy
from tests.app.kernel_page import KernelPage
from tests.modes.exam import sitting
from tests.modes.quiz.test_screens import play

DAY = 24 * 60 * 60
MONDAY = datetime(2027, 3, 1, 9, tzinfo=UTC).timestamp()


class Term:
    def __init__(self, store, monkeypatch):
        self.store, self.now = store, MONDAY
        monkeypatch.setattr(time, "time", lambda: self.now)
        self.group = SchoolClass.create("7B", ["Ana Silva", "Ben Okoro", "Cy Young", "Dee Roy"], store=store)
        self.teacher = KernelPage("teacher", store=store, address="east=0")

    def assign(self, title, due="", mode="quiz", **form):
        self.now += 1
        self.teacher.do("go", "teacher")
        self.teacher.do("mode", mode)
        form = {"subject": "africa", "option": "name-10", "class": self.group.id} | form
        self.teacher.do("set", title=title, due=due, **form)
        return self.group.assignments[-1]

    def home(self, name):
        return sitting.device(self.store, name, f"code={self.group.pupil(name).code}&east=0")

    def do(self, name, work, how):
        page = self.home(name)
        page.do("assignment", work.id)
        return play(page, how)

    def book(self):
        self.teacher.do("go", "teacher-results")
        return self.teacher

    def states(self):
        return re.findall(r'<td class="gp-state-([\w-]+)"', self.teacher.html)


@pytest.fixture
def term(store, monkeypatch):
    return Term(store, monkeypatch)


def test_work_waits_at_home_and_the_book_tells_its_states_apart_by_itself(term):
    work = term.assign("Week 1", "2027-03-02")
    assert "Week 1" in term.home("Cy Young").text
    book = term.book()
    assert term.states() == ["not-begun"] * 4
    term.do("Ana Silva", work, "rrrrrrrwws")
    term.do("Ben Okoro", work, "rr")
    book.clock.advance(2)
    assert term.states() == ["done", "under-way", "not-begun", "not-begun"]
    assert re.search(r"Ana Silva 70% Done 1 Mar .* Average 70%", book.text)
    term.now = datetime(2027, 3, 2, 23, 59, tzinfo=UTC).timestamp()
    term.do("Cy Young", work, "rrrrrrrrrr")
    term.now += 120
    term.do("Ben Okoro", work, "wwwwwwww")
    book.clock.advance(2)
    assert term.states() == ["done", "done-late", "done", "late"]
    assert "3 of 4 done" in book.text
    assert "Average 63%" in book.text  # (70 + 20 + 100) / 3
    assert "Late: it was due on 2 Mar" in term.home("Dee Roy").text
    assert term.group.gradebook().fillna(-1).to_dict() == {
        "Week 1": {"Ana Silva": 70, "Ben Okoro": 20, "Cy Young": 100, "Dee Roy": -1}
    }


def test_a_second_go_at_homework_does_not_raise_its_mark(term):
    work = term.assign("Week 1")
    page = term.do("Ana Silva", work, "rrrrrwwwww")
    page.do("retry")
    play(page, "rrrrr")
    again = term.home("Ana Silva")
    again.do("assignment", work.id)
    assert again.game.over
    assert term.group.gradebook().loc["Ana Silva", "Week 1"] == 50


def test_each_answer_is_a_dated_row(term):
    work = term.assign("Week 1")
    term.now += DAY
    term.do("Ben Okoro", work, "rrw")
    answers = term.group.answers()
    assert sorted(answers[["pupil", "assignment", "right"]].values.tolist()) == [
        ["Ben Okoro", "Week 1", right] for right in (False, True, True)
    ]
    assert set(answers.date) == {datetime.fromtimestamp(term.now)}


def test_paper_marks_are_entered_and_a_wrong_one_saves_none(term):
    ana, ben, cy, _ = (f"mark {pupil.id}" for pupil in term.group.pupils)
    book = term.book()
    book.do("open", f"paper/{term.group.id}")
    book.do("save", title="Rivers", out_of="20", day="2027-03-01", **{ana: "17", ben: "21"})
    assert ("Check: Ben Okoro" in book.text, term.group.assignments) == (True, [])
    book.do("save", title="Rivers", out_of="20", day="2027-03-01", **{ana: "17", ben: "12,5", cy: "0"})
    assert re.search(r"17/20 .* 12\.5/20 .* 0/20 .* Dee Roy No mark Average 49%", book.text)  # 29.5 of 60
    assert term.group.gradebook(percent=True).Rivers.fillna(-1).tolist() == [85, 62.5, 0, -1]


def test_no_text_in_an_export_is_a_formula(term):
    term.group.rename_pupil("Ana Silva", "=1+1")
    term.group.enter_marks("@SUM(A1)", {"=1+1": 15, "Ben Okoro": 5}, out_of=20)
    term.do("Ben Okoro", term.assign("+Week"), "rrrrrrrrrw")
    book = term.book()
    for kind in ("csv", "xlsx"):
        book.do("export", kind)
    text, excel = book.downloads
    rows = list(csv.reader(io.StringIO(text["text"].lstrip("\ufeff"))))
    assert [cell for row in rows for cell in row if cell[:1] in tuple("=+-@")] == []
    assert [row[1] for row in rows[1:]] == ["75", "57.5", "", ""]  # Ben has 25% and 90%.
    sheets = openpyxl.load_workbook(io.BytesIO(b64decode(excel["base64"])))
    assert {cell.data_type for sheet in sheets for row in sheet for cell in row} <= {
        "s",
        "n",
        "d",
        "inlineStr",
    }
    assert [cell.value for cell in sheets["Marks"][2]] == ["=1+1", 75, 15, "Not begun"]


def test_what_is_handed_in_from_the_site_finds_its_pupil_or_waits_for_the_teacher(term):
    work = term.assign("Largest", mode="top-ten", subject="largest-countries", option="")
    term.teacher.do("home_link", "show")
    term.teacher.do("site", site=SITE)
    link = to_copy(term.teacher)
    pages = [handed_in(link, "ana", "Russia", "Canada"), handed_in(link, "Dragon", "Russia")]
    paste(term.teacher, "\n".join(map(to_copy, pages * 2)))
    assert term.group.gradebook().Largest.fillna(-1).tolist() == [2, -1, -1, -1]
    assert "1 result is not matched to a pupil" in term.teacher.text
    (box,) = re.findall(r'name="(whose [^"]+)"', term.teacher.html)[:1]
    term.teacher.do("give", **{box: term.group.pupil("Cy Young").id})
    assert term.group.gradebook().Largest.fillna(-1).tolist() == [2, -1, 1, -1]
    assert len(gradebook.report(term.store, [work.code]).results) == 2


def test_a_test_is_set_marked_and_reported_from_the_book(term):
    test = term.assign("Exam", test="on")
    teacher = term.teacher
    teacher.do("limit", minutes="10")
    sitting.play(sitting.begun(test, term.group.pupils[0]), "rrrrrrrrww")
    term.book().do("open", test.code)
    assert "1 of 4 finished · 10 minutes" in teacher.text
    teacher.do("open", f"report/{test.code}")
    assert "Ana Silva Yes 80 8 2" in teacher.reloaded().text
    teacher.do("open", f"class/{term.group.id}")
    assert term.states() == ["done", *["not-begun"] * 3]


def test_a_long_year_is_shown_a_page_at_a_time_and_exported_whole(term):
    for week in range(1, 11):
        term.now += 1
        term.group.enter_marks(f"W{week:02}", {"Ana Silva": week}, out_of=10)
    book = term.book()
    assert re.findall(r"W\d\d", book.text) == [f"W{week:02}" for week in range(10, 2, -1)]
    book.do("page", "older")
    book.do("page", "older")
    assert re.findall(r"W\d\d", book.text) == ["W02", "W01"]
    book.do("export", "csv")
    assert "Ana Silva,55," in book.downloads[0]["text"]


def test_a_pupils_page_has_their_weeks_and_what_to_work_on_and_prints(term):
    missed = term.do("Ana Silva", term.assign("Week 1"), "rrrrrrrrrs").game.deal.questions[-1].code
    term.now += 14 * DAY
    term.group.enter_marks("Rivers", {"Ana Silva": 10}, out_of=20)
    ana = term.group.pupil("Ana Silva")
    progress = Progress(term.store, ana, term.now, UTC)
    assert [(week.monday.day, week.met, week.mark) for week in progress.weeks] == [
        (1, 10, 90),
        (8, 10, None),
        (15, 10, 50),
    ]
    name = progress.map(progress.topics[0])[0].places[missed].name
    assert list(progress.to_work_on().values()) == [[name]]
    book = term.book()
    book.do("open", f"pupil/{ana.id}")
    book.do("print")
    for sheet in (book.html, book.downloads[0]["text"]):
        assert ("70%" in sheet, "Week by week" in sheet, "Ben Okoro" in sheet) == (True, True, False)


def test_neither_the_book_nor_a_report_replays_a_game(term, monkeypatch):
    work = term.assign("Week 1")
    term.do("Ana Silva", work, "rrrrrrrwws")
    monkeypatch.delattr(Save, "load")
    assert "70%" in term.book().text
    assert [row.right for row in gradebook.report(term.store, [work.code]).pupil_rows()] == [7]
