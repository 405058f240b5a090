"""On a running server, a pupil who sends what no button would gets nothing of a classmate's."""

from contextlib import closing

import pytest

from geoplay import SchoolClass
from geoplay.store import Store
from tests.browser.harness import serving
from tests.server.client import Device

TEACHERS_ACTS = (
    "export",
    "erase_pupil",
    "erase_class",
    "renew",
    "close_test",
    "mark",
    "give",
    "save",
    "cards",
)


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('school') / 'school.db'}"
    with closing(Store(url)) as store, serving({"GEOPLAY_DB": url}, ["--lan", "127.0.0.1"]) as server:
        yield server, SchoolClass.create("7B", ["Ana Silva", "Benedict Okoro"], store=store)


def test_a_pupil_can_neither_read_nor_change_anothers_work_or_marks(school):
    server, group = school
    ana, ben = group.pupils
    test = group.assign("quiz", "africa", title="Exam", test=True, option="name-10")
    work = group.assign("top-ten", "largest-countries", title="Largest")
    group.enter_marks("Rivers", {ben.name: 17.25}, out_of=20)
    with Device(server.origin).open(f"code={ben.code}") as page:
        page.act("assignment", work.id)
        page.act("answer", "Kazakhstan")
        games = [page.address]
        page.act("go", "home")
        page.act("assignment", test.id)
        page.act("begin")
        page.act("answer", "his secret answer")
        games.append(page.address)
    before = group.export(ben)
    assert "his secret answer" in before

    pages = [f"results={where}" for where in (work.code, f"class/{group.id}", f"pupil/{ben.id}")]
    pages += [f"marking={test.code}&of={ben.id}", "mode=teacher-classes", "mode=teacher-results"]
    device = Device(server.origin)
    with device.open(f"code={ana.code}") as page:
        assert ana.name in page.text
        for address in (*games, *pages):
            form = dict(part.split("=") for part in address.split("&"))
            page.act("revisit", form=form)
            page.act("answer", "Russia")
            for act in TEACHERS_ACTS:
                page.act(act, ben.id, {f"mark {ben.id}": "0"})
        page.act("go", "home")
        page.act("continue", games[0].removeprefix("game="))
        assert b"Okoro" not in page.given
        page.act("sign_out")
        page.act("go", "join")
        page.act("join", form={"code": work.code, "nickname": ben.nickname})
        page.act("answer", "Canada")
        given = page.given.decode(errors="replace")
    assert [secret for secret in (ben.code, "his secret", "17.25") if secret in given] == []
    assert group.export(ben) == before


def test_guessing_a_code_is_stopped(school):
    server, group = school
    with Device(server.origin, "127.0.0.2").open("mode=join") as page:
        for guess in range(20):
            page.act("join", form={"code": f"ABCD-EF{guess:02}"})
        page.act("join", form={"code": group.pupils[0].code})
        assert ("Too many wrong codes" in page.text, "Silva" in page.text) == (True, False)
