"""Time in the worker. An alarm rings in a turn of its own, like a press, so what it does is stored too."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(eq=False)
class WorkerAlarm:
    waiting: list["WorkerAlarm"]
    due: float
    ring: Callable[[], None]

    def cancel(self) -> None:
        if self in self.waiting:
            self.waiting.remove(self)


class WorkerClock:
    def __init__(self) -> None:
        self._waiting: list[WorkerAlarm] = []

    def now(self) -> float:
        return time.monotonic()

    def after(self, seconds: float, ring: Callable[[], None]) -> WorkerAlarm:
        self._waiting.append(WorkerAlarm(self._waiting, self.now() + seconds, ring))
        return self._waiting[-1]

    def until_next(self) -> float | None:
        return min((max(0.0, alarm.due - self.now()) for alarm in self._waiting), default=None)

    def ring_next(self) -> None:
        alarm = min(self._waiting, key=lambda alarm: alarm.due, default=None)
        if alarm and alarm.due <= self.now():
            alarm.cancel()
            alarm.ring()
