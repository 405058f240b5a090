"""A device without a browser: it fetches a page and speaks the widget protocol to its kernel."""

import html
import json
import re
import socket
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from http.cookies import SimpleCookie
from typing import Any
from urllib.parse import parse_qsl, urlsplit
from uuid import uuid4

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_binary_message,
    serialize_msg_to_ws_v1,
)
from websockets.sync.client import ClientConnection, connect

from geoplay.server.web.messages import CONTROL, V1

PATIENCE = 60
#: A page is held back until its kernel has had its turn to start, which may be after a whole class’s.
QUEUE_PATIENCE = 600
FRAMINGS = ["v1", "text", "binary"]
Json = dict[str, Any]


class NoGame(Exception):
    """The page came without one."""


@dataclass(frozen=True)
class Response:
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode()

    def embedded(self, marker: str) -> Any:
        return json.loads(re.search(rf"<script [^>]*{marker}[^>]*>(.*?)</script>", self.text, re.S)[1])

    @property
    def kernel_id(self) -> str:
        return self.embedded("config-data")["kernelId"]


class Device:
    """One browser's cookies, at one loopback address."""

    def __init__(self, origin: str, source: str = "127.0.0.1", notebook: str = "home") -> None:
        self.server, self.source, self.notebook = urlsplit(origin), source, notebook
        self.cookies: dict[str, str] = {}

    def _headers(self) -> dict[str, str]:
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}

    def request(self, path: str, method: str = "GET", body: bytes | None = None, **headers: str) -> Response:
        if method != "GET":
            headers["X-XSRFToken"] = self.cookies["_xsrf"]
        with closing(
            HTTPConnection(self.server.netloc, timeout=QUEUE_PATIENCE, source_address=(self.source, 0))
        ) as http:
            http.request(method, path, body, {**self._headers(), **headers})
            answer = http.getresponse()
            for line in answer.headers.get_all("Set-Cookie", []):
                self.cookies.update({name: got.coded_value for name, got in SimpleCookie(line).items()})
            return Response(answer.status, answer.headers, answer.read())

    def fetch(self, notebook: str = "") -> Response:
        return self.request(f"/voila/render/{notebook or self.notebook}.ipynb")

    def socket(self, kernel_id: str, framing: str = "v1", **headers: str) -> ClientConnection:
        address = (self.server.hostname, self.server.port)
        host = headers.pop("Host", self.server.netloc)
        return connect(
            f"ws://{host}/api/kernels/{kernel_id}/channels?session_id={uuid4()}",
            sock=socket.create_connection(address, source_address=(self.source, 0)),
            subprotocols=[V1] if framing == "v1" else None,
            additional_headers={**self._headers(), **headers},
            open_timeout=PATIENCE,
            ping_interval=None,
            max_size=None,
            max_queue=None,
        ).__enter__()

    def open(self, query: str = "", notebook: str = "", framing: str = "v1", **session: str) -> "Page":
        """Load a page as a browser does, as far as its first screen."""
        page = Page(self, self.fetch(notebook), framing)
        page.act("hello", form={**dict(parse_qsl(query)), **session})
        return page


class Page:
    def __init__(self, device: Device, response: Response, framing: str = "v1") -> None:
        if 'data-outcome="widgets"' not in response.text:
            raise NoGame(response.status)
        self.device, self.framing, self.kernel_id = device, framing, response.kernel_id
        self.socket = device.socket(self.kernel_id, framing)
        #: Every byte that the page was ever given.
        self.given = bytearray(response.body)
        self.lines: list[str] = []
        self.step, self.address, self.drawn_at = -1, "", 0.0
        self.widgets: dict[str, Json] = {}
        self.control = uuid4().hex
        self.ask("kernel_info_request", {})
        self.send("comm_open", {"comm_id": self.control, "target_name": CONTROL, "data": {}}, version="1.0.0")
        self.stage = next((id for id, state in self.states().items() if "lines" in state), "")

    def __enter__(self) -> "Page":
        return self

    def __exit__(self, *_: object) -> None:
        self.socket.close()

    @property
    def html(self) -> str:
        return "\n".join(self.lines)

    @property
    def text(self) -> str:
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    @property
    def news(self) -> str:
        """The line about the last move."""
        line = re.search(r'class="gp-news"[^>]*>\s*<p[^>]*>([^<]*)', self.html)
        return html.unescape(line[1]) if line else ""

    def send(
        self,
        kind: str,
        content: Json,
        channel: str = "shell",
        buffers: Sequence[bytes] = (),
        version: str = "2.1.0",
        **header: str,
    ) -> str:
        id = uuid4().hex
        header = {
            "msg_id": id,
            "msg_type": kind,
            "session": "page",
            "username": "",
            "version": "5.3",
            **header,
        }
        message = {
            "header": header,
            "parent_header": {},
            "metadata": {"version": version},
            "content": content,
        }
        if self.framing == "v1":
            parts = [json.dumps(part).encode() for part in message.values()]
            self.socket.send(serialize_msg_to_ws_v1([*parts, *buffers], channel))
        elif self.framing == "binary":
            self.socket.send(serialize_binary_message({**message, "channel": channel, "buffers": buffers}))
        else:
            self.socket.send(json.dumps({**message, "channel": channel}))
        return id

    def ask(self, kind: str, content: Json, **options: Any) -> list[Json]:
        """Send a message, and return all that comes until it has been dealt with."""
        id = self.send(kind, content, **options)
        heard = [self.receive()]
        while (heard[-1]["parent"], heard[-1]["content"].get("execution_state")) != (id, "idle"):
            heard.append(self.receive())
        return heard

    def tell(self, comm: str, data: Json, **options: Any) -> list[Json]:
        return self.ask("comm_msg", {"comm_id": comm, "data": data}, **options)

    def states(self) -> dict[str, Json]:
        """Every widget in the kernel, by id."""
        self.tell(self.control, {"method": "request_states"})
        return self.widgets

    def act(self, act: str, value: str = "", form: Json | None = None, **options: Any) -> None:
        action = {"act": act, "value": value, "form": form or {}, "step": self.step, "viewer": "page"}
        self.tell(self.stage, {"method": "custom", "content": action}, **options)

    def until(self, seen: Callable[[], object], seconds: float = PATIENCE) -> None:
        deadline = time.monotonic() + seconds
        while not seen():
            self.receive(max(0, deadline - time.monotonic()))

    def watch(self, seconds: float) -> None:
        with suppress(TimeoutError):
            self.until(lambda: False, seconds)

    def receive(self, seconds: float = PATIENCE) -> Json:
        frame = self.socket.recv(seconds)
        if isinstance(frame, bytes):
            self.given += frame
            _, parts = deserialize_msg_from_ws_v1(frame)
            header, parent, _, content = map(json.loads, parts[:4])
        else:
            self.given += frame.encode()
            header, parent, content = (
                json.loads(frame)[key] for key in ("header", "parent_header", "content")
            )
        match content.get("data"):
            case {"method": "update_states", "states": states}:
                self.widgets = {id: widget["state"] for id, widget in states.items()}
            case {"method": "custom", "content": {"patch": patch, "step": step, "address": address}}:
                runs = (self.lines[slice(*piece)] if isinstance(piece, list) else [piece] for piece in patch)
                self.lines = [line for run in runs for line in run]
                self.step, self.address, self.drawn_at = step, address or self.address, time.monotonic()
        kind, session = header["msg_type"], header["session"]
        return {"type": kind, "session": session, "parent": parent.get("msg_id"), "content": content}
