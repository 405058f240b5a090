"""The scripts, styles and fonts of a page: compressed once, and kept by the browser for good."""

import gzip
import hashlib
import sys
from functools import cache
from pathlib import Path

import voila
from jupyter_server.utils import url_path_join
from tornado.routing import URLSpec
from tornado.web import HTTPError, RequestHandler

from geoplay.server import internals
from geoplay.widgets.assets import BUILT, STYLES

HERE = Path(__file__).parents[1]
OURS = {"page": HERE / "static", "scripts": BUILT, "styles": STYLES}

EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
    "jupyter-leaflet",
]

# Not `mimetypes`: on Windows that reads the registry, which often calls a script plain text.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".gif": "image/gif",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
COMPRESSIBLE = {".css", ".js", ".svg"}


def extension_folders() -> list[str]:
    """This environment's own extensions come first, since they match the widgets in the kernel."""
    environment = Path(sys.prefix, "share", "jupyter")
    own = [environment / "labextensions", environment / "voila" / "labextensions"]
    return [*map(str, own), *internals.voila_extension_folders()]


@cache
def catalogue() -> dict[str, Path]:
    """Every file that may be served, by address. A request is only ever looked up here."""
    folders = list(OURS.items())
    folders += [("voila", folder) for folder in internals.voila_script_folders()]
    folders += [(f"lab/{name}", Path(folder, name)) for folder in extension_folders() for name in EXTENSIONS]
    return {
        f"{prefix}/{file.relative_to(folder).as_posix()}": file
        for prefix, folder in reversed(folders)
        for file in folder.rglob("*")
        if file.suffix in TYPES
    }


def assets_path() -> str:
    """Where the assets are under the base URL. It changes when they do, so no cached copy is ever stale."""
    digest = hashlib.sha256(voila.__version__.encode())
    for address, file in sorted(catalogue().items()):
        if address.partition("/")[0] in OURS:
            digest.update(file.read_bytes())
    # An extension's files carry their own hashes in their names.
    return f"geoplay/assets/{digest.hexdigest()[:12]}"


@cache
def compressed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6, mtime=0)


class AssetHandler(RequestHandler):
    def get(self, address: str) -> None:
        file = catalogue().get(address)
        if file is None:
            raise HTTPError(404)
        self.set_header("Content-Type", TYPES[file.suffix])
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        self.set_header("Vary", "Accept-Encoding")
        if file.suffix in COMPRESSIBLE and "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(compressed(file))
        else:
            self.write(file.read_bytes())


def asset_route(base_url: str) -> URLSpec:
    return URLSpec(url_path_join(base_url, r"geoplay/assets/\w+/(.+)"), AssetHandler)
