"""Doing a page's work in its player's language. One kernel may serve several pages, each in its own."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from geoplay.school.session import Session
from geoplay.table.clock import Alarm, Clock, KernelClock
from geoplay.text import speaking


class Speaker(Protocol):
    @property
    def language(self) -> str: ...


Self = TypeVar("Self", bound=Speaker)
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def spoken(
    method: Callable[Concatenate[Self, Arguments], Result],
) -> Callable[Concatenate[Self, Arguments], Result]:
    """For a method that a page or a notebook calls."""

    @wraps(method)
    def speak(self: Self, /, *arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        with speaking(self.language):
            return method(self, *arguments, **options)

    return speak


class SpokenClock:
    """Its alarms ring in the language that the session has by then."""

    def __init__(self, clock: Clock | None, session: Session) -> None:
        self.needs_event_loop = clock is None
        self._clock, self._session = clock or KernelClock(), session

    def now(self) -> float:
        return self._clock.now()

    def after(self, seconds: float, ring: Callable[[], None]) -> Alarm:
        def speak() -> None:
            with speaking(self._session.language):
                ring()

        return self._clock.after(seconds, speak)
