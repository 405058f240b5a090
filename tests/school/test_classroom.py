import csv
import io
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import geoplay
from geoplay.engine.answers import Answer, Skill
from geoplay.learning.report import Report
from geoplay.learning.results import Result
from geoplay.store import Store
from tests.app.kernel_page import KernelPage

SAMPLE = Path(__file__).parents[1] / "samples" / "result-1.json"


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("GEOPLAY_DB", f"sqlite:///{tmp_path / 'class.db'}")
    return Store()


def pupil(store, code, name, *answers):
    page = KernelPage(store=store, address=f"code={code}")
    page.do("join", code=code, nickname=name)
    page.type(*answers)
    return page


def test_the_report_shows_who_finished_their_scores_and_what_was_missed(store):
    code = geoplay.set_game("top-ten", "largest-countries")
    pupil(store, code, "Ana", "Russia", "Canada", "Peru", "Chad", "Mali")
    pupil(store, code, "Ben", "Russia", "Peru")
    pupil(store, geoplay.set_game("bingo"), "Cy")
    report = geoplay.class_report(code.lower())
    table = report.pupils[["pupil", "finished", "score", "wrong", "wrong_guesses"]]
    assert table.to_numpy().tolist() == [["Ana", True, 2, 8, 3], ["Ben", False, 1, 0, 1]]
    assert report.wrong_guesses.iloc[0].tolist() == ["Peru", 2, 2]
    assert (report.map().name, " ".join(sorted(report.heat()))) == (
        "world",
        "ARG AUS BRA CHN DZA IND KAZ USA",
    )
    assert len(geoplay.class_report().pupils) == 3


def test_confusions_are_counted_and_one_call_drills_what_was_missed(store):
    europe = geoplay.load_map("europe")
    code = geoplay.set_game("drill", europe.only(["Slovakia", "Slovenia", "Austria"]))
    for name in ("Ana", "Ben"):
        page = pupil(store, code, name)
        while not page.game.over and len(page.game.events) < 3:
            page.type({"SVK": "Slovenia", "SVN": "Slovakia", "AUT": "Austria"}[page.game.asked.code])
            page.do("close")
    report = geoplay.class_report(code)
    assert report.confusions.to_numpy().tolist() == [["Slovakia", "Slovenia", 4]]
    drill = pupil(store, geoplay.set_drill(report), "Ana").game
    assert {question.code for question in drill.deal.questions} == {"SVK", "SVN"}


def test_a_folder_of_handed_in_files_is_read_and_the_rest_is_named(store, tmp_path):
    code, folder = geoplay.set_game("top-ten", "largest-countries"), tmp_path / "handed in"
    folder.mkdir()
    for name, encoding in (("Zoë", "utf-8-sig"), ("Ben", "utf-16")):
        page = pupil(Store("sqlite://"), code, name, "Russia")
        page.give_up()
        page.do("hand_in")
        (file,) = page.downloads
        (folder / file["name"]).write_text(file["text"], encoding)
    (folder / "copy (1).json").write_text(file["text"], "utf-8")
    (folder / "homework.docx").write_bytes(b"PK\x03\x04")
    (folder / "cut.json").write_text(file["text"].replace('"score": 1', '"score": "1"'), "utf-8")
    report = geoplay.class_report(folder=folder)
    assert report.pupils[["pupil", "score"]].to_numpy().tolist() == [["Ben", 1], ["Zoë", 1]]
    assert report.problems == [
        "cut.json was left out. It is a damaged result file.",
        "homework.docx was left out. It is not a geoplay result file.",
    ]


def test_a_result_file_of_version_1_still_opens_and_a_newer_one_is_refused():
    result = Result.from_json(SAMPLE.read_bytes())
    assert (result.pupil, result.answers[0].said, result.names["SVN"]) == ("Zoë", "SVN", "Slovenia")
    with pytest.raises(ValueError, match="newer geoplay"):
        Result.from_json(json.dumps(json.loads(SAMPLE.read_bytes()) | {"version": 2}).encode())


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1", "@A1", " =1", "\t=1", "a;=1", "a,=1", 'a";"=1', "a\n=1", "＝1"]
)
def test_no_pupils_text_can_become_a_formula(text, tmp_path):
    sample = Result.from_json(SAMPLE.read_bytes())
    answers = (Answer("X", Skill.NAME, False, None, "drill", 0),)
    Report([replace(sample, pupil=text, code=text, mode=text, answers=answers, names={"X": text})]).to_csv(
        tmp_path / "r.csv"
    )
    written = (tmp_path / "r.csv").read_text("utf-8-sig")
    for delimiter in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(written), delimiter=delimiter) for cell in row]
        assert [cell for cell in cells if re.match(r"\s*[=+\-@＝]", cell)] == []
    assert next(csv.DictReader(io.StringIO(written)))["pupil"].replace("'", "") == text


def test_a_nickname_stays_text_in_the_notebook_report():
    html = Report([replace(Result.from_json(SAMPLE.read_bytes()), pupil="<img src=x>")])._repr_html_()
    assert "&lt;img src=x&gt;" in html
    assert "<img" not in html


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: geoplay.set_game("chess"), "no mode called 'chess'"),
        (lambda: geoplay.set_game("bingo", "europe"), "cannot be the subject"),
        (lambda: geoplay.set_game("geograb", option="expert"), "no option called 'expert'"),
        (lambda: geoplay.class_report("ABC"), "No game with the code 'ABC'"),
        (lambda: geoplay.class_report(folder="nowhere"), "no folder called 'nowhere'"),
        (lambda: geoplay.set_drill(geoplay.class_report()), "missed nothing"),
    ],
)
def test_a_bad_call_names_its_cause(store, call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_two_pupils_with_one_nickname_are_told_apart_and_both_counted():
    sam = replace(Result.from_json(SAMPLE.read_bytes()), pupil="Sam")
    report = Report([sam, replace(sam, id="another device")])
    assert (list(report.pupils.pupil), list(report.missed.pupils)) == (["Sam", "Sam (2)"], [2])
