"""Only geoplay/server/internals.py touches what Voilà and Jupyter keep to themselves."""

import ast
import inspect
import re
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name

import pytest

import geoplay

PACKAGE = Path(geoplay.__file__).parent
INTERNALS = PACKAGE / "server" / "internals.py"
LIBRARIES = [
    "voila",
    "jupyter_server",
    "jupyter_client",
    "jupyter_core",
    "jupyterhub",
    "ipykernel",
    "IPython",
]
#: The modules whose classes and functions are there to be extended or called. Any other belongs in INTERNALS.
OPEN_MODULES = {
    "IPython.core.getipython",
    "ipykernel.kernelapp",
    "jupyter_client.asynchronous.client",
    "jupyter_client.connect",
    "jupyter_client.kernelspec",
    "jupyter_client.provisioning.local_provisioner",
    "jupyter_server.base.handlers",
    "jupyter_server.serverapp",
    "jupyter_server.services.kernels.connection.channels",
    "jupyter_server.services.kernels.kernelmanager",
    "jupyter_server.services.kernels.websocket",
    "jupyter_server.utils",
    "jupyterhub.services.auth",
    "jupyterhub.singleuser.extension",
    "voila",
    "voila.app",
    "voila.handler",
}
PRIVATE = r"_[a-zA-Z]\w*"
DEFINED = re.compile(rf"(?:def |self\.)({PRIVATE})|^ *({PRIVATE}) *[:=]", re.M)


def defined_in(source):
    return {method or variable for method, variable in DEFINED.findall(source)}


@cache
def private_names():
    folders = (Path(find_spec(library).origin).parent for library in LIBRARIES)
    return {
        name
        for folder in folders
        for file in folder.rglob("*.py")
        for name in defined_in(file.read_text("utf-8"))
    }


@cache
def inherited(cls):
    """The private names that a class has from the libraries."""
    theirs = [base for base in cls.__mro__ if base.__module__.partition(".")[0] in LIBRARIES]
    return {name for base in theirs for name in defined_in(inspect.getsource(base))}


def trespasses(source, find_class):
    """The closed modules that some source imports, and the libraries' private names that it uses."""
    tree, found = ast.parse(source), set()
    own = defined_in(source)
    for node in ast.walk(tree):
        match node:
            case ast.Import(names=names):
                found |= {each.name for each in names if is_closed(each.name)}
            case ast.ImportFrom(module=str(module), names=names) if module.partition(".")[0] in LIBRARIES:
                found |= {module} if is_closed(module) else set()
                found |= {each.name for each in names if is_closed_member(module, each.name)}
            case ast.Attribute(value=ast.Name(id="self" | "cls" | "os")):
                pass
            case (
                ast.Attribute(attr=name)
                | ast.Call(func=ast.Name("getattr" | "setattr"), args=[_, ast.Constant(name), *_])
            ):
                found |= ({name} - own) & private_names()
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and node.bases:
            found |= defined_in(ast.unparse(node)) & inherited(find_class(node.name))
    return found


def is_closed(module):
    return module.partition(".")[0] in LIBRARIES and module not in OPEN_MODULES


def is_closed_member(module, name):
    is_module = hasattr(import_module(module), "__path__") and find_spec(f"{module}.{name}")
    return name.startswith("_") or (is_module and is_closed(f"{module}.{name}"))


@pytest.mark.slow
def test_no_other_file_touches_a_private_name_of_voila_or_jupyter():
    found = {}
    for file in set(PACKAGE.rglob("*.py")) - {INTERNALS}:
        module = ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
        if names := trespasses(
            file.read_text("utf-8"), lambda name, module=module: resolve_name(f"{module}:{name}")
        ):
            found[module] = names
    assert found == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("app._init_asyncio_patch()", "_init_asyncio_patch"),
        ("getattr(app, '_init_asyncio_patch')", "_init_asyncio_patch"),
        ("class Ours(Voila):\n def start(self): self._init_asyncio_patch()", "_init_asyncio_patch"),
        ("class Ours(Voila):\n def _handle_signal_stop(self): pass", "_handle_signal_stop"),
        ("from voila.app import _kernel_id_regex", "_kernel_id_regex"),
        ("from voila.utils import get_page_config", "voila.utils"),
        ("from voila import paths", "paths"),
        ("import voila.paths", "voila.paths"),
    ],
)
def test_each_way_of_touching_one_is_noticed(source, name):
    assert trespasses(source, lambda _: resolve_name("voila.app:Voila")) == {name}
