"""What every request must show: that it is meant for this server, and that a kernel it names is its own."""

from ipaddress import ip_address
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError

from geoplay.school.visitor import Visitor
from geoplay.server import internals
from geoplay.server.kernels.pool import KernelPool
from geoplay.server.web import notices
from geoplay.text import speaking


def is_number(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


class GuardedHandler(JupyterHandler):
    @property
    def kernels(self) -> KernelPool:
        kernels: KernelPool = self.settings["kernel_manager"]
        return kernels

    def visitor(self) -> Visitor:
        visitor: Visitor = self.settings["visitor"](self)
        return visitor

    def check_host(self) -> bool:
        """Another site can point its own name at this computer, but cannot make a number its own."""
        return (self.settings["lan"] and is_number(self.request.host_name)) or super().check_host()

    def prepare(self, *args: Any, **kwargs: Any) -> Any:
        # Jupyter asks this of its API and its sockets, but not of pages.
        origin = self.request.headers.get("Origin")
        if origin and origin.lower().partition("://")[2] != self.request.host.lower():
            raise HTTPError(403)
        return super().prepare(*args, **kwargs)

    def require_own(self, kernel_id: str) -> None:
        """Somebody else's kernel looks the same as one that has ended."""
        if self.kernels.slots.holder(kernel_id) != self.visitor().device:
            raise HTTPError(404)

    def notice(self, template: str) -> str:
        page = internals.page_template(self.settings, template)
        with speaking(notices.language_of(self)):
            return str(
                page.render(base_url=self.base_url, status_code=self.get_status(), **notices.wording())
            )

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        """Jupyter's own page would show the exception."""
        self.write(self.notice("error.html"))

    def log_exception(self, kind: Any, error: BaseException | None, traceback: Any) -> None:
        """A refusal is no news, and a visitor must not be able to fill the terminal."""
        if not isinstance(error, HTTPError):
            super().log_exception(kind, error, traceback)
