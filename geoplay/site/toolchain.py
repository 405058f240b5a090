"""The pinned packages that a site is made from. They are fetched once, checked by hash, and kept."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from tempfile import mkdtemp

import platformdirs

PINS = Path(__file__).with_name("pins")
SCRIPTS = Path(__file__).with_name("scripts")
OLDEST_NODE = 18
#: Any one platform would do, since nothing compiled is used. The pins hold the hashes of this one's wheels.
WHEELS_FOR = ["--platform=manylinux_2_28_x86_64", "--platform=manylinux2014_x86_64", "--python-version=3.14"]


class SiteError(Exception):
    """The site cannot be built. The message says why, and what to do."""


@dataclass(frozen=True)
class Toolchain:
    folder: Path
    node: str

    @classmethod
    def fetch(cls, say: Callable[[str], None] = lambda _: None) -> "Toolchain":
        node = _node()
        pins = b"".join(path.read_bytes() for path in sorted(PINS.iterdir()))
        home = Path(
            os.environ.get("GEOPLAY_CACHE") or platformdirs.user_cache_path("geoplay", appauthor=False)
        )
        toolchain = cls(home / f"site-{hashlib.sha256(pins).hexdigest()[:12]}", node)
        if not toolchain.folder.is_dir():
            npm = _installers()
            say("Fetching Pyodide and the libraries. This needs the internet, once.")
            fill_once(toolchain.folder, lambda folder: _download(npm, folder))
        return toolchain

    @property
    def modules(self) -> Path:
        return self.folder / "node_modules"

    @property
    def pyodide(self) -> Path:
        return self.modules / "pyodide"

    @property
    def wheels(self) -> list[Path]:
        return sorted((self.folder / "wheels").glob("*.whl"))

    def run(self, script: str, *arguments: str | Path) -> str:
        """Run one of scripts/build with Node, and give what it printed. It is told where its packages are."""
        command = [self.node, SCRIPTS / "build" / script, self.folder, *arguments]
        return _call(command, f"A step of the build ({script}) failed.")


def fill_once(folder: Path, fill: Callable[[Path], None]) -> None:
    """The folder appears whole or not at all, even if the build is stopped or another runs beside it."""
    if folder.is_dir():
        return
    folder.parent.mkdir(parents=True, exist_ok=True)
    partial = Path(mkdtemp(prefix=f"{folder.name}.partial-", dir=folder.parent))
    try:
        fill(partial)
        partial.rename(folder)
    except OSError:
        if not folder.is_dir():
            raise
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def _node() -> str:
    advice = f"Building the site needs Node.js {OLDEST_NODE} or later, from nodejs.org"
    if not (node := shutil.which("node")):
        raise SiteError(f"{advice}. It was not found. Install it, and run this again.")
    version = _call([node, "--version"], f"{advice}. The one at {node} does not start.").strip()
    major = version.lstrip("v").partition(".")[0]
    if not major.isdecimal() or int(major) < OLDEST_NODE:
        raise SiteError(f"{advice}. This is {version}.")
    return node


def _installers() -> str:
    if not (npm := shutil.which("npm")):
        raise SiteError("Building the site needs npm, and it was not found. It comes with Node.js.")
    if not find_spec("pip"):
        raise SiteError(f"Building the site needs pip. Get it with: {sys.executable} -m ensurepip")
    return npm


def _download(npm: str, folder: Path) -> None:
    for name in ("package.json", "package-lock.json"):
        shutil.copyfile(PINS / name, folder / name)
    advice = "could not fetch the pinned packages. Check the internet connection."
    _call([npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], f"npm {advice}", folder)
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--dest=wheels"]
    options = ["--require-hashes", "--no-deps", "--only-binary=:all:", *WHEELS_FOR]
    _call([*pip, *options, "--requirement", PINS / "requirements.txt"], f"pip {advice}", folder)


def _call(command: Sequence[str | Path], failure: str, folder: Path | None = None) -> str:
    try:
        done = subprocess.run(
            command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False
        )
    except OSError as problem:
        raise SiteError(f"{failure} {problem.strerror}.") from problem
    if done.returncode:
        said = [line[:300] for line in done.stderr.strip().splitlines()[-15:]]
        raise SiteError("\n".join([failure, *said]))
    return done.stdout
