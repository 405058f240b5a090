"""What a page may say to its kernel. Each message is built anew from the parts that are allowed."""

import json
from dataclasses import dataclass, field
from typing import Any

from geoplay.server import internals

V1 = "v1.kernel.websocket.jupyter.org"
#: One piece of an upload, and its envelope.
LARGEST_MESSAGE = 1_100_000
MOST_PARTS = 16
WIDGETS = "jupyter.widget"
CONTROL = "jupyter.widget.control"
ACTION_FIELDS = {"act", "value", "step", "form", "today", "viewer"}


@dataclass(frozen=True)
class PageMessage:
    id: str
    session: str
    channel: str
    type: str
    content: dict[str, Any]
    metadata: dict[str, Any] = field(default_factory=dict)
    buffers: list[bytes] = field(default_factory=list)

    @property
    def header(self) -> dict[str, str]:
        return {
            "msg_id": self.id,
            "msg_type": self.type,
            "session": self.session,
            "username": "",
            "version": "5.3",
        }


def read(frame: str | bytes, subprotocol: str | None) -> PageMessage | None:
    """A message in any of Jupyter's three framings, or ``None`` for what is not one."""
    try:
        match _unframe(frame, subprotocol):
            case {
                "header": {"msg_id": str(id), "session": str(session), "msg_type": str(type)},
                "channel": str(channel),
                "content": dict(content),
                "buffers": list(buffers),
            } if len(id + session) <= 200:
                # Half a surrogate pair is good JSON, but cannot be sent on.
                json.dumps([id, session, type, content], ensure_ascii=False, allow_nan=False).encode()
                return PageMessage(id, session, channel, type, content, buffers=buffers)
    except Exception:  # Jupyter's readers trust their input, and fail in many ways.
        pass
    return None


def _unframe(frame: str | bytes, subprotocol: str | None) -> object:
    if isinstance(frame, str):
        return {**json.loads(frame), "buffers": []}
    # Jupyter makes a list as long as the frame claims to be, so eight bytes could use up the memory.
    parts = int.from_bytes(frame[:8], "little") if subprotocol == V1 else int.from_bytes(frame[:4], "big")
    if parts > MOST_PARTS:
        return None
    if subprotocol != V1:
        return internals.read_binary_frame(frame)
    channel, header, content, buffers = internals.read_v1_frame(frame)
    return {
        "channel": channel,
        "header": json.loads(header),
        "content": json.loads(content),
        "buffers": buffers,
    }


def allowed(message: PageMessage, *, takes_input: bool = False) -> PageMessage | None:
    """A page may ask what to draw, and report a player's action. It may not make or change a widget.

    A kernel that `takes_input` is also told what was done to a stock widget, and decides what comes of it.
    """

    def with_only(content: dict[str, Any], **rest: Any) -> PageMessage:
        return PageMessage(message.id, message.session, "shell", message.type, content, **rest)

    if message.channel != "shell":
        return None
    match message.type, message.content:
        case "kernel_info_request", _:
            return with_only({})
        case "comm_info_request", _:
            return with_only({"target_name": WIDGETS})
        case "comm_open", {"comm_id": str(comm), "target_name": target} if target == CONTROL:
            content = {"comm_id": comm[:100], "target_name": CONTROL, "data": {}}
            return with_only(content, metadata={"version": "1.0.0"})
        case "comm_msg", {
            "comm_id": str(comm),
            "data": {"method": "request_state" | "request_states" as ask},
        }:
            return with_only({"comm_id": comm, "data": {"method": ask}})
        case "comm_msg", {
            "comm_id": str(comm),
            "data": {"method": "custom", "content": {"act": str()} as said},
        }:
            action = {name: value for name, value in said.items() if name in ACTION_FIELDS}
            data = {"method": "custom", "content": action}
            return with_only({"comm_id": comm, "data": data}, buffers=message.buffers)
        case "comm_msg", {
            "comm_id": str(comm),
            "data": {"method": "custom", "content": dict(event)},
        } if takes_input:
            return with_only({"comm_id": comm, "data": {"method": internals.INPUT, "event": event}})
        case "comm_msg", {
            "comm_id": str(comm),
            "data": {"method": "update", "state": dict(state)} as said,
        } if takes_input:
            data = {"method": internals.INPUT, "state": state, "buffer_paths": said.get("buffer_paths", [])}
            return with_only({"comm_id": comm, "data": data}, buffers=message.buffers)
    return None
