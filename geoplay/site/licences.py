"""The licences of all that a site passes on."""

import json
from collections.abc import Iterable, Iterator

from geoplay.site.python_files import PACKAGE, wheel_files
from geoplay.site.toolchain import Toolchain

LEAD = """geoplay is under the MIT licence. This site also carries the data, the font and the software below.
Pyodide is under the Mozilla Public License 2.0, with its source at https://github.com/pyodide/pyodide.
It holds Python, under the Python Software Foundation License."""


def licences(toolchain: Toolchain, npm_packages: Iterable[str]) -> bytes:
    parts = [
        f"{title}\n{'=' * len(title)}\n{text.strip()}" for title, text in _texts(toolchain, npm_packages)
    ]
    return "\n\n\n".join([LEAD, *parts]).encode("utf-8-sig")


def _texts(toolchain: Toolchain, npm_packages: Iterable[str]) -> Iterator[tuple[str, str]]:
    yield "Data", (PACKAGE / "atlas" / "built" / "NOTICE.txt").read_text("utf-8")
    for font in ("Fredoka", "Rubik"):
        yield font, (PACKAGE / "widgets" / "styles" / f"{font.lower()}-OFL.txt").read_text("utf-8")
    for name, wheel in wheel_files(toolchain):
        if ".dist-info/" in name and "licen" in name.lower():
            yield name.partition(".dist-info")[0], wheel.read(name).decode(errors="replace")
    for package in sorted(npm_packages):
        folder = toolchain.modules / package
        files = sorted(path for path in folder.iterdir() if path.name.lower().startswith("licen"))
        named = json.loads((folder / "package.json").read_bytes()).get("license", "")
        yield package, files[0].read_text("utf-8", "replace") if files else str(named)
