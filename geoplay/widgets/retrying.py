"""Trying the store again, for as long as something is waiting to be saved."""

import logging
from collections.abc import Callable

from geoplay.school.session import Session
from geoplay.table.clock import Alarm, Clock

#: The shortest pause between tries, in seconds.
PAUSE = 2.0
#: A try holds the page up, so the pause after a slow one is this many times as long.
REST = 10

log = logging.getLogger("geoplay")


class Retrying:
    def __init__(self, session: Session, clock: Clock, on_change: Callable[[], None]) -> None:
        self._session, self._clock, self._on_change = session, clock, on_change
        self._alarm: Alarm | None = None
        self._pause = PAUSE

    def keep_on(self) -> None:
        if self._session.unsaved and not self._alarm:
            self._alarm = self._clock.after(self._pause, self._try)

    def close(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._session.retry()

    def _try(self) -> None:
        before, began = self._session.unsaved, self._clock.now()
        try:
            self._session.retry()
            if self._session.unsaved != before:
                self._on_change()
        except Exception:  # One bad try must not be the last.
            log.exception("Saving again failed")
        self._alarm, self._pause = None, max(PAUSE, REST * (self._clock.now() - began))
        self.keep_on()
