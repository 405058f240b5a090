"""Where the shipped notebooks are, which one opens first, and copying them out."""

from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
#: A cell with this tag is neither run nor shown on a dashboard.
NOTEBOOK_ONLY = "notebook-only"


def shipped_notebooks() -> Path:
    """The folder inside an installed package, or the one beside it in a checkout."""
    installed = PACKAGE / "notebooks"
    return installed if installed.is_dir() else PACKAGE.parent / "notebooks"


def notebook_names(folder: Path) -> set[str]:
    """The notebooks that are served. Lessons are in a folder below, and read the class's answers."""
    return {path.name for path in folder.glob("[!._]*.ipynb") if path.is_file()}


def front_page(folder: Path) -> str:
    return "home.ipynb" if (folder / "home.ipynb").is_file() else "geograb.ipynb"


class Outcome(Enum):
    COPIED = auto()
    SAME = auto()
    KEPT = auto()


def copy_notebooks(source: Path, target: Path) -> Iterator[tuple[str, Outcome]]:
    """Copy the notebooks and the files beside them, one at a time. Nothing is ever written over."""
    for name in sorted(_visible(source)):
        content, copy = (source / name).read_bytes(), target / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        if copy.exists() or copy.is_symlink():
            yield name, Outcome.SAME if copy.is_file() and copy.read_bytes() == content else Outcome.KEPT
        else:
            copy.write_bytes(content)
            yield name, Outcome.COPIED


def _visible(folder: Path) -> set[str]:
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path.as_posix() for path in paths if not any(part.startswith((".", "__")) for part in path.parts)}
