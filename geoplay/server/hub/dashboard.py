"""The dashboard behind a JupyterHub: one account's, and stopped when it is left alone."""

import asyncio
import os
import signal
import time
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tornado.web import RequestHandler

from geoplay.school.visitor import Visitor
from geoplay.server import internals
from geoplay.server.dashboard import Dashboard
from geoplay.server.hub.identity import OwnerOnlyIdentity
from geoplay.server.web.port import EVERYWHERE, listen

#: Minutes without an open page after which a server stops, unless `GEOPLAY_IDLE_MINUTES` says otherwise.
IDLE_MINUTES = 15
NEVER = 10 * 365 * 24 * 60 * 60


class HubDashboard(Dashboard):
    def __init__(self) -> None:
        url = urlsplit(os.environ["JUPYTERHUB_SERVICE_URL"])
        listener = listen(url.port or 0, url.hostname or EVERYWHERE)
        own = os.environ.get("GEOPLAY_NOTEBOOKS")
        # One visitor's kernel has no other to share memory with, so nothing is gained by forking.
        super().__init__(listener, open_browser=False, fork=False, own=Path(own) if own else None)
        self.base_url = os.environ["JUPYTERHUB_SERVICE_PREFIX"]
        self.identity_provider_class = OwnerOnlyIdentity
        internals.leave_token_to_identity_provider(self)

    def visitor(self, request: RequestHandler) -> Visitor:
        account = os.environ["JUPYTERHUB_USER"]
        hub = os.environ.get("JUPYTERHUB_PUBLIC_HUB_URL") or (
            f"http://{request.request.host}{os.environ['JUPYTERHUB_BASE_URL']}hub/"
        )
        return Visitor(
            owner=account,
            device=account,
            source=account,
            account=account,
            teacher=os.environ.get("GEOPLAY_IS_TEACHER") == "1",
            address=f"{hub}user-redirect/",
        )

    def init_settings(self) -> dict[str, Any]:
        settings = super().init_settings()
        # The first page takes the spare kernel. Another for each pupil would cost a third more memory.
        self.kernel_manager.refill_delay = NEVER
        # Requests name the hub's host, and each has to be signed in.
        return settings | {"allow_remote_access": True}

    def init_handlers(self) -> list[Any]:
        signing_in = self.identity_provider.get_handlers()
        return [*((self.base_url + path[1:], *rest) for path, *rest in signing_in), *super().init_handlers()]

    async def _serve(self) -> None:
        watch = asyncio.create_task(self._stop_when_left_alone())
        try:
            await super()._serve()
        finally:
            watch.cancel()

    async def _stop_when_left_alone(self) -> None:
        patience = 60 * float(os.environ.get("GEOPLAY_IDLE_MINUTES") or IDLE_MINUTES)
        seen = time.monotonic()
        while time.monotonic() - seen < patience:
            await asyncio.sleep(patience / 30)
            if any(kernel["connections"] for kernel in self.kernel_manager.list_kernels()):
                seen = time.monotonic()
        signal.raise_signal(signal.SIGTERM)
