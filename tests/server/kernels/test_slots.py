import pytest

from geoplay.school.visitor import Visitor
from geoplay.server.kernels.slots import KEPT_SECONDS, PAGES_PER_DEVICE, PageSlots, ServerFull
from tests.fake_clock import FakeClock


def visitor(device, source=None):
    return Visitor(device=str(device), source=str(source or device))


def test_a_slot_is_kept_through_a_reload_and_then_goes_to_a_newcomer():
    clock = FakeClock()
    slots = PageSlots(1, now=clock.now)
    slots.take(visitor("ana"), "first")
    slots.leave("first")
    with pytest.raises(ServerFull):
        slots.take(visitor("ben"), "early")
    assert slots.take(visitor("ana"), "second") is None
    slots.leave("second")
    clock.advance(KEPT_SECONDS + 1)
    slots.take(visitor("ben"), "late")
    assert [slots.holder(kernel) for kernel in ("first", "early", "second", "late")] == [
        None,
        None,
        None,
        "ben",
    ]


def test_a_device_with_too_many_pages_loses_its_oldest():
    slots = PageSlots()
    displaced = [slots.take(visitor("ana"), str(n)) for n in range(PAGES_PER_DEVICE + 2)]
    assert displaced == [None] * PAGES_PER_DEVICE + ["0", "1"]


@pytest.mark.parametrize(
    ("per_address", "local", "admitted"), [(None, False, 60), (30, False, 30), (None, True, 80)]
)
def test_a_whole_class_behind_one_address_gets_in_and_leaves_slots_for_others(per_address, local, admitted):
    slots = PageSlots(per_address=per_address)
    for n in range(admitted):
        slots.take(visitor(n, "router"), str(n), local=local)
    with pytest.raises(ServerFull):
        slots.take(visitor("another", "router"), "another", local=local)
