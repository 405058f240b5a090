"""One bound on the whole work of reading a table, whatever its shape.

It is counted in processor time, so that a busy computer refuses nothing more than an idle one.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf

from geoplay.importing.lists.messages import ListError
from geoplay.text import tr

MOST_SECONDS = 7.0

# In a browser there is one thread, and no clock for it.
thread_time = getattr(time, "thread_time", time.monotonic)
_deadline = ContextVar("deadline", default=inf)


@contextmanager
def bounded_effort() -> Iterator[None]:
    token = _deadline.set(thread_time() + MOST_SECONDS)
    try:
        yield
    finally:
        _deadline.reset(token)


def check_effort(spent_elsewhere: float = 0) -> None:
    """To be called before each pass over a table's rows, and each look-up of a name."""
    if spent_elsewhere:
        _deadline.set(_deadline.get() - spent_elsewhere)
    if thread_time() > _deadline.get():
        raise ListError(tr("The table takes too long to read. Copy the part that you need to a new file."))
