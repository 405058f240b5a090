"""A homework from the teacher's form to the pupil, and back to the report."""

import json
from pathlib import Path
from urllib.parse import quote

import pytest

from geoplay import Map, load_map
from geoplay.school.visitor import Visitor
from geoplay.site.own_files import read_own_files
from geoplay.store.tries import WRONG_TRIES
from tests.app.homework_pages import (
    SITE,
    TEN,
    handed_in,
    on_site,
    opened,
    paste,
    set_homework,
    started,
    to_copy,
)
from tests.app.kernel_page import KernelPage
from tests.app.test_teacher import NASTY

SAVED_MAP = (Path(__file__).parents[1] / "samples" / "own-map-1-located.json").read_bytes()
FIGURES = "Country\tLlamas\n" + "\n".join(f"{name}\t{900 - at}" for at, name in enumerate([*TEN, "Spain"]))


def with_own(kind, page=None, title="Week 4"):
    page = page or on_site()
    page.do("go", "teacher-shelf")
    if kind == "places":
        page.do("narrow", map="africa", places="Kenya, Uganda, Tanzania, Rwanda", title=title)
    elif kind == "map":
        page.upload("map", {"town.json": SAVED_MAP}, title=title)
    elif kind:
        cells = FIGURES if kind == "top-ten" else "Andes,Islands\nPeru,Cuba\nChile,Malta\nBolivia,Fiji"
        page.do("pasted", "squares" if kind == "bingo" else "list", cells=cells, title=title)
    assert not kind or "is ready in" in page.text
    return page


@pytest.fixture(scope="module")
def link():
    return set_homework(with_own("top-ten"), "top-ten")


def dealt(game):
    """All of a deal but a list's id, which no player sees."""
    deal = vars(game.deal_to_keep).copy()
    if category := deal.pop("category", None):
        deal |= vars(category) | {"id": ""}
    return deal


@pytest.mark.slow
@pytest.mark.parametrize("teachers_page", [on_site, KernelPage])
@pytest.mark.parametrize(
    ("mode", "own", "form", "longest"),
    [
        ("drill", "", {"subject": "japan", "option": "find"}, 32),
        ("geochallenge", "", {"option": "hard with helper"}, 32),
        ("bingo", "", {"clock": "off"}, 32),
        ("drill", "places", {"option": "capital"}, 90),
        ("geograb", "places", {"option": "hard", "clock": "slow"}, 90),
        ("top-ten", "top-ten", {}, 220),
        ("bingo", "bingo", {"clock": "slow"}, 140),
        ("quiz", "", {"subject": "africa", "option": "mix-20"}, 36),
        ("quiz", "places", {"option": "capital"}, 95),
        ("quiz", "map", {}, 1800),
        ("drill", "map", {}, 1800),
        ("geograb", "map", {}, 1800),
    ],
)
def test_a_link_deals_on_a_new_device_what_its_code_deals_where_it_was_set(
    teachers_page, mode, own, form, longest
):
    teacher = with_own(own, teachers_page())
    link = set_homework(teacher, mode, **form)
    site, _, fragment = link.partition("#")
    assert (site, fragment.isalnum(), len(fragment) <= longest) == (SITE, True, True)
    pupil = started(link)
    teacher.do("go", "join")
    teacher.do("join", code=pupil.app.screen.setup.code, nickname="Zoë")
    assert dealt(pupil.game) == dealt(teacher.game)
    assert pupil.app.screen.setup == teacher.app.screen.setup
    assert pupil.app.session.library.items() == []
    assert dealt(pupil.reloaded().game) == dealt(pupil.game)
    if own in ("places", "map"):
        assert pupil.game.map.drawing == teacher.game.map.drawing


def test_a_drill_of_what_was_missed_has_a_link_too(link):
    teacher = on_site()
    paste(teacher, to_copy(handed_in(link, "Ana", *TEN[2:])))
    teacher.do("drill")
    assert {question.code for question in started(to_copy(teacher)).game.deal.questions} == {"PER", "CHL"}


def test_a_link_gives_no_answer_away(link):
    page = opened(link)
    assert "Top 10: Week 4" in page.text
    page.do("join", nickname="Ana")
    for name in ("home", "top-ten", "teacher", "teacher-shelf", "teacher-results"):
        page.do("go", name)
    shown = "".join(page.sent)
    assert ("Suriname" in shown, "899" in page.text) == (False, False)


def test_each_nickname_has_one_go_at_a_link(link):
    first = started(link, "Ana")
    first.type("Peru")
    again, second = started(link, "ana", first.store), started(link, "Ben", first.store)
    assert (again.address, again.game.score("player")) == (first.address, 1)
    assert (second.address != first.address, second.game.score("player")) == (True, 0)


def test_a_link_opens_on_a_page_that_is_open_and_from_the_join_box(link):
    page = on_site()
    page.do("revisit", mode="home", **{"#": link.partition("#")[2]})
    assert "Top 10: Week 4" in page.text
    page.do("go", "join")
    page.do("join", code=f" <{link[:60]} > {link[60:]}>.", nickname="Ana")
    assert page.game.category.name == "Week 4"


@pytest.mark.parametrize(
    "carry",
    [
        lambda fragment: f"{fragment}.",
        lambda fragment: f"{fragment}?utm_source=mail&fbclid=IwAR0abc",
        lambda fragment: quote(f"{fragment[:2]}\r\n> {fragment[2:70]}\u200b {fragment[70:]})"),
        lambda fragment: quote(quote(f"{fragment[:70]}\n{fragment[70:]}")),
    ],
)
def test_a_link_survives_mail_and_chat(link, carry):
    assert "Top 10: Week 4" in opened("#" + carry(link.partition("#")[2])).text


def test_a_cut_link_says_so_and_an_anchor_is_no_link(link):
    for end in (len(SITE) + 2, len(SITE) + 9, -1):
        assert "This link is cut short or altered" in opened(link[:end]).text
    assert opened("#top").app.mode == "home"


def test_a_pupil_of_a_server_opens_a_link_and_is_in_its_report():
    teacher = with_own("top-ten", KernelPage())
    link = set_homework(teacher, "top-ten")
    pupil = KernelPage(store=teacher.store, visitor=Visitor(owner="phone", teacher=False))
    pupil.do("revisit", **{"#": link.partition("#")[2]})
    pupil.do("join", nickname="Ana")
    pupil.give_up()
    pupil.do("show_hand_in")
    assert [row.pupil for row in paste(teacher, to_copy(pupil)).pupil_rows()] == ["Ana"]


def test_no_visitor_can_fill_a_servers_store_from_links(link):
    page = KernelPage(visitor=Visitor(owner="phone", teacher=False))
    for _ in range(WRONG_TRIES + 1):
        page.do("go", "join")
        page.do("join", code=link, nickname="Ana")
    assert "That’s a lot of links!" in page.text


def test_a_drill_of_a_map_that_is_not_here_says_so():
    pupil, marker = started(set_homework(with_own("map"), "drill", option="find")), on_site()
    asked = pupil.game.deal.questions[0].code
    pupil.tap(next(code for code in pupil.game.map.codes if code != asked))
    pupil.do("hand_in")
    marker.do("go", "teacher-results")
    marker.upload("hand_in", {"a.json": pupil.downloads[0]["text"].encode()})
    marker.do("drill")
    assert "on a map that is not here" in marker.text


def test_the_sites_address_is_asked_for_once():
    page = KernelPage()
    page.do("go", "teacher")
    page.do("set")
    page.do("home_link", "show")
    page.do("site", site="javascript:alert(1)")
    assert "That is not a web address" in page.text
    page.do("site", site=" school.example/geoplay/?mode=home ")
    assert to_copy(page.reloaded()).startswith(f"{SITE}#GPH1")


def test_a_map_too_large_for_a_link_is_named_in_it():
    large = json.dumps(
        json.loads(load_map("europe").to_json().replace('"FRA"', '"own-1"')) | {"name": "own-2"}
    )
    teacher, built_in = on_site(), on_site()
    for page in (teacher, built_in):
        page.app.session.library.add_map(Map.from_json(large))
    whole = set_homework(teacher, "drill")
    assert "too large for a link" in teacher.text
    assert "needs the map “Europe”" in opened(whole).text
    assert len(started(whole, store=built_in.store).game.map.codes) == len(load_map("europe").codes)
    library = teacher.app.session.library
    part = library.add_map(library.map(library.items()[0].id).only(["own-1", "ESP"], "Two"))
    link = set_homework(teacher, "drill", subject=part)
    assert started(link, store=built_in.store).game.map.codes == ("ESP", "own-1")


def test_pasted_texts_give_the_report_that_files_give_on_a_device_that_set_nothing(link):
    pupils = [
        handed_in(link, "Sam", "Peru", "Spain"),
        handed_in(link, "Sam"),
        handed_in(link, "Zoë", "Chile"),
    ]
    by_text, by_file = on_site(), on_site()
    report = paste(by_text, "Here you are, Miss!\n".join(to_copy(page) for page in pupils * 2))
    for page in pupils:
        page.do("hand_in")
    by_file.do("go", "teacher-results")
    by_file.upload("hand_in", {str(at): page.downloads[0]["text"].encode() for at, page in enumerate(pupils)})
    assert by_text.text == by_file.text
    assert ("Read 3 results." in by_text.text, "Top 10: Week 4" in by_text.text) == (True, True)
    assert [(row.pupil, row.score, row.wrong_guesses) for row in report.pupil_rows()] == [
        ("Sam", 1, 1),
        ("Zoë", 1, 0),
        ("Sam (2)", 0, 0),
    ]


def test_two_homeworks_and_a_cut_text_in_one_paste(link):
    other = set_homework(on_site(), "top-ten", subject="largest-countries")
    texts = [to_copy(handed_in(each, name)) for each, name in ((other, "Ana"), (link, "Ana"), (link, "Ben"))]
    teacher = on_site()
    report = paste(teacher, "\n".join([to_copy(handed_in(link, "Cy"))[:-9], *texts]))
    assert "The text from Cy was left out. It is cut short or altered." in teacher.text
    assert ("Read 3 results, for 2 games" in teacher.text, len(report.results)) == (True, 2)


def test_a_paste_with_no_result_keeps_its_box_open():
    teacher = on_site()
    paste(teacher, "Sorry, the dog ate it")
    assert ("There is no result in that" in teacher.text, "<textarea" in teacher.html) == (True, True)


def test_hand_in_is_for_a_finished_game_and_outlasts_a_reload(link):
    page = started(link)
    page.do("show_hand_in")
    assert "Hand in" not in page.text
    page = handed_in(link, "Ana", "Peru")
    assert to_copy(page.reloaded()) == to_copy(page)
    page.do("back")
    assert page.game.over


def test_what_a_link_and_a_text_hold_stays_text():
    teacher = with_own("top-ten", title=NASTY)
    link = set_homework(teacher, "top-ten")
    pupil, marker = handed_in(link, '<img src="x">'), on_site()
    paste(marker, f"{to_copy(pupil)}\n{to_copy(pupil)[:-3]}")
    assert '<img src="x">' in marker.text
    assert not any("<img" in page.html for page in (teacher, pupil, marker))


def test_the_site_offers_nothing_that_needs_a_server():
    page = on_site()
    for name in ("home", "join", "teacher", "teacher-rooms", "teacher-results", "teacher-shelf"):
        page.do("go", name)
        page.do("host", nickname="Ana")
        page.do("open")
        assert page.app.mode == name
        assert not any(
            word in page.html for word in ("server", "Binder", "Rooms</button>", "Open a room", ".xlsx")
        )
    page.upload("map", {"town.geojson": b'{"type": "FeatureCollection"}'})
    assert "To make a map from shapes, run geoplay on a laptop" in page.text
    page.upload("top_ten", {"a.csv": b"PK\x03\x04\n xl/workbook.xml"})
    assert "Excel files need geoplay on a laptop" in page.text


def test_a_map_is_saved_from_one_library_and_added_to_another():
    laptop, site = with_own("places", KernelPage()), on_site()
    laptop.do("save_map", laptop.app.session.library.items()[0].id)
    site.do("go", "teacher-shelf")
    site.upload("map", {"a.json": laptop.downloads[0]["text"].encode()})
    assert site.app.session.library.items() == laptop.app.session.library.items()


def test_a_saved_map_can_be_built_into_a_site(tmp_path):
    (file := tmp_path / "town.geoplay.json").write_bytes(SAVED_MAP)
    ((_, kind, _, body),) = read_own_files([str(file)], print)
    assert (kind, Map.from_json(body).name) == ("map", json.loads(SAVED_MAP)["name"])
