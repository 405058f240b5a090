"""Slowing a page that says too much. Nothing is dropped, so no move is lost."""

import time
from collections.abc import Callable

from geoplay.server.internals import INPUT
from geoplay.server.web.messages import PageMessage

PER_SECOND = 25
BURST = 200


def cost(size: int, relayed: PageMessage | None) -> float:
    """In actions. A map reports every stir of the mouse, which must not hold up the move that follows."""
    method = relayed.content.get("data", {}).get("method") if relayed else None
    if relayed is None or method == INPUT:
        work = 0.1
    elif method == "custom":
        work = 1
    else:
        work = 5
    return work + size / 200_000


class Throttle:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._paid_at = now()

    def delay(self, cost: float) -> float:
        """The seconds to wait before reading on, after a message of this cost."""
        now = self._now()
        self._paid_at = max(self._paid_at, now) + cost / PER_SECOND
        return max(0, self._paid_at - now - BURST / PER_SECOND)
