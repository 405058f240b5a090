"""A dashboard on notebooks that a test writes: `python -m tests.server.scratch FOLDER SECONDS FORK`."""

import sys
from contextlib import AbstractContextManager
from pathlib import Path

import nbformat

from geoplay.server.web.port import listen
from tests.browser.harness import ROOT, Server, running


def write_notebook(path: Path, code: str, **metadata: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    cell = nbformat.v4.new_code_cell(code)
    nbformat.write(nbformat.v4.new_notebook(cells=[cell], metadata=metadata), path)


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
