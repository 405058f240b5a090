"""The widgets' messages, which go to the page in a batch once what they show has been stored."""

import json
from typing import Any

import comm
from comm.base_comm import BaseComm

_outbox: list[dict[str, Any]] = []


class PageComm(BaseComm):
    def publish_msg(
        self, msg_type: str, data: Any = None, metadata: Any = None, buffers: Any = None, **keys: Any
    ) -> None:
        _outbox.append({"type": msg_type, "id": self.comm_id, "data": data, "metadata": metadata})


def connect() -> None:
    comm.create_comm = PageComm


def deliver(id: str, data: str, piece: bytes) -> None:
    if target := comm.get_comm_manager().comms.get(id):
        target.handle_msg(
            {"content": {"comm_id": id, "data": json.loads(data)}, "buffers": [memoryview(piece)]}
        )


def take() -> str:
    """All that has been sent since the last call, as JSON."""
    batch = json.dumps(_outbox, separators=(",", ":"))
    _outbox.clear()
    return batch
