"""The computer's side of GeoChallenge."""

import json
import os
import statistics
import subprocess
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import pytest

from benchmarks.geochallenge_bots import match, play
from geoplay.atlas.clues import Kind, clues, fitting
from geoplay.atlas.places import all_states
from geoplay.engine.game import Move, NotCounted
from geoplay.engine.levels import Level
from geoplay.modes.geochallenge.bot import GeoChallengeBot
from geoplay.modes.geochallenge.bot_knowledge import known_states
from geoplay.modes.geochallenge.events import View
from geoplay.modes.geochallenge.rules import still_fitting
from tests.modes.geochallenge.play import name, table

SETUPS = [("AB",), ("ABC", "AB"), ("ABCD", "AC", "BD"), ("ABCDEF",)]


def moves(level: Level, setup: tuple[str, ...]) -> Iterator[tuple[View, Move]]:
    """Each view and move of a whole game between bots of one level."""
    game = table(*setup)
    for _ in range(5000):
        view = game.view(game.turn)
        move = GeoChallengeBot(level, game.turn)(view)
        assert not isinstance(game.make(move), NotCounted)
        yield view, move
        if game.over:
            return
    pytest.fail("The game did not end.")


def position(**changes: Any) -> View:
    """B's view, with A's card to be guessed unless `changes` say otherwise."""
    plain = {"giver": "A", "turn": "B", "choosing": None, "hand": ["AK", "HI", "ME"]}
    return View(**{**table("ABC").view("B"), **plain, **changes})


def card(*given: str, wrong: tuple[tuple[str, str], ...] = (), holder: str = "A") -> dict[str, Any]:
    return {holder: {"clues": list(given), "wrong": [list(guess) for guess in wrong]}}


def clue(topic: str, code: str) -> str:
    return clues(topic, code)[0]


def answers(level: Level, view: View) -> set[str]:
    """What forty bots of this level would say."""
    return {GeoChallengeBot(level, str(seed))(view).argument for seed in range(40)}


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("setup", SETUPS)
def test_rule_10_a_bot_never_passes_or_repeats_its_wrong_guess_so_its_games_end(
    level: Level, setup: tuple[str, ...]
) -> None:
    for view, move in moves(level, setup):
        if view["phase"] == "guess":
            tried = [
                code for player, code in view["in_play"][view["giver"]]["wrong"] if player == view["seat"]
            ]
            assert move.name == "guess"
            assert move.argument not in map(name, tried + view["hand"] + view["discards"])


@pytest.mark.parametrize("level", Level)
def test_a_bot_needs_only_the_view_and_remembers_nothing(level: Level) -> None:
    bots = {seat: GeoChallengeBot(level, seat) for seat in "ABC"}
    for view, move in reversed(list(moves(level, ("ABC",)))):
        sent = json.loads(json.dumps(view))
        assert bots[view["turn"]](sent) == move
        assert sent == view


def test_bots_play_alike_in_another_process() -> None:
    script = (
        "from benchmarks.geochallenge_bots import Level, play;"
        "print([play(level, Level.MEDIUM, 3).events for level in (Level.EASY, Level.HARD)])"
    )
    elsewhere = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", script],
        cwd=Path(__file__).parents[3],
        env={**os.environ, "PYTHONHASHSEED": "1"},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    here = [play(level, Level.MEDIUM, 3).events for level in (Level.EASY, Level.HARD)]
    same = elsewhere.stdout.strip() == str(here)
    assert same


@pytest.mark.parametrize("setup", SETUPS)
def test_hard_guesses_only_states_that_still_fit(setup: tuple[str, ...]) -> None:
    for view, move in moves(Level.HARD, setup):
        if move.name == "guess":
            assert move.argument in map(name, still_fitting(view, view["giver"]))


def test_hard_uses_every_clue_guess_and_discard_and_its_own_hand() -> None:
    # Eight states begin with M, and Maine is in the bot's own hand.
    view = position(
        in_play=card(clue("name-first", "MI"), wrong=(("C", "MN"), ("B", "MD"), ("C", "MO"))),
        discards=["MA", "MS"],
    )
    assert answers(Level.HARD, view) == {"Michigan", "Montana"}
    view["in_play"]["A"]["clues"].insert(0, clue("region", "MI"))
    assert answers(Level.HARD, view) == {"Michigan"}


def test_only_easy_forgets_what_others_have_guessed() -> None:
    view = position(in_play=card(clue("name-first", "OH"), wrong=(("C", "OK"), ("B", "OR"))))
    assert answers(Level.EASY, view) == {"Ohio", "Oklahoma"}
    assert answers(Level.MEDIUM, view) == {"Ohio"}


def test_easy_seldom_knows_a_nickname_and_hard_always_does() -> None:
    view = position(in_play=card(clue("nickname", "DE")))
    assert len(answers(Level.EASY, view)) > 10
    assert answers(Level.HARD, view) == {"Delaware"}


@pytest.mark.parametrize("level", Level)
def test_a_bot_guesses_on_when_no_state_fits_a_saved_games_clues(level: Level) -> None:
    tried = tuple(("B", code) for code in all_states() if code != "VT")
    view = position(in_play=card(clue("name-first", "OH"), "A clue from an older deck.", wrong=tried))
    assert answers(level, view) == {"Vermont"}


def test_hard_gives_the_clue_that_adds_least_to_those_already_given() -> None:
    broad, narrow = clue("coast", "OH"), clue("name-length", "OH")
    view = position(
        giver="B", choosing="clue", hand=["OH"], options=[broad, narrow], in_play=card(holder="B")
    )
    assert answers(Level.HARD, view) == {broad}
    assert answers(Level.EASY, view) == {broad, narrow}
    initial = clue("name-first", "OH")
    assert len(fitting(initial)) < len(fitting(broad))
    view.update(options=[broad, initial], in_play=card(initial, holder="B"))
    assert answers(Level.HARD, view) == {initial}


@pytest.mark.parametrize(
    ("kind", "topics", "hidden_best"),
    [
        (Kind.NAMED, ["name-first"], "MI"),
        (Kind.NAMED, ["name-last"], "AZ"),
        (Kind.YOU_CHOOSE, ["name-first", "name-last"], "MI"),
        (Kind.OPPONENT_CHOOSES, ["name-first", "name-last"], "AZ"),
    ],
)
def test_hard_puts_in_play_the_card_that_the_challenge_tells_least_about(
    kind: Kind, topics: list[str], hidden_best: str
) -> None:
    # With Alabama gone, 3 states begin like Arizona and 20 end like it. For Michigan it is 8 and 4.
    hand = ["UT", "MI", "AZ"]
    challenge = {"kind": kind.value, "title": "", "topics": topics}
    view = position(giver="B", choosing="card", hand=hand, options=hand, challenge=challenge, discards=["AL"])
    assert answers(Level.HARD, view) == {hidden_best}


def test_hard_picks_the_topic_that_tells_most_about_the_states_that_are_left() -> None:
    view = position(choosing="topic", options=["region", "name-first"], in_play=card())
    assert answers(Level.HARD, view) == {"name-first"}
    view["in_play"] = card(clue("name-first", "MI"))
    assert answers(Level.HARD, view) == {"region"}


def test_each_level_knows_all_that_the_one_below_does_and_more() -> None:
    easy, medium, hard = (known_states(level, "seed", "bird") for level in Level)
    assert easy < medium < hard == set(all_states())


def test_easy_knows_famous_states_and_simple_topics_better() -> None:
    def chance(topic: str, code: str) -> float:
        return statistics.mean(code in known_states(Level.EASY, str(seed), topic) for seed in range(200))

    assert chance("bird", "DE") < chance("bird", "TX") < chance("region", "TX") < chance("name-first", "DE")


@pytest.mark.parametrize(("worse", "better"), list(pairwise(Level)))
def test_each_level_beats_the_one_below(worse: Level, better: Level) -> None:
    share, _ = match(better, worse, pairs=15)
    assert share >= 0.7
