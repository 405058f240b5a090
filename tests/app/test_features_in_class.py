"""A week of rivers, from the teacher's code to My map and the report."""

import pytest

from geoplay import load_map
from geoplay.school import gradebook
from geoplay.school.set_games import SetGame
from geoplay.store import Store
from tests.app.kernel_page import KernelPage


@pytest.mark.parametrize("name", ["africa-physical", "europe-capitals", "world-seas", "poland"])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_set_drill_reaches_my_map_what_is_due_and_the_report(name, seed):
    store, map = Store("sqlite://"), load_map(name)
    (wanted := SetGame("drill", name, "name", seed=seed)).announce(store, "")
    page = KernelPage("join", store=store)
    page.do("join", code=wanted.code, nickname="Fox")
    known = page.game.asked.code
    page.type(map.places[known].name)
    missed = page.game.asked.code
    page.type(map.places[known].name)

    page.do("go", "my-map")
    assert (page.paint.map, page.paint.tones[known] != "", page.paint.tones[missed]) == (map, True, "missed")
    page.do("go", "home")
    page.clock.advance(1)
    assert "due today" in page.text
    report = gradebook.report(store, [wanted.code])
    assert missed in report.heat()
    assert {known, missed} <= set(report.map().codes)
