"""A log that many kernels read and add to, with none of them in charge."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, ClassVar, Generic, TypeVar

from geoplay.engine.answers import Answer
from geoplay.store import Header, Learner, Store, StoreError, codec
from geoplay.text import tr

Event = TypeVar("Event")


class SharedLog(ABC, Generic[Event]):
    event_type: ClassVar[Any]

    def __init__(self, store: Store, header: Header) -> None:
        self.store = store
        self._header = replace(header, moves=0)
        self.catch_up()

    def catch_up(self) -> bool:
        """Whether anything has happened."""
        entries = self.store.entries(self._header.id, self._header.moves)
        for body in entries:
            self._take(codec.loads(self.event_type, body))
        return bool(entries)

    def _decide(self, choose: Callable[[], Event | None]) -> None:
        """Append the event that follows from the log as it now is. If another lands first, think again."""
        self.catch_up()
        while event := choose():
            next_one = replace(self._header, moves=self._header.moves + 1)
            if self.store.append(next_one, codec.dumps(event), self._answers_with(event)):
                self._take(event)
                return
            if not self.catch_up():
                raise StoreError(tr("This room is no longer there."))

    def _take(self, event: Event) -> None:
        self._header = replace(self._header, moves=self._header.moves + 1)
        self._apply(event)

    def _answers_with(self, event: Event) -> Iterable[tuple[Learner, Answer]]:
        """What goes into players' records with an event, in the same transaction."""
        return ()

    @abstractmethod
    def _apply(self, event: Event) -> None: ...
