from collections import Counter

import pytest

from geoplay.engine.game import Move, NotCounted
from geoplay.engine.levels import Level
from geoplay.modes.geograb.bot import GeoGrabBot
from geoplay.modes.geograb.bot_knowledge import known_places
from geoplay.modes.geograb.events import Claimed, Missed
from geoplay.modes.geograb.rules import GeoGrab
from tests.modes.geograb.positions import MAPS, PASS, after, name

SEEDS = [str(seed) for seed in range(40)]


def play_out(game: GeoGrab, red: GeoGrabBot, blue: GeoGrabBot) -> GeoGrab:
    for _ in range(50 * len(game.open)):
        bot = red if game.turn == "red" else blue
        assert not isinstance(game.make(bot(game.view(game.turn))), NotCounted)
        if game.over:
            return game
    pytest.fail("The game did not end.")


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("map", MAPS)
def test_every_move_counts_and_the_game_ends(map: str, level: Level) -> None:
    red, blue = GeoGrabBot(level, "red"), GeoGrabBot(Level.EASY, "blue")
    game = play_out(GeoGrab(map=map, seed=1), red, blue)
    known = known_places(level, "red", game.deal.worth)
    moves = [e for e in game.events if isinstance(e, Claimed | Missed) and e.phase == "move"]
    assert all(isinstance(move, Claimed) for move in moves)
    assert {move.code for move in moves if isinstance(move, Claimed) and move.player == "red"} <= known


@pytest.mark.parametrize("level", Level)
def test_a_new_bot_with_the_same_seed_plays_on_alike(level: Level) -> None:
    game, bot = GeoGrab(map="europe", seed=2), GeoGrabBot(level, "seed")
    while not game.over:
        move = bot(game.view(game.turn))
        assert move == GeoGrabBot(level, "seed")(game.view(game.turn))
        game.make(move)


def test_in_a_quiz_it_names_a_place_it_knows_and_else_passes_or_guesses_a_neighbour() -> None:
    game = after("Portugal", "Spain")
    view, asked = game.view("blue"), game.glowing or ""
    near = {Move("answer", name(game, code)) for code in view.neighbours[asked]}
    moves: Counter[str] = Counter()
    for seed in SEEDS:
        move = GeoGrabBot(Level.EASY, seed)(view)
        if asked in known_places(Level.EASY, seed, view.worth):
            assert move == Move("answer", name(game, asked))
            moves["right"] += 1
        else:
            assert move in {Move("pass_turn"), *near}
            moves[move.name] += 1
    assert moves.keys() == {"right", "answer", "pass_turn"}


def test_in_multiple_choice_it_picks_a_place_it_knows_and_else_at_random() -> None:
    right: dict[bool, list[bool]] = {True: [], False: []}
    for seed in range(120):
        view = after(PASS, PASS, seed=seed).view("red")
        knows = view.glowing in known_places(Level.EASY, str(seed), view.worth)
        right[knows].append(GeoGrabBot(Level.EASY, str(seed))(view) == Move("pick", view.glowing))
    assert set(right[True]) == {True}
    assert 0.15 < sum(right[False]) / len(right[False]) < 0.5


def test_easy_does_not_just_take_the_biggest_place_it_knows() -> None:
    game = after(map="world")
    view = game.view("red")
    greedy = 0
    for seed in SEEDS:
        biggest = max(known_places(Level.EASY, seed, view.worth), key=view.worth.__getitem__)
        greedy += GeoGrabBot(Level.EASY, seed)(view).argument == name(game, biggest)
    assert greedy < len(SEEDS) / 4


def test_hard_answers_portugal_by_cutting_it_off_from_the_mainland() -> None:
    for seed in SEEDS[:10]:
        game = after("Portugal")
        game.make(GeoGrabBot(Level.HARD, seed)(game.view("blue")))
        assert len(game.view("blue").boxed_in) > 20


@pytest.mark.slow
@pytest.mark.parametrize(("better", "worse"), [(Level.MEDIUM, Level.EASY), (Level.HARD, Level.MEDIUM)])
def test_each_level_mostly_beats_the_one_below_from_either_seat(better: Level, worse: Level) -> None:
    wins = 0
    for seed in SEEDS[:8]:
        one, other = GeoGrabBot(better, f"a{seed}"), GeoGrabBot(worse, f"b{seed}")
        wins += play_out(GeoGrab(map="europe", seed=seed), one, other).winner == "red"
        wins += play_out(GeoGrab(map="europe", seed=seed), other, one).winner == "blue"
    assert wins >= 11
