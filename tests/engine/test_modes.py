"""A game is one `Mode`. This one is defined here alone, and gets all that geoplay does."""

import ast
import json
import os
import random
import re
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from pathlib import Path

import pytest

import geoplay
from geoplay.atlas.maps import load_map
from geoplay.engine import (
    PLAYER,
    Finding,
    Marking,
    Mode,
    OnePlayer,
    Option,
    Race,
    Skill,
    Subject,
    Tables,
    Tile,
    action,
    registry,
)
from geoplay.school import gradebook
from geoplay.school.set_games import SetGame
from geoplay.store import Store, codec
from geoplay.widgets.table_screen import TableScreen
from tests.app.kernel_page import KernelPage
from tests.app.test_rooms import A_MOMENT, School
from tests.store.random_games import DEALS, random_moves

PACKAGE = Path(geoplay.__file__).parent


@dataclass(frozen=True)
class Deal:
    seed: str
    pairs: tuple[tuple[str, str], ...]
    bigger: tuple[str, ...]


@dataclass(frozen=True)
class Picked:
    stored_as = "picked"
    wanted: str
    right: bool


@dataclass(frozen=True)
class Stopped:
    stored_as = "stopped"


class Bigger(OnePlayer):
    """Which of two places is the bigger? Three times."""

    mode, moves = "bigger", frozenset({"pick"})
    deal_type, event_type = Deal, Picked | Stopped

    def __init__(self, map, seed):
        dice = random.Random(seed)
        pairs = tuple(tuple(dice.sample(map.codes, 2)) for _ in range(3))
        super().__init__(Deal(seed, pairs, tuple(max(pair, key=map.area) for pair in pairs)))

    def _lay_out(self):
        self.over, self.right = False, 0

    def _apply(self, event):
        self.question += 1
        self.right += isinstance(event, Picked) and event.right
        self.over = isinstance(event, Stopped) or self.question == 3

    over = False
    caption = property(lambda self: f"{self.right} of 3")

    def score(self, seat):
        return self.right

    def view(self, seat):
        return {"pair": [] if self.over else list(self.deal.pairs[self.question]), "right": self.right}

    @action
    def pick(self, code):
        wanted = self.deal.bigger[self.question]
        self._record(Picked(wanted, code == wanted))

    @action
    def stop(self):
        self._record(Stopped())


class BiggerScreen(TableScreen):
    template = "bigger.html"

    def on_pick(self, action):
        self.make(action, "pick", action.among(self.view()["pair"]))


class BiggerMarking(Marking):
    def findings(self, game, event):
        return [Finding(PLAYER, event.wanted, Skill.FACT, event.right)] if isinstance(event, Picked) else []


PAGE = """{% extends "screen.html" %}{% block screen %}
<h1>{{ "Which is bigger?" if view.pair else "Done" }} {{ view.right }} right</h1>
{% for code in view.pair %}
<button data-act="pick" data-value="{{ loop.index0 }}">{{ place(code).name }}</button>
{% endfor %}
{% endblock %}"""
BIGGER = Mode(
    name="bigger",
    title="Bigger",
    game=Bigger,
    screen=BiggerScreen,
    templates={"bigger.html": PAGE},
    tile=Tile("Which place is the bigger?"),
    deal=lambda request: Bigger(request.subject, request.seed),
    subject=Subject.MAP,
    daily=lambda day: Bigger(load_map("world"), day.isoformat()),
    room=Race(3),
    concede=Bigger.stop,
    marking=BiggerMarking(),
)


@pytest.fixture(autouse=True)
def _as_shipped(monkeypatch):
    monkeypatch.setattr(registry, "_known", {})


@pytest.fixture
def bigger():
    return geoplay.register(BIGGER)


def pick(page, *, right):
    game = page.game
    at = game.deal.pairs[game.question].index(game.deal.bigger[game.question])
    page.do("pick", at if right else 1 - at)


def test_it_is_on_home_and_is_saved_resumed_and_remembered(bigger, store):
    page = KernelPage(store=store)
    assert "Bigger Which place is the bigger? 1 player" in page.text
    assert "Today’s Bigger" in page.text
    page.do("go", "bigger")
    pick(page, right=False)
    pick(page, right=True)
    assert "Which is bigger? 1 right" in page.reloaded().text
    page.do("go", "home")
    assert "Continue Bigger 1 of 3" in page.text
    page.do("go", "my-map")
    assert "1 shaky 1 missed" in page.text
    page.do("go", "home")
    for _ in range(2):
        page.do("daily", "bigger")
        pick(page, right=True)
        page.do("go", "home")
    assert "Today’s Bigger 2 of 3" in page.text


def test_it_is_set_by_a_code_that_works_elsewhere_and_is_reported(bigger, store):
    teacher = KernelPage("teacher", store=store)
    teacher.do("mode", "bigger")
    teacher.do("set", subject="africa")
    (code,) = re.findall(r"\w{3}-\w{3}-\w{3}-\w{3}", teacher.text)
    here, away = (KernelPage("join", store=each) for each in (store, Store("sqlite://")))
    for page, name, answers in ((here, "Ana", (True, True, False)), (away, "Ben", (False, True, False))):
        page.do("join", code=code.lower(), nickname=name)
        for right in answers:
            pick(page, right=right)
    assert here.game.deal == away.game.deal
    away.do("hand_in")
    teacher.do("go", "teacher-results")
    teacher.upload("hand_in", {"ben.json": away.downloads[0]["text"].encode()})
    assert "Bigger: Africa" in teacher.text
    assert "Show code" in teacher.text
    assert re.search(r"Ana Yes 2 2 1 \d+ \w+ Ben Yes 1 1 2", teacher.text)
    assert gradebook.report(store, [code]).missed_rows()[0][::2] == (here.game.deal.bigger[2], 2)


def test_it_is_raced_in_a_room(bigger, store, monkeypatch):
    school = School(monkeypatch, store)
    ana, ben = school.start("bigger", "Ana", "Ben", subject="europe").values()
    pick(ben, right=True)
    pick(ana, right=False)
    school.clock.advance(A_MOMENT)
    assert "1 Ben 1 Ana 0" in school.teacher.text
    school.teacher.do("finish")
    school.clock.advance(A_MOMENT)
    assert (ana.game.deal == ben.game.deal, "Done 1 right" in ben.text) == (True, True)
    school.teacher.do("report")
    assert re.search(r"Ben Yes 1 1 0 \d+ \w+ Ana Yes 0 0 1", school.teacher.text)


def test_its_games_wait_unharmed_while_it_is_not_there(bigger, monkeypatch):
    page = KernelPage("bigger")
    pick(page, right=True)
    page.app.close()
    code = SetGame("bigger", "europe").code
    monkeypatch.setattr(registry, "_known", {})
    assert "Continue" not in page.reloaded().text
    assert SetGame.find(code, page.store) is None
    geoplay.register(BIGGER)
    assert "1 right" in page.reloaded().text


def test_a_room_that_played_it_does_not_break_home_where_it_is_not_there(bigger, monkeypatch):
    school = School(monkeypatch, Store("sqlite://"))
    school.start("bigger", "Ana", subject="europe")
    monkeypatch.setattr(registry, "_known", {})
    assert "Join with a code" in school.page("Ana").text
    assert "There is no mode called 'bigger'" in school.join("Ben").text


def test_codes_have_room_for_many_more_modes_and_options():
    store, options = Store("sqlite://"), [Option(str(number)) for number in range(64)]
    names = [f"bigger-{number}" for number in range(40)]
    for name in names:
        geoplay.register(
            replace(BIGGER, name=name, game=type("Copy", (Bigger,), {"mode": name}), options=options)
        )
    games = [SetGame(name, "japan", "63", "off") for name in names]
    assert [SetGame.find(game.code, store) for game in games] == games


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"name": "Bigger!"}, "lower-case words"),
        ({"name": "teacher-tools"}, "geoplay’s pages"),
        ({"name": "other"}, "its game must say so"),
        ({"name": "bingo", "game": geoplay.Bingo}, "one of geoplay’s"),
        ({"short_code": 5}, "one of geoplay’s"),
        ({"screen": ""}, "no screen"),
        ({"deal": None}, "a tile needs"),
        ({"concede": None}, "a race needs"),
        ({"room": Tables(2)}, "needs a bot"),
        ({"options": ()}, "from 1 to 64 options"),
        ({"game": type("Untagged", (Bigger,), {"event_type": Picked | Deal})}, "stored_as"),
    ],
)
def test_a_mode_that_could_not_work_is_refused_with_the_reason(change, fault):
    before = dict(geoplay.all_modes())
    with pytest.raises(ValueError, match=fault):
        geoplay.register(replace(BIGGER, **change))
    assert geoplay.all_modes() == before


def test_a_game_with_no_mode_is_told_to_register_one():
    with pytest.raises(ValueError, match=r"geoplay\.register"):
        geoplay.play(Bigger(load_map("world"), "1"))


def test_another_package_adds_a_mode_by_an_entry_point_and_a_broken_one_harms_nothing(tmp_path):
    (info := tmp_path / "more_games-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: more-games\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(
        "[geoplay.modes]\nbroken = nowhere:MODE\nextra = more_games:MODE\n"
    )
    (tmp_path / "more_games.py").write_text(
        "import geoplay\nMODE = geoplay.Mode(name='extra', title='Extra')\n"
    )
    paths = os.pathsep.join([str(tmp_path), str(PACKAGE.parent)])
    command = [sys.executable, "-c", "import geoplay; print(*geoplay.all_modes())"]
    told = subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, capture_output=True, text=True)
    assert told.stdout == "geograb practice drill quiz quiz-test geochallenge bingo top-ten extra\n"
    assert "The mode broken of another package was left out" in told.stderr


def test_the_shipped_modes_meet_what_is_asked_of_others():
    modes = geoplay.all_modes()
    for mode in modes.values():
        assert (
            list(registry.faults(mode, {name: each for name, each in modes.items() if each is not mode}))
            == []
        )


def sources(*suffixes):
    return [path for path in PACKAGE.rglob("*") if path.suffix in suffixes]


def test_nothing_outside_a_modes_folder_names_it():
    names = set(geoplay.all_modes())
    # The store's words for a teacher's lists are older than the rule.
    allowed = {"engine/mode.py": {"top-ten", "bingo"}, "app/templates/teacher_library.html": {"bingo"}}
    found = {}
    for path in sources(".py", ".html", ".js"):
        where, text = path.relative_to(PACKAGE).as_posix(), path.read_text("utf-8")
        if path.suffix == ".py":
            words = {node.value for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Constant)}
        else:
            words = set(re.findall(r"""(?<!act=)["']([a-z-]+)["']""", text))
        if not where.startswith("modes/") and (named := words & names - allowed.get(where, set())):
            found[where] = named
    assert found == {}


def test_a_modes_screens_reach_for_no_game():
    screens = [path for path in sources(".py", ".html") if path.parent.parent.name == "modes"]
    screens = [path for path in screens if path.suffix == ".html" or path.stem in ("play", "commentary")]
    assert len(screens) > 20
    reaches = re.compile(r"\b(self|table|save)\.game\b")
    assert [path.name for path in screens if reaches.search(path.read_text("utf-8"))] == []


def assert_plain(value):
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, Mapping):
        value = [*value, *value.values()]
    if isinstance(value, list | tuple):
        for item in value:
            assert_plain(item)
    else:
        assert value is None or isinstance(value, str | int | float)


@pytest.mark.parametrize("mode", DEALS)
def test_every_view_is_plain_data_at_every_move(mode):
    game = DEALS[mode](1)
    for _ in random_moves(game, 1):
        for seat in game.seats:
            assert_plain(view := game.view(seat))
            assert json.loads(codec.dumps(view))


def test_a_view_of_a_running_puzzle_holds_none_of_its_answers():
    ten, bingo = geoplay.TopTen("largest-countries"), geoplay.Bingo(1)
    ten.guess("Russia")
    assert [code for code in ten.category.answers if code in codec.dumps(ten.view())] == ["RUS"]
    shown = codec.dumps(bingo.view())
    assert [code for code in load_map("world").codes if f'"{code}"' in shown] == [bingo.country]
