"""The guard for stock buttons and text boxes, which cannot say what was on show when they were pressed."""

import math

from geoplay.engine.game import Move
from geoplay.table import Clock
from geoplay.widgets.internals import kernel_request

#: Seconds within which a press cannot be meant for what has just happened. scripts/guard.js has the same.
TOO_SOON = 0.45


class PressGuard:
    """It stops only what a page's press brings about. A cell may make any moves, as fast as it likes."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last: tuple[Move, str] | None = None
        self._pressed_at = self._timed_out_at = -math.inf

    def time_ran_out(self) -> None:
        self._timed_out_at = self._clock.now()

    def lets_through(self, move: Move) -> bool:
        request, now = kernel_request(), self._clock.now()
        if not request.from_widget:
            return True
        is_repeat = self._last is not None and self._last[0] == move and self._last[1] != request.id
        if (is_repeat and now - self._pressed_at < TOO_SOON) or now - self._timed_out_at < TOO_SOON:
            return False
        self._last, self._pressed_at = (move, request.id), now
        return True
