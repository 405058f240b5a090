"""What is kept about a game but is no move: the time on its clock, and what its players have jotted down.

The first line is the question and its seconds. Each other line is a name and its words, as JSON.
"""

import json
import math
from collections.abc import Sequence
from contextlib import suppress

from geoplay.store import Store, StoreError


class Notes:
    """A note that cannot be saved or read is done without."""

    def __init__(self, store: Store, log: str) -> None:
        self._store, self._log = store, log

    def time_left(self, question: int) -> float | None:
        with suppress(StoreError, ValueError):
            noted, _, seconds = self._store.notes(self._log).partition("\n")[0].partition(" ")
            if noted == str(question) and 0 <= float(seconds) < math.inf:
                return float(seconds)
        return None

    def keep_time_left(self, question: int, seconds: float | None) -> None:
        with suppress(StoreError):
            self._store.change_notes(
                self._log, lambda notes: "\n".join([f"{question} {seconds}", *notes.split("\n")[1:]])
            )

    def jottings(self) -> dict[str, list[str]]:
        with suppress(StoreError):
            return _jottings(self._store.notes(self._log))
        return {}

    def jot(self, name: str, words: Sequence[str]) -> None:
        """Each seat of a room has a kernel, so the others' lines are read and kept in one transaction."""

        def change(notes: str) -> str:
            lines = (
                json.dumps([key, *kept]) for key, kept in (_jottings(notes) | {name: words}).items() if kept
            )
            return "\n".join([notes.partition("\n")[0], *lines])

        with suppress(StoreError):
            self._store.change_notes(self._log, change)


def _jottings(notes: str) -> dict[str, list[str]]:
    found = {}
    for line in notes.split("\n")[1:]:
        with suppress(TypeError, ValueError):
            name, *words = map(str, json.loads(line))
            found[name] = words
    return found
