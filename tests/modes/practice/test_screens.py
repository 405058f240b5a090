import pytest

from geoplay import Drill
from geoplay.engine.questions import DrillKind
from tests.app.kernel_page import KernelPage


def drilling(kind, *codes, map="europe"):
    return KernelPage(Drill(map, [(kind, code) for code in codes], seed=1))


def answer_rightly(page):
    asked = page.game.asked
    if asked.kind == "find":
        page.tap(asked.code)
    elif asked.kind == "name":
        page.type(page.game.map.places[asked.code].name)
    else:
        page.do("pick", asked.choices.index(asked.code))


@pytest.mark.parametrize("kind", DrillKind)
def test_a_drill_from_practice_survives_a_reload_and_ends_with_what_improved(kind):
    page = KernelPage("practice")
    page.do("activity", kind)
    page.do("drill", "usa")
    page.do("show")
    deal, page = page.game.deal, page.reloaded()
    assert page.game.deal == deal
    assert "It will come round again" in page.text
    page.do("close")
    for _ in range(15):
        answer_rightly(page)
    for words in ("14 of 15 right first time", "Learnt today: 1", "New, and right: 14"):
        assert words in page.text
    page.do("again")
    assert len(set(page.game.deal.questions) & set(deal.questions)) <= 1


def test_a_miss_teaches_both_places_and_the_lesson_is_gone_when_it_comes_round():
    page = drilling("name", "SVN")
    page.type("Slovakia")
    assert "Close! Not Slovakia. This one is Slovenia" in page.text
    assert page.paint.labels == {"SVN": "Slovenia", "SVK": "Slovakia"}
    page.do("close")
    assert "Slovenia" not in page.html
    assert not page.paint.labels


def test_the_page_is_not_told_the_answer_or_the_coming_questions():
    name, find, flag = (drilling(kind, "SVN", "PRT") for kind in ("name", "find", "flag"))
    assert not any(word in "".join(name.sent) for word in ("Slovenia", "SVN", "Portugal"))
    assert (find.paint.glow, find.paint.labels, find.paint.tones) == (None, {}, {})
    assert (flag.paint.glow, flag.html.count("Slovenia"), flag.html.count('"SVN"')) == (None, 1, 0)


def test_a_capital_comes_with_its_note():
    page = drilling("capital", "BOL", map="south-america")
    assert "La Paz" not in page.text
    page.do("show")
    assert "The capital of Bolivia is Sucre" in page.text
    assert "La Paz" in page.text


def test_a_wrong_flag_is_shown_beside_the_right_one():
    page = drilling("flag", "SVN")
    at, other = next((at, code) for at, code in enumerate(page.game.asked.choices) if code != "SVN")
    page.do("pick", at)
    assert all(f"Flag of {name}" in page.html for name in ("Slovenia", page.game.map.places[other].the_name))


def test_the_end_leads_to_my_map_of_what_was_drilled():
    page = drilling("capital", "SVN")
    answer_rightly(page)
    page.do("my_map")
    assert "Capitals 1 learnt 45 unseen" in page.text


def test_the_last_lesson_is_read_before_the_end():
    page = drilling("find", "SVN")
    for _ in range(3):
        page.tap("SVK")
        assert "Close! That’s Slovakia." in page.text
        page.do("close")
    assert "For next time: 1 Slovenia" in page.text
