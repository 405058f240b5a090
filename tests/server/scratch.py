"""A dashboard on notebooks that a test writes: `python -m tests.server.scratch FOLDER SECONDS FORK`."""

import sys
from contextlib import AbstractContextManager
from pathlib import Path

import nbformat

from geoplay.server.web.port import listen
from tests.browser.harness import ROOT, Server, running


def write_notebook(path: Path, *cells: str | nbformat.NotebookNode, **metadata: object) -> None:
    """Text is a cell of code."""
    path.parent.mkdir(parents=True, exist_ok=True)
    made = [nbformat.v4.new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    nbformat.write(nbformat.v4.new_notebook(cells=made, metadata=metadata), path)


def prose(markdown: str, **more: object) -> nbformat.NotebookNode:
    return nbformat.v4.new_markdown_cell(markdown, **more)


def notebook_only(code: str) -> nbformat.NotebookNode:
    return nbformat.v4.new_code_cell(code, metadata={"tags": ["notebook-only"]})


def serving_folder(
    folder: Path, abandoned_seconds: int = 120, fork: bool = True, **env: str
) -> AbstractContextManager[Server]:
    return running(["-m", "tests.server.scratch", str(folder), str(abandoned_seconds), str(fork)], env, ROOT)


if __name__ == "__main__":
    from geoplay.server.dashboard import Dashboard

    Dashboard(
        listen(0),
        open_browser=False,
        folder=Path(sys.argv[1]),
        abandoned_seconds=int(sys.argv[2]),
        fork=sys.argv[3] == "True",
    ).start()
