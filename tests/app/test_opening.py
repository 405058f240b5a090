"""`geoplay.play` honours its options, or says why it cannot."""

import re
from dataclasses import asdict, dataclass, replace

import numpy as np
import pytest

import geoplay
from geoplay import GeoGrab, TopTen, all_modes, load_map
from geoplay.app.opening import opening
from geoplay.engine import Option, Rules, registry, rule
from geoplay.school.set_games import SetGame
from geoplay.school.settings import Settings
from geoplay.widgets.screen import Screen
from tests.app.kernel_page import KernelPage
from tests.engine.test_modes import BIGGER, Bigger, Deal


def opened(game, computers=None, pace=1.0, helper=None, *, store=None, address="", **arguments):
    settings = Settings(computers=computers or {}, pace=pace, helper=helper)
    return KernelPage(opening(game, settings, arguments), store=store, address=address)


def start(page, act="start"):
    """Send the form as it stands, as a browser would."""
    form = {}
    for tag in re.findall(r"<input[^>]*>", page.html):
        attributes = dict(re.findall(r'(\w+)="([^"]*)"', tag))
        if " checked" in tag or "type" not in attributes:
            form[attributes["name"]] = attributes.get("value", "on")
    page.do(act, **form)
    return page.app.screen.setup


def levels(setup):
    return [seat.level for seat in setup.seats.values()]


@pytest.mark.parametrize("name", ["geograb", "bingo", "top-ten", "geochallenge", "practice"])
def test_the_usual_settings_change_nothing(name):
    usual = asdict(all_modes()[name].usual_rules) | ({"map": "europe"} if name == "geograb" else {})
    assert opened(name, **usual).html == KernelPage(name).html


@pytest.mark.parametrize("pace", [1.0, 2, 1.5, 0.5, np.int64(3), None])
@pytest.mark.parametrize(("name", "rule"), [("geograb", "move_seconds"), ("bingo", "seconds")])
def test_any_pace_reaches_the_game_and_its_rules_card(name, rule, pace):
    page = opened(name, pace=pace, **{rule: 12})
    assert start(page).pace == pace
    assert page.app.screen.table.seconds == (pace and 12 * pace)
    page.do("close")
    page.do("menu")
    assert re.findall(r"You have (\S+) seconds", page.text) == ([f"{12 * pace:g}"] if pace else [])


def test_the_player_can_still_choose_otherwise():
    page = opened("geograb", {"blue": "hard"}, 1.5, map="africa")
    assert "Time × 1.5" in page.text
    page.do("start", map="asia", opponent="person", timer="on")
    setup = page.app.screen.setup
    assert (page.game.map.name, levels(setup), setup.pace) == ("asia", [None, None], 1)


@pytest.mark.parametrize(
    ("name", "computers", "wanted"),
    [
        ("geograb", {"blue": "hard"}, [None, "hard"]),
        ("geograb", {"red": "easy"}, ["easy", None]),
        ("geograb", {"red": "easy", "blue": "easy"}, ["easy", "easy"]),
        ("geochallenge", {}, [None, "easy"]),
        ("geochallenge", {"Player 1": "hard"}, ["hard", None]),
        ("geochallenge", {"Player 3": "hard", "Player 4": "hard"}, [None, None, "hard", "hard"]),
    ],
)
def test_computers_take_their_seats(name, computers, wanted):
    assert levels(start(opened(name, computers))) == wanted


@pytest.mark.parametrize(("helper", "wanted"), [(None, True), (True, True), (False, False)])
def test_the_helper_is_on_unless_it_is_turned_off(helper, wanted):
    assert start(opened("geochallenge", helper=helper)).helper is wanted


@pytest.mark.parametrize(
    ("name", "rules", "card", "result"),
    [
        (
            "geograb",
            {"hints": 5, "move_seconds": 60},
            "You have 5 hints",
            "5 hints each and 60 seconds a move",
        ),
        (
            "bingo",
            {"lives": 8, "seconds": 12},
            "30 countries and 8 lives",
            "8 lives and 12 seconds a country",
        ),
        ("top-ten", {"lives": 5}, "You have 5 lives", "5 lives"),
        ("geochallenge", {"target": 20}, "First to 20 wins", "first to 20"),
    ],
)
def test_rules_last_through_home_a_reload_and_another_game_and_are_on_the_result(name, rules, card, result):
    computers = {"Player 1": "hard", "Player 2": "hard"} if name == "geochallenge" else {}
    page = opened(name, computers, **rules)
    page.do("go", "home")
    page.do("go", name)
    assert card in page.text
    start(page, "surprise" if name == "top-ten" else "start")
    assert page.game.rules.changed == page.reloaded().game.rules.changed == rules
    page.app.screen.concede()
    while not page.game.over or page.app.screen.table.card:
        page.do("close")
        page.clock.advance(30)
    page.app.draw()
    assert f"Special rules: {result}." in page.text
    assert all(result in text for text in re.findall(r"<gp-copy[^>]*>", page.html))
    first = page.game
    page.do("back" if name == "top-ten" else "again")
    if name == "top-ten":
        page.do("surprise")
    assert page.game is not first and page.game.rules.changed == rules


def test_the_usual_rules_are_not_remarked_on():
    page = opened(TopTen(seed=1))
    page.do("give_up")
    assert "Special rules" not in page.html and "❤️❤️❤️" in page.html


def test_another_list_keeps_the_lives_of_a_game_that_was_given():
    page = opened(TopTen(lives=5))
    page.do("back")
    page.do("surprise")
    assert page.game.lives == 5


@pytest.mark.parametrize("name", ["bingo", "top-ten"])
def test_a_daily_puzzle_and_a_set_game_keep_the_usual_rules(name):
    page = opened(name, lives=9)
    start(page, "daily")
    assert page.game.lives == 3
    game, setup = SetGame("bingo").deal(page.app.session.library, "Ana")
    page.do("go", name)
    page.app.play(game, setup)
    assert page.game.lives == 3


@pytest.mark.parametrize("map", ["africa", "japan", load_map("africa").only(["Kenya", "Uganda", "Rwanda"])])
def test_a_map_is_chosen_by_name_or_given(map):
    codes = (load_map(map) if isinstance(map, str) else map).codes
    page = opened("geograb", map=map)
    start(page)
    assert page.game.map.codes == codes
    assert opened("practice", map=map).paint.map.codes == codes


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("home", {"pace": None}, "'home' cannot take pace"),
        ("teacher", {"hints": 5, "helper": True}, "cannot take helper and hints"),
        (load_map("asia"), {"computers": {"blue": "easy"}}, "map to practise on cannot take computers"),
        ("ABC-DEF-GHJ", {"pace": 2}, "code.*cannot take pace"),
        ("bingo", {"computers": {"player": "easy"}}, "Bingo has no computer"),
        ("bingo", {"map": "asia"}, "no setting called 'map'. It has lives and seconds"),
        ("bingo", {"lives": 0}, "lives must be"),
        ("top-ten", {"pace": 2}, "Top 10 has no clock"),
        ("practice", {"lives": 2}, "no setting called 'lives'"),
        ("geograb", {"helper": True}, "GeoGrab has no helper"),
        ("geograb", {"computers": {"green": "easy"}}, "no seat called 'green'.*red, blue"),
        ("geograb", {"computers": {"blue": "expert"}}, "no level called 'expert'"),
        ("geograb", {"computers": "hard"}, "computers gives each seat a level"),
        ("geograb", {"map": "mars"}, "no map called 'mars'"),
        ("geograb", {"map": 5}, "map must be"),
        *(("geograb", {"pace": pace}, "pace must be") for pace in (0, "slow", True, float("nan"))),
        ("geochallenge", {"computers": {"Bob": "easy"}}, "no seat called 'Bob'.*Player 6"),
        ("geochallenge", {"helper": "no"}, "helper must be"),
        (GeoGrab(), {"hints": 5}, "already dealt.*hints.*GeoGrab"),
    ],
)
def test_an_option_that_cannot_apply_is_refused(game, options, cause):
    with pytest.raises(ValueError, match=cause):
        geoplay.play(game, **options)


@dataclass(frozen=True)
class RaceRules(Rules):
    tries: int = rule(3, "{}", unit="try", most=9)


@dataclass(frozen=True)
class RaceDeal(Deal):
    rules: RaceRules = RaceRules()


class Race(Bigger):
    seats, turn, seconds = ("one", "two"), "one", 10
    deal_type, usual_rules = RaceDeal, RaceRules()

    def __init__(self, map, seed, **rules):
        super().__init__(map, seed)
        self.deal = RaceDeal(**asdict(self.deal), rules=RaceRules(**rules))
        self.title = map.title


class PlainStart(Screen):
    template = "bigger_start.html"

    def on_start(self, _):
        self.app.play(Race(load_map("world"), "1"))


RACE = replace(
    BIGGER,
    game=Race,
    deal=lambda request: Race(request.subject, request.seed, **request.rules),
    options=(Option(), Option("helped", helper=True)),
    bot=lambda level, seed: None,
    templates={**BIGGER.templates, "bigger_start.html": "Start"},
)


@pytest.fixture
def register(monkeypatch):
    monkeypatch.setattr(registry, "_known", {})
    return lambda **changes: geoplay.register(replace(RACE, **changes))


def test_a_mode_with_no_start_screen_is_dealt_by_the_settings_each_time(register):
    register()
    page = opened("bigger", {"two": "hard"}, 1.5, True, map="africa", tries=5)
    for _ in range(2):
        setup = page.app.screen.setup
        assert (levels(setup), setup.pace, setup.helper) == ([None, "hard"], 1.5, True)
        assert (page.game.title, page.game.rules.tries) == ("Africa", 5)
        page.do("go", "home")
        page.do("go", "bigger")


def test_a_start_screen_that_knows_no_settings_has_them_put_on_its_games(register):
    register(start=PlainStart)
    setup = start(opened("bigger", {"two": "hard"}, None, True))
    assert (levels(setup), setup.pace, setup.helper) == ([None, "hard"], None, True)


@pytest.mark.parametrize(
    ("changes", "options", "cause"),
    [
        ({}, {"computers": {"three": "easy"}}, "no seat called 'three'"),
        ({"start": PlainStart}, {"computers": {"three": "easy"}}, "no seat called 'three'"),
        ({"start": PlainStart}, {"tries": 5, "map": "asia"}, "cannot take map and tries"),
        ({"deal": lambda request: Race(request.subject, request.seed)}, {"tries": 5}, "request.rules"),
    ],
)
def test_what_a_registered_mode_would_drop_is_refused(register, changes, options, cause):
    register(**changes)
    with pytest.raises(ValueError, match=cause):
        geoplay.play("bigger", **options)


@pytest.mark.parametrize(("lives", "hearts"), [(1, "❤️"), (5, "❤️❤️❤️❤️❤️"), (20, "❤️ 20/20")])
def test_the_text_to_share_has_the_games_own_hearts(lives, hearts):
    page = opened(TopTen(lives=lives))
    page.do("give_up")
    assert f"0/10 · {hearts}&#10;Special rules" in page.html
