"""The API reference says something of every public name, and is what the docstrings now give."""

import inspect
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

api = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[1] / "docs" / "api.py")))


@pytest.mark.parametrize("module", api.MODULES)
def test_every_public_name_has_a_docstring_and_every_trait_its_help(module):
    things = {name: thing for name, thing in api.public(module).items() if callable(thing)}
    bare = [name for name, thing in things.items() if not api.described(thing)]
    for name, kind in things.items():
        if inspect.isclass(kind):
            bare += [f"{name}.{member}" for member in api.members(kind) if not api.about(kind, member)]
    assert things and bare == []


def test_the_page_is_current():
    assert api.PAGE.read_text("utf-8") == api.page(), "Run `python docs/api.py`, and commit the page."
