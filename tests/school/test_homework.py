"""Links from a notebook, and links that no teacher made."""

import copy
import json
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

import geoplay
from geoplay.school.homework import FORMAT, UNPLAYABLE, Homework
from geoplay.school.library import Library
from geoplay.store import Store
from tests.app.homework_pages import SITE, handed_in, opened, set_homework, started, to_copy
from tests.app.test_homework import with_own

LINKS = json.loads((Path(__file__).parents[1] / "samples" / "links-1.json").read_text("utf-8"))


@pytest.fixture(autouse=True)
def _own_store(monkeypatch, tmp_path):
    monkeypatch.setenv("GEOPLAY_DB", f"sqlite:///{tmp_path / 'games.db'}")


@pytest.mark.parametrize("sample", LINKS, ids=lambda sample: sample["caption"])
def test_the_first_versions_links_still_open(sample):
    homework = Homework.read(sample["link"], Store("sqlite://"))
    assert (homework.code, homework.caption) == (sample["code"], sample["caption"])


def test_a_notebook_sets_homework_and_reads_what_comes_back():
    code = geoplay.set_game("top-ten", "largest-countries")
    with pytest.raises(ValueError, match="Give your site’s address once"):
        geoplay.homework_link(code)
    link = geoplay.homework_link(code, site=SITE)
    assert geoplay.homework_link(code.lower()) == link
    texts = [to_copy(handed_in(link, "Ana", "Russia")), to_copy(handed_in(link, "Ben"))[:-4]]
    report = geoplay.class_report(code, texts=texts)
    assert [(row.pupil, row.game, row.score) for row in report.pupil_rows()] == [("Ana", code, 1)]
    assert report.problems[0].startswith("The text from Ben was left out")
    app = geoplay.play(link)
    assert app.screen.context()["homework"].code == code
    app.close()


def test_a_notebooks_own_squares_travel_whole():
    square = replace(next(iter(geoplay.bingo_categories().values())), id="own-1", meaning="We said so.")
    with pytest.warns(UserWarning, match="Some places cut long links"):
        link = geoplay.homework_link(geoplay.set_game("bingo", geoplay.Bingo(categories=[square])), SITE)
    assert Homework.read(link, Store("sqlite://")).subject == (square,)


def test_where_a_game_was_set_no_link_changes_its_questions():
    teacher = with_own("places")
    (values,) = FORMAT.find(set_homework(teacher, "drill"))
    values[2][3] = ["EGY"]
    assert "KEN" in started(f"#{FORMAT.write(values)}", store=teacher.store).game.map.codes


def test_a_bomb_and_a_later_version_are_refused_with_their_cause():
    bomb = zlib.compress(b" " * 5_000_000, wbits=-15)
    assert "holds more than a geoplay link can" in opened(f"#{FORMAT.sealed(bomb)}").text
    assert "holds more than a geoplay link can" in opened(f"#{FORMAT.sealed(bytes(9000))}").text
    assert "newer geoplay" in opened(f"#{FORMAT.sealed(b'', version=2)}").text


def forgeries(values, path=()):
    """Copies with one value replaced, of the first few in each list."""
    inner = values
    for key in path:
        inner = inner[key]
    for key in list(inner) if isinstance(inner, dict) else range(min(len(inner), 10 if len(path) < 2 else 1)):
        for odd in (None, -7, 10**400, "", "XXX", "<img>" * 300, [], ["XXX"], {}):
            forged = part = copy.deepcopy(values)
            for step in path:
                part = part[step]
            part[key] = odd
            yield forged
        if isinstance(inner[key], list | dict):
            yield from forgeries(values, (*path, key))


@pytest.mark.slow
@pytest.mark.parametrize("sample", LINKS, ids=lambda sample: sample["caption"])
def test_a_forged_link_is_refused_or_else_can_be_played(sample):
    store, refusals = Store("sqlite://"), set()
    for forged in forgeries(*FORMAT.find(sample["link"])):
        link = f"#{FORMAT.write(forged)}"
        try:
            Homework.read(link, store)
        except ValueError as problem:
            refusals.add(str(problem))
            continue
        page = started(link)
        page.do("close")
        page.type("Peru")
        assert (page.reloaded().game.mode, "<img>" in page.html) == (page.game.mode, False), forged
    assert (refusals, Library(store).items()) == ({UNPLAYABLE}, [])
