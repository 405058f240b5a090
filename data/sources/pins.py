"""Download the pinned packages of `packages.csv`, each with its own registry's client."""

import csv
import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

DOWNLOADS = Path(__file__).parents[1] / "downloads"
PINS = Path(__file__).with_name("packages.csv")


class SourceError(Exception):
    """A package could not be had, or is not the one that was pinned."""


@dataclass(frozen=True)
class Pin:
    name: str
    client: str
    version: str
    sha256: str

    @property
    def folder(self) -> str:
        return f"{self.name.rpartition('/')[2]}-{self.version}"


def pins() -> dict[str, Pin]:
    with PINS.open(encoding="utf-8", newline="") as file:
        return {row["name"]: Pin(**row) for row in csv.DictReader(file)}


def fetch(name: str) -> Path:
    """The folder that holds the files of a pinned package, downloaded on first use."""
    pin = pins()[name]
    folder = DOWNLOADS / pin.folder
    if not folder.exists():
        DOWNLOADS.mkdir(exist_ok=True)
        # Work beside the final folder and rename, so that a broken download leaves nothing behind.
        with tempfile.TemporaryDirectory(dir=DOWNLOADS) as scratch:
            archive = _download(pin, Path(scratch))
            check_hash(pin, archive)
            _unpack(archive).rename(folder)
    return folder


def check_hash(pin: Pin, archive: Path) -> None:
    with archive.open("rb") as file:
        found = hashlib.file_digest(file, "sha256").hexdigest()
    if found != pin.sha256:
        raise SourceError(f"{archive.name} has the hash {found}, but {pin.sha256} is pinned.")


def _download(pin: Pin, into: Path) -> Path:
    match pin.client:
        case "pip":
            _run([sys.executable, "-m", "pip", "download", "--no-deps", f"{pin.name}=={pin.version}"], into)
            return next(into.glob("*.whl"))
        case "npm":
            _run(["npm", "pack", f"{pin.name}@{pin.version}"], into)
            return next(into.glob("*.tgz"))
        case _:
            create = ["micromamba", "create", "--yes", "--download-only", "--no-deps"]
            where = ["--root-prefix", str(into), "--prefix", str(into / "env")]
            what = ["--override-channels", "--channel", "conda-forge", f"{pin.name}={pin.version}"]
            _run(create + where + what, into)
            return next(into.rglob("*.conda"))


def _run(command: list[str], folder: Path) -> None:
    program = shutil.which(command[0])
    if program is None:
        raise SourceError(f"The data build needs {command[0]}, which is not installed.")
    environment = {**os.environ, "CONDA_PKGS_DIRS": str(folder / "pkgs")}
    done = subprocess.run(
        [program, *command[1:]], cwd=folder, env=environment, capture_output=True, text=True
    )
    if done.returncode:
        raise SourceError(f"{' '.join(command)} failed:\n{done.stderr}")


def _unpack(archive: Path) -> Path:
    target = archive.parent / "unpacked"
    match archive.suffix:
        case ".whl":
            with zipfile.ZipFile(archive) as wheel:
                wheel.extractall(target)
            return target
        case ".tgz":
            with tarfile.open(archive) as tar:
                tar.extractall(target, filter="data")
            return target / "package"
        case _:
            # micromamba unpacks what it downloads, beside the archive.
            return archive.with_suffix("")
