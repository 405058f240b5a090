import pytest

from geoplay.school.visitor import Visitor
from geoplay.server.kernels.slots import KEPT_SECONDS, PAGES_PER_DEVICE, Full, Places
from tests.fake_clock import FakeClock


def visitor(device, source=None):
    return Visitor(device=str(device), source=str(source or device))


def test_a_place_is_kept_through_a_reload_and_then_goes_to_a_newcomer():
    clock = FakeClock()
    places = Places(1, now=clock.now)
    places.take(visitor("ana"), "first")
    places.leave("first")
    with pytest.raises(Full):
        places.take(visitor("ben"), "early")
    assert places.take(visitor("ana"), "second") is None
    places.leave("second")
    clock.advance(KEPT_SECONDS + 1)
    places.take(visitor("ben"), "late")
    assert [places.holder(kernel) for kernel in ("first", "early", "second", "late")] == [
        None,
        None,
        None,
        "ben",
    ]


def test_a_device_with_too_many_pages_loses_its_oldest():
    places = Places()
    displaced = [places.take(visitor("ana"), str(n)) for n in range(PAGES_PER_DEVICE + 2)]
    assert displaced == [None] * PAGES_PER_DEVICE + ["0", "1"]


@pytest.mark.parametrize(
    ("per_address", "local", "seated"), [(None, False, 60), (30, False, 30), (None, True, 80)]
)
def test_a_whole_class_behind_one_address_gets_in_and_leaves_places_for_others(per_address, local, seated):
    places = Places(per_address=per_address)
    for n in range(seated):
        places.take(visitor(n, "router"), str(n), local=local)
    with pytest.raises(Full):
        places.take(visitor("another", "router"), "another", local=local)
