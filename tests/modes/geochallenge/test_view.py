"""A seat's view of GeoChallenge holds all that it may know, and nothing else."""

import copy
import json
import random

import pytest

from geoplay.atlas.clues import fitting
from geoplay.atlas.places import all_states
from geoplay.modes.geochallenge.rules import GeoChallenge, still_fitting
from tests.modes.geochallenge.play import give_the_clue, miss, name, random_move, table, take, unheld

SETUPS = [("AB",), ("ABC",), ("ABCD", "AC", "BD")]


def with_other_secrets(game: GeoChallenge, seat: str | None, dice: random.Random) -> GeoChallenge:
    """The same table, but with other cards in the others' hands, and other challenges to come."""
    twin = copy.copy(game)
    spare = unheld(game)
    dice.shuffle(spare)
    swap = {code: spare.pop() for player, hand in game.hands.items() if player != seat for code in hand}
    twin._hands = {
        player: tuple(swap.get(code, code) for code in hand) for player, hand in game.hands.items()
    }
    twin._in_play = {holder: copy.copy(card) for holder, card in game._in_play.items()}
    for card in twin._in_play.values():
        card.code = swap.get(card.code, card.code)
    twin._deck = [*reversed(game._deck[:-1]), game._deck[-1]]
    twin.seed, twin.events = "another", []
    return twin


@pytest.mark.parametrize("setup", SETUPS)
def test_a_view_is_the_same_whatever_the_others_hold(setup: tuple[str, ...]) -> None:
    game, dice, seen = table(*setup), random.Random(0), set()
    while not game.over:
        seen.add(game.choosing)
        for seat in (*game.players, None):
            twin = with_other_secrets(game, seat, dice)
            assert twin.hands != game.hands
            assert twin.view(seat) == game.view(seat)
        game.make(random_move(game, dice))
    assert seen == {"card", "topic", "clue", None}


@pytest.mark.parametrize("setup", SETUPS)
def test_a_view_is_plain_json(setup: tuple[str, ...]) -> None:
    game, dice = table(*setup), random.Random(0)
    while not game.over:
        game.make(random_move(game, dice))
        view = game.view(game.turn)
        assert repr(json.loads(json.dumps(view))) == repr(view)


def test_changing_a_view_does_not_change_the_game() -> None:
    def empty(data: object) -> None:
        if isinstance(data, dict | list):
            for part in data.values() if isinstance(data, dict) else data:
                empty(part)
            data.clear()

    game = table("ABC")
    take(game, "A")
    miss(game)
    before = copy.deepcopy(game.view("B"))
    for data in (game.view("B"), game.hands, game.scores, game.in_play):
        empty(data)
    assert game.view("B") == before


def test_a_view_shows_the_table_and_the_seats_own_card() -> None:
    game = table("ABC")
    take(game, "A")
    miss(game)
    view = game.view("B")
    assert view["cards_left"] == {"A": 2, "B": 3, "C": 3}
    assert view["in_play"]["B"]["wrong"] == [["C", unheld(game)[0]]]
    assert (view["giver"], view["turn"], view["card"]) == ("B", "A", game.in_play["B"])


def test_a_stranger_is_told_who_the_players_are() -> None:
    with pytest.raises(ValueError, match="The players are: A, B"):
        table("AB").view("Z")


def test_states_still_fitting_leave_out_discards_wrong_guesses_and_ones_own_hand() -> None:
    game = table("ABC")
    take(game, "A")
    (discard,) = game.view("A")["discards"]
    assert set(still_fitting(game.view("A"), "B")) == set(all_states()) - {discard, *game.hands["A"]}
    give_the_clue(game)
    (clue,) = game.view("A")["in_play"]["B"]["clues"]
    view = game.view("A")
    assert set(still_fitting(view, "B")) == set(fitting(clue)) - {discard, *game.hands["A"]}
    wrong = next(code for code in still_fitting(view, "B") if code != game.in_play["B"])
    game.guess(name(wrong))
    assert set(still_fitting(view, "B")) - set(still_fitting(game.view("A"), "B")) == {wrong}
