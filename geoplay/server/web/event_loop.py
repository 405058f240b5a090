"""The server's event loop. On Windows it has to use `select`, which fails when given over 512 sockets."""

import asyncio
import select
import selectors
import sys
from collections.abc import Iterable
from itertools import zip_longest

BATCH = 500
#: How long the other batches go unwatched while the last is waited on.
TURN_SECONDS = 0.005
#: On Windows, Ctrl-C does not end a wait, and is only noticed after it.
LONGEST_WAIT = 0.5


def batches(sockets: Iterable[int]) -> list[list[int]]:
    whole = list(sockets)
    return [whole[start : start + BATCH] for start in range(0, len(whole), BATCH)]


class BatchSelector(selectors.SelectSelector):
    """Watches any number of sockets, a batch at a time. The loop asks again if it returns early."""

    def _select(
        self, readers: Iterable[int], writers: Iterable[int], _: object, timeout: float | None = None
    ) -> tuple[list[int], list[int], list[int]]:
        turns: list[tuple[list[int], list[int]]]
        turns = list(zip_longest(batches(readers), batches(writers), fillvalue=[]))
        longest = TURN_SECONDS if len(turns) > 1 else LONGEST_WAIT
        wait = longest if timeout is None else min(timeout, longest)
        readable: list[int] = []
        writable: list[int] = []
        for turn, (to_read, to_write) in enumerate(turns, 1):
            patience = wait if turn == len(turns) and not (readable or writable) else 0
            # Windows reports a connection that could not be made in the third list.
            read, written, failed = select.select(to_read, to_write, to_write, patience)
            readable += read
            writable += written + failed
        return readable, writable, []


def new_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.SelectorEventLoop(BatchSelector())
    return asyncio.new_event_loop()
