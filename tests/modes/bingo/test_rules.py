import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from datetime import date
from functools import partial
from xml.etree import ElementTree

import pytest

from geoplay import Bingo, IllegalMove, bingo_categories
from geoplay.modes.bingo.dealing import deal
from geoplay.table import Table
from tests.fake_clock import FakeClock


def misfit(game):
    return next(at for at in range(16) if at not in game.fits(game.country) and at not in game.covered)


def follow_the_winning_way(game):
    while not game.over:
        way = game.deal.winning_way
        game.place(way.index(game.country)) if game.country in way else game.skip()


def showing(test):
    """A game whose country on show passes the test."""
    return next(game for game in map(Bingo, range(2000)) if test(game))


def can_cover(squares, countries):
    """Hall's problem by plain augmenting paths, apart from the dealer's own."""
    taken = {}

    def give(square, seen):
        for code in sorted(square.members & set(countries)):
            if code not in seen and not seen.add(code) and (code not in taken or give(taken[code], seen)):
                taken[code] = square
                return True
        return False

    return all(give(square, set()) for square in squares)


def test_rule_1_sixteen_different_squares_are_drawn_anew_from_23():
    boards = [[square.id for square in Bingo(seed).squares] for seed in range(5)]
    assert len(bingo_categories()) == 23
    assert all(len(set(board)) == 16 and set(board) <= set(bingo_categories()) for board in boards)
    assert len({frozenset(board) for board in boards}) == 5


def test_rule_2_twenty_six_countries_come_one_at_a_time_to_be_placed_or_skipped():
    game = showing(lambda game: game.fits(game.country))
    first, second, third, *_ = countries = [game.country, *game.queue]
    assert len(set(countries)) == 26
    square = game.fits(first)[0]
    game.place(square)
    assert (game.covered, game.country) == ({square: first}, second)
    game.skip()
    assert (game.covered, game.country, game.lives) == ({square: first}, third, 3)


@pytest.mark.parametrize("index", [-1, 16, "3", None, 1.5])
def test_rule_2_only_an_empty_square_of_the_board_can_be_chosen(index):
    game = showing(lambda game: game.fits(game.country))
    square = game.fits(game.country)[0]
    game.place(square)
    for refused in (index, square):
        with pytest.raises(IllegalMove):
            game.place(refused)
    assert (len(game.events), game.lives) == (1, 3)


def test_rule_3_covering_all_sixteen_wins():
    game = Bingo(1)
    follow_the_winning_way(game)
    assert (game.phase, len(game.covered), game.country) == ("won", 16, None)
    with pytest.raises(IllegalMove):
        game.skip()


def test_rule_3_the_game_is_lost_when_the_countries_run_out():
    game = Bingo(1)
    for _ in range(25):
        game.skip()
    assert (game.phase, game.queue) == ("play", [])
    game.skip()
    assert (game.phase, game.lives) == ("lost", 3)


def test_rule_4_after_eight_seconds_a_country_is_skipped_at_no_other_cost():
    game, clock = Bingo(1), FakeClock()
    queue = game.queue
    Table(game, clock=clock).resume()
    clock.advance(7.9)
    assert game.queue == queue
    clock.advance(0.2)
    assert ([game.country, *game.queue], game.lives) == (queue, 3)


def test_rule_5_a_wrong_square_costs_a_life_and_the_last_country_and_the_third_loses():
    game = Bingo(1)
    queue = game.queue
    game.place(misfit(game))
    assert (game.lives, game.country, game.queue, game.covered) == (2, queue[0], queue[1:-1], {})
    game.place(misfit(game))
    assert game.phase == "play"
    game.place(misfit(game))
    assert (game.lives, game.phase) == (0, "lost")


def test_rule_5_a_wrong_square_near_the_end_still_moves_on():
    game = Bingo(1)
    for _ in range(24):
        game.skip()
    (last,) = game.queue
    game.place(misfit(game))
    assert (game.country, game.queue) == (last, [])
    game.skip()
    assert game.phase == "lost"


def test_rule_6_free_hit_covers_every_empty_square_that_fits_once_and_uses_the_country():
    game = showing(lambda game: len(game.fits(game.country)) > 2)
    code, following = game.country, game.queue[0]
    game.free_hit()
    fitting = [at for at, square in enumerate(game.squares) if code in square.members | square.arguable]
    assert (game.covered, game.country) == (dict.fromkeys(fitting, code), following)
    with pytest.raises(IllegalMove):
        game.free_hit()


def test_rule_6_free_hit_is_spent_even_if_it_covers_nothing():
    game = showing(lambda game: not game.fits(game.country))
    game.free_hit()
    assert (game.covered, game.has_free_hit, game.lives) == ({}, False, 3)


def test_rule_7_a_thousand_deals_can_be_won_with_two_to_spare_and_every_category_turns_up():
    turned_up = Counter()
    for seed in range(1000):
        game = Bingo(seed)
        assert can_cover(game.squares, [game.country, *game.queue][:-2]), seed
        turned_up.update(square.id for square in game.squares)
        follow_the_winning_way(game)
        assert (game.phase, game.lives) == ("won", 3)
        assert len(game.events) <= 24
    assert set(turned_up) == set(bingo_categories())
    assert min(turned_up.values()) > 600


def test_rule_7_the_winning_way_and_what_fitted_are_shown_only_afterwards():
    game = Bingo(1)
    view = repr(replace(game.view(), squares=()))
    assert not any(code in view for code in game.queue)
    follow_the_winning_way(game)
    assert all(at in game.view().fitted[code] for at, code in enumerate(game.view().winning_way))
    assert len(game.view().fitted) == 26


def test_rule_8_a_wrong_square_is_explained_in_a_line():
    game = Bingo(1)
    code, index = game.country, misfit(game)
    assert game.place(index).reason == game.squares[index].reasons[code]


def test_an_arguable_pair_gets_the_benefit_of_the_doubt():
    game = showing(lambda game: any(game.country in square.arguable for square in game.squares))
    index = next(at for at, square in enumerate(game.squares) if game.country in square.arguable)
    assert game.place(index).arguable
    assert (index in game.covered, game.lives) == (True, 3)


def test_a_pool_that_cannot_be_won_is_refused():
    pool = [replace(category, members=frozenset({"FRA"})) for category in bingo_categories().values()]
    with pytest.raises(ValueError, match="Too few countries"):
        deal("1", pool)


def test_random_games_end_with_every_cover_true():
    for seed in range(100):
        game, dice = Bingo(seed), random.Random(seed)
        while not game.over:
            empty = [at for at in range(16) if at not in game.covered]
            dice.choice([game.skip, game.time_out, partial(game.place, dice.choice(empty))])()
        assert len(game.events) <= 26
        assert all(at in game.fits(code) for at, code in game.covered.items())


def test_the_daily_puzzle_is_the_same_in_any_process_and_new_each_day():
    code = "import geoplay, datetime; print(geoplay.Bingo.daily(datetime.date(2027, 3, 1)).queue)"
    elsewhere = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert elsewhere.stdout.strip() == str(Bingo.daily(date(2027, 3, 1)).queue)
    assert Bingo.daily(date(2027, 3, 2)).queue != Bingo.daily(date(2027, 3, 1)).queue


def test_it_draws_itself_in_a_notebook():
    game = Bingo(1)
    words = " ".join(ElementTree.fromstring(game._repr_svg_()).itertext())
    assert all(square.name.split()[0] in words for square in game.squares)
