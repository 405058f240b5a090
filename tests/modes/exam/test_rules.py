import pytest

from geoplay import Quiz, load_map
from geoplay.engine.attempt import Opened, Overruled
from geoplay.engine.game import IllegalMove
from geoplay.engine.questions import DrillKind, Question
from geoplay.modes.exam.rules import QuizAttempt
from geoplay.modes.quiz.rules import Right


def attempt(map, kind, *codes):
    game = QuizAttempt(load_map(map), [Question(DrillKind(kind), code) for code in codes], "1")
    game.replay([Opened(0, None)])
    return game


@pytest.mark.parametrize(
    ("kind", "code", "typed", "right"),
    [
        ("name", "KEN", "kenia", True),
        ("name", "CIV", " Ivory Coast", True),
        ("name", "NER", "Nigeria", False),
        ("name", "KEN", "France", False),
        ("name", "KEN", "xqzzy", False),
        ("capital", "KEN", "Nairobbi", True),
        ("capital", "ZAF", "Cape Town", True),
        ("capital", "NGA", "Lagos", False),
        ("capital", "KEN", "Kenya", False),
    ],
)
def test_typed_text_is_right_just_where_a_quiz_has_it_right_and_always_spends_the_try(
    kind, code, typed, right
):
    game, quiz = attempt("africa", kind, code), Quiz("africa", kind)
    while quiz.asked != code:
        quiz.skip()
    game.answer(typed)
    (verdict,) = game.verdicts
    assert (game.over, verdict.given.typed) == (True, typed)
    assert verdict.right == isinstance(quiz.answer(typed), Right) == right


def test_a_skipped_question_comes_again_once_and_is_then_left_blank():
    game = attempt("africa", "name", "KEN", "MLI", "EGY")
    first, second, third = (question.code for question in game.deal.questions)
    order = []
    for answers in (False, False, True, False, False):
        order.append(game.view().glowing)
        game.answer(game.map.places[order[-1]].name) if answers else game.skip()
    assert (order, game.over, game.percent) == ([first, second, third, first, second], True, 33)


def test_a_question_that_was_not_reached_counts_against_the_mark_and_is_no_answer():
    game = attempt("africa", "find", "KEN", "MLI", "EGY", "TCD")
    game.point(game.view().named)
    game.stop()
    assert (game.percent, len(game.answers), game.score("player")) == (25, 1, 0)
    game.replay([Overruled(3, True)])
    assert (game.percent, len(game.answers)) == (50, 2)


@pytest.mark.parametrize(
    ("move", "argument"), [("answer", " "), ("answer", 3), ("point", "KEN"), ("pick", "KEN")]
)
def test_a_move_of_the_wrong_kind_spends_nothing(move, argument):
    game = attempt("africa", "name", "KEN")
    with pytest.raises(IllegalMove):
        getattr(game, move)(argument)
    assert game.view().done == 0


def test_typed_text_is_cut_to_what_the_box_holds_and_half_a_character_is_replaced():
    game = attempt("africa", "name", "KEN")
    game.answer("\ud800" + "x" * 100_000)
    assert game.verdicts[0].given.typed == "?" + "x" * 199
