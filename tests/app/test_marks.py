"""Every number that a teacher is shown, worked out by hand."""

import json
from dataclasses import replace

import pytest

import geoplay
from geoplay.atlas.places import place
from geoplay.engine.answers import Skill
from geoplay.learning.report import Report
from geoplay.learning.results import Result
from geoplay.school import gradebook
from geoplay.school.set_games import SetGame
from geoplay.school.visitor import Visitor
from geoplay.store import Store
from tests.app.kernel_page import KernelPage
from tests.app.test_rooms import School

LARGEST = SetGame("top-ten", "largest-countries", seed=1)
SMALLEST = SetGame("top-ten", "smallest-countries", seed=1)


@pytest.fixture
def school(monkeypatch, store):
    return School(monkeypatch, store)


def pupil(store, game, name, *answers, device=""):
    page = KernelPage("join", store=store, visitor=Visitor(device or name, device or name))
    page.do("join", code=game.code, nickname=name)
    page.type(*answers)
    return page


def marks(report):
    return {row.pupil: (row.score, row.right, row.wrong) for row in report.pupil_rows()}


def test_a_drill_is_marked_by_first_tries_and_what_was_shown_is_not_known():
    store, drill = Store("sqlite://"), SetGame("drill", "africa", "name")
    for name, stumbles in (("Peeker", 20), ("Honest", 3)):
        page, met = pupil(store, drill, name), []
        while asked := page.game.asked:
            if asked not in met and len(met) < stumbles:
                page.do("show") if name == "Peeker" else page.type("Chad" if asked.code == "MLI" else "Mali")
                page.do("close")
                met.append(asked)
            else:
                page.type(place(asked.code).name)
        assert f"{20 - stumbles} of 20 right first time" in page.text
    report = gradebook.report(store, [drill.code])
    assert list(marks(report).items()) == [("Honest", (17, 17, 3)), ("Peeker", (0, 0, 20))]
    assert [(row.pupils, row.misses) for row in report.missed_rows()] == [(2, 2)] * 3 + [(1, 1)] * 17
    # A file of the first release left out each showing, and scored the repeats.
    peeker = next(result for result in report.results if result.pupil == "Peeker")
    old = replace(peeker, score=20, answers=tuple(one for one in peeker.answers if one.skill is Skill.PICK))
    assert marks(Report([old])) == {"Peeker": (0, 0, 20)}


def test_missed_answers_and_wrong_guesses_are_kept_apart():
    store, found = Store("sqlite://"), ["Russia", "Canada", "USA", "China", "Brazil", "India"]
    pupil(store, LARGEST, "Ana", "France", *found, "Peru", "Chad")
    report = gradebook.report(store, [LARGEST.code])
    (row,) = report.pupil_rows()
    assert row[4:] == (6, 6, 4, "Australia, Argentina, Kazakhstan, Algeria", 3)
    assert [row.place for row in report.guess_rows()] == ["Chad", "France", "Peru"]
    assert set(gradebook.drill_of_misses(store, "", report).places) == {"AUS", "ARG", "KAZ", "DZA"}


def test_the_report_stays_on_its_game_while_another_is_played_and_its_csv_is_fresh(store):
    ana, ben = pupil(store, SMALLEST, "Ana", "Monaco"), pupil(store, LARGEST, "Ben", "Russia")
    teacher = KernelPage("teacher-results", store=store)
    ben.type("Canada")
    ana.type("Malta", "Nauru")
    teacher.do("csv")
    (file,) = teacher.downloads
    assert LARGEST.code in file["name"]
    assert file["text"].splitlines()[1:] == [f"Ben,{LARGEST.code},top-ten,False,2,2,0,,0"]
    for page in (teacher, teacher.reloaded()):
        assert f'value="{LARGEST.code}" selected' in page.html
        assert ("Ben No 2" in page.text, "Ana" in page.text) == (True, False)
    teacher.do("show", code=SMALLEST.code)
    assert teacher.html.index(LARGEST.code) < teacher.html.index(f'value="{SMALLEST.code}" selected')
    assert "Ana No 3" in teacher.text


def test_namesakes_keep_their_labels_as_others_arrive_and_from_game_to_game(school):
    store, names = (
        school.store,
        [place(code).name for code in geoplay.TopTen("largest-countries").category.answers],
    )
    expected = {}
    for number in range(1, 7):
        school.clock.advance(1)
        if number % 3:
            pupil(store, LARGEST, "Sam", *names[:number], device=f"iPad {number}")
        else:
            (result,) = gradebook.results_of(
                pupil(Store("sqlite://"), LARGEST, "Sam", *names[:number]).app.screen.save
            )
            gradebook.hand_in(store, "", result)
        expected["Sam" if number == 1 else f"Sam ({number})"] = (number, number, 0)
        assert marks(gradebook.report(store, [LARGEST.code])) == expected
    for device, answers in (("iPad 2", ["Malta", "Nauru"]), ("iPad 1", ["Malta"])):
        school.clock.advance(1)
        pupil(store, SMALLEST, "Sam", *answers, device=device)
    assert marks(gradebook.report(store, [SMALLEST.code])) == {"Sam": (1, 1, 0), "Sam (2)": (2, 2, 0)}


def test_a_rooms_report_is_its_own_round(school):
    pupil(school.store, SMALLEST, "Zed", "Malta")
    (ana,) = school.start("top-ten", "Ana", subject="largest-countries").values()
    ana.type("Russia")
    school.clock.advance(1)
    pupil(school.store, SMALLEST, "Zed", "Nauru")
    school.teacher.do("report")
    assert ("Ana No 1" in school.teacher.text, "Zed" in school.teacher.text) == (True, False)


@pytest.mark.parametrize("at", ["1" + "0" * 400, "-1e999", "NaN", "1e300", "[]"])
def test_one_file_with_an_impossible_moment_is_left_out_and_the_rest_are_read(at, tmp_path):
    (result,) = gradebook.results_of(pupil(Store("sqlite://"), LARGEST, "Ana", "Russia").app.screen.save)
    text = result.to_json()
    (tmp_path / "good.json").write_text(text, "utf-8")
    (tmp_path / "odd.json").write_text(text.replace(json.dumps(result.answers[0].at), at), "utf-8")
    report = geoplay.class_report(folder=tmp_path)
    assert report.results == [Result.from_json(text.encode())]
    assert report.problems == ["odd.json was left out. It is a damaged result file."]
