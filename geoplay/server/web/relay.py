"""The socket between a page and its kernel, which passes on only what a game needs."""

import asyncio
import json
from operator import itemgetter
from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError

from geoplay.server import internals
from geoplay.server.web import messages
from geoplay.server.web.guard import GuardedHandler
from geoplay.server.web.messages import V1, PageMessage
from geoplay.server.web.throttle import Throttle, cost

#: All that a page hears as it is. Printed text and tracebacks go to the terminal.
HEARD = {"status", "kernel_info_reply", "comm_info_reply", "comm_open", "comm_msg", "comm_close"}
#: Messages that may wait for a busy kernel before the page is no longer read.
BACKLOG = 32
#: Bytes that may wait for a page before it is given up.
UNREAD_BYTES = 32_000_000


class KernelRelay(ZMQChannelsWebsocketConnection):
    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self._unanswered: list[str] = []
        self._answered = asyncio.Event()
        self._kernels_session = ""

    async def forward(self, message: PageMessage) -> None:
        whole = {"header": message.header, "parent_header": {}, "metadata": message.metadata}
        shell = internals.shell_stream(self)
        self.session.send(shell, {**whole, "content": message.content}, buffers=[*message.buffers])
        self._unanswered.append(message.id)
        while len(self._unanswered) >= BACKLOG:
            self._answered.clear()
            await self._answered.wait()

    def dismiss(self, message: PageMessage) -> None:
        """Say that a message is done with, or the page would keep it for ever."""
        self._broadcast(self.session.msg("status", {"execution_state": "idle"}, parent=message.header))

    def _broadcast(self, message: dict[str, Any]) -> None:
        """In the kernel's name. A page takes any other for a restart, and drops what it has yet to read."""
        message["header"]["session"] = self._kernels_session
        if self.subprotocol == V1:
            self.write_message(internals.write_v1_frame(self.session, message, "iopub"), binary=True)
        else:
            self.write_message(self.session.pack({**message, "channel": "iopub"}).decode())

    def handle_outgoing_message(self, stream: Any, outgoing_msg: list[Any]) -> None:
        header, parent, content = internals.read_from_kernel(self.session, outgoing_msg)
        kind, self._kernels_session = itemgetter("msg_type", "session")(json.loads(header))
        if kind == "stream":
            self.log.error(json.loads(content)["text"].rstrip())
        elif kind == "error":
            self._broadcast(self.session.msg("error", {"ename": "", "evalue": "", "traceback": []}))
        elif kind == "status" and b"idle" in content:
            self._note_answer(json.loads(parent).get("msg_id"))
        if kind in HEARD:
            super().handle_outgoing_message(stream, outgoing_msg)

    def _note_answer(self, id: str) -> None:
        if id in self._unanswered:
            del self._unanswered[: self._unanswered.index(id) + 1]
            self._answered.set()

    def disconnect(self) -> None:  # type: ignore[override]
        self._unanswered.clear()
        self._answered.set()
        super().disconnect()  # type: ignore[no-untyped-call]


class SocketHandler(GuardedHandler, KernelWebsocketHandler):
    """A kernel has one socket and ends with it, since a page that loses its socket loads again."""

    kernel_websocket_connection_class = KernelRelay
    connection: Any = None

    def initialize(self) -> None:
        self._throttle = Throttle()
        self._unread = 0

    async def get(self, kernel_id: str) -> None:
        self.require_own(kernel_id)
        if not self.kernels.attach(kernel_id, self.close):
            raise HTTPError(409)
        self._takes_input = self.kernels.takes_input(kernel_id)
        try:
            # This lasts as long as the socket.
            await super().get(kernel_id)  # type: ignore[no-untyped-call]
        finally:
            self.kernels.free(kernel_id)

    async def open(self, kernel_id: str) -> None:
        # Or each message of a move would wait until the page had acknowledged the one before.
        self.set_nodelay(True)
        await super().open(kernel_id)  # type: ignore[no-untyped-call]

    async def on_message(self, ws_message: str | bytes) -> None:
        """Tornado reads no more until this returns."""
        if self.ws_connection is None:
            return
        message = messages.read(ws_message, self.selected_subprotocol)
        relayed = message and messages.allowed(message, takes_input=self._takes_input)
        if message is None or self.connection is None or internals.shell_stream(self.connection) is None:
            self.close(1003)
        elif relayed:
            await self.connection.forward(relayed)
        else:
            self.connection.dismiss(message)
        await asyncio.sleep(self._throttle.delay(cost(len(ws_message), relayed)))

    def write_message(self, message: Any, binary: bool = False) -> Any:
        def sent(written: "asyncio.Future[None]") -> None:
            self._unread -= len(message)
            if not written.cancelled():
                written.exception()

        if self._unread > UNREAD_BYTES:
            self.close(1008)
        try:
            super().write_message(message, binary).add_done_callback(sent)
        except WebSocketClosedError:
            return
        self._unread += len(message)

    def on_close(self) -> None:
        super().on_close()  # type: ignore[no-untyped-call]
        self.kernels.free(self.kernel_id)
