"""Hints, seconds, lives and the target are arguments."""

import json
import math
from dataclasses import asdict
from datetime import date

import numpy as np
import pandas as pd
import pytest

import geoplay
from geoplay import Bingo, GeoChallenge, GeoGrab, IllegalMove, TopTen, all_modes
from geoplay.atlas.places import place
from geoplay.engine.levels import Level
from geoplay.modes.geochallenge.bot import GeoChallengeBot
from geoplay.store import Store, codec
from geoplay.table import Setup
from geoplay.table.saves import Save

GAMES = {
    "geograb": lambda **rules: GeoGrab("europe", 1, **rules),
    "bingo": lambda **rules: Bingo(1, **rules),
    "top-ten": lambda **rules: TopTen(seed=3, **rules),
    "geochallenge": lambda **rules: GeoChallenge(["A", "B"], seed=1, **rules),
}
USUAL = {
    "geograb": {"hints": 3, "move_seconds": 40, "quiz_seconds": 25, "choice_seconds": 20},
    "bingo": {"lives": 3, "seconds": 8},
    "top-ten": {"lives": 3},
    "geochallenge": {"target": 50},
}
RULES = [(mode, name) for mode, rules in USUAL.items() for name in rules]


@pytest.mark.parametrize("mode", GAMES)
def test_the_usual_rules_are_the_rule_sheets_and_are_not_stored(mode):
    game = GAMES[mode](**USUAL[mode])
    assert asdict(GAMES[mode]().rules) == USUAL[mode] and game.rules.unusual == []
    assert "rules" not in json.loads(codec.dumps(game.deal_to_keep))


@pytest.mark.parametrize(("mode", "name"), RULES)
@pytest.mark.parametrize(
    "value", [-1, True, np.True_, "5", None, [5], math.nan, math.inf, 10**6, 10**400, 1j]
)
def test_a_bad_value_is_refused_by_name(mode, name, value):
    with pytest.raises(ValueError, match=f"^{name} must be"):
        GAMES[mode](**{name: value})


@pytest.mark.parametrize(("mode", "name"), RULES)
def test_only_hints_can_be_none_at_all_and_only_seconds_a_fraction(mode, name):
    for value, is_allowed in ((0, name == "hints"), (2.5, "seconds" in name)):
        if is_allowed:
            assert GAMES[mode](**{name: value}).rules.changed == {name: value}
        else:
            with pytest.raises(ValueError, match=name):
                GAMES[mode](**{name: value})


@pytest.mark.parametrize(("mode", "name"), RULES)
@pytest.mark.parametrize("five", [5, 5.0, np.int64(5), np.float32(5)])
def test_a_rule_is_saved_and_kept_for_another_game(mode, name, five):
    store, game = Store("sqlite://"), GAMES[mode](**{name: five})
    loaded = Save.load(store, Save.begin(store, "", game, Setup()).header).game
    again = all_modes()[mode].again or (lambda game: game)
    assert loaded.rules.changed == again(loaded).rules.changed == {name: 5}
    assert type(getattr(loaded.rules, name)) is int


def test_unusual_rules_are_put_in_words():
    assert GeoGrab(hints=1, move_seconds=7.5).rules.unusual == ["1 hint each", "7.5 seconds a move"]
    assert Bingo(lives=5, seconds=1).rules.unusual == ["5 lives", "1 second a country"]
    assert GAMES["geochallenge"](target=30).rules.unusual == ["first to 30"]


def test_geograb_is_played_by_its_hints_and_seconds():
    game = GeoGrab("europe", 1, hints=1, move_seconds=60, quiz_seconds=30, choice_seconds=10)
    game.hint()
    with pytest.raises(IllegalMove, match="no hints left"):
        game.hint()
    seconds = {game.phase: game.seconds}
    for move in (game.pass_turn, game.pass_turn):
        move()
    seconds[game.phase] = game.seconds
    game = GeoGrab("europe", 1, quiz_seconds=30)
    for name in ("Poland", "Greece", "Spain"):
        game.answer(name)
    seconds[game.phase] = game.seconds
    game.pass_turn()
    seconds[game.phase] = game.seconds
    assert seconds == {"move": 60, "choice": 10, "quiz": 30, "steal": 30}
    assert not GeoGrab(hints=0).view("red").can_hint


@pytest.mark.parametrize("lives", [1, 3, 5, 6, 7, 20, 50])
def test_bingo_can_be_won_with_the_last_life(lives):
    for seed in range(10):
        game = Bingo(seed, lives=lives)
        assert len(set(game.deal.countries)) == 26 or lives > 6
        way = game.deal.winning_way
        while not game.over:
            wrong = set(range(16)) - {*game.fits(game.country), *game.covered}
            if game.country in way:
                game.place(way.index(game.country))
            elif wrong and game.lives > 1:
                game.place(min(wrong))
            else:
                game.skip()
        assert game.phase == "won"


@pytest.mark.parametrize("lives", [1, 5, 50])
def test_bingos_last_life_ends_it(lives):
    game = Bingo(1, lives=lives)
    while not game.over:
        game.place(min(set(range(16)) - set(game.fits(game.country))))
    assert (len(game.events), game.lives) == (lives, 0)


@pytest.mark.parametrize(("lives", "wrong"), [(1, 0), (5, 0), (5, 2), (5, 4)])
def test_a_perfect_ten_has_no_wrong_guess_however_many_lives(lives, wrong):
    game = GAMES["top-ten"](lives=lives)
    for name in ["Peru", "Chile", "Japan", "Kenya"][:wrong] + [place(c).name for c in game.category.answers]:
        game.guess(name)
    assert (game.phase, game.perfect, game.lives) == ("won", not wrong, lives - wrong)


@pytest.mark.parametrize("target", [1, 30, 100])
def test_geochallenge_ends_with_the_round_that_reaches_the_target(target):
    game, bot = GAMES["geochallenge"](target=target), GeoChallengeBot(Level.HARD, "1")
    while not game.over:
        assert max(game.scores.values()) < target
        game.make(bot(game.view(game.turn)))
    assert game.scores[game.winners[0]] >= target


def test_a_game_from_a_file_or_a_frame_takes_rules(tmp_path):
    (path := tmp_path / "alps.csv").write_text("\n".join(["Alps", *geoplay.countries().name[:10]]))
    games = [Bingo.from_file(path, lives=5), TopTen.from_file(path, lives=5)]
    games.append(TopTen.from_frame(geoplay.countries(), "population", lives=5))
    assert [game.lives for game in games] == [5, 5, 5]


def test_a_daily_puzzle_has_the_usual_rules():
    assert not any(mode.daily(date(2025, 1, 1)).rules.changed for mode in all_modes().values() if mode.daily)


def test_a_game_with_its_own_rules_is_not_shared_or_set_without_them():
    for game in (TopTen(lives=5), Bingo.from_frame(pd.Series(["France", "Italy"]), lives=5)):
        for publish in (geoplay.share, lambda game: geoplay.set_game(game.mode, game)):
            with pytest.raises(ValueError, match=r"usual rules.*5 lives.*without lives"):
                publish(game)
