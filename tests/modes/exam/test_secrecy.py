"""Until a test is closed, nothing that reaches a pupil's page holds an answer or a verdict."""

import json
import re
import shutil
from base64 import b64decode
from contextlib import closing

import ipywidgets
import pytest

from geoplay import SchoolClass
from geoplay.school import exams
from geoplay.school.set_games import SetGame
from geoplay.store import Store
from tests.modes.exam.sitting import asked, begun, device, join, play, signed_in


@pytest.fixture
def traffic(monkeypatch):
    """Every widget's state and changes. A `KernelPage` keeps its stage's messages itself."""
    sent = []
    with closing(ipywidgets.Box()) as box:
        channel = type(box.comm)

    def publish(_, kind, data=None, **options):
        if kind != "comm_close":
            state = {
                key: value for key, value in data.get("state", {}).items() if key not in ("_esm", "_css")
            }
            sent.append(json.dumps(data | {"state": state}, ensure_ascii=False, default=str))

    monkeypatch.setattr(channel, "publish_msg", publish)
    return sent


def wander(page, test):
    """All that a pupil can reach which draws on their work."""
    address, live = page.address, page.app.live
    page.sent.append(json.dumps({"live": [live.message, dict(live.scores), live.prompt, live.phase]}))
    page.do("suggest", "nig")
    for act in ("review", "look", "show_hand_in", "hand_in", "again", "retry", "retake"):
        page.do(act, "0")
    page.back_to(f"{address}&hand-in=1")
    page.do("go", "home")
    page.clock.advance(3)
    page.do("go", "my-map")
    page.do("export")
    assert page.downloads
    for forbidden in (f"marking={test.code}", f"results={test.code}"):
        page.back_to(forbidden)
    page.back_to(address)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("map", "option", "wrong"),
    [
        ("south-america", "mix-10", "w"),
        ("south-america", "name-10", "n"),
        ("africa-physical", "find-10", "w"),
    ],
)
def test_a_page_is_sent_the_same_whether_every_answer_is_right_or_wrong(
    tmp_path, monkeypatch, wall, traffic, map, option, wrong
):
    with closing(Store(f"sqlite:///{tmp_path / 'r.db'}")) as store:
        SchoolClass.create("7B", ["Ana"], store=store).assign(
            "quiz", map, test=True, option=option, minutes=9
        )
    shutil.copy(tmp_path / "r.db", tmp_path / f"{wrong}.db")
    monkeypatch.setattr(exams, "new_seed", lambda _: "the same order")
    heard, marks = [], []
    for letter in ("r", wrong):
        with closing(Store(f"sqlite:///{tmp_path / f'{letter}.db'}")) as store:
            group = SchoolClass.load("7B", store=store)
            (test,), (ana,) = group.assignments, group.pupils
            traffic.clear()
            page = begun(test, ana)
            for _ in range(2):
                play(page, letter * 5)
                wander(page, test)
            marks.append(page.game.percent)
            # A pupil's own tap is shown back to them, and widgets have random ids.
            all_of_it = re.sub(r'"blue": \[\d+\]|[0-9a-f]{32}', "", "\n".join([*page.sent, *traffic]))
            heard.append(all_of_it.splitlines())
    assert marks == [100, 0]
    assert heard[0] == heard[1]
    assert any('"glow"' in line for line in heard[0])
    assert not any("gp-sound " in line for line in heard[0])


@pytest.mark.parametrize(("option", "secret"), [("name", "name"), ("capital", "capital"), ("flag", "code")])
def test_no_name_or_code_that_is_asked_for_is_sent(group, traffic, option, secret):
    test = group.assign("quiz", "south-america", test=True, option=option)
    page = signed_in(test, group.pupils[0])
    join(page, test.code)
    traffic.clear()
    page.sent.clear()
    page.do("begin")
    places = page.game.map.places.values()
    while not page.game.over:
        page.do("suggest", asked(page).name[:3])
        page.do("touch", "3")
        play(page, "r")
    text = "\n".join([*page.sent, *traffic])
    pictures = [b64decode(data).decode("latin-1") for data in re.findall(r"svg\+xml;base64,([\w+/=]+)", text)]
    text = re.sub(r"base64,[\w+/=]+", "", text) + "".join(pictures)
    assert bool(pictures) == (option == "flag")
    wanted = {word for place in places for word in (place.code, getattr(place, secret))}
    assert [word for word in wanted if re.search(rf"\b{word}\b", text)] == []
    assert page.game.seed not in text


def test_of_features_that_overlap_a_tap_chooses_each_in_turn_and_never_the_right_one_first(group):
    page = begun(group.assign("quiz", "africa-physical", test=True, option="find-10"), group.pupils[0])
    right, codes = asked(page).code, [shape.code for shape in page.paint.map.drawing.shapes]
    other = next(code for code in codes if code and code != right)
    chosen = []
    for _ in range(3):
        page.do("tap", f"{codes.index(other)} {codes.index(right)}")
        chosen += page.paint.tones
    assert (chosen, page.game.view().done) == ([other, right, other], 0)


def test_its_code_opens_nothing_for_a_nickname_a_pupil_who_has_signed_out_or_another_class(group, test):
    stranger = device(group.store, "stranger")
    join(stranger, test.code.lower())
    assert "This is a test. First type the code on your own card." in stranger.text
    page = begun(test, group.pupils[0])
    address = page.address
    page.do("go", "join")
    page.do("sign_out")
    join(page, test.code)
    assert "This is a test." in page.text
    other = signed_in(test, SchoolClass.create("8C", ["Di"], store=group.store).pupils[0])
    join(other, test.code)
    assert "This test is for another class." in other.text
    for intruder in (stranger, page, other, signed_in(test, group.pupils[1])):
        intruder.back_to(address)
        assert intruder.paint is None


def test_its_code_holds_no_seed(test):
    assert (SetGame.settings_in(test.code), SetGame.find(test.code, test.store)) == (None, None)
