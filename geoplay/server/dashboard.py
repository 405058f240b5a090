"""Voilà, cut down to the games: our notebooks and a teacher's, our page, and our kernel."""

import asyncio
import logging
import os
import socket
import sys
import threading
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import Application, RequestHandler
from traitlets.config import Config
from voila.app import Voila

from geoplay.school import codes
from geoplay.school.visitor import Visitor
from geoplay.server import internals
from geoplay.server.kernels.forking import CAN_FORK
from geoplay.server.kernels.open_files import allow_many_sockets
from geoplay.server.kernels.pool import KernelPool, OwnPythonKernelSpecs
from geoplay.server.kernels.slots import PageSlots
from geoplay.server.notebooks import shipped_notebooks
from geoplay.server.own_folder import OwnFolder
from geoplay.server.stopping import when_told_to_stop
from geoplay.server.template import use_our_template
from geoplay.server.web.assets import asset_route
from geoplay.server.web.devices import device_of
from geoplay.server.web.event_loop import new_event_loop
from geoplay.server.web.handlers import (
    FrontPageHandler,
    KernelHandler,
    NotebookHandler,
    NotFoundHandler,
    ShutdownHandler,
)
from geoplay.server.web.lan import invitation, urls
from geoplay.server.web.messages import LARGEST_MESSAGE
from geoplay.server.web.port import EVERYWHERE, LOOPBACK
from geoplay.server.web.relay import SocketHandler

# A kernel ends with its page's socket. This is for a page that never opens one.
ABANDONED_SECONDS = 120
# No request has more to say than a page that is closing.
LARGEST_BODY = 10_000


class Dashboard(Voila):  # type: ignore[misc]
    """Serves every notebook in `folder`, and a teacher's in `own`, on a socket that is already listening."""

    def __init__(
        self,
        listener: socket.socket,
        *,
        open_browser: bool,
        lan: bool = False,
        slots: PageSlots | None = None,
        fork: bool = True,
        folder: Path | None = None,
        own: Path | None = None,
        abandoned_seconds: int = ABANDONED_SECONDS,
    ) -> None:
        self.listener = listener
        self.folder = folder or shipped_notebooks()
        self.own_folder = OwnFolder(own, self.folder) if own else None
        config = Config()
        use_our_template(config)
        config.VoilaConfiguration.kernel_spec_manager_class = OwnPythonKernelSpecs
        config.VoilaConfiguration.multi_kernel_manager_class = KernelPool
        config.KernelPool.abandoned_seconds = abandoned_seconds
        config.KernelPool.buffer_offline_messages = False
        config.KernelManager.client_class = "geoplay.server.kernels.client.PromptClient"
        if fork and CAN_FORK:
            config.KernelPool.kernel_manager_class = "geoplay.server.kernels.forking.ForkedKernelManager"
        # A kernel that was started again would have no game in it. Its page loads again instead.
        config.KernelRestarter.restart_limit = 0
        config.KernelRestarter.time_to_dead = 1
        self.slots = slots or PageSlots()
        # Checking signatures would write a key and a database into the user's Jupyter folder.
        config.NotebookNotary.db_file = ":memory:"
        config.NotebookNotary.secret = b"unused"
        ip, port = listener.getsockname()
        #: Where other devices reach this server, the likeliest first. Empty unless they are welcome.
        self.lan_urls = urls(ip, port) if lan else []
        self.teacher_code = os.environ.get("GEOPLAY_TEACHER_CODE") or codes.grouped(codes.fresh(9))
        ip = LOOPBACK if ip == EVERYWHERE else ip
        super().__init__(
            config=config, ip=ip, port=port, root_dir=str(self.folder), open_browser=open_browser
        )
        self.log_level = logging.ERROR
        internals.set_up_voila(self)

    def visitor(self, request: RequestHandler) -> Visitor:
        """Who is asking for a page. Their kernel is told before the notebook runs."""
        device = device_of(request)
        return Visitor(
            owner=device if self.lan_urls else "",
            device=device,
            source=request.request.remote_ip or "",
            teacher=False,
            teacher_code=self.teacher_code,
            address=next(iter(self.lan_urls), ""),
        )

    def init_settings(self) -> dict[str, Any]:
        settings = super().init_settings()
        self.kernel_manager.slots = self.slots
        return {
            **settings,
            # Another site must not reach us by pointing its own name at this machine.
            "allow_remote_access": False,
            "lan": bool(self.lan_urls),
            "visitor": self.visitor,
            "own_folder": self.own_folder,
            "websocket_compression_options": {},
            "websocket_max_message_size": LARGEST_MESSAGE,
            "websocket_ping_interval": 30,
            "log_function": lambda handler: None,
        }

    def init_handlers(self) -> list[Any]:
        front = {"folder": self.folder, "render_path": "voila/render"}
        base = self.base_url
        # None of Voilà's own handlers is kept: they serve files, and any kernel to anybody.
        return [
            (f"{base}api/kernels/([^/]+)", KernelHandler),
            (f"{base}api/kernels/([^/]+)/channels", SocketHandler),
            (f"{base}voila/api/shutdown/([^/]+)", ShutdownHandler),
            asset_route(base),
            (f"{base}(?:geoplay/?)?", FrontPageHandler, front),
            (f"{base}voila/render/(.*)", NotebookHandler, internals.rendering_options(self)),
            (".*", NotFoundHandler),
        ]

    def start(self) -> None:
        """Serve until Ctrl-C or SIGTERM, then end every kernel."""
        internals.choose_event_loop_policy(self)
        allow_many_sockets()
        logging.basicConfig(level=logging.ERROR, format="%(message)s")
        with TemporaryDirectory(prefix="geoplay-", ignore_cleanup_errors=True) as self.connection_dir:
            with asyncio.Runner(loop_factory=new_event_loop) as runner:
                asyncio.set_event_loop(runner.get_loop())
                runner.run(self._serve())
            self.kernel_manager.context.destroy(linger=0)

    async def _serve(self) -> None:
        stopped = asyncio.Event()
        loop = asyncio.get_running_loop()
        when_told_to_stop(lambda: loop.call_soon_threadsafe(stopped.set), self.connection_dir)

        settings = self.init_settings()
        self.app = Application(self.init_handlers(), **settings)
        server = HTTPServer(self.app, max_body_size=LARGEST_BODY, idle_connection_timeout=60, body_timeout=60)
        server.add_socket(self.listener)
        self.kernel_manager.warm_up()
        print(f"geoplay is ready at {self.connection_url}")
        if self.own_folder:
            print(self.own_folder.announcement())
        if self.lan_urls:
            print(invitation(self.lan_urls, sys.stdout.encoding))
        print(f"The teacher's code is {self.teacher_code}\nPress Ctrl-C to stop.", flush=True)
        if self.open_browser:
            threading.Thread(target=webbrowser.open, args=[self.connection_url], daemon=True).start()
        try:
            await stopped.wait()
        finally:
            server.stop()
            # A page that heard on an open connection that its kernel had gone would reload, and find nobody.
            await server.close_all_connections()
            await self.kernel_manager.close()
