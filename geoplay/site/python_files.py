"""The files that Python sees in the browser, laid out under the paths that they have there."""

import hashlib
import pickle
import re
import shutil
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from geoplay.site.languages import compiled_catalogues, locale_files
from geoplay.site.toolchain import SCRIPTS, Toolchain, fill_once

PACKAGE = Path(__file__).parents[1]
#: Not site-packages: Pyodide would note each package there, and could then make no copy of its memory.
STANDARD, LIBRARIES = "lib/python3.14", "lib/packages"
#: The parts of the standard library for networks, terminals, processes and programmers.
STANDARD_LEFT_OUT = re.compile(
    r"(_pyrepl|ctypes|dbm|http|multiprocessing|unittest|wsgiref|xmlrpc|xml/(dom|sax))/.*"
    r"|(_pydatetime|_pyio|bdb|cProfile|cmd|doctest|ftplib|imaplib|mailbox|modulefinder|optparse|pdb|pickletools"
    r"|plistlib|poplib|profile|pstats|pyclbr|pydoc|smtplib|socketserver|tabnanny|tarfile|trace|webbrowser"
    r"|asyncio/(windows_\w+|__main__|tools)|logging/(config|handlers)|urllib/(request|robotparser))\.py"
)
LIBRARIES_LEFT_OUT = re.compile(
    r".*(\.(so|pyd|pyi|pxd|h|c|js|map|typed)|/(tests?|__pyinstaller|preconf|messages|cli|labextension)/.*)"
    r"|[^/]+\.data/.*|[^/]+\.dist-info/(?!METADATA$).*|jupyter_leaflet.*|ipywidgets/.*\.json"
    r"|babel/locale-data/(?!(root|en|en_001|en_GB)\.dat$).*"
)
#: A locale's tables about money, units, time zones and spans of time. They are half of its file.
LOCALE_LEFT_OUT = re.compile(r".*(currency|unit|zone).*|date_fields|interval_formats")
#: What only a server, a notebook or a laptop's map-making uses.
OURS_LEFT_OUT = re.compile(
    r"(server|notebooks|widgets/scripts|atlas/built/(outlines|land)|site/(?!runtime/|__init__)[^/]+)(/.*)?"
    r"|text/(compiling\.py|languages/.*)|cli\.py|__main__\.py|(.*/)?(__pycache__/.*|\..*)"
)


def lay_out(toolchain: Toolchain, tree: Path) -> None:
    """Fill `tree` with all of it, compiled by the very Python that will run it."""
    recipe = Path(__file__).read_bytes() + (SCRIPTS / "build" / "compile.mjs").read_bytes()
    libraries = toolchain.folder / f"compiled-{hashlib.sha256(recipe).hexdigest()[:12]}"
    fill_once(libraries, lambda folder: _libraries(toolchain, folder))
    for path in PACKAGE.rglob("*"):
        name = path.relative_to(PACKAGE).as_posix()
        if path.is_file() and not OURS_LEFT_OUT.fullmatch(name):
            write(tree / LIBRARIES / "geoplay" / name, path.read_bytes())
    for name, content in compiled_catalogues():
        write(tree / LIBRARIES / "geoplay" / name, content)
    for name, archive in wheel_files(toolchain):
        if name in locale_files():
            write(tree / LIBRARIES / name, slim_locale(archive.read(name)))
    toolchain.run("compile.mjs", tree)
    shutil.copytree(libraries, tree, dirs_exist_ok=True)


def wheel_files(toolchain: Toolchain) -> Iterator[tuple[str, zipfile.ZipFile]]:
    for wheel in toolchain.wheels:
        with zipfile.ZipFile(wheel) as archive:
            yield from ((name, archive) for name in archive.namelist() if not name.endswith("/"))


def write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _libraries(toolchain: Toolchain, folder: Path) -> None:
    with zipfile.ZipFile(toolchain.pyodide / "python_stdlib.zip") as archive:
        for name in archive.namelist():
            if not (name.endswith("/") or STANDARD_LEFT_OUT.fullmatch(name)):
                write(folder / STANDARD / name, archive.read(name))
    for name, archive in wheel_files(toolchain):
        if not LIBRARIES_LEFT_OUT.fullmatch(name):
            content = archive.read(name)
            if PurePosixPath(name).name == "METADATA":
                content = content.partition(b"\n\n")[0]  # The rest is a README.
            elif name == "babel/global.dat":
                content = _parents_of_locales(content)
            elif name.startswith("babel/locale-data/"):
                content = slim_locale(content)
            write(folder / LIBRARIES / name, content)
    toolchain.run("compile.mjs", folder)


def slim_locale(tables: bytes) -> bytes:
    kept = {
        name: table for name, table in pickle.loads(tables).items() if not LOCALE_LEFT_OUT.fullmatch(name)
    }
    return pickle.dumps(kept, protocol=4)


def _parents_of_locales(table: bytes) -> bytes:
    """Of Babel's tables about all the world, loading a locale needs just one."""
    return pickle.dumps({"parent_exceptions": pickle.loads(table)["parent_exceptions"]}, protocol=4)
