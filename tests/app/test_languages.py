"""Whose language a page speaks."""

import pytest

from geoplay import GeoGrab
from geoplay.school.visitor import Visitor
from geoplay.text import speaking
from geoplay.widgets.rendering import _templates
from tests.app.kernel_page import KernelPage
from tests.app.test_rooms import School


def speak(page, language):
    page.do("go", "home")
    page.do("languages")
    page.do("language", language)


@pytest.mark.parametrize(
    ("browsers", "words"),
    [
        ("de-AT,en;q=0.8", "Meine Karte"),
        ("xx,en;q=0.5,de;q=0.9", "Meine Karte"),
        ("pl", "My map"),
        ("", "My map"),
    ],
)
def test_the_browsers_language_is_the_default(browsers, words):
    assert words in KernelPage(visitor=Visitor(languages=browsers)).text


def test_two_children_on_one_device_each_keep_their_language(store):
    page = KernelPage(store=store)
    page.do("become", nickname="Olga")
    speak(page, "de")
    page.do("become", nickname="Sam")
    assert "My map" in page.text
    page.do("become", nickname="Olga")
    assert "Meine Karte" in page.reloaded().text


def test_one_game_in_a_room_is_seen_in_each_players_language(monkeypatch, store):
    school = School(monkeypatch, store)
    pages = []
    for name, language in (("Ana", "es"), ("Ben", "de")):
        visitor = Visitor(owner=name, device=name, source=name, teacher=False, languages=language)
        pages.append(KernelPage(store=store, clock=school.clock, visitor=visitor, address="mode=join"))
        pages[-1].do("join", code=school.code, nickname=name)
    school.start("geograb", subject="europe")
    red = next(page for page in pages if page.app.screen.table.seat == "red")
    red.type("Hungría" if red is pages[0] else "Ungarn")
    school.clock.advance(0.5)
    assert [("Hungría" in page.text, "Ungarn" in page.text) for page in pages] == [
        (True, False),
        (False, True),
    ]


def test_a_hint_begins_as_the_name_that_is_shown():
    page = KernelPage(GeoGrab(map="south-america", seed=1), language="uk")
    page.do("hint")
    with speaking("uk"):
        initials = {place.shown[0] for place in page.game.map.places.values()}
    assert any(f"«{initial}»" in page.text or f" {initial}." in page.text for initial in initials), page.text


def test_a_filter_of_a_constant_is_worded_for_each_reader():
    template = _templates(()).from_string('{{ ["CSV", "Excel"]|either }} {{ 1234|commas }}')
    with speaking("de"):
        assert template.render() == "CSV oder Excel 1.234"
    assert template.render() == "CSV or Excel 1,234"
