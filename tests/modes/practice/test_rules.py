import pytest

from geoplay import MAP_NAMES, Drill, IllegalMove, Map, Place, load_map
from geoplay.engine.game import NotCounted
from geoplay.engine.questions import LOOK_ALIKES, DrillKind, askable
from geoplay.learning.answers import answers_in
from geoplay.modes.practice.rules import ROUNDS, Missed, Right

FIVE = ("SVN", "FRA", "ESP", "ITA", "POL")
FARMS = Map(
    "farms",
    "Farms",
    "farm",
    [Place("CA", "Cold Acre", "region"), Place("OH", "Oak Hill", "region")],
    lambda: None,
)


def drill(kind, codes=FIVE, map="europe"):
    return Drill(map, [(kind, code) for code in codes], seed=1)


def recorded(game):
    return [(a.code, a.skill, a.right, a.said) for _, a in answers_in(game, game.events, 0)]


def finish(game):
    asked = []
    while not game.over:
        asked.append(game.asked.code)
        game.point(game.asked.code)
    return asked


def test_a_miss_is_recorded_and_comes_round_after_three_others():
    game = drill("find")
    game.point("SVK")
    assert recorded(game) == [("SVN", "find", False, "SVK")]
    assert finish(game) == ["FRA", "ESP", "ITA", "SVN", "POL"]
    assert game.caption == "Europe, 4 of 5 right"


def test_show_me_is_no_miss_and_what_was_shown_is_weak_evidence():
    game = drill("find", ["SVN"])
    game.show_me()
    assert recorded(game) == []
    assert finish(game) == ["SVN"]
    assert recorded(game) == [("SVN", "pick", True, None)]


def test_a_drill_ends_even_if_nothing_is_right():
    game = drill("flag")
    for _ in range(ROUNDS * len(FIVE)):
        game.show_me()
    assert game.over
    assert game.score("player") == 0


def test_a_slip_of_spelling_is_right_and_text_that_names_nothing_here_is_no_miss():
    game = drill("name")
    assert all(isinstance(game.answer(text), NotCounted) for text in ("qqqq", "Peru"))
    assert isinstance(game.answer("Slovakia"), Missed)
    assert isinstance(game.answer("frannce"), Right)
    assert len(game.events) == 2


def test_a_double_tap_does_not_miss_the_next_question():
    game = drill("find")
    game.point("SVN")
    assert isinstance(game.point("SVN"), NotCounted)


@pytest.mark.parametrize(
    ("kind", "move", "argument"),
    [
        ("find", "answer", "Slovenia"),
        ("name", "point", "SVN"),
        ("flag", "pick", "PER"),
        ("find", "point", "PER"),
    ],
)
def test_an_answer_of_the_wrong_sort_changes_nothing(kind, move, argument):
    game = drill(kind)
    with pytest.raises(IllegalMove):
        getattr(game, move)(argument)
    assert not game.events


@pytest.mark.parametrize("kind", ["flag", "capital"])
@pytest.mark.parametrize("name", MAP_NAMES)
def test_every_place_has_four_choices_with_the_answer_anywhere_among_them(name, kind):
    questions = drill(kind, load_map(name).codes, name).deal.questions
    assert all(len(set(question.choices)) == 4 for question in questions)
    assert len({question.choices.index(question.code) for question in questions}) > 2


@pytest.mark.parametrize(
    ("kind", "pair"), [*(("flag", pair) for pair in LOOK_ALIKES), ("capital", ("ISR", "PSE"))]
)
def test_two_choices_that_could_both_be_right_are_never_offered(kind, pair):
    world = load_map("world")
    map = Map("few", "Few", "country", [world.places[code] for code in (*pair, "JPN")], lambda: None)
    assert all(not set(pair) <= set(q.choices) for q in drill(kind, map.codes, map).deal.questions)


def test_an_own_map_has_map_drills_but_borrows_no_flags():
    assert [askable(FARMS, kind) for kind in DrillKind] == [["CA", "OH"], ["CA", "OH"], [], []]
    assert isinstance(drill("name", ["OH"], FARMS).answer("oak hill"), Right)


@pytest.mark.parametrize(
    ("questions", "message"),
    [
        ([], "at least one"),
        ([("anthem", "OH")], "no drill called 'anthem'"),
        ([("find", "PER")], "code 'PER'"),
        ([("flag", "OH")], "no flag question for Oak Hill"),
    ],
)
def test_a_drill_that_cannot_be_asked_says_why(questions, message):
    with pytest.raises(ValueError, match=message):
        Drill(FARMS, questions)
