from datetime import date, timedelta

import pytest

from geoplay import IllegalMove, TopTen, top_ten_categories
from geoplay.atlas.places import place


def largest(*guesses):
    game = TopTen("largest-countries")
    for guess in guesses:
        game.guess(guess)
    return game


def name_all(game):
    for code in game.category.answers:
        game.guess(place(code).name)
    return game


@pytest.mark.parametrize("category", top_ten_categories())
def test_rule_1_every_category_has_ten_answers_that_can_be_named(category):
    game = name_all(TopTen(category))
    assert (game.boxes, len(set(game.boxes)), game.perfect) == (list(game.category.answers), 10, True)


def test_rule_2_an_answer_takes_the_box_of_its_rank():
    assert largest("Algeria", "Russia").boxes == ["RUS", *[None] * 8, "DZA"]


@pytest.mark.parametrize("text", ["USA", "US", "America", "Unted States"])
def test_rule_3_short_forms_and_small_typos_count(text):
    assert "USA" in largest(text).boxes


@pytest.mark.parametrize("text", ["UK", "Great Britain"])
def test_rule_3_the_united_kingdom_has_its_short_forms_too(text):
    assert largest(text).wrong == ["GBR"]


def test_rule_4_the_third_real_wrong_guess_ends_the_game():
    game = largest("Peru", "Chad")
    assert (game.lives, game.phase) == (1, "play")
    game.guess("Mali")
    assert (game.lives, game.phase) == (0, "lost")
    with pytest.raises(IllegalMove):
        game.guess("Russia")


@pytest.mark.parametrize("text", ["Russia", "peru", "blorp", "", "Congo", "Greenland", "Texas"])
def test_rule_4_repeats_and_text_that_is_no_one_country_are_free(text):
    game = largest("Russia", "Peru")
    assert game.guess(text).line
    assert (game.lives, len(game.events)) == (2, 2)


def test_rule_4_in_a_list_of_states_georgia_is_the_state_and_a_country_is_free():
    game = TopTen(next(c for c in top_ten_categories().values() if c.map == "usa"))
    game.guess("Canada")
    assert game.guess("Georgia").code == "GA"
    assert len(game.events) == 1


def test_rule_5_a_perfect_ten_has_no_wrong_guess():
    perfect, won = name_all(largest("blorp")), name_all(largest("Peru", "Chad"))
    assert (perfect.phase, perfect.perfect, won.phase, won.perfect) == ("won", True, "won", False)
    assert not largest("Russia").perfect


def test_rule_6_a_wrong_guess_is_told_its_real_rank():
    assert largest().guess("DR Congo").rank == 11


def test_rule_6_the_answers_are_kept_from_the_view_until_the_end():
    game = largest("Russia")
    assert "CAN" not in repr(game.view())
    game.give_up()
    assert (game.phase, game.view().answers) == ("lost", game.category.answers)


def test_rule_7_in_a_ranked_category_nothing_else_ties_with_the_ten():
    for category in top_ten_categories().values():
        if category.ranked:
            assert {code for code, rank in category.ranks.items() if rank <= 10} == set(category.answers)


def test_the_daily_puzzle_goes_through_every_category_before_repeating():
    days = [date(2026, 12, 25) + timedelta(n) for n in range(len(top_ten_categories()))]
    assert {TopTen.daily(day).category.id for day in days} == set(top_ten_categories())


def test_an_unknown_category_is_refused_by_name():
    with pytest.raises(ValueError, match="no category called 'tallest'"):
        TopTen("tallest")


def test_its_picture_lights_only_what_was_found():
    assert largest("blorp")._repr_svg_() == largest()._repr_svg_() != largest("Brazil")._repr_svg_()


def test_a_country_that_only_some_atlases_put_in_the_continent_is_free():
    game = TopTen("largest-europe")
    assert "doesn’t count Russia in Europe" in game.guess("Russia").line
    assert game.lives == 3
    game.guess("Brazil")
    assert game.lives == 2
