import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from threading import Barrier

import pytest

from geoplay.school.session import TOO_MANY, Session
from geoplay.school.visitor import Visitor
from geoplay.store import Store
from geoplay.store.tries import WINDOW, WRONG_TRIES, WRONG_TRIES_TOGETHER


def device(store, name, address="school"):
    return Session(store, Visitor(name, name, address, teacher=False, teacher_code="SESAME"))


def outcome(session, *, right):
    try:
        return session.try_code(lambda: right and "in", "wrong")
    except ValueError as refusal:
        return str(refusal)


def together(database_url, pages, attempt):
    ready = Barrier(pages)

    def run(store, number):
        ready.wait()
        return attempt(store, number)

    with ExitStack() as stack, ThreadPoolExecutor(pages) as pool:
        stores = [stack.enter_context(closing(Store(database_url))) for _ in range(pages)]
        return list(pool.map(run, stores, range(pages)))


def test_a_device_has_so_many_wrong_tries_a_minute_and_a_right_one_is_free(store, monkeypatch):
    ana = device(store, "ana")
    assert outcome(ana, right=True) == "in"
    assert [outcome(ana, right=False) for _ in range(WRONG_TRIES)] == ["wrong"] * WRONG_TRIES
    assert [outcome(ana, right=right) for right in (False, True)] == [TOO_MANY] * 2
    assert outcome(device(store, "ben"), right=True) == "in"
    later = time.time() + WINDOW + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert outcome(ana, right=True) == "in"


def test_a_full_room_behind_one_address_gets_in_after_two_typos_each(store):
    sessions = [device(store, f"pupil {number}") for number in range(60)]
    assert {outcome(session, right=False) for session in sessions * 2} == {"wrong"}
    assert {outcome(session, right=True) for session in sessions} == {"in"}
    sessions[0].unlock("sesame")
    assert sessions[0].is_teacher


def test_a_guesser_who_keeps_coming_as_a_new_device_is_stopped_by_their_address(store):
    tried = [outcome(device(store, str(n)), right=False) for n in range(WRONG_TRIES_TOGETHER + 1)]
    assert tried == ["wrong"] * WRONG_TRIES_TOGETHER + [TOO_MANY]
    assert outcome(device(store, "ana", "home"), right=True) == "in"


def test_the_teachers_code_gets_one_devices_tries_from_a_whole_address(store):
    for number in range(WRONG_TRIES):
        with pytest.raises(ValueError, match="isn’t the teacher’s"):
            device(store, str(number)).unlock("guess")
    with pytest.raises(ValueError, match=TOO_MANY):
        device(store, "another").unlock("sesame")
    assert outcome(device(store, "ana"), right=True) == "in"


def test_right_codes_that_are_sent_together_all_get_in(database_url):
    found = together(database_url, 30, lambda store, _: outcome(device(store, "one"), right=True))
    assert found == ["in"] * 30


def test_many_pages_at_once_get_no_more_tries_than_one(database_url):
    for name in "abc":
        found = together(
            database_url, 2 * WRONG_TRIES, lambda store, _, n=name: outcome(device(store, n), right=False)
        )
        assert found.count("wrong") == WRONG_TRIES
