"""Writes developers/api.md from the docstrings: `python docs/api.py`."""

import inspect
import re
from collections.abc import Iterator
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any

from traitlets import TraitType

PAGE = Path(__file__).parent / "developers" / "api.md"
MODULES = ("geoplay", "geoplay.widgets")
HEADING = """# API reference

`python docs/api.py` writes this page from the docstrings. A widget also has all that ipywidgets gives it,
such as `layout` and `observe`."""


def page() -> str:
    return "\n\n".join([HEADING, *(part for module in MODULES for part in _module(module))]) + "\n"


def public(module: str) -> dict[str, Any]:
    found = import_module(module)
    return {name: getattr(found, name) for name in sorted(found.__all__, key=str.casefold)}


def members(kind: type) -> dict[str, Any]:
    """The public methods, properties and traits that geoplay gives a class, its own first."""
    found: dict[str, Any] = {}
    for base in kind.__mro__:
        if base.__module__.startswith("geoplay."):
            found |= {name: member for name, member in vars(base).items() if name not in found}
    kinds = (property, cached_property, TraitType, classmethod, staticmethod)
    return {
        name: member
        for name, member in found.items()
        if not name.startswith("_") and (isinstance(member, kinds) or inspect.isfunction(member))
    }


def about(kind: type, name: str) -> str:
    """A member's docstring, or that of the one that it overrides."""
    for member in (vars(base)[name] for base in kind.__mro__ if name in vars(base)):
        is_documented = isinstance(
            member, property | cached_property | classmethod | staticmethod
        ) or callable(member)
        if text := member.help if isinstance(member, TraitType) else is_documented and member.__doc__:
            return _markdown(text)
    return ""


def described(thing: Any) -> str:
    """A class's or a function's own docstring, and not one that `dataclass` made up."""
    text = thing.__doc__ or ""
    return "" if text.startswith(f"{thing.__name__}(") else _markdown(text)


def _module(module: str) -> Iterator[str]:
    things = public(module)
    yield f"## `{module}`"
    yield " · ".join(f"[{name}](#{_anchor(module, name)})" for name in things)
    for name, thing in things.items():
        yield f"### `{module}.{name}`"
        if not callable(thing):
            yield described(thing) if inspect.ismodule(thing) else f"`{thing!r}`"
            continue
        if not (inspect.isclass(thing) and issubclass(thing, Exception)):
            yield f"```python\n{name}{_arguments(thing)}\n```"
        yield described(thing)
        if inspect.isclass(thing):
            lines = [f"- `{name}`: {text}" for name, text in _attributes(thing).items()]
            lines += [_member(thing, *member) for member in members(thing).items()]
            yield from filter(None, ["\n".join(lines)])


def _attributes(kind: type) -> dict[str, str]:
    """Those under a "#:" comment, which is the only docstring that an attribute can have."""
    sources = "".join(
        inspect.getsource(base) for base in kind.__mro__ if base.__module__.startswith("geoplay.")
    )
    found = re.findall(r"((?:^ +#: .*\n)+) +(?:self\.)?([a-z]\w*)(?::| =)", sources, re.MULTILINE)
    return {
        name: _markdown(" ".join(comment.replace("#:", "").split()))
        for comment, name in found
        if name not in members(kind)
    }


def _member(kind: type, name: str, member: Any) -> str:
    if isinstance(member, TraitType):
        head = f"`{name}` ({'read-only trait' if member.read_only else 'trait'})"
    elif isinstance(member, property | cached_property):
        head = f"`{name}`"
    else:
        owner = f"{kind.__name__}." if isinstance(member, classmethod | staticmethod) else ""
        head = f"`{owner}{name}{_arguments(getattr(kind, name))}`"
    return f"- {head}: {' '.join(about(kind, name).split())}"


def _arguments(function: Any) -> str:
    """Without their types, which each Python spells in its own way."""
    signature = inspect.signature(function.__init__ if inspect.isclass(function) else function)
    bare = [
        each.replace(annotation=each.empty) for each in signature.parameters.values() if each.name != "self"
    ]
    return re.sub(r"=<[^>]*>", "=...", str(inspect.Signature(bare)))


def _anchor(module: str, name: str) -> str:
    return f"{module}{name}".replace(".", "").lower()


def _markdown(text: str) -> str:
    return inspect.cleandoc(text).replace("``", "`")


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
