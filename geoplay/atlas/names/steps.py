"""Work that pauses now and then, so that a browser's one thread can do it between a player's moves."""

from collections.abc import Generator, Iterable
from itertools import islice
from typing import TypeVar

T = TypeVar("T")
Steps = Generator[None, None, T]

NAMES_IN_A_STEP = 100


def gathered(items: Iterable[T]) -> Steps[list[T]]:
    """`list(items)`, in steps."""
    found: list[T] = []
    rest = iter(items)
    while some := list(islice(rest, NAMES_IN_A_STEP)):
        found += some
        yield
    return found


def finished(steps: Steps[T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result
