"""Building the site: Python's files are compiled, tried once, packed, and given a page."""

import hashlib
import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import jinja2
from markupsafe import Markup

from geoplay.atlas.languages import name_languages
from geoplay.site import python_files
from geoplay.site.languages import ON_DEMAND, notices
from geoplay.site.licences import licences
from geoplay.site.own_files import read_own_files
from geoplay.site.packs import FIRST, packed, sort_into_packs
from geoplay.site.python_files import PACKAGE
from geoplay.site.release import PAGE, Release, written_before
from geoplay.site.toolchain import Toolchain
from geoplay.widgets.assets import STYLES, script

PARTS = Path(__file__).with_name("page")
#: The page's halves of the widget libraries, by their module's name and their place in a wheel.
WIDGET_SCRIPTS = {
    "anywidget": "anywidget/nbextension/index.js",
    "jupyter-leaflet": "/jupyter-leaflet/index.js",
}
COLOUR = "#dff1f7"


def build_site(
    folder: Path, own_files: Sequence[str] = (), say: Callable[[str], None] = lambda _: None
) -> None:
    """Raises SiteError, saying why, and then has left any site that was there as it was."""
    written_before(folder)
    own = read_own_files(own_files, say)
    toolchain = Toolchain.fetch(say)
    say("Building the site. This takes about half a minute.")
    release = Release()
    with TemporaryDirectory(prefix="geoplay-site-") as scratch:
        tree = Path(scratch, "tree")
        python_files.lay_out(toolchain, tree)
        rehearsal = json.loads(toolchain.run("rehearse.mjs", tree))
        python = _add_python(release, toolchain, tree, set(rehearsal["opened"]), own)
    scripts = json.loads(toolchain.run("bundle.mjs"))
    addresses = {
        "worker": release.add("worker.js", _told(python, scripts["worker"])),
        "widgets": release.add("widgets.js", scripts["widgets"].encode()),
        "modules": _add_widget_scripts(release, toolchain),
    }
    page = _page(
        release, rehearsal["screen"], _told(addresses, scripts["start"]).decode(), scripts["notices"]
    )
    mark = hashlib.sha256(page.encode()).hexdigest()[:12]
    for_all = {name: digest for name, digest in release.integrity().items() if f"/{ON_DEMAND}" not in name}
    keeper = _told({"release": mark, "files": for_all}, scripts["offline"])
    release.files |= {
        PAGE: page.replace("RELEASE", mark, 1).encode(),
        "offline.js": keeper,
        "licences.txt": licences(toolchain, scripts["packages"]),
        ".nojekyll": b"",
    }
    release.write_to(folder)


def _told(settings: object, source: str) -> bytes:
    return f"const SITE = {json.dumps(settings)};\n{source}".encode()


def _add_python(
    release: Release, toolchain: Toolchain, tree: Path, needed: set[str], own: list[list[str]]
) -> dict[str, Any]:
    def add(pack: str, names: list[str], more: dict[str, bytes]) -> str:
        return release.add(
            f"{pack}.pack", packed({name: (tree / name).read_bytes() for name in names} | more)
        )

    packs = sort_into_packs(tree, needed)
    first = packs.pop(FIRST)
    later = {add(pack, names, {}): names for pack, names in packs.items()}
    wasm = release.add(
        "pyodide.asm.wasm", (toolchain.pyodide / "pyodide.asm.wasm").read_bytes(), own_folder=True
    )
    return {
        "pyodide": wasm.removesuffix("pyodide.asm.wasm"),
        "lock": json.loads((toolchain.pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}},
        "first": [
            add(FIRST, first, {"later.json": json.dumps(later).encode()}),
            add("own", [], {"own.json": json.dumps(own).encode()}),
        ],
    }


def _add_widget_scripts(release: Release, toolchain: Toolchain) -> dict[str, str]:
    return {
        module: release.add(f"{module}.js", wheel.read(name))
        for name, wheel in python_files.wheel_files(toolchain)
        for module, ending in WIDGET_SCRIPTS.items()
        if name.endswith(ending)
    }


def _page(release: Release, screen: dict[str, Any], start: str, notices_script: str) -> str:
    icons = {size: release.add("icon.png", (PARTS / f"icon-{size}.png").read_bytes()) for size in (192, 512)}
    font = release.add("fredoka.woff2", (STYLES / "fredoka-500.woff2").read_bytes())
    manifest = {
        "name": "geoplay",
        "description": "Geography games",
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": COLOUR,
        "theme_color": COLOUR,
        "icons": [
            {"src": f"../{icon}", "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for size, icon in icons.items()
        ],
    }
    css = (PACKAGE / "server" / "static" / "page.css").read_text("utf-8")
    folders = [PARTS, PACKAGE / "server" / "share" / "voila" / "templates" / "geoplay"]
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(folders), autoescape=True)
    source = (PARTS / PAGE).read_text("utf-8")
    languages = dict.fromkeys(name_languages(), "") | {
        language: release.add(f"{ON_DEMAND}{language}.json", json.dumps(told).encode())
        for language, told in notices(re.findall(r'tr\("(.+?)"\)', source))
    }
    return templates.get_template(PAGE).render(
        tr=str,
        languages=languages,
        notices=Markup(notices_script),
        colour=COLOUR,
        icon=icons[192],
        manifest=release.add("manifest.json", json.dumps(manifest).encode()),
        css=Markup(css.replace("../styles/fredoka-500.woff2", font)),
        screen=screen | {"id": ""},
        floor=Markup(script("floor")),
        first_screen=Markup(script("first-screen")),
        start=Markup(start),
    )
