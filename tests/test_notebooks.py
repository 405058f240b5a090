import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from geoplay.server.kernels.pool import OwnPythonKernelSpecs

pytestmark = pytest.mark.slow

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
LESSONS = sorted(NOTEBOOKS.glob("lessons/*.ipynb"))
WIDGET = "application/vnd.jupyter.widget-view+json"


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def kinds_shown(notebook, folder):
    """Runs it, and it must not complain."""
    client = NotebookClient(notebook, timeout=120, resources={"metadata": {"path": str(folder)}})
    client.create_kernel_manager().kernel_spec_manager = OwnPythonKernelSpecs()
    client.execute()
    outputs = [output for cell in code_cells(notebook) for output in cell.outputs]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    return {kind for output in outputs for kind in output.get("data", {})}


def test_no_notebook_keeps_its_output():
    notebooks = [nbformat.read(path, 4) for path in NOTEBOOKS.rglob("*.ipynb")]
    assert len(LESSONS) == 4
    assert [cell.outputs for notebook in notebooks for cell in code_cells(notebook) if cell.outputs] == []


@pytest.mark.parametrize(
    ("path", "shows"),
    list(zip(LESSONS, (WIDGET, WIDGET, "text/html", WIDGET), strict=True)),
    ids=[path.stem for path in LESSONS],
)
def test_a_lesson_has_aims_and_exercises_and_runs_to_its_game(path, shows, tmp_path):
    notebook = nbformat.read(path, 4)
    words = " ".join(cell.source for cell in notebook.cells)
    assert ("**Aims.**" in words, words.count("**Exercise") >= 4) == (True, True)
    assert shows in kinds_shown(notebook, tmp_path)
    assert path != LESSONS[0] or any("image/png" in str(cell.outputs) for cell in code_cells(notebook))


@pytest.mark.parametrize("name", ["geograb", "practice", "quiz", "geochallenge", "bingo", "top-ten"])
def test_a_modes_notebook_runs_with_its_things_to_try_and_its_dashboard_is_the_game_alone(name, tmp_path):
    notebook = nbformat.read(NOTEBOOKS / f"{name}.ipynb", 4)
    served = [cell.id for cell in notebook.cells if "notebook-only" not in cell.metadata.get("tags", [])]
    assert served == ["settings", "play"]
    snippets = re.findall("```python\n(.*?)```", notebook.cells[-1].source, re.S)
    assert snippets
    notebook.cells += map(nbformat.v4.new_code_cell, snippets)
    assert WIDGET in kinds_shown(notebook, tmp_path)
