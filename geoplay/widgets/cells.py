"""Running a notebook's cell again closes the games that it opened before, so that no clock ticks unseen."""

from collections.abc import Callable

from geoplay.widgets.internals import kernel_request

#: For each cell: the run that last opened a game, and how to close the games of that run.
_opened: dict[str, tuple[str, list[Callable[[], None]]]] = {}


def close_with_running_cell(close: Callable[[], None]) -> None:
    request = kernel_request()
    if request.cell is None:
        return
    last_run, closers = _opened.get(request.cell, (request.id, []))
    while last_run != request.id and closers:
        closers.pop()()
    _opened[request.cell] = (request.id, [*closers, close])
