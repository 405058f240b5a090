import selectors
import socket
from contextlib import ExitStack

import pytest

from geoplay.server.web import event_loop


@pytest.mark.parametrize("speaker", [0, 3, 6])
def test_a_socket_is_heard_in_whichever_batch_it_is(monkeypatch, speaker):
    monkeypatch.setattr(event_loop, "BATCH", 3)
    with ExitStack() as stack, event_loop.BatchSelector() as selector:
        pairs = [list(map(stack.enter_context, socket.socketpair())) for _ in range(7)]
        for ours, _ in pairs:
            selector.register(ours, selectors.EVENT_READ)
        assert selector.select() == []
        ours, theirs = pairs[speaker]
        theirs.send(b"!")
        selector.register(theirs, selectors.EVENT_WRITE)
        ready = {key.fileobj: events for key, events in selector.select()}
        assert ready == {ours: selectors.EVENT_READ, theirs: selectors.EVENT_WRITE}
