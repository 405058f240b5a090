"""Telling the teacher, in the terminal, where a cell or a widget's callback failed."""

import sys
import traceback
from pathlib import Path

from geoplay.server import internals


def report_to_terminal(notebook: Path, cells: list[tuple[int, str]]) -> None:
    """`cells` has the number and the code of each, in the order in which they run."""
    waiting, told = list(cells), set()

    def name(code: str) -> str | None:
        cell = next((cell for cell in waiting if cell[1] == code), None)
        if cell is None:
            return None
        waiting.remove(cell)
        return f"{notebook.name}, cell {cell[0]}"

    def report(error: BaseException) -> None:
        steps = where(error, notebook)
        # A slider that is dragged would say it at every step.
        if (key := (*steps, type(error))) not in told:
            told.add(key)
            print("", *steps, what(error), sep="\n", file=sys.__stderr__, flush=True)

    internals.name_cells(name)
    internals.divert_tracebacks(report)


def where(error: BaseException, notebook: Path) -> list[str]:
    """The lines of the teacher's own code that led to it, in cells and in modules, the last one last."""
    frames = [(each.filename, each.lineno, each.line) for each in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((error.filename, error.lineno, error.text))
    steps = [
        f"{name}, line {number}:\n    {(line or '').strip()}"
        for file, number, line in frames
        if (name := _own_name(file, notebook))
    ]
    # Endless recursion has a thousand of the same.
    return list(dict.fromkeys(steps)) or [f"{notebook.name}:"]


def what(error: BaseException) -> str:
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    return ": ".join(filter(None, [type(error).__name__, text]))


def _own_name(file: str, notebook: Path) -> str:
    if file.startswith(f"{notebook.name}, cell "):
        return file
    path = Path(file)
    is_own = path.is_relative_to(notebook.parent) and "site-packages" not in path.parts
    return str(path.relative_to(notebook.parent)) if is_own else ""
