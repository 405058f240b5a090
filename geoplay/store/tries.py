"""Counting wrong codes, in the store, so that a fresh page gives no fresh tries."""

import time
from collections.abc import Mapping

from geoplay.store.store import Store

#: In each window: for one device, and for all the devices behind one address, which may be a whole class.
WRONG_TRIES, WRONG_TRIES_TOGETHER = 8, 180
WINDOW = 60


def has_tries(store: Store, limits: Mapping[str, int]) -> bool:
    """Whether each of these counts is still below its limit."""
    since = time.time() - WINDOW
    return all(
        store.database.run("SELECT count(*) FROM tries WHERE source = ? AND at >= ?", name, since)[0][0]
        < limit
        for name, limit in limits.items()
    )


def use_a_try(store: Store, limits: Mapping[str, int]) -> bool:
    """Add one to each count, unless one of them has reached its limit."""
    with store.database.transaction("tries"):
        store.database.run("DELETE FROM tries WHERE at < ?", time.time() - WINDOW)
        if not has_tries(store, limits):
            return False
        for name in limits:
            store.database.run("INSERT INTO tries VALUES (?, ?)", name, time.time())
    return True
