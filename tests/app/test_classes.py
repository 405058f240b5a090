"""The Classes tab, and signing in and out as a class does it."""

import json

import pytest

from geoplay import Quiz, SchoolClass
from geoplay.school.visitor import Visitor
from geoplay.store import Store
from tests.app.kernel_page import KernelPage

TEACHER = Visitor(address="http://127.0.0.1:8866/")


@pytest.fixture
def store():
    return Store("sqlite://")


@pytest.fixture
def group(store):
    return SchoolClass.create("7B", ["Ana Silva", "Ben"], store=store)


def ipad(store, address="", name="ipad"):
    return KernelPage(store=store, address=address, visitor=Visitor(name, name, "school", teacher=False))


def desk(store, visitor=TEACHER):
    return KernelPage("teacher-classes", store=store, visitor=visitor)


def quiz(page):
    page.app.play(Quiz("africa", ask="name", seed=1))
    page.do("close")
    page.type(page.game.map.places[page.game.asked].name)
    return page.address


def names(store):
    return {one.name: [pupil.name for pupil in one.pupils] for one in SchoolClass.all(store=store)}


def test_pasted_names_make_a_class_once_and_a_second_roster_adds_only_newcomers(store):
    page = desk(store)
    page.do("pasted", names="Lee, Sam\nLee, Sam")
    assert "Give the class a name" in page.text
    page.do("pasted", name="7B", names="Lee, Sam\nLee, Sam")
    assert "2 pupils were added to 7B" in page.text
    page.do("pasted", name="7B", names="Lee, Sam\nLee, Sam")
    page.do("sheet", "add")
    page.upload("roster", {"x.csv": b"Forename,Surname,Class\nSam,Lee,7B\nSam,Lee,7B\nCy,Po,7B\nDi,Wu,7C"})
    assert names(store) == {"7B": ["Sam Lee", "Sam Lee (2)", "Cy Po"]}


@pytest.mark.parametrize(
    ("how", "wanted"), [("", {"7A": ["Ana"], "7C": ["Cy"]}), ("together", {"Set 1": ["Ana", "Cy"]})]
)
def test_the_teacher_ticks_their_own_of_a_rosters_classes(store, how, wanted):
    page = desk(store)
    page.upload("roster", {"year.csv": b"Name,Form\nAna,7A\nBen,7B\nCy,7C"}, name="Set 1")
    assert "Which classes are yours?" in page.text
    page.do("split", how, **{"group-0": "on", "group-2": "on"})
    assert names(store) == wanted


def test_cards_have_codes_and_names_stay_text_and_the_list_shows_no_code(group, store):
    group.add(["<img src=x>"])
    page = desk(store)
    page.do("cards")
    cards = page.downloads[0]["text"]
    assert (cards.count("<svg"), "<img" in cards + page.html) == (3, False)
    assert all(one.code in cards and one.code not in page.html for one in group.pupils)
    alone = desk(store, Visitor())
    alone.do("cards")
    assert "<svg" not in alone.downloads[0]["text"]
    assert "--lan" in alone.text


def test_a_pupil_is_renamed_moved_and_exported_and_erased_only_after_asking(group, store):
    other, ana, page = SchoolClass.create("8B", store=store), group.pupils[0], desk(store)
    page.do("pupil", ana.id)
    page.do("erase_pupil")
    page.do("change", name="ben")
    assert "ben is in 7B already" in page.text
    page.do("change", name="Anna", **{"class": other.id})
    assert names(store) == {"7B": ["Ben"], "8B": ["Anna"]}
    page.do("class", other.id)
    page.do("pupil", ana.id)
    page.do("export", "pupil")
    assert json.loads(page.downloads[0]["text"])["name"] == "Anna"
    page.do("sheet", "erase-pupil")
    page.do("erase_pupil")
    page.do("sheet", "erase-class")
    for _ in range(2):
        page.do("erase_class")
    assert names(store) == {"7B": ["Ben"]}


def test_a_nickname_is_merged_after_asking(group, store):
    child = ipad(store)
    child.do("become", nickname="Annie")
    quiz(child)
    page = desk(store)
    page.do("pupil", group.pupils[0].id)
    page.do("sheet", "merge")
    page.do("merge")
    assert "Annie 1 answer" in page.text
    page.do("nickname", 0)
    page.do("merge")
    assert len(store.answers(group.pupils[0].learner)) == 1


def test_a_cards_link_signs_in_and_leaves_the_address_and_back_does_not_sign_in_again(group, store):
    link = f"code={group.pupils[0].code}"
    page = ipad(store, link)
    assert (page.address, "Ana Silva 7B Sign out" in page.text) == ("mode=home", True)
    game = quiz(page)
    page.do("go", "home")
    page.do("sign_out")
    for address in (game, link):
        page.back_to(address)
        assert (page.app.mode, page.app.session.pupil) == ("home", None)
    assert "Ana" not in page.reloaded().text
    assert ipad(store, "code=AAAA-AAAA").address == "mode=join"


def test_the_code_box_takes_a_personal_code_and_then_asks_no_nickname(group, store):
    page = ipad(store, "mode=join")
    page.do("join", code=group.pupils[1].code.lower())
    page.do("go", "join")
    assert 'name="nickname"' not in page.html
    assert group.pupils[1].code.lower() not in page.html
    page.do("host", nickname="Ana Silva")
    assert (page.app.attendance.member.nickname, page.app.attendance.member.pupil) == (
        "Ben",
        group.pupils[1].id,
    )


@pytest.mark.parametrize("end", ["sign_out", "renew_code", "remove", "erase_pupil"])
def test_a_tab_left_open_makes_no_more_moves_once_its_pupil_is_signed_out(group, store, end):
    ana = group.pupils[0]
    tab = ipad(store, f"code={ana.code}")
    quiz(tab)
    ipad(store).do(end) if end == "sign_out" else getattr(group, end)(ana)
    tab.type(tab.game.map.places[tab.game.asked].name)
    assert (tab.app.mode, "Ana" in tab.text) == ("home", False)
    assert len(store.answers(ana.learner)) == (end != "erase_pupil")


def test_a_game_goes_on_on_another_device_and_for_no_other_pupil(group, store):
    ana, ben = group.pupils
    game = quiz(ipad(store, f"code={ana.code}"))
    for pupil, address in ((ana, game), (ben, "mode=home")):
        ipad(store, f"code={pupil.code}", "laptop")
        assert ipad(store, game, "laptop").address == address


def test_a_pupil_can_neither_delete_their_record_nor_write_one(group, store):
    page = ipad(store, f"code={group.pupils[0].code}")
    quiz(page)
    page.do("go", "my-map")
    page.do("export")
    page.do("sheet", "delete")
    page.do("delete")
    page.do("go", "home")
    page.do("sign_in", code=group.pupils[1].code)
    page.do("go", "my-map")
    page.upload("import", {"ana.json": page.downloads[0]["text"].encode()})
    assert [len(store.answers(one.learner)) for one in group.pupils] == [1, 0]


@pytest.mark.parametrize(
    ("visitor", "says"),
    [(Visitor(on_site=True), "in this browser alone"), (TEACHER, "lost when the server stops")],
)
def test_the_site_and_binder_keep_a_list_and_say_why_there_are_no_cards(
    group, store, visitor, says, monkeypatch
):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://binder.example/")
    text = desk(store, visitor).text
    assert ("Ana Silva" in text, says in text, "Print the cards" in text) == (True, True, False)
