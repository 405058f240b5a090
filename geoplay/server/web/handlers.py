"""The addresses that lead to a notebook or its kernel, and the pages for those that lead nowhere."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jupyter_server.utils import url_path_join
from tornado.web import HTTPError, RequestHandler, authenticated
from voila.handler import VoilaHandler

from geoplay.server import internals
from geoplay.server.kernels.pool import KernelNotStarted
from geoplay.server.kernels.slots import ServerFull
from geoplay.server.notebooks import front_page, notebook_names
from geoplay.server.own_folder import OwnFolder, OwnNotebook
from geoplay.server.published.opening import runnable
from geoplay.server.web import notices
from geoplay.server.web.guard import GuardedHandler
from geoplay.server.web.port import LOOPBACK
from geoplay.text import speaking

#: A teacher's notebooks have addresses apart, so one may have the name of one of ours.
OWN = "own/"


class FrontPageHandler(RequestHandler):
    def initialize(self, folder: Path, render_path: str) -> None:
        self.target = url_path_join(self.settings["base_url"], render_path, front_page(folder))

    def get(self) -> None:
        self.redirect(f"{self.target}?{self.request.query}" if self.request.query else self.target)


class NotebookHandler(GuardedHandler, VoilaHandler):  # type: ignore[misc]
    """Voilà's own handler holds the page back until its kernel is launched, and hangs if that fails."""

    _kernel_id = ""

    @authenticated
    async def get(self, path: str) -> None:
        own = self._own_notebook(path)
        if not own and path not in notebook_names(Path(self.contents_manager.root_dir)):
            raise HTTPError(404)
        # Reading the token sets the cookie without which a closing page may not free its kernel.
        _ = self.xsrf_token
        self.set_header("Cache-Control", "no-store")
        try:
            # A page whose kernel did not start is left unfinished, and so loads again.
            with suppress(KernelNotStarted), speaking(notices.language_of(self)):
                await self._render(path, own)
        except ServerFull:
            self.set_status(503)
            self.write(self.notice("full.html"))

    def _own_notebook(self, path: str) -> OwnNotebook | None:
        folder: OwnFolder | None = self.settings["own_folder"]
        name = path.removeprefix(OWN)
        if not (folder and path.startswith(OWN) and name in folder.names()):
            return None
        if notebook := folder.notebook(name):
            return notebook
        raise HTTPError(500)

    def _own_links(self) -> list[tuple[str, str]]:
        folder: OwnFolder | None = self.settings["own_folder"]
        titles = folder.titles() if folder else {}
        return [(title, f"{self.base_url}voila/render/{OWN}{quote(name)}") for name, title in titles.items()]

    async def _render(self, path: str, own: OwnNotebook | None) -> None:
        visitor = replace(
            self.visitor(), notebooks=self._own_links(), languages=notices.accepted_languages(self)
        )
        handed = (runnable(own), own.path.parent) if own else None
        handing_out = self.kernels.hand_out(visitor, local=self._is_local(), takes_input=bool(own))
        async with handing_out as (kernel_id, kernel):
            self._kernel_id = kernel_id
            async for html in internals.render_notebook(
                self, path, kernel_id, kernel, handed, notices.wording()
            ):
                self.write(html)
                self.flush()

    def on_connection_close(self) -> None:
        """Or a pupil who keeps reloading a slow page would take a new slot each time."""
        super().on_connection_close()
        self.kernels.free(self._kernel_id)

    def _is_local(self) -> bool:
        connection: Any = self.request.connection
        ours = None if connection.stream.closed() else connection.stream.socket.getsockname()[0]
        return self.request.remote_ip in (LOOPBACK, ours)


class KernelHandler(GuardedHandler):
    """Tells a page that its kernel is still there."""

    @authenticated
    def get(self, kernel_id: str) -> None:
        self.require_own(kernel_id)
        if kernel_id not in self.kernels:
            raise HTTPError(404)
        self.set_header("Cache-Control", "no-store")
        self.write(self.kernels.kernel_model(kernel_id))  # type: ignore[no-untyped-call]


class ShutdownHandler(GuardedHandler):
    @authenticated
    def post(self, kernel_id: str) -> None:
        self.require_own(kernel_id)
        self.kernels.free(kernel_id)
        self.set_status(204)


class NotFoundHandler(GuardedHandler):
    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare()
        raise HTTPError(404)
