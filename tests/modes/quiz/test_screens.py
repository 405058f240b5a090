import json
import re
from pathlib import Path

import pytest

import geoplay
from geoplay import Map, Quiz, load_map, widgets
from geoplay.app.opening import opening
from geoplay.modes.quiz.ways import SETTINGS
from geoplay.school import gradebook
from geoplay.school.library import Library
from geoplay.school.session import Session
from geoplay.school.set_games import SetGame
from geoplay.school.settings import Settings
from geoplay.store import Store, codec
from geoplay.table import Setup
from tests.app.kernel_page import KernelPage
from tests.app.test_rooms import A_MOMENT, School
from tests.fake_clock import FakeClock
from tests.modes.quiz.answering import get_right, get_wrong

SAMPLES = Path(__file__).parents[2] / "samples"


def begun(quiz, setup=None, store=None):
    page = KernelPage(quiz, setup, store=store)
    page.do("close")
    return page


def play(page, how, seconds=2):
    """A letter a question: right, wrong or skipped."""
    page.do("close")
    for letter in how:
        page.clock.advance(seconds)
        {"r": get_right, "w": get_wrong, "s": Quiz.skip}[letter](page.game)
        page.do("close")
    return page


def on_stopwatch(page):
    return float(re.search(r'<gp-stopwatch[^>]* seconds="([\d.]+)"', page.html)[1])


def test_it_is_begun_from_home_and_the_map_fills_with_how_each_went():
    page = KernelPage()
    page.do("go", "quiz")
    page.do("start", map="south-america", way="find", length="", timed="on")
    page.clock.advance(30)
    assert "Ready? 12 questions" in page.text
    page.do("close")
    assert on_stopwatch(page) == 0
    first, second, third, fourth, *_ = (question.code for question in page.game.deal.questions)
    page.tap(first)
    page.tap(fourth)
    assert (page.paint.glow, set(page.paint.labels), page.paint.tappable) == (second, {second, fourth}, False)
    page.do("close")
    page.do("skip")
    page.do("close")
    assert page.paint.tones == {first: "right", second: "wrong", third: "missed"}
    assert "3 of 12" in page.text
    assert "1 right 1 missed 1 skipped" in page.text


def test_the_start_screen_says_what_a_map_lacks_and_keeps_a_notebooks_settings():
    page = KernelPage(opening("quiz", Settings(), {"map": "japan", "ask": ["find", "capital"], "length": 7}))
    page.do("start", map="japan", way="flag", length="7")
    assert "Japan has no flag questions" in page.text
    page.do("start", map="japan", way="own", length="7")
    assert (page.game.rules.ask, page.game.run.total) == (("find", "capital"), 7)
    with pytest.raises(ValueError, match="ask must be"):
        geoplay.play("quiz", ask="rivers")


def test_the_stopwatch_waits_for_a_lesson_which_hides_the_next_question():
    page = begun(Quiz("africa", "capital", 2, seed=1))
    page.clock.advance(3)
    page.do("skip")
    page.clock.advance(60)
    assert page.game.map.places[page.game.asked].name not in page.html + str(page.paint.labels)
    page.do("close")
    assert "50% in 0:05.0" in play(page, "r").text


@pytest.mark.parametrize(("looked", "counted"), [(1, 10), (25, 25)])
def test_a_pause_hides_the_question_and_makes_it_count_as_ten_seconds_at_least(looked, counted):
    page = begun(Quiz("africa", "name", 1))
    page.clock.advance(looked)
    page.do("menu")
    page.clock.advance(600)
    page.type(page.game.map.places[page.game.asked].name)
    assert (page.paint.glow, page.game.events, "gp-quiz-cover" in page.html) == (None, [], True)
    page.do("close")
    assert play(page, "r", seconds=1).game.run.seconds == counted + 1


@pytest.mark.parametrize(("looked", "counted"), [(0.5, 10), (4, 10), (30, 30)])
def test_the_time_survives_a_reload_and_gains_nothing_by_it(looked, counted):
    page = play(begun(Quiz("africa", length=3)), "r", seconds=5)
    page.clock.advance(looked)
    again = page.reloaded()
    assert ("Paused" in again.text, on_stopwatch(again)) == (True, 5 + counted)


def test_a_reload_at_a_lesson_costs_no_time():
    page = begun(Quiz("africa", length=3))
    page.clock.advance(2)
    page.do("skip")
    again = page.reloaded()
    assert ("Got it" in again.text, on_stopwatch(again)) == (True, 2)


def test_with_the_clock_off_there_is_only_a_mark():
    page = begun(Quiz("africa", length=2), Setup(pace=None))
    assert "gp-stopwatch" not in page.html
    assert play(page, "rw").game.caption == "Africa, name it: 50%"


def test_a_best_is_the_higher_mark_and_then_the_quicker_and_its_gap_shows(store):
    def begin():
        return begun(Quiz("africa", length=3), store=store)

    assert "Your mark to beat" in play(begin(), "rwr", 5).text
    page = begin()
    assert "Your best: 67% in 0:15.0" in page.text
    assert "3 s ahead" in play(page, "r").text
    assert "1 ahead" in play(page, "r").text
    assert "A new personal best! 67% in 0:06.0" in play(page, "w").text
    slower = begin()
    assert "1 behind" in play(slower, "w").text
    assert "new personal best" not in play(slower, "rr", 9).text
    assert "A new personal best! 100%" in play(begin(), "rrr", 50).text
    assert "Your best was 67% in 0:15.0" in page.reloaded().text


def test_each_map_kind_length_and_player_has_a_best_of_its_own(store):
    page = play(begun(Quiz("africa", "capital", 2), store=store), "rr")
    narrow = load_map("africa").only(["Chad", "Mali", "Niger"])
    others = [Quiz("asia", "capital", 2), Quiz("africa", "find", 2), Quiz("africa", "capital", 3)]
    for quiz in [*others, Quiz("africa", "capital", 2, choices=True), Quiz(narrow, "capital", 2)]:
        assert "Your best" not in KernelPage(quiz, store=store).text
    page.do("again")
    assert "Your best" in page.text
    page.app.become("Ben")
    assert "Your best" not in begun(Quiz("africa", "capital", 2), store=store).text


def test_neither_a_retry_nor_a_stopped_quiz_sets_a_best(store):
    page = play(begun(Quiz("africa", length=2), store=store), "r")
    page.do("menu")
    page.do("stop")
    assert "Stopped after 1 of 2 50%" in page.text
    page.do("again")
    assert "Your best" not in page.text
    play(page, "ws").do("retry")
    assert "Every one right! 100%" in play(page, "rr").text
    page.do("again")
    assert "Your best: 0%" in page.text


def test_it_feeds_the_same_memory():
    page = begun(Quiz("africa", "capital", 3, seed=1))
    page.type("Paris")
    page.do("close")
    play(page, "rs")
    answers = sorted(page.app.session.answers(), key=lambda answer: answer.at)
    assert [(one.code, one.skill, one.right, one.said) for one in answers] == [
        (question.code, "capital", right, None)
        for question, right in zip(page.game.deal.questions, (False, True, False), strict=True)
    ]


def test_a_feature_is_asked_by_its_own_kind():
    nile = geoplay.find("Nile", "africa-physical").code
    page = begun(Quiz("africa-physical", seed=1))
    while page.game.asked != nile:
        play(page, "s")
    assert "Which river is glowing?" in page.text
    page.type("River Nile")
    assert page.paint.tones[nile] == "right"


def test_an_own_map_keeps_its_best_and_its_retry_through_a_reload(store):
    town = Map.from_json((SAMPLES / "own-map-1-located.json").read_text("utf-8"))
    page = play(begun(Quiz(town, "mix", 2), store=store), "rs").reloaded()
    page.do("retry")
    page = play(page.reloaded(), "r")
    page.do("again")
    assert "Your best: 50%" in page.text


def test_capitals_are_suggested_for_a_capital():
    assert begun(Quiz("africa", "capital")).app.screen.suggestions("nai") == ("Nairobi",)


def test_every_option_has_a_code_that_deals_it_on_another_computer():
    store = Store("sqlite://")
    for option, rules in SETTINGS.items():
        found = SetGame.find(SetGame("quiz", "africa", option.name).code, store)
        assert found.deal(Library(store), "Ana")[0].rules == rules


def test_a_code_that_was_handed_out_keeps_its_meaning():
    assert SetGame.find("YMJ-707-A60-1ZX", Store("sqlite://")) == SetGame(
        "quiz", "africa", "capital-20", seed=7
    )


def test_a_set_quiz_is_reported_as_a_percentage_here_and_when_handed_in(store):
    teacher = KernelPage("teacher", store=store)
    teacher.do("mode", "quiz")
    teacher.do("set", subject="africa", option="capital-10")
    (code,) = re.findall(r"\w{3}-\w{3}-\w{3}-\w{3}", teacher.text)
    here, away = (KernelPage("join", store=each) for each in (store, Store("sqlite://")))
    for page, name, how in ((here, "Ana", "rrrrrrrwws"), (away, "Ben", "rrw")):
        page.do("join", code=code, nickname=name)
        play(page, how)
    away.do("stop")
    away.do("show_hand_in")
    text = re.search(r"<textarea[^>]*>(.*?)</textarea>", away.html)[1]
    teacher.do("go", "teacher-results")
    teacher.do("read_texts", texts=text)
    assert re.search(r"Ana Yes 70 7 3 0:\d\d.\d \d+ \w+ Ben Yes 20 2 1", teacher.text)
    here.do("retry")
    assert len(gradebook.report(store, [code]).results) == 2


def test_a_race_is_won_by_the_mark_and_then_the_time(monkeypatch, store):
    school = School(monkeypatch, store)
    ana, ben, cy = school.start("quiz", "Ana", "Ben", "Cy", subject="asia", option="find-10").values()
    assert ana.game.deal == ben.game.deal
    for page in (ana, cy):
        page.do("close")
        page.do("skip")
    play(ben, "srrrrrrrrr", 3)
    ana.do("close")
    play(ana, "rrrrrrrrr", 2)
    school.teacher.do("finish")
    school.clock.advance(A_MOMENT)
    assert re.search(r"Ana 1 9 points 0:18.\d Ben 2 9 points 0:30.\d", school.teacher.text)
    school.teacher.do("room")
    assert re.search(r"1 Ana 9 0:18.\d finished 2 Ben 9 0:30.\d finished Cy 0", school.teacher.text)
    assert 'max="10"' in school.teacher.html
    assert (cy.game.over, "Retry" in ana.text, "best" in ana.text) == (True, False, False)


def test_a_look_at_the_lobby_does_not_wind_the_stopwatch_back(monkeypatch, store):
    school = School(monkeypatch, store)
    ana = school.start("quiz", "Ana", subject="asia")["Ana"]
    ana.do("close")
    school.clock.advance(20)
    ana.do("room")
    ana.do("game")
    assert on_stopwatch(ana) >= 20


def test_a_race_that_cannot_be_dealt_is_refused_in_the_lobby(monkeypatch, store):
    school = School(monkeypatch, store)
    school.start("quiz", "Ana", subject="japan", option="flag")
    assert "Japan has no flag questions" in school.teacher.text
    assert not school.teacher.app.attendance.room.playing


def test_a_quiz_that_was_saved_reads_back_with_its_verdicts_and_time():
    sample = json.loads((SAMPLES / "quiz-1.json").read_text("utf-8"))
    quiz = Quiz.from_deal(codec.loads(Quiz.deal_type, json.dumps(sample["deal"])))
    quiz.replay(codec.loads(list[Quiz.event_type], json.dumps(sample["events"])))
    assert (quiz.over, quiz.percent, quiz.run.seconds) == (True, 20, 7.5)
    assert quiz.deal.course == Quiz("africa", ["capital", "flag"], 5).deal.course


def test_a_notebook_drives_it_and_it_is_timed():
    clock, quiz = FakeClock(), Quiz("europe", "capital", 2, seed=1, choices=True)
    live = widgets.LiveGame(quiz, clock=clock, session=Session(Store("sqlite://")))
    assert live.prompt.startswith("What is the capital of")
    clock.advance(4)
    live.make("answer", quiz.map.places[quiz.asked].capital)
    clock.advance(3)
    live.make("skip")
    assert (live.over, live.scores) == (True, {"player": 1})
    assert live.message.endswith("You scored 50% in 0:07.0.")
