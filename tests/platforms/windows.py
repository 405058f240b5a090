"""The Windows builds of Python and the libraries, under Wine. Run as a module, this installs them."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.browser.harness import ROOT, Server, is_alive, running

HOME = ROOT / ".venv" / "windows"
PYTHON = HOME / "python"
SITE = PYTHON / "Lib" / "site-packages"
DRIVE = HOME / "wine" / "drive_c"
# Later releases call a part of Windows that Wine 8 lacks.
FOR_WINE = ["rpds-py==0.18.0"]


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


WINE = {
    "WINEPREFIX": str(DRIVE.parent),
    "WINEPATH": ";".join(map(windows_path, [PYTHON, PYTHON / "Library" / "bin"])),
    "WINEDEBUG": "-all",
    # Or Wine would offer to download .NET and a browser, and add entries to the desktop's menus.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
    "DISPLAY": "",
    "LC_ALL": "C.UTF-8",
    "PYTHONPATH": "",
}
# Under Wine, Python can print to a pipe but not to a file.
COMMAND = ["bash", "-c", 'exec wine "$0" "$@" > >(cat) 2>&1', str(PYTHON / "python.exe")]


def run(*command: str | Path) -> str:
    done = subprocess.run(
        command,
        env=os.environ | WINE,
        input="",
        capture_output=True,
        text=True,
        errors="replace",
        timeout=600,
    )
    if done.returncode:
        raise RuntimeError(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def build() -> None:
    """Made again whenever the dependencies or this recipe have changed."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + Path(__file__).read_bytes() + bytes(ROOT)
    stamp, wanted = HOME / "built", hashlib.sha256(recipe).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    shutil.rmtree(HOME, ignore_errors=True)
    HOME.mkdir(parents=True)
    run("micromamba", "create", "-qy", "-p", PYTHON, "--platform=win-64", "-c", "conda-forge", "python=3.11")
    # micromamba puts pip in `lib`, which Windows cannot tell from `Lib`.
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)
    # pip would choose the dependencies of the system that it runs on.
    target = ["--python-platform=x86_64-pc-windows-msvc", "--python-version=3.11", f"--target={SITE}"]
    wheels = ["--only-binary=:all:", f"--requirements={ROOT / 'pyproject.toml'}", *FOR_WINE]
    run(sys.executable, "-m", "uv", "pip", "install", "--link-mode=copy", *target, *wheels)
    for folder in ("etc", "share"):
        shutil.copytree(SITE / folder, PYTHON / folder, dirs_exist_ok=True)
    (SITE / "geoplay.pth").write_text(windows_path(ROOT), encoding="utf-8")
    run("wine", "winecfg", "-v", "win10")
    # The first import compiles each module, which no test should have to wait for.
    run(*COMMAND, "-c", "import geoplay.server.dashboard, geoplay.server.kernels.kernel as k; k.preload()")
    run("wineserver", "--wait")
    stamp.write_text(wanted)


@contextmanager
def booted() -> Iterator[None]:
    """Keeps Wine up between programs, so that none starts just as it is shutting down."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(["wine", "cmd"], env=os.environ | WINE, **pipes) as prompt:
        prompt.stdout.read(1)
        yield
        prompt.communicate(b"exit\n")


@dataclass(frozen=True)
class WindowsServer(Server):
    def family(self) -> list[psutil.Process]:
        """Wine keeps no line from parent to child, so they are known by a setting that they inherit."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                inherited = process.environ().get("JUPYTER_RUNTIME_DIR", "")
                if Path(inherited).parent == self.log.parent and "python.exe" in "".join(process.cmdline()):
                    found.append(process)
        return list(filter(is_alive, found))

    def kernels(self) -> list[psutil.Process]:
        return [process for process in self.family() if process.pid != self.process.pid]


@contextmanager
def serving(env: Mapping[str, str] | None = None, options: Sequence[str] = ()) -> Iterator[WindowsServer]:
    """`geoplay serve` on the Windows build, on a free port unless the options name one."""
    arguments = ["-m", "geoplay", "serve", "--port", "0", "--no-browser", *options]
    with running(arguments, WINE | dict(env or {}), python=COMMAND) as started:
        server = WindowsServer(started.origin, started.process, started.log)
        try:
            yield server
        finally:
            for process in server.family():
                with suppress(psutil.NoSuchProcess):
                    process.kill()


if __name__ == "__main__":
    build()
