"""The notebook that Voilà is handed, and its first cell, which makes the kernel ready for the others."""

import os
import re
import sys
from pathlib import Path
from typing import Any

from geoplay.server import internals
from geoplay.server.own_folder import Cell, OwnNotebook

#: IPython drops these, and would then count lines from the wrong place. A magic or an indent needs that.
LEADING_BLANKS = re.compile(r"\A(?:[ \t]*\n)+(?=[^\s%])")


def runnable(notebook: OwnNotebook) -> dict[str, Any]:
    """Built anew, so that nothing else in the file can reach the page or stop Voilà."""
    cells = [_node(cell) for cell in notebook.cells]
    code = [(cell.number, _source(cell)) for cell in notebook.cells if cell.kind == "code"]
    first = f"__import__('importlib').import_module({__name__!r}).prepare({str(notebook.path)!a}, {code!a})"
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {"title": notebook.title, "kernelspec": kernel},
        "cells": [_node(Cell(0, "code", first, [])), *cells],
    }


def _source(cell: Cell) -> str:
    return LEADING_BLANKS.sub(lambda blanks: "#\n" * blanks[0].count("\n"), cell.source)


def _node(cell: Cell) -> dict[str, Any]:
    tags = [tag for tag in ("raises-exception", "skip-execution") if tag in cell.tags]
    node = {"id": f"cell-{cell.number}", "cell_type": cell.kind, "metadata": {"tags": tags}}
    if cell.kind == "code":
        return {**node, "source": _source(cell), "outputs": [], "execution_count": None}
    return {**node, "source": cell.source, "attachments": cell.attachments}


def prepare(path: str, cells: list[tuple[int, str]]) -> None:
    """This runs in the kernel."""
    from geoplay.server.published import failures, inputs, outputs

    notebook = Path(path)
    failures.report_to_terminal(notebook, cells)
    os.chdir(notebook.parent)
    # As in Jupyter, a file beside the notebook hides an installed package but not Python's own modules.
    installed = (at for at, folder in enumerate(sys.path) if folder.endswith("-packages"))
    sys.path.insert(next(installed, len(sys.path)), str(notebook.parent))
    # Any other would open a window on the teacher's computer.
    os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"
    internals.give_numpy_back()
    outputs.capture_in_kernel()
    inputs.listen()
