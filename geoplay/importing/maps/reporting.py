"""Telling whoever is waiting how far a map has got."""

import sys
import time
from collections.abc import Callable, Iterable

from geoplay.atlas.maps import Map, Progress
from geoplay.importing.maps.notes import shown_note
from geoplay.text import tr, translatable

_PATIENCE_S = 1.0
_WIDTH = 40


class Console:
    """Progress and notes for a notebook or a terminal. A quick, clean map prints nothing."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._watched = "ipykernel" in sys.modules or (sys.stdout is not None and sys.stdout.isatty())
        self._clock = clock
        self._start = clock()
        self._showing = False

    def __call__(self, step: str, done: float) -> None:
        if self._watched and done < 1 and self._clock() - self._start > _PATIENCE_S:
            print(f"\r{f'{done:4.0%} {step}…':{_WIDTH}}", end="", flush=True)
            self._showing = True

    def finish(self, notes: Iterable[str]) -> None:
        if self._showing:
            print(f"\r{'':{_WIDTH}}\r", end="", flush=True)
        if self._watched:
            for note in notes:
                print(note)


def reported(make: Callable[[Progress], Map], progress: Progress | None) -> Map:
    """Makes a map, and tells `progress`, or else the console, from the first step to the last.

    `make` names its steps in English, since the supervisor knows one of them by its name.
    """
    console = Console()
    listener = progress or console

    def tell(step: str, done: float) -> None:
        listener(tr(step), done)

    tell(translatable("Reading the file"), 0)
    made = make(tell)
    # Translators: the last step of making a map.
    tell(translatable("Ready"), 1)
    if listener is console:
        console.finish(map(shown_note, made.notes))
    return made
