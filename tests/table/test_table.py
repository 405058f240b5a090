"""The table, running GeoGrab on a clock that the test moves."""

from collections.abc import Callable

import pytest

from geoplay.engine.game import Card, Move, NotCounted
from geoplay.engine.levels import Level
from geoplay.modes.geograb.bot import GeoGrabBot
from geoplay.modes.geograb.events import Missed, Passed, Revealed
from geoplay.modes.geograb.rules import GeoGrab, View
from geoplay.table import Table
from geoplay.table.table import BOT_PAUSE
from tests.fake_clock import FakeClock
from tests.modes.geograb.positions import after, in_phase, name, state, with_one_place_left

PASS = Move("pass_turn")
MALTA = Move("answer", "Malta")
AN_HOUR = 3600


@pytest.fixture
def clock() -> FakeClock:
    return FakeClock()


def seated(
    game: GeoGrab, clock: FakeClock, pace: float | None = 1.0, **bots: Callable[[View], Move]
) -> Table[GeoGrab]:
    table = Table(game, bots=bots, pace=pace, clock=clock)
    table.resume()
    return table


def says_iceland(view: View) -> Move:
    assert view.seat == view.turn
    return Move("answer", "Iceland")


# The clock


@pytest.mark.parametrize(("phase", "seconds"), [("move", 40), ("quiz", 25), ("steal", 25), ("choice", 20)])
def test_rule_25_each_phase_has_its_seconds(clock: FakeClock, phase: str, seconds: int) -> None:
    table = seated(in_phase(phase), clock)
    before = state(table.game)
    clock.advance(seconds - 0.5)
    assert (state(table.game), table.countdown.left) == (before, 0.5)
    clock.advance(0.5)
    assert table.news[0].timed_out


def test_rule_25_every_move_and_every_quiz_answer_starts_afresh(clock: FakeClock) -> None:
    table = seated(in_phase("move"), clock)
    clock.advance(30)
    table.act(table.step, Move("answer", "Italy"))
    for seconds in (25, 25):
        assert table.countdown.left == seconds
        clock.advance(20)
        table.act(table.step, Move("answer", name(table.game, table.game.glowing)))
    assert (table.countdown.left, len(clock.alarms)) == (40, 1)


@pytest.mark.parametrize("move", [Move("answer", "people"), Move("hint"), Move("pick", "MLT")], ids=repr)
def test_rule_4_the_clock_runs_on_through_hints_and_tries_that_do_not_count(
    clock: FakeClock, move: Move
) -> None:
    table = seated(after(), clock)
    clock.advance(10)
    table.act(table.step, move)
    clock.advance(10)
    assert (table.game.turn, table.countdown.left) == ("red", 20)


def test_rule_26_the_clock_stands_still_for_a_fact_card_and_gains_three_seconds(clock: FakeClock) -> None:
    table = seated(in_phase("steal"), clock)
    table.act(table.step, PASS)
    assert isinstance(table.card, Revealed)
    clock.advance(AN_HOUR)
    assert table.countdown.left == 40
    table.close_card(table.step)
    clock.advance(42)
    assert (table.card, table.game.turn, table.countdown.left) == (None, "blue", 1)


def test_rule_26_a_pause_that_is_asked_for_gains_nothing(clock: FakeClock) -> None:
    table = seated(after(), clock)
    clock.advance(30)
    table.open_card(Card())
    clock.advance(AN_HOUR)
    table.close_card(table.step)
    assert table.countdown.left == 10


def test_rule_26_a_card_opened_too_late_buys_no_time(clock: FakeClock) -> None:
    table = seated(after(), clock)
    clock.time += 41
    table.open_card(Card())
    table.close_card(table.step)
    assert table.game.turn == "blue"


def test_rule_27_time_runs_out_through_passes_into_a_wrong_pick_and_waits_at_its_card(
    clock: FakeClock,
) -> None:
    table = seated(after(), clock)
    clock.advance(AN_HOUR)
    outcomes = [type(event) for event in table.game.events if getattr(event, "timed_out", False)]
    assert outcomes == [Passed, Passed, Missed]
    assert isinstance(table.card, Revealed)
    assert not clock.alarms


def test_rule_27_time_runs_out_on_a_quiz_and_then_on_its_steal(clock: FakeClock) -> None:
    table = seated(in_phase("quiz"), clock)
    clock.advance(25)
    assert (table.game.phase, table.game.turn) == ("steal", "blue")
    clock.advance(25)
    assert (table.game.phase, table.game.turn) == ("move", "blue")


def test_rule_28_the_timer_can_be_turned_off(clock: FakeClock) -> None:
    table = seated(in_phase("steal"), clock, pace=None)
    clock.advance(AN_HOUR)
    assert table.game.phase == "steal"
    table.act(table.step, PASS)
    table.close_card(table.step)
    assert (table.card, table.seconds, table.countdown.left, clock.alarms) == (None, None, None, [])


def test_the_pace_multiplies_the_time_allowed(clock: FakeClock) -> None:
    table = seated(after(), clock, pace=1.5)
    assert table.seconds == table.countdown.left == 60


# Late, doubled and refused actions


@pytest.mark.parametrize("move", [PASS, MALTA, Move("hint")], ids=repr)
def test_a_doubled_action_is_made_once(clock: FakeClock, move: Move) -> None:
    table = seated(after(), clock)
    step = table.step
    table.act(step, move)
    table.act(step, move)
    assert len(table.game.events) == 1


def test_an_answer_after_the_time_out_is_not_played_for_the_opponent(clock: FakeClock) -> None:
    table = seated(after(), clock)
    step = table.step
    clock.advance(40)
    table.act(step, MALTA)
    assert (table.game.turn, table.game.owners) == ("blue", {})


def test_a_late_answer_that_overtakes_the_alarm_is_one_time_out(clock: FakeClock) -> None:
    table = seated(after(), clock)
    clock.time += 41
    table.act(table.step, MALTA)
    clock.advance(1)
    assert [type(event) for event in table.game.events] == [Passed]


def test_a_card_is_closed_once_and_only_by_its_own_step(clock: FakeClock) -> None:
    table = seated(in_phase("steal"), clock)
    earlier = table.step
    table.act(earlier, PASS)
    table.close_card(earlier)
    assert table.card
    step = table.step
    for closing in (step, step, step + 1):
        table.close_card(closing)
    assert table.countdown.left == 43


def test_nobody_moves_while_a_card_is_open(clock: FakeClock) -> None:
    table = seated(in_phase("steal"), clock)
    table.act(table.step, PASS)
    card = table.card
    table.act(table.step, MALTA)
    table.open_card(Card())
    assert "MLT" in table.game.open
    assert table.card is card


@pytest.mark.parametrize("move", [Move("answer", "people"), Move("pick", "MLT"), Move("answer")], ids=repr)
def test_a_try_that_does_not_count_is_told_and_the_step_can_be_answered_again(
    clock: FakeClock, move: Move
) -> None:
    table = seated(after(), clock)
    told: list[type] = []
    table.on_change = lambda: told.append(type(table.news[0]))
    step = table.step
    table.act(step, move)
    assert told == [NotCounted]
    table.act(step, MALTA)
    assert table.game.owners == {"MLT": "red"}


def test_a_move_made_on_the_game_itself_reaches_the_table_as_one_change(clock: FakeClock) -> None:
    table = seated(in_phase("choice"), clock)
    told: list[int] = []
    table.on_change = lambda: told.append(len(table.news))
    table.game.time_out()
    assert told == [3]


# Pausing and closing


def test_time_passes_only_between_resume_and_pause(clock: FakeClock) -> None:
    table = Table(after(), clock=clock)
    clock.advance(AN_HOUR)
    table.resume()
    clock.advance(10)
    table.resume()
    table.pause()
    table.pause()
    clock.advance(AN_HOUR)
    table.resume()
    assert (table.game.events, table.countdown.left, len(clock.alarms)) == ([], 30, 1)


def test_resuming_does_not_start_the_clock_under_a_card(clock: FakeClock) -> None:
    table = seated(after(), clock)
    table.open_card(Card())
    table.pause()
    table.resume()
    assert not clock.alarms


def test_closing_leaves_nothing_ticking(clock: FakeClock) -> None:
    table = seated(after(), clock, red=says_iceland)
    assert len(clock.alarms) == 2
    table.close()
    table.close()
    table.game.pass_turn()
    assert (clock.alarms, table.game.watchers, table.step) == ([], [], 0)


def test_a_closed_table_ignores_what_its_page_still_sends(clock: FakeClock) -> None:
    table = seated(after(), clock)
    table.close()
    table.resume()
    table.act(table.step, MALTA)
    assert (clock.alarms, table.game.events) == ([], [])


def test_nothing_ticks_once_the_game_is_over(clock: FakeClock) -> None:
    table = seated(with_one_place_left(), clock)
    table.act(table.step, Move("answer", name(table.game, table.game.open[0])))
    assert (table.game.over, table.awaits_person, clock.alarms) == (True, False, [])


def test_two_tables_do_not_disturb_each_other(clock: FakeClock) -> None:
    one, other = seated(after(), clock), seated(after(), clock)
    one.close()
    clock.advance(40)
    assert (one.game.turn, other.game.turn) == ("red", "blue")


# Bots


@pytest.mark.parametrize("pace", [1.0, None])
def test_a_bot_moves_after_a_pause_with_the_timer_on_or_off(clock: FakeClock, pace: float | None) -> None:
    table = seated(after(), clock, pace, blue=says_iceland)
    table.act(table.step, MALTA)
    clock.advance(BOT_PAUSE / 2)
    assert table.game.turn == "blue"
    clock.advance(BOT_PAUSE)
    assert table.game.owners == {"MLT": "red", "ISL": "blue"}
    assert table.awaits_person


def test_a_person_cannot_move_for_a_bot(clock: FakeClock) -> None:
    table = seated(after(), clock, red=says_iceland)
    table.act(table.step, MALTA)
    assert not table.game.events


def test_a_bot_waits_for_a_card_and_for_a_paused_table(clock: FakeClock) -> None:
    table = seated(after(), clock, red=says_iceland)
    table.open_card(Card())
    clock.advance(AN_HOUR)
    table.pause()
    table.close_card(table.step)
    clock.advance(AN_HOUR)
    assert not table.game.events
    table.resume()
    clock.advance(BOT_PAUSE)
    assert table.game.owners == {"ISL": "red"}


def test_a_bot_does_not_move_after_the_players_stop(clock: FakeClock) -> None:
    table = seated(after(), clock, red=says_iceland)
    table.game.stop()
    assert not clock.alarms


def test_two_bots_play_a_whole_game_without_running_out_of_time(clock: FakeClock) -> None:
    game = after(map="south-america")
    table = seated(game, clock, red=GeoGrabBot(Level.EASY, "a"), blue=GeoGrabBot(Level.MEDIUM, "b"))
    for _ in range(200):
        clock.advance(AN_HOUR)
        table.close_card(table.step)
    assert game.over
    assert not any(getattr(event, "timed_out", False) for event in game.events)
