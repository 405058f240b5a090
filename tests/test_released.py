"""What has been released keeps working. The sample lists it as it was at 758bdc8, and only grows."""

import inspect
import json
import pickle
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest

import geoplay
from geoplay.moved import MOVED

RELEASED = json.loads((Path(__file__).with_name("samples") / "released-names.json").read_text("utf-8"))


@pytest.mark.parametrize(("name", "arguments"), RELEASED["signatures"].items())
def test_a_name_that_was_exported_or_documented_takes_the_arguments_that_it_took(name, arguments):
    """In the sample a star marks a keyword-only argument, and "=" one that may be left out."""
    found = resolve_name(name)
    if arguments is None:
        return
    signature, listed = inspect.signature(found), arguments.split()
    for given in (listed, [each for each in listed if not each.endswith("=")]):
        in_order = [each.rstrip("=") for each in given if not each.startswith("*")]
        by_name = {each.strip("*="): None for each in given if each.startswith("*")}
        bound = signature.bind(*in_order, **by_name).arguments
        assert [key for key in in_order if bound.get(key) != key] == []


@pytest.mark.parametrize(("module", "names"), RELEASED["modules"].items())
def test_an_old_import_path_still_gives_its_names(module, names):
    assert [name for name in names.split() if not hasattr(import_module(module), name)] == []


def test_an_old_path_gives_the_very_same_objects_and_no_others():
    from geoplay.games import geograb
    from geoplay.table.desk import Desk

    assert (geograb.GeoGrab, Desk) == (geoplay.GeoGrab, resolve_name("geoplay.school.session:Session"))
    assert pickle.loads(b"cgeoplay.games.game\nMove\n.") is geoplay.Move
    for wrong in ("geoplay.games.chess", "geoplay.atlas.own_lists.nothing", "geoplay.ui.stage.deeper"):
        with pytest.raises(ModuleNotFoundError):
            import_module(wrong)
    assert not hasattr(geograb, "Chess")


def test_no_file_is_left_at_an_old_path():
    package = Path(geoplay.__file__).parent
    paths = (package.joinpath(*old.split(".")) for old, new in MOVED.items() if not new.startswith(f"{old}."))
    assert [
        path for path in paths if path.with_suffix(".py").exists() or (path / "__init__.py").exists()
    ] == []


def test_the_rules_can_be_used_without_loading_a_widget():
    script = "import sys, geoplay; geoplay.all_modes(); sys.exit('ipywidgets' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_module_that_became_a_package_loads_its_old_names_only_when_they_are_asked_for():
    script = "import sys; from geoplay.server.kernels import fork_server; sys.exit('tornado' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
