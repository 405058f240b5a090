"""A site's files. Each asset is named for what it holds, so two releases' are never mixed."""

import base64
import hashlib
import json
from pathlib import Path

from geoplay.site.python_files import write
from geoplay.site.toolchain import SiteError

ASSETS = "assets"
#: Lists what the last build wrote, so that the next removes that and nothing else.
RECORD = "geoplay-site.json"
PAGE = "index.html"


class Release:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: bytes, *, own_folder: bool = False) -> str:
        """Gives its address from the page. With `own_folder` the file keeps its name."""
        stem, _, suffix = name.rpartition(".")
        mark = hashlib.sha256(content).hexdigest()[:12]
        address = f"{ASSETS}/{mark}/{name}" if own_folder else f"{ASSETS}/{stem}-{mark}.{suffix}"
        self.files[address] = content
        return address

    def integrity(self) -> dict[str, str]:
        digests = {name: hashlib.sha256(content).digest() for name, content in self.files.items()}
        return {name: f"sha256-{base64.b64encode(digest).decode()}" for name, digest in digests.items()}

    def write_to(self, folder: Path) -> None:
        """The page comes after all that it names, so a folder that is being served is never half new."""
        stale = written_before(folder) - set(self.files)
        _record(folder, stale | set(self.files))
        for name in sorted(self.files, key=lambda name: (not name.startswith(ASSETS), name)):
            partial = folder / f"{name}.partial"
            write(partial, self.files[name])
            partial.replace(folder / name)
        for path in (folder / name for name in stale):
            path.unlink(missing_ok=True)
            if path.parent.is_dir() and not any(path.parent.iterdir()):
                path.parent.rmdir()
        _record(folder, set(self.files))


def written_before(folder: Path) -> set[str]:
    """Raises SiteError if building here would write over something else."""
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"{folder} is a file. Give a folder for the site.")
    try:
        names = json.loads((folder / RECORD).read_bytes())["files"]
        return {name for name in names if name.startswith(f"{ASSETS}/") and ".." not in Path(name).parts}
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        if folder.is_dir() and any(not path.name.startswith(".") for path in folder.iterdir()):
            raise SiteError(
                f"{folder} holds other files. Give a new or empty folder, or one that geoplay site made."
            ) from None
        return set()


def _record(folder: Path, names: set[str]) -> None:
    write(folder / RECORD, json.dumps({"files": sorted(names)}, indent=1).encode())
