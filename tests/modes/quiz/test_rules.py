from collections import Counter

import pytest

import geoplay
from geoplay import IllegalMove, Quiz, load_map
from geoplay.engine.game import NotCounted
from geoplay.engine.times import minutes
from geoplay.modes.quiz import commentary
from geoplay.modes.quiz.rules import Missed, Right, Run
from tests.modes.quiz.answering import get_right, get_wrong


def asking(code, map="world", **settings):
    quiz = Quiz(map, seed=1, **settings)
    while quiz.asked != code:
        quiz.skip()
    return quiz


@pytest.mark.parametrize("ask", ["find", "name", "capital", "flag", "mix", ["find", "capital"]])
def test_it_asks_every_place_once_however_it_goes(ask):
    quiz, asked = Quiz("africa", ask=ask, length=None, seed=1), []
    while not quiz.over:
        asked.append(quiz.asked)
        (get_right, get_right, get_wrong, Quiz.skip)[len(asked) % 4](quiz)
    assert sorted(asked) == list(load_map("africa").codes)
    assert (quiz.asked, quiz.percent) == (None, 50)
    assert Counter(quiz.run.outcomes.values()) == {"right": 27, "missed": 14, "skipped": 13}


@pytest.mark.slow
@pytest.mark.parametrize("name", geoplay.map_names())
def test_every_shipped_map_can_be_got_wholly_right(name):
    for ask in ("name", "mix"):
        quiz = Quiz(name, ask, seed=1)
        while not quiz.over:
            assert isinstance(get_right(quiz), Right), quiz.asked
        assert (quiz.percent, quiz.run.total) == (100, len(quiz.map.codes))


def test_a_seed_gives_one_deal_and_a_length_takes_no_more_than_there_are():
    assert (
        Quiz("asia", "mix", 10, 1).deal == Quiz("asia", "mix", 10, 1).deal != Quiz("asia", "mix", 10, 2).deal
    )
    assert [Quiz("south-america", length=length).run.total for length in (5, 500)] == [5, 12]


def test_a_mix_shares_out_the_kinds_that_the_map_has():
    def kinds(map):
        return Counter(question.kind for question in Quiz(map, "mix", 12).deal.questions)

    assert kinds("europe") == {"find": 3, "name": 3, "flag": 3, "capital": 3}
    assert kinds("japan") == {"find": 4, "name": 4, "capital": 4}


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        *[({"ask": ask}, "ask must be") for ask in ("rivers", [], None, [["find"]])],
        *[({"length": length}, "length must be") for length in (0, -1, 2.5, "10", True)],
        ({"choices": 4}, "choices must be"),
        ({"map": "japan", "ask": "flag"}, "Japan has no flag questions"),
        ({"map": "narnia"}, "no map called"),
    ],
)
def test_what_cannot_be_dealt_is_refused_with_the_cause(settings, cause):
    with pytest.raises(ValueError, match=cause):
        Quiz(**settings)


@pytest.mark.parametrize(
    ("ask", "text", "line"),
    [
        ("name", "qwerty", "I don’t know"),
        ("name", "France", "isn’t in play"),
        ("capital", "qwerty", "I don’t know a capital"),
        ("capital", "Benin", "Benin is the whole country"),
        ("capital", "Cotonou", "isn’t the capital"),
    ],
)
def test_text_that_is_no_answer_costs_nothing(ask, text, line):
    quiz = asking("BEN", "africa", ask=ask)
    before = list(quiz.events)
    assert line in quiz.answer(text).line
    assert quiz.events == before


@pytest.mark.parametrize(
    ("text", "lead"),
    [
        ("Nairobi", "Nairobi is the capital of Kenya."),
        ("pariss", "Paris is the capital of France."),
        ("Cape Town", "Cape Town is a capital of South Africa."),
        ("Lagos", "Not Lagos."),
        ("Cotonou", "Not Cotonou."),
    ],
)
def test_another_city_is_a_miss_that_says_whose_capital_it_is(text, lead):
    quiz = asking("NGA", "africa", ask="capital")
    lesson = commentary.lesson(quiz.answer(text), quiz.map)
    assert (lesson.lead, lesson.answer) == (f"{lead} The capital of Nigeria is", "Abuja")


def test_a_capital_is_typed_unless_choices_are_asked_for():
    assert Quiz("europe", "capital").choices == ()
    quiz = Quiz("europe", "capital", choices=True)
    assert (len(quiz.choices), quiz.asked in quiz.choices) == (4, True)
    assert isinstance(quiz.pick(next(code for code in quiz.choices if code != quiz.asked)), Missed)


def test_a_question_is_answered_only_in_its_own_way():
    find, name = Quiz("europe", "find"), Quiz("europe", "name")
    for move, argument in [
        *[(find.answer, "Spain"), (find.point, "EGY"), (find.pick, find.asked)],
        *[(name.point, name.asked), (name.answer, None)],
    ]:
        with pytest.raises(IllegalMove):
            move(argument)
    assert find.events == name.events == []


def test_the_second_half_of_a_double_tap_is_no_miss():
    quiz = Quiz("europe", "find")
    quiz.point(code := quiz.asked)
    assert (type(quiz.point(code)), len(quiz.events)) == (NotCounted, 1)


def test_the_questions_that_are_left_count_against_a_quiz_that_is_stopped():
    quiz = Quiz("europe", length=4)
    get_right(quiz)
    quiz.stop()
    assert (quiz.over, quiz.percent) == (True, 25)
    with pytest.raises(IllegalMove, match="over"):
        quiz.skip()


@pytest.mark.parametrize(("right", "total", "percent"), [(1, 8, 13), (2, 3, 67), (299, 300, 99), (1, 300, 1)])
def test_the_mark_is_rounded_but_never_to_all_or_nothing(right, total, percent):
    assert Run((get_right(Quiz()),) * right, total).percent == percent


def test_a_retry_asks_just_the_misses_in_the_same_ways():
    quiz = Quiz("europe", "mix", 4)
    with pytest.raises(IllegalMove, match="Nothing"):
        quiz.retry()
    for move in (get_right, get_wrong, Quiz.skip, get_right):
        move(quiz)
    asked = [
        {(one.kind, one.code) for one in each} for each in (quiz.retry().deal.questions, quiz.run.misses)
    ]
    assert (asked[0], len(asked[0]), quiz.retry().deal.course) == (asked[1], 2, "")


def test_the_rules_hold_no_clock_and_a_replay_keeps_the_time():
    untimed, quiz = Quiz(length=2), Quiz(length=2)
    quiz.stopwatch = lambda: 32.65
    for each in (untimed, quiz) * 2:
        get_right(each)
    (copy := Quiz.from_deal(quiz.deal)).replay(quiz.events)
    assert (untimed.run.seconds, copy.caption) == (None, "World, name it: 100% in 1:05.3")
    assert minutes(59.97) == "1:00.0"


def test_its_picture_shows_how_each_went_and_names_nothing():
    quiz = Quiz("south-america")
    plain = quiz._repr_svg_()
    get_right(quiz)
    get_wrong(quiz)
    assert [(fill in plain, fill in quiz._repr_svg_()) for fill in ("#6fcb8f", "#c2372b")] == [
        (False, True)
    ] * 2
    assert quiz.map.places[quiz.asked].name not in quiz._repr_svg_() + repr(quiz)
