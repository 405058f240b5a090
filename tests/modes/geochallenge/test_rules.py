"""The rules of a round of GeoChallenge, and its scoring."""

from collections.abc import Callable

import pytest

from geoplay.atlas.clues import Kind, challenge_deck, clues
from geoplay.atlas.places import all_states
from geoplay.engine.game import IllegalMove, Move, NotCounted
from geoplay.modes.geochallenge.events import GuessedRight, GuessedWrong, RoundWon
from geoplay.modes.geochallenge.rules import GeoChallenge
from tests.modes.geochallenge.play import all_miss, draw, give_the_clue, hit, miss, name, table, take, unheld


def clues_given(game: GeoChallenge, holder: str) -> list[str]:
    return game.view(None)["in_play"][holder]["clues"]


def givers(game: GeoChallenge, turns: int) -> str:
    order = ""
    for _ in range(turns):
        order += game.giver
        all_miss(game)
    return order


def challenges(game: GeoChallenge, turns: int) -> list[object]:
    drawn: list[object] = []
    for _ in range(turns):
        drawn.append(game.challenge)
        all_miss(game)
    return drawn


@pytest.mark.parametrize("setup", [("AB",), ("ABCDEF",), ("ABCD", "AC", "BD")])
def test_rule_4_every_player_gets_three_state_cards_in_teams_too(setup: tuple[str, ...]) -> None:
    game = table(*setup)
    dealt = {code for hand in game.hands.values() for code in hand}
    assert [len(game.hands[player]) for player in setup[0]] == [3] * len(setup[0])
    assert len(dealt) == 3 * len(setup[0])
    assert dealt <= set(all_states())


def test_rule_4_a_player_sees_only_their_own_cards_and_not_a_teammates() -> None:
    game = table("ABCD", "AC", "BD")
    for player in "ABCD":
        view = game.view(player)
        assert view["hand"] == game.hands[player]
        assert [code for code in all_states() if repr(code) in repr(view)] == sorted(
            view["hand"], key=list(all_states()).index
        )


def test_rule_4_both_decks_are_shuffled_for_each_round() -> None:
    game, size = table("AB"), len(challenge_deck())
    hands, first = game.hands, challenges(game, size)
    take(game, "BBB")
    assert game.hands["A"] != hands["A"]
    assert game.hands["B"] != hands["B"]
    assert game.in_play == {}
    assert game.view("A")["discards"] == []
    second = challenges(game, size)
    assert all(second != first[cut:] + first[:cut] for cut in range(size))


def test_rule_4_a_guessed_card_can_be_dealt_again_in_the_next_round() -> None:
    game = table("ABCDEF")
    guessed = {code for player in "BCDEF" for code in game.hands[player]}
    take(game, "BCDEF" * 3)
    assert guessed & {code for hand in game.hands.values() for code in hand}


def test_rule_5_the_dealer_gives_the_first_clue_and_the_part_moves_clockwise() -> None:
    assert givers(table("ABCD"), 9) == "ABCDABCDA"


def test_rule_5_the_part_moves_on_after_a_right_guess_too() -> None:
    game = table("ABC")
    miss(game)
    hit(game)
    assert game.giver == "B"


def test_rule_5_the_deal_moves_one_seat_left_each_round() -> None:
    game, dealers = table("ABC"), ""
    for losers in ("BC", "AC", "AB"):
        dealers += game.giver
        take(game, losers * 3)
    assert (dealers + game.giver, game.round) == ("ABCA", 4)


def test_rule_5_a_player_with_no_cards_gives_no_clues_but_still_guesses() -> None:
    game = table("ABC")
    take(game, "BBB")
    assert givers(game, 5) == "CACAC"
    assert all_miss(game) == ["B", "C"]


def test_rule_6_the_player_to_the_givers_left_draws_for_all_to_see() -> None:
    game = table("ABC")
    for drawer in "BCA":
        for seat in "ABC":
            assert game.view(seat)["drawer"] == drawer
            assert game.view(seat)["challenge"]["title"] == game.challenge.title
        all_miss(game)


def test_rule_6_a_drawn_challenge_goes_to_the_bottom_of_the_deck() -> None:
    game, deck = table("AB"), challenge_deck()
    once = challenges(game, len(deck))
    assert sorted(map(repr, once)) == sorted(map(repr, deck))
    assert challenges(game, len(deck)) == once


@pytest.mark.parametrize(
    ("setup", "seats"),
    [(("ABCD", "AB", "CD"), "ACBD"), (("ABCD", "AC", "BD"), "ABCD"), (("ABCDEF", "ABC", "DEF"), "ADBECF")],
)
def test_rule_6_teams_sit_alternately(setup: tuple[str, ...], seats: str) -> None:
    assert givers(table(*setup), len(seats)) == seats


def test_rule_6_where_teams_cannot_alternate_the_first_opponent_to_the_left_draws() -> None:
    game = table("ABCD", "ABC")
    assert (game.giver, game.view("A")["drawer"]) == ("A", "D")
    assert all_miss(game) == ["D"]


def test_rule_6_a_giver_with_no_card_in_play_chooses_one_having_seen_the_challenge() -> None:
    game = table("AB")
    seen, card = game.view("A")["challenge"], game.hands["A"][2]
    assert (game.phase, game.turn, game.options, game.in_play) == ("choose", "A", game.hands["A"], {})
    game.choose(card)
    assert game.in_play == {"A": card}
    assert card in game.hands["A"]
    assert game.view("A")["challenge"] == seen


def test_rule_6_a_challenge_that_names_the_clue_leaves_nothing_to_choose() -> None:
    game = table("AB")
    draw(game, Kind.NAMED)
    (topic,) = game.challenge.topics
    assert (game.phase, game.options) == ("guess", [])
    assert clues_given(game, game.giver)[-1] in clues(topic, game.in_play[game.giver])


def test_rule_6_on_you_choose_the_player_who_drew_picks_the_clue() -> None:
    game = table("ABC")
    draw(game, Kind.YOU_CHOOSE)
    before, topic = clues_given(game, game.giver), game.options[-1]
    assert game.turn == {"A": "B", "B": "C", "C": "A"}[game.giver]
    assert game.options == list(game.challenge.topics)
    game.choose(topic)
    *earlier, clue = clues_given(game, game.giver)
    assert (earlier, game.phase) == (before, "guess")
    assert clue in clues(topic, game.in_play[game.giver])


def test_rule_6_on_opponent_chooses_the_giver_picks_the_clue() -> None:
    game = table("ABC")
    draw(game, Kind.OPPONENT_CHOOSES)
    before, clue = clues_given(game, game.giver), game.options[-1]
    assert game.turn == game.giver
    game.choose(clue)
    assert (clues_given(game, game.giver), game.phase) == ([*before, clue], "guess")


def test_rule_6_each_opponent_guesses_once_clockwise() -> None:
    game = table("ABCD")
    assert ["".join(all_miss(game)) for _ in range(4)] == ["BCD", "CDA", "DAB", "ABC"]


def test_rule_6_later_guessers_do_not_draw_and_get_no_new_clue() -> None:
    game = table("ABCD")
    challenge = game.challenge
    miss(game)
    miss(game)
    assert (game.phase, game.turn, game.challenge) == ("guess", "D", challenge)
    assert len(clues_given(game, "A")) == 1


def test_rule_6_a_right_guess_ends_the_guessing() -> None:
    game = table("ABCD")
    miss(game)
    hit(game)
    assert (game.phase, game.giver, game.turn) == ("choose", "B", "B")


def test_rule_6_the_givers_teammates_do_not_guess() -> None:
    game = table("ABCDEF", "AD", "BE", "CF")
    assert ["".join(all_miss(game)) for _ in range(2)] == ["BCEF", "CDFA"]


def test_rule_7_a_card_stays_in_play_with_its_clues_until_it_is_guessed() -> None:
    game = table("AB")
    give_the_clue(game)
    card = game.in_play["A"]
    for count in range(2, 12):
        before = clues_given(game, "A")
        all_miss(game)
        all_miss(game)
        assert not set(game.options) & set(game.hands["A"])
        give_the_clue(game)
        *earlier, clue = clues_given(game, "A")
        assert (game.in_play["A"], earlier, len(earlier) + 1) == (card, before, count)
        assert any(clue in clues(topic, card) for topic in game.challenge.topics)


def test_rule_7_naming_another_of_the_givers_cards_is_a_wrong_guess() -> None:
    game = table("AB")
    give_the_clue(game)
    hand = game.hands["A"]
    other = next(code for code in hand if code != game.in_play["A"])
    assert game.guess(name(other)) == GuessedWrong("B", "A", other)
    assert game.hands["A"] == hand


def test_rule_8_the_giver_must_pick_a_clue_not_yet_given_if_there_is_one() -> None:
    game, narrowed, exhausted = table("AB"), 0, 0
    for _ in range(150):
        draw(game, Kind.OPPONENT_CHOOSES)
        true = {clue for topic in game.challenge.topics for clue in clues(topic, game.in_play[game.giver])}
        given = true.intersection(clues_given(game, game.giver))
        if given == true:
            exhausted += 1
            assert set(game.options) == true
        else:
            assert set(game.options) == true - given
            for clue in given:
                narrowed += 1
                with pytest.raises(IllegalMove):
                    game.choose(clue)
    assert narrowed
    assert exhausted


def test_rule_9_a_guessed_card_is_discarded() -> None:
    game = table("AB")
    give_the_clue(game)
    card, given, hand = game.in_play["A"], clues_given(game, "A"), game.hands["A"]
    assert game.guess(name(card)) == GuessedRight("B", "A", card, tuple(given))
    assert game.hands["A"] == [code for code in hand if code != card]
    assert "A" not in game.in_play
    assert len(game.hands["B"]) == 3
    assert game.view("B")["discards"] == [card]


def test_rule_9_the_next_card_starts_with_no_clues_and_no_guesses() -> None:
    game = table("ABC")
    miss(game)
    hit(game)
    givers(game, 2)
    assert game.options == game.hands["A"]
    give_the_clue(game)
    assert len(clues_given(game, "A")) == 1
    assert game.view("B")["in_play"]["A"]["wrong"] == []


@pytest.mark.parametrize("text", ["", "  ", "qwxzzy", "France", "Puerto Rico", "Dakota", "Washington DC"])
def test_rule_10_text_that_names_no_state_is_not_a_guess(text: str) -> None:
    game = table("ABC")
    give_the_clue(game)
    before = game.view("B"), list(game.events)
    outcome = game.guess(text)
    assert isinstance(outcome, NotCounted)
    assert outcome.line
    assert (game.view("B"), game.events) == before


@pytest.mark.parametrize(("text", "code"), [("conneticut", "CT"), ("Georgia", "GA"), (" NEW york ", "NY")])
def test_rule_10_a_state_is_a_guess_however_it_is_typed(text: str, code: str) -> None:
    game = table("AB")
    give_the_clue(game)
    outcome = game.guess(text)
    assert not isinstance(outcome, NotCounted)
    assert outcome.code == code


def test_rule_10_a_player_may_give_up_one_guess() -> None:
    game = table("ABC")
    give_the_clue(game)
    game.pass_turn()
    wrong = unheld(game)[0]
    assert game.turn == "C"
    game.guess(name(wrong))
    assert game.view("A")["in_play"]["A"]["wrong"] == [["C", wrong]]
    givers(game, 2)
    assert all_miss(game) == ["B", "C"]


def test_rule_11_the_last_player_holding_cards_wins_the_round_and_20_points() -> None:
    game = table("ABC")
    take(game, "ABBBCC")
    assert (game.round, game.scores) == (1, {"A": 0, "B": 0, "C": 0})
    take(game, "C")
    assert (game.round, game.scores) == (2, {"A": 20, "B": 0, "C": 0})


def test_rule_11_the_round_ends_when_only_one_team_holds_cards() -> None:
    game = table("ABCD", "AC", "BD")
    take(game, "ACBBBDD")
    assert game.round == 1
    take(game, "D")
    assert (game.round, game.scores) == (2, {"A": 20, "B": 0, "C": 20, "D": 0})


def test_rule_11_a_teammate_with_no_cards_left_shares_the_win() -> None:
    game = table("ABCD", "AC", "BD")
    take(game, "AAACBBBDDD")
    assert game.scores == {"A": 20, "B": 0, "C": 20, "D": 0}


def test_rule_11_the_round_ends_with_a_summary() -> None:
    game = table("AB")
    hands = game.hands
    take(game, "ABBB")
    guessed = (("B", hands["A"][0]), *(("A", code) for code in hands["B"]))
    assert RoundWon(1, ("A",), 20, tuple(hands["A"][1:]), guessed) in game.events


def test_rule_12_a_winner_who_still_holds_all_three_cards_gets_10_more() -> None:
    game = table("AB")
    take(game, "BBB")
    assert game.scores == {"A": 30, "B": 0}


@pytest.mark.parametrize("lost", ["A", "C", "AAA", ""])
def test_rule_12_any_teammates_full_hand_earns_the_10_once_a_round(lost: str) -> None:
    game = table("ABCD", "AC", "BD")
    take(game, lost + "BBBDDD")
    assert game.scores == {"A": 30, "B": 0, "C": 30, "D": 0}


def test_rule_13_rounds_go_on_below_50_points() -> None:
    game = table("AB")
    take(game, "ABBB" * 2 + "BAAA" * 2)
    assert (game.scores, game.round, game.phase, game.winners) == ({"A": 40, "B": 40}, 5, "choose", [])


@pytest.mark.parametrize(("lost", "points"), [("ABBBBBB", 50), ("BBBBBB", 60)])
def test_rule_13_50_points_or_more_wins_the_game(lost: str, points: int) -> None:
    game = table("AB")
    take(game, lost)
    assert (game.phase, game.round, game.scores["A"], game.winners) == ("over", 2, points, ["A"])


def test_rule_13_a_team_wins_the_game_together() -> None:
    game = table("ABC", "AC")
    take(game, "BBB" * 2)
    assert (game.phase, game.winners) == ("over", ["A", "C"])


@pytest.mark.parametrize(
    ("reach", "move"),
    [
        (lambda game: None, Move("guess", "Ohio")),
        (lambda game: None, Move("pass_turn")),
        (lambda game: None, Move("choose", "Narnia")),
        (lambda game: None, Move("choose")),
        (lambda game: None, Move("time_out")),
        (give_the_clue, Move("choose", "OH")),
        (lambda game: take(game, "B" * 6), Move("guess", "Ohio")),
        (lambda game: take(game, "B" * 6), Move("pass_turn")),
        (lambda game: take(game, "B" * 6), Move("choose", "OH")),
    ],
)
def test_a_move_that_is_not_allowed_now_changes_nothing(
    reach: Callable[[GeoChallenge], None], move: Move
) -> None:
    game = table("AB")
    reach(game)
    before = game.view("A"), list(game.events)
    with pytest.raises(IllegalMove):
        game.make(move)
    assert (game.view("A"), game.events) == before


def test_only_a_card_of_ones_own_can_be_put_in_play() -> None:
    game = table("AB")
    with pytest.raises(IllegalMove):
        game.choose(game.hands["B"][0])
