import re
import sys
from pathlib import Path
from types import ModuleType

from geoplay.engine import registry
from tests.app.kernel_page import KernelPage


def test_the_worked_example_runs_as_shown_and_is_saved(monkeypatch):
    monkeypatch.setattr(registry, "_known", {})
    monkeypatch.setitem(sys.modules, "example", example := ModuleType("example"))
    page = (Path(__file__).parents[2] / "CONTRIBUTING.md").read_text("utf-8")
    for block in re.findall(r"(?s)```python\n(.*?)```", page):
        exec(block, vars(example))
    page = KernelPage()
    page.do("go", "bigger")
    for pair, bigger in zip(page.game.deal.pairs, page.game.deal.bigger, strict=True):
        page.do("pick", pair.index(bigger))
    assert "Done 3 right" in page.reloaded().text
