"""The numbered rules of GeoGrab. The clock's own rules are tested at the table."""

import math

import pytest

from geoplay.atlas.names import suggest
from geoplay.engine.game import IllegalMove, Move, NotCounted
from geoplay.modes.geograb.events import Claimed, Missed, Offered, Passed, Player, Revealed
from geoplay.modes.geograb.pockets import groups, pockets
from geoplay.modes.geograb.rules import GeoGrab, worth
from tests.modes.geograb.positions import (
    MAPS,
    PASS,
    after,
    in_phase,
    name,
    name_the_glowing_place,
    quiz_list,
    say,
    state,
    with_one_place_left,
    wrong_choice,
)

PHASES = ("move", "quiz", "steal", "choice")


def not_counted(game: GeoGrab, text: str) -> str:
    before = state(game)
    outcome = game.answer(text)
    assert isinstance(outcome, NotCounted)
    assert state(game) == before
    return outcome.line


def assert_refused(game: GeoGrab, move: Move) -> None:
    before = state(game)
    with pytest.raises(IllegalMove):
        game.make(move)
    assert state(game) == before


# A move


def test_rule_1_an_open_place_becomes_the_players_and_the_turn_changes() -> None:
    game = GeoGrab(map="europe", seed=1)
    assert (game.phase, game.turn, game.owners) == ("move", "red", {})
    game.answer("Poland")
    assert (game.phase, game.turn, game.owners) == ("move", "blue", {"POL": "red"})
    game.answer("Greece")
    assert (game.turn, game.owners) == ("red", {"POL": "red", "GRC": "blue"})


@pytest.mark.parametrize("map", MAPS)
def test_rule_1_every_place_can_be_claimed_by_its_name(map: str) -> None:
    for place in after(map=map).map.places.values():
        assert after(place.name, map=map).owners == {place.code: "red"}


@pytest.mark.parametrize(
    ("map", "typo", "code"), [("europe", "Portugla", "PRT"), ("usa", "Conneticut", "CT")]
)
def test_rule_2_small_typos_are_accepted(map: str, typo: str, code: str) -> None:
    assert after(typo, map=map).owners == {code: "red"}


def test_rule_2_suggestions_start_at_the_third_letter_and_include_owned_places() -> None:
    game = after("Poland")
    assert not suggest("Po", game.map)
    assert "Poland" in suggest("Pol", game.map)


@pytest.mark.parametrize("owned", ["Poland", "Greece"])
def test_rule_3_naming_a_place_that_either_player_owns_is_a_miss(owned: str) -> None:
    game = after("Poland", "Greece")
    assert isinstance(game.answer(owned), Missed)
    assert (game.phase, game.turn, game.owners) == ("move", "blue", {"POL": "red", "GRC": "blue"})


@pytest.mark.parametrize("phase", PHASES)
@pytest.mark.parametrize("text", ["people", "", "Wales"])
def test_rule_4_text_that_names_no_place_never_counts(phase: str, text: str) -> None:
    assert not_counted(in_phase(phase), text)


@pytest.mark.parametrize("phase", PHASES)
def test_rule_4_an_ambiguous_name_asks_which(phase: str) -> None:
    line = not_counted(in_phase(phase), "Slovania")
    assert "Slovakia" in line
    assert "Slovenia" in line


@pytest.mark.parametrize(
    ("map", "text", "home"),
    [
        ("europe", "Kenya", "Africa"),
        ("europe", "Russia", "Asia"),
        ("usa", "Canada", "North America"),
        ("world", "Texas", "USA"),
    ],
)
def test_rule_4_a_place_off_this_map_is_told_its_map(map: str, text: str, home: str) -> None:
    assert home in not_counted(after(map=map), text)


def test_rule_5_a_player_may_pass() -> None:
    game = after(PASS)
    assert (game.phase, game.turn, game.owners) == ("move", "blue", {})


def test_rule_5_running_out_of_time_on_a_move_is_a_pass() -> None:
    game = after()
    assert game.time_out() == Passed(Player.RED, timed_out=True)
    game.pass_turn()
    assert game.phase == "choice"


# Multiple choice


def test_rule_6_two_passes_in_a_row_switch_to_multiple_choice() -> None:
    game = after("Poland", PASS, PASS)
    assert (game.phase, game.turn) == ("choice", "blue")


@pytest.mark.parametrize("between", ["Malta", "Poland"], ids=["claim", "miss"])
def test_rule_6_a_claim_or_a_miss_breaks_the_row(between: str) -> None:
    game = after("Poland", PASS, between, PASS)
    assert game.phase == "move"
    game.pass_turn()
    assert game.phase == "choice"


def test_rule_6_a_hint_or_text_that_does_not_count_leaves_the_row_whole() -> None:
    game = after(PASS)
    game.hint()
    game.answer("people")
    game.pass_turn()
    assert game.phase == "choice"


def test_rule_6_passes_in_a_quiz_are_misses_and_start_no_row() -> None:
    assert after("Poland", "Greece", "Spain", PASS, PASS, PASS).phase == "move"


def test_rule_7_an_open_place_glows_and_is_one_of_three_names() -> None:
    games = [in_phase("choice", seed) for seed in range(30)]
    for game in games:
        assert game.glowing in game.open
        assert len(set(game.choices)) == len(game.choices) == 3
        assert set(game.choices) <= set(game.map.codes)
    assert {game.choices.index(game.glowing or "") for game in games} == {0, 1, 2}


def test_rule_7_near_wrong_names_are_preferred() -> None:
    wrong, near = 0, 0
    for seed in range(30):
        game = after(PASS, PASS, map="usa", seed=seed)
        wrong += 2
        near += len(set(game.choices) & set(game.map.neighbours[game.glowing or ""]))
    # Names drawn blindly would border the glowing state less than one time in ten.
    assert near / wrong > 0.5


def test_rule_7_three_names_exist_to_the_very_end() -> None:
    game = with_one_place_left()
    say(game, PASS, PASS)
    assert (game.glowing,) == game.open
    assert len(set(game.choices)) == 3


def test_rule_7_only_one_of_the_three_names_answers_a_multiple_choice() -> None:
    game = in_phase("choice")
    assert_refused(game, Move("pick", next(code for code in game.open if code not in game.choices)))
    assert_refused(game, Move("answer", name(game, game.glowing)))
    assert_refused(game, Move("pass_turn"))


@pytest.mark.parametrize("phase", ["move", "quiz", "steal"])
def test_rule_7_there_is_no_picking_outside_multiple_choice(phase: str) -> None:
    game = in_phase(phase)
    assert_refused(game, Move("pick", game.glowing or "MLT"))


def test_rule_8_a_wrong_pick_shows_the_right_name_and_hands_over_the_multiple_choice() -> None:
    game = in_phase("choice")
    asked, owners = game.glowing, game.owners
    game.pick(wrong_choice(game))
    assert (game.phase, game.turn, game.owners) == ("choice", "blue", owners)
    card, question = game.events[-2:]
    assert isinstance(card, Revealed)
    assert card.code == asked
    assert isinstance(question, Offered)


def test_rule_8_the_next_question_is_about_another_place() -> None:
    game = after(PASS, PASS, map="south-america")
    for _ in range(60):
        asked = game.glowing
        game.pick(wrong_choice(game))
        assert game.glowing != asked


def test_rule_8_the_last_place_is_asked_again() -> None:
    game = with_one_place_left()
    say(game, PASS, PASS)
    game.pick(wrong_choice(game))
    assert (game.phase, (game.glowing,)) == ("choice", game.open)


def test_rule_9_a_right_pick_claims_the_place_and_ends_multiple_choice() -> None:
    game = after(PASS, PASS)
    asked = game.glowing or ""
    game.pick(asked)
    assert (game.phase, game.turn, game.owners) == ("move", "blue", {asked: "red"})
    assert (game.glowing, game.choices) == (None, ())
    game.pass_turn()
    assert game.phase == "move"


def test_rule_9_a_right_pick_can_box_in() -> None:
    games = (in_phase("choice", seed) for seed in range(1000))
    game = next(game for game in games if game.glowing == "ESP")
    game.pick("ESP")
    assert (game.phase, game.turn, quiz_list(game)) == ("quiz", "red", {"PRT"})


# Boxing in


def test_rule_10_land_areas_are_joined_by_land_borders_of_places_in_play() -> None:
    europe = after().deal.neighbours
    land_areas = [set(group) for group in groups(list(europe), europe)]
    assert {"GBR", "IRL"} in land_areas
    assert {"NOR", "SWE", "FIN"} in land_areas
    assert {"ISL"} in land_areas


def test_rule_10_each_land_area_is_judged_alone() -> None:
    europe = after().deal.neighbours
    assert pockets("red", {"ESP": "red", "POL": "blue", "SWE": "red"}, europe) == {"PRT"}
    assert after("Poland", "Greece", "Sweden").phase == "move"


def test_rule_10_french_guiana_joins_the_americas_to_europe_on_the_world_map() -> None:
    game = after("Poland", "Greece", "United States", map="world")
    assert (game.turn, quiz_list(game)) == ("red", {"CAN"})


def test_rule_11_a_pocket_borders_the_players_land_and_none_of_the_opponents() -> None:
    europe = after().deal.neighbours
    owners = {"ESP": "red", "FRA": "blue"}
    assert pockets("red", owners, europe) == {"PRT"}
    assert {"MCO", "DEU", "POL"} <= pockets("blue", owners, europe)
    assert not {"AND", "PRT", "ISL", "GBR"} & pockets("blue", owners, europe)


def test_rule_11_pockets_exist_only_where_both_players_own_something() -> None:
    assert pockets("red", {"ESP": "red", "GBR": "blue"}, after().deal.neighbours) == set()


def test_rule_12_a_claim_boxes_in_all_of_the_movers_new_pockets() -> None:
    game = after("Poland", "Greece", "France")
    assert (game.phase, game.turn, quiz_list(game)) == ("quiz", "red", {"MCO", "AND", "ESP", "PRT"})


def test_rule_12_a_pocket_that_the_claim_gives_the_opponent_starts_no_quiz() -> None:
    game = after("Spain", "Poland")
    assert "PRT" not in quiz_list(game)


def test_rule_12_a_claim_inside_ones_own_pocket_asks_nothing_again() -> None:
    game = after("Poland", "Greece", "France", PASS, PASS, "Malta", "Spain")
    assert (game.phase, game.turn) == ("move", "blue")


def test_rule_12_the_opponent_can_box_in_from_inside_a_pocket_left_open() -> None:
    game = after("Poland", "Greece", "France", PASS, PASS, "Spain")
    assert (game.phase, game.turn, quiz_list(game)) == ("quiz", "blue", {"PRT"})


# The quiz


def test_rule_13_naming_the_glowing_place_wins_it_and_the_next_glows() -> None:
    game = in_phase("quiz")
    first = name_the_glowing_place(game)
    assert game.owners[first or ""] == "red"
    assert (game.phase, game.turn) == ("quiz", "red")
    assert {first, game.glowing} == {"SMR", "VAT"}


@pytest.mark.parametrize("miss", ["Poland", "Greece", "Malta", "Kenya", "boxed in", "time", PASS])
def test_rule_14_any_other_place_a_time_out_or_a_pass_is_a_miss(miss: str) -> None:
    game = in_phase("quiz")
    owners = game.owners
    if miss == "time":
        game.time_out()
    elif miss == "boxed in":
        game.answer("San Marino" if game.glowing == "VAT" else "Vatican City")
    else:
        say(game, miss)
    assert (game.phase, game.turn, game.owners) == ("steal", "blue", owners)


def test_rule_15_the_opponent_steals_the_same_place_and_goes_on_while_right() -> None:
    game = after("Poland", "Greece", "France")
    won = name_the_glowing_place(game)
    asked = game.glowing
    game.pass_turn()
    assert game.glowing == asked
    for _ in range(3):
        assert (game.phase, game.turn) == ("steal", "blue")
        stolen = name_the_glowing_place(game)
        assert game.owners[stolen or ""] == "blue"
    assert game.owners[won or ""] == "red"


def test_rule_16_a_second_miss_ends_the_quiz_with_a_card() -> None:
    game = in_phase("steal")
    asked = game.glowing
    assert not any(isinstance(event, Revealed) for event in game.events)
    game.answer("Malta")
    card = game.events[-1]
    assert isinstance(card, Revealed)
    assert (card.code, card.said) == (asked, "MLT")
    assert game.map.places[card.code].facts[card.fact]
    assert (game.phase, game.glowing) == ("move", None)


def test_rule_16_whatever_nobody_named_stays_open_to_both() -> None:
    game = in_phase("steal")
    say(game, PASS, "San Marino", "Vatican City")
    assert (game.owners["SMR"], game.owners["VAT"]) == ("blue", "red")


@pytest.mark.parametrize("starter", ["red", "blue"])
@pytest.mark.parametrize("answers", ["++", "--", "-++", "-+-", "+-+", "+--"])
def test_rule_17_the_next_move_belongs_to_the_player_who_did_not_start_the_quiz(
    starter: str, answers: str
) -> None:
    game = after(*([PASS] if starter == "blue" else []), "Poland", "Greece", "Italy")
    assert game.turn == starter
    for answer in answers:
        assert game.phase in ("quiz", "steal")
        say(game, name(game, game.glowing) if answer == "+" else PASS)
    assert (game.phase, game.turn) == ("move", Player(starter).opponent)


def test_rule_18_the_list_is_fixed_and_stolen_places_start_no_quiz() -> None:
    game = after("Poland", "Greece", "France", PASS)
    left = quiz_list(game)
    while game.phase == "steal":
        assert quiz_list(game) == left
        left.remove(name_the_glowing_place(game) or "")
    assert (left, game.phase) == (set(), "move")
    # As an ordinary claim, Spain would have boxed in Portugal for Blue.
    assert [event.code for event in game.events if isinstance(event, Claimed) and event.boxed_in] == ["FRA"]


# Hints


def test_rule_19_each_player_has_three_hints_and_each_costs_one() -> None:
    game = after()
    assert game.hints_left == {"red": 3, "blue": 3}
    game.hint()
    game.hint()
    assert game.hints_left == {"red": 1, "blue": 3}
    say(game, "Malta", "Iceland")
    game.hint()
    assert_refused(game, Move("hint"))
    game.pass_turn()
    game.hint()
    assert game.hints_left == {"red": 0, "blue": 2}


def test_rule_20_the_first_hint_is_a_letter_and_the_second_makes_that_place_glow() -> None:
    hinted = set()
    for seed in range(20):
        game = in_phase("move", seed)
        game.hint()
        letter = game.view("red").letter
        assert game.glowing is None
        game.hint()
        assert game.glowing in game.open
        assert name(game, game.glowing)[0] == letter == game.view("red").letter
        assert (game.phase, game.turn) == ("move", "red")
        hinted.add(game.glowing)
    assert len(hinted) > 5


def test_rule_20_a_hint_is_about_an_open_place() -> None:
    game = with_one_place_left()
    assert (game.hint().code,) == game.open


def test_rule_20_a_hint_binds_nobody_and_is_forgotten_when_the_turn_ends() -> None:
    game = after()
    game.hint()
    game.hint()
    assert isinstance(game.answer("Malta" if game.glowing != "MLT" else "Iceland"), Claimed)
    assert (game.glowing, game.view("blue").letter) == (None, None)
    game.hint()
    assert game.glowing is None


@pytest.mark.parametrize("phase", ["quiz", "steal"])
def test_rule_21_in_a_quiz_or_a_steal_the_hint_is_the_glowing_places_letter(phase: str) -> None:
    game = in_phase(phase)
    for _ in range(2):
        assert game.view(game.turn).letter is None
        game.hint()
        assert game.view(game.turn).letter == {"SMR": "S", "VAT": "V"}[game.glowing or ""]
        name_the_glowing_place(game)


@pytest.mark.parametrize(("phase", "useful"), [("move", 2), ("quiz", 1), ("steal", 1), ("choice", 0)])
def test_rule_22_a_hint_with_nothing_to_add_is_refused_and_costs_nothing(phase: str, useful: int) -> None:
    game = in_phase(phase)
    for _ in range(useful):
        assert game.view(game.turn).can_hint
        game.hint()
    assert not game.view(game.turn).can_hint
    assert_refused(game, Move("hint"))
    assert game.hints_left[game.turn] == 3 - useful


def test_rule_22_the_stealer_sees_the_starters_letter_and_cannot_pay_for_it_again() -> None:
    game = in_phase("quiz")
    letter = game.hint().letter
    game.pass_turn()
    assert game.view("blue").letter == letter
    assert_refused(game, Move("hint"))


# The end


def test_rule_23_the_game_is_over_when_no_place_is_open() -> None:
    game = with_one_place_left()
    assert not game.over
    game.answer(name(game, game.open[0]))
    assert (game.phase, game.glowing, game.seconds) == ("over", None, None)
    for move in (Move("answer", "Peru"), Move("pass_turn"), Move("hint"), Move("pick", "PER")):
        assert_refused(game, move)
    with pytest.raises(IllegalMove):
        game.time_out()


@pytest.mark.parametrize(("area", "points"), [(0, 1), (0.2, 1), (2, 1), (3, 2), (110, 10), (111, 11)])
def test_rule_24_a_place_is_worth_the_rounded_root_of_its_area_and_at_least_one(
    area: float, points: int
) -> None:
    assert worth(area) == points


def test_rule_24_the_higher_total_wins_and_not_the_most_places() -> None:
    game = after("Malta", "Ukraine", "Iceland")
    assert game.scores[Player.BLUE] == round(math.sqrt(game.map.places["UKR"].area_km2))
    assert game.winner is None
    game.stop()
    assert game.winner == "blue"


def test_rule_24_equal_totals_are_a_draw() -> None:
    game = after()
    game.stop()
    assert (game.phase, game.winner) == ("over", None)


@pytest.mark.parametrize("phase", PHASES)
def test_rule_24_the_players_may_stop_early_and_count_up(phase: str) -> None:
    game = in_phase(phase)
    scores = game.scores
    game.stop()
    assert (game.phase, game.scores, game.winner) == ("over", scores, "red")
    assert (game.glowing, game.choices) == (None, ())


# The clock


@pytest.mark.parametrize(
    ("phase", "outcome", "next_phase", "next_turn"),
    [
        ("move", Passed, "move", "blue"),
        ("quiz", Missed, "steal", "blue"),
        ("steal", Missed, "move", "blue"),
        ("choice", Missed, "choice", "blue"),
    ],
)
def test_rule_27_time_running_out_is_a_pass_a_miss_or_a_wrong_pick(
    phase: str, outcome: type, next_phase: str, next_turn: str
) -> None:
    game = in_phase(phase)
    owners = game.owners
    assert isinstance(game.time_out(), outcome)
    assert (game.phase, game.turn, game.owners) == (next_phase, next_turn, owners)
    assert any(isinstance(event, Revealed) for event in game.events) == (phase in ("steal", "choice"))


# Moves as data, and the notebook picture


@pytest.mark.parametrize(
    "move",
    [Move("stop"), Move("time_out"), Move("answer"), Move("answer", 7), Move("hint", "please"), Move("pick")],
    ids=repr,
)
def test_a_move_that_a_seat_cannot_make_is_refused(move: Move) -> None:
    assert_refused(after(), move)


@pytest.mark.parametrize("map", MAPS)
def test_a_game_draws_itself_with_its_claims(map: str) -> None:
    game = after(map=map)
    empty = game._repr_svg_()
    game.answer(name(game, game.open[0]))
    assert "<svg" in empty
    assert game._repr_svg_() != empty
