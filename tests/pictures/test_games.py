"""A game as a notebook shows it."""

import random
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from geoplay import Bingo, GeoChallenge, TopTen, bingo_categories, top_ten_categories
from geoplay.atlas.places import all_states, place
from geoplay.engine.levels import Level
from geoplay.modes.geochallenge.bot import GeoChallengeBot
from geoplay.modes.geochallenge.events import Dealt
from geoplay.pictures.canvas import wrapped

HOSTILE = '<script>&"\x00\ud800' + "W" * 200


def words(game):
    picture = ElementTree.fromstring(game._repr_svg_().encode())
    assert not picture.findall(".//{*}script") and len(picture.findall(".//{*}text")) > 5
    return " ".join(text.text for text in picture.findall(".//{*}text"))


def test_top_ten_shows_its_title_boxes_lives_and_map_and_no_answer_until_the_end():
    game = TopTen(seed=3, lives=4)
    first, *others = (place(code).name for code in game.category.answers)
    game.guess(first)
    game.guess("Peru")
    shown = words(game)
    assert game.category.name in shown and first in shown and "♥♥♥♡" in shown and "✗ Peru" in shown
    assert set(map(str, range(1, 11))) <= set(shown.split())
    assert f"<title>{game.map.title}</title>" in game._repr_svg_()
    assert not [name for name in others if name in shown.replace(game.category.rule, "")]
    game.give_up()
    assert all(name in words(game) for name in others)


def test_top_tens_picture_is_the_same_whatever_the_hidden_answers_are():
    category = TopTen(seed=3).category
    other = replace(category, answers=TopTen(category).map.codes[:10])
    assert TopTen(category)._repr_svg_() == TopTen(other)._repr_svg_()


@pytest.mark.slow
def test_nothing_of_a_shipped_list_is_cut_short():
    for id in top_ten_categories():
        game = TopTen(id)
        for code in game.category.answers[::2]:
            game.guess(place(code).name)
        game.give_up()
        assert "…" not in words(game), id


def test_geochallenge_shows_players_scores_challenge_and_clues_to_the_end():
    game, bot = GeoChallenge(["Ana", "Ben", "Cy"], seed=1, target=20), GeoChallengeBot(Level.HARD, "1")
    while not game.over:
        shown, view = words(game), game.view(None)
        assert "Ana 0 points" in shown and "first to 20" in shown and game.challenge.title in shown
        assert all(card["clues"][-1] in shown for card in view["in_play"].values() if card["clues"])
        game.make(bot(game.view(game.turn)))
    assert f"{game.winners[0]} wins!" in words(game)


def test_geochallenges_picture_is_the_same_whatever_the_hands_are():
    game = GeoChallenge(["Ana", "Ben"], seed=1)
    (dealt, drawn), states = game.events, random.Random(0).sample(sorted(all_states()), 6)
    other = GeoChallenge.from_deal(game.deal)
    other.replay([Dealt({"Ana": tuple(states[:3]), "Ben": tuple(states[3:])}, dealt.order), drawn])
    assert game.hands != other.hands and game._repr_svg_() == other._repr_svg_()


@pytest.mark.parametrize(
    "game",
    [
        lambda: TopTen(replace(TopTen(seed=1).category, name=HOSTILE, rule=HOSTILE, source=HOSTILE)),
        lambda: GeoChallenge([f"{HOSTILE}{n}" for n in range(6)]),
        lambda: Bingo(1, [replace(bingo_categories()["island"], id="own-1", name=HOSTILE)]),
    ],
)
def test_a_users_text_stays_text_and_is_cut_to_fit(game):
    shown = words(game())
    assert "<script>" in shown and "…" in shown and "W" * 80 not in shown


def test_text_breaks_between_words_where_it_can():
    assert wrapped("one two three", 5, 3) == ["one two", "three"]
    assert wrapped("WWWWWWW", 3, 2) == ["WWW", "WW…"]
