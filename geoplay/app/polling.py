"""Drawing a page again when what it shows has changed in the store."""

from collections.abc import Callable
from contextlib import suppress

from geoplay.store import StoreError
from geoplay.table.clock import Alarm, KernelClock
from geoplay.widgets.screen import Host


class Poll:
    """`has_changed` is asked every few seconds, for as long as somebody is looking."""

    def __init__(self, app: Host, seconds: float, has_changed: Callable[[], bool]) -> None:
        self._app, self._seconds, self._has_changed = app, seconds, has_changed
        self._alarm: Alarm | None = None

    def run(self, running: bool) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = (self._app.clock or KernelClock()).after(self._seconds, self._look) if running else None

    def _look(self) -> None:
        self.run(True)
        with suppress(StoreError):  # The page keeps what it has until the store is back.
            if self._has_changed():
                self._app.draw()


def changes_in(look: Callable[[], object]) -> Callable[[], bool]:
    """For a `Poll`: whether `look` gives something other than it did the time before."""
    seen: object = None

    def has_changed() -> bool:
        nonlocal seen
        before, seen = seen, look()
        return before != seen

    return has_changed
