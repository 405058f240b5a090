import pytest

from geoplay import TopTen
from geoplay.atlas.top_ten_categories import TopTenCategory, entrant, listed_code
from geoplay.engine import NotCounted
from geoplay.modes.top_ten.rules import Right, Wrong
from tests.app.homework_pages import handed_in, on_site, paste, set_homework, started, to_copy
from tests.app.kernel_page import KernelPage
from tests.importing.lists.test_any_names import CITIES

NAMES = [
    *("Nile", "River Niger", "Yangtze / Chang Jiang", "Mumbai (Bombay)", "Paris (France)", "Rhine"),
    *("Mount Kilimanjaro", "Lake Victoria", "Victoria Falls", "Henry VIII"),
]


def new_game():
    answers = tuple(map(listed_code, NAMES))
    return TopTen(TopTenCategory("own", "Mixed", "Ten names.", "", False, answers, {}, {}, "Us", ""))


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("the river nile", "Nile"),
        ("Nyle", "Nile"),
        ("niger", "River Niger"),
        ("Yangzte", "Yangtze / Chang Jiang"),
        ("chang jiang", "Yangtze / Chang Jiang"),
        ("Rhein", "Rhine"),
        ("Bombay", "Mumbai (Bombay)"),
        ("paris", "Paris (France)"),
        ("Mt. Kilamanjaro", "Mount Kilimanjaro"),
        ("lake victoira", "Lake Victoria"),
        ("Victoria Falls", "Victoria Falls"),
    ],
)
def test_a_name_counts_with_a_typo_its_kind_or_its_second_name(typed, name):
    assert new_game().guess(typed) == Right(listed_code(name), NAMES.index(name))


@pytest.mark.parametrize(
    "typed",
    ["", "?", "x", "Victoria", "Kiliman", "Nigeria", "Henry", "Nile Valley", "river"],
)
def test_a_guess_that_may_be_a_try_at_an_answer_is_free_and_gives_none_away(typed):
    game = new_game()
    reply = game.guess(typed)
    assert isinstance(reply, NotCounted)
    assert (game.lives, game.score("")) == (3, 0)
    assert not any(name in reply.line for name in NAMES)


@pytest.mark.parametrize("typed", ["Thames", "Rhone", "Henry VII", "Spain"])
def test_any_other_guess_costs_a_life_once(typed):
    game = new_game()
    assert game.guess(typed) == Wrong(listed_code(typed), None)
    assert game.guess(typed.upper()) == NotCounted(f"You already tried {typed}.")
    assert game.lives == 2


def test_it_has_no_map_and_its_picture_shows_only_what_was_found():
    game = new_game()
    game.guess("Nile")
    assert game.map is None
    assert [name for name in NAMES if name in game._repr_svg_()] == ["Nile"]


def with_cities(page):
    page.do("go", "teacher-shelf")
    page.do("pasted", "list", cells=CITIES)
    return page


def test_it_is_played_and_resumed_with_no_map_flag_or_suggestion():
    page = with_cities(KernelPage())
    page.do("go", "top-ten")
    page.do("start", page.app.session.library.items()[0].id)
    page.type("Tokio", "Karachi")
    assert "So close! Karachi is number 11" in page.text
    page.type("<b>Leeds")
    page = page.reloaded()
    assert [entrant(code).name for code in page.game.wrong] == ["Karachi", "<b>Leeds"]
    assert (page.paint, page.app.screen.suggestions("Sha")) == (None, ())
    assert not any(text in page.html for text in ("<img", "<b>Leeds", "Shanghai"))
    page.do("give_up")
    assert "Shanghai" in page.text
    for name in ("my-map", "home"):
        page.do("go", name)


def test_it_travels_in_a_homework_link_and_comes_back_to_the_report():
    teacher = with_cities(on_site())
    link = set_homework(teacher, "top-ten")
    assert (
        started(link).game.category.ranks
        == teacher.app.session.library.top_ten(teacher.app.session.library.items()[0].id).ranks
    )
    report = paste(teacher, to_copy(handed_in(link, "Zoë", "bombay", "Delhi", "Leeds")))
    (row,) = report.pupil_rows()
    assert (row.score, row.wrong, row.wrong_guesses) == (2, 8, 1)
    assert "Leeds (1)" in teacher.text
    assert teacher.paint is None
    assert "Drill what they missed" not in teacher.text
