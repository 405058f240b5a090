import pytest

from geoplay.server.web.messages import PageMessage
from geoplay.server.web.throttle import BURST, PER_SECOND, Throttle, cost
from tests.fake_clock import FakeClock

ACTION = PageMessage("id", "page", "shell", "comm_msg", {"data": {"method": "custom"}})


def seconds_to_send(costs, rest=0):
    clock = FakeClock()
    throttle = Throttle(clock.now)
    clock.advance(rest)
    start = clock.now()
    for one in costs:
        clock.advance(throttle.delay(one))
    return clock.now() - start


def test_a_quick_player_is_never_slowed():
    assert seconds_to_send([cost(500, ACTION)] * 100 + [cost(500, None)] * 500) == 0


def test_a_flood_is_slowed_to_the_steady_rate_however_long_the_page_rested():
    assert seconds_to_send([1] * (BURST + 10 * PER_SECOND), rest=3600) == pytest.approx(10)


def test_large_messages_are_slowed_by_their_size_even_if_they_are_dropped():
    assert seconds_to_send([cost(1_000_000, None)] * 100) > 10
