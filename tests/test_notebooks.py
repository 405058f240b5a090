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


def test_no_notebook_keeps_its_output():
    notebooks = [nbformat.read(path, 4) for path in NOTEBOOKS.rglob("*.ipynb")]
    assert len(LESSONS) == 3
    assert [cell.outputs for notebook in notebooks for cell in code_cells(notebook) if cell.outputs] == []


@pytest.mark.parametrize(
    ("path", "shows"),
    list(zip(LESSONS, (WIDGET, WIDGET, "text/html"), strict=True)),
    ids=[path.stem for path in LESSONS],
)
def test_a_lesson_has_aims_and_exercises_and_runs_to_its_game(path, shows, tmp_path):
    notebook = nbformat.read(path, 4)
    words = " ".join(cell.source for cell in notebook.cells)
    assert ("**Aims.**" in words, words.count("**Exercise") >= 4) == (True, True)
    client = NotebookClient(notebook, timeout=120, resources={"metadata": {"path": str(tmp_path)}})
    client.create_kernel_manager().kernel_spec_manager = OwnPythonKernelSpecs()
    client.execute()
    outputs = [output for cell in code_cells(notebook) for output in cell.outputs]
    assert any(shows in output.get("data", {}) for output in outputs)
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
