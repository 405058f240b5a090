import time
from pathlib import Path

import pytest

from geoplay import Drill, Move, TopTen, load_map
from geoplay.engine.answers import Answer, Skill
from tests.app.kernel_page import KernelPage

SAMPLE = (Path(__file__).parents[1] / "learning" / "record-v1.json").read_bytes()


def sams_map(name="Sam"):
    page, now = KernelPage(), time.time()
    page.do("become", name)
    answers = [Answer("FRA", Skill.FIND, True, None, "drill", now - ago) for ago in (90_000, 0)]
    answers += [Answer("SVN", Skill.NAME, False, "SVK", "geograb", now - ago) for ago in (90_000, 0)]
    page.store.add_answers(page.app.session.learner, answers)
    page.do("go", "my-map")
    return page


def test_the_map_shows_standings_and_mix_ups_and_drills_the_shaky_ones():
    page = sams_map()
    assert "1 mastered 1 missed 44 unseen You mix up Slovakia and Slovenia 2 times" in page.text
    assert page.paint.tones == {"FRA": "mastered", "SVN": "missed"}
    page.do("pick_map", "usa")
    assert "Capitals 50 unseen" in page.text
    assert "Slovakia" not in page.text
    page.do("pick_map", "europe")
    page.do("drill", "shaky")
    assert [question.code for question in page.game.deal.questions] == ["SVN"]


def test_another_modes_misses_are_on_the_map_at_the_next_visit():
    page = KernelPage("my-map")
    page.app.play(TopTen("largest-countries"))
    page.type("France")
    page.do("give_up")
    page.do("go", "my-map")
    assert "Capitals 10 missed" in page.text
    assert "FRA" not in page.paint.tones


def test_a_place_that_took_several_tries_does_not_look_like_one_known_at_once():
    page = KernelPage(Drill("africa", [("find", code) for code in ("KEN", "TCD", "MLI", "EGY")]))
    tries = {"KEN": ["KEN"], "TCD": ["NER", "NER", "TCD"], "MLI": ["NER"] * 3, "EGY": [None, "EGY"]}
    while asked := page.game.asked:
        code = tries[asked.code].pop(0)
        page.tap(code) if code else page.do("show")
        page.do("close")
    assert "1 of 4 right first time" in page.text
    mine = KernelPage("my-map", store=page.store)
    assert mine.paint.tones == {"KEN": "right", "TCD": "missed", "MLI": "missed", "EGY": "missed"}


@pytest.mark.parametrize(("name", "kind"), [("africa", "find"), ("japan", "name"), ("usa", "capital")])
def test_it_opens_where_the_player_last_played_and_then_keeps_their_choice(name, kind):
    page = sams_map()
    page.app.play(Drill(name, [(kind, load_map(name).codes[0])]))
    asked = page.game.asked
    page.game.make(
        Move("answer", load_map(name).places[asked.code].name)
        if kind == "name"
        else Move("point" if kind == "find" else "pick", asked.code)
    )
    page.do("go", "my-map")
    assert (page.paint.map.name, list(page.paint.tones)) == (name, [asked.code])
    page.do("pick_map", "asia")
    page.do("go", "home")
    page.do("go", "my-map")
    assert page.paint.map.name == "asia"


def test_a_record_moves_to_another_computer_and_importing_twice_adds_nothing():
    here, there = sams_map("<b>/Zoë"), KernelPage("my-map")
    here.do("export")
    (file,) = here.downloads
    assert file["name"] == "geoplay-b-zoe.json"
    there.upload("import", {file["name"]: file["text"].encode()})
    assert "Added 4 answers to <b>/Zoë’s record." in there.text
    assert "1 mastered" in there.text
    assert there.address == "mode=my-map"
    there.upload("import", {file["name"]: file["text"].encode()})
    assert "already has everything" in there.text
    assert there.app.session.answers() == here.app.session.answers()


def test_a_friends_record_is_kept_apart():
    page = sams_map()
    sam = page.app.session.learner
    page.upload("import", {"zoe.json": SAMPLE})
    assert "Zoë’s map" in page.text
    assert len(page.store.answers(sam)) == 4


def test_a_file_with_one_bad_answer_adds_none():
    page = sams_map()
    page.upload("import", {"zoe.json": SAMPLE.replace(b'"fact"', b"3")})
    assert "answer 3 can’t be read. Try exporting it again. Nothing was changed." in page.text
    assert page.app.session.nicknames() == ["Sam"]


def test_deleting_needs_a_confirmation():
    page = sams_map()
    sam = page.app.session.learner
    page.do("delete")
    page.do("sheet", "delete")
    assert "Delete Sam’s record?" in page.text
    assert page.store.answers(sam)
    page.do("delete")
    assert not page.store.answers(sam)
    assert "Sam" not in page.text


def test_a_map_of_regions_can_be_looked_at_too():
    page = KernelPage("my-map")
    page.do("open_maps")
    page.do("search_maps", "can")
    assert "Canada" in page.text
    page.do("pick_map", "canada")
    assert "13 unseen" in page.text
