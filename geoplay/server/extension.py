"""What our page needs from a full Jupyter server, such as Binder's: its assets, and a front page."""

from pathlib import Path

from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join

from geoplay.server.web.assets import asset_route
from geoplay.server.web.handlers import FrontPageHandler

NOTEBOOKS = "notebooks"


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    front = {"folder": Path(server.root_dir, NOTEBOOKS), "render_path": f"voila/render/{NOTEBOOKS}"}
    server.web_app.add_handlers(  # type: ignore[no-untyped-call]
        ".*$",
        [
            asset_route(server.base_url),
            (url_path_join(server.base_url, "geoplay/?"), FrontPageHandler, front),
        ],
    )
