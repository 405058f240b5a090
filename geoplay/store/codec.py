"""Frozen dataclasses to JSON and back, by their type hints. Nothing is read as a type that it is not.

One of several kinds of event is told by its class's `stored_as`, which is written under "event".
The usual rules are left out.
Wherever there is text there may be a `Phrase`, which is a list of its id and its values.
"""

from __future__ import annotations

import dataclasses
import json
import math
from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cache
from types import UnionType
from typing import TYPE_CHECKING, Any, Union, get_args, get_origin

from geoplay.engine.rules import Rules
from geoplay.text.phrases import from_data, to_data

if TYPE_CHECKING:
    from cattrs import Converter

TAG = "event"

Reader = Callable[[Any, Any], Any]


def dumps(value: object) -> str:
    return json.dumps(value, default=lambda part: _with_ids(_plain(part)), separators=(",", ":"))


def in_english(value: object) -> str:
    """With each phrase as its sentence. A list's id is a hash of this, and codes depend on that id."""
    return json.dumps(value, default=_plain, separators=(",", ":"))


def loads(hint: Any, text: str) -> Any:
    """Raises ValueError if the text is not of that type."""
    from cattrs.errors import ForbiddenExtraKeysError

    try:
        return _converter().structure(json.loads(text), hint)
    except (
        AttributeError,
        ForbiddenExtraKeysError,
        KeyError,
        OverflowError,
        RecursionError,
        TypeError,
    ) as mismatch:
        raise ValueError(f"It is not what was expected ({mismatch!r}).") from mismatch


def _with_ids(value: object) -> object:
    """JSON would write a phrase as the text that it is a kind of."""
    if isinstance(value, dict):
        return {key: _with_ids(each) for key, each in value.items()}
    return list(map(_with_ids, value)) if isinstance(value, list | tuple) else to_data(value)


def _plain(value: object) -> object:
    if dataclasses.is_dataclass(value):
        fields = {
            field.name: getattr(value, field.name)
            for field in dataclasses.fields(value)
            if not (isinstance(field.default, Rules) and getattr(value, field.name) == field.default)
        }
        return {TAG: tag, **fields} if (tag := getattr(value, "stored_as", None)) else fields
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, frozenset):
        return sorted(value)
    raise TypeError(f"A {type(value).__name__} cannot be saved.")


@cache
def _converter() -> Converter:
    from cattrs import Converter
    from cattrs.gen import make_dict_structure_fn

    converter = Converter(forbid_extra_keys=True, detailed_validation=False)

    def sequence(hint: Any) -> Reader:
        kind, parts = get_origin(hint), get_args(hint)
        readers = [(converter.get_structure_hook(part), part) for part in parts if part is not ...]
        is_fixed = kind is tuple and parts[-1] is not ...
        return lambda data, _: kind(
            read(item, part)
            for (read, part), item in zip(
                readers * (1 if is_fixed else len(data)), _exactly(data, list), strict=True
            )
        )

    def mapping(hint: Any) -> Reader:
        (read_key, key), (read_value, value) = (
            (converter.get_structure_hook(part), part) for part in get_args(hint)
        )
        return lambda data, _: {
            read_key(k, key): read_value(v, value) for k, v in _exactly(data, dict).items()
        }

    def event(hint: Any) -> Reader:
        kinds = {kind.stored_as: (make_dict_structure_fn(kind, converter), kind) for kind in _events(hint)}

        def read_event(data: Any, _: Any) -> Any:
            fields = dict(_exactly(data, dict))
            read, kind = kinds[fields.pop(TAG)]
            return read(fields, kind)

        return read_event

    for kind, read in ((bool, _exactly), (int, _exactly), (str, _text), (float, _number)):
        converter.register_structure_hook(kind, read)
    # Or an enum of texts would be read as the text that it is a kind of.
    converter.register_structure_hook(StrEnum, lambda data, kind: kind(_exactly(data, str)))
    converter.register_structure_hook_factory(lambda hint: _is_one_of(hint, list, tuple, frozenset), sequence)
    converter.register_structure_hook_factory(lambda hint: _is_one_of(hint, dict, Mapping), mapping)
    converter.register_structure_hook_factory(lambda hint: bool(_events(hint)), event)
    return converter


def _is_one_of(hint: Any, *origins: object) -> bool:
    return get_origin(hint) in origins


def _events(hint: Any) -> tuple[Any, ...]:
    kinds = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    return kinds if all(hasattr(kind, "stored_as") for kind in kinds) else ()


def _exactly(data: Any, kind: Any) -> Any:
    if type(data) is not kind:
        raise TypeError(f"{data!r} is no {kind.__name__}")
    return data


def _text(data: Any, _: Any) -> Any:
    return from_data(data) if type(data) is list else _exactly(data, str)


def _number(data: Any, _: Any) -> float:
    """JSON does not tell 2 from 2.0."""
    if type(data) not in (int, float) or not math.isfinite(data):
        raise TypeError(f"{data!r} is no number")
    return float(data)
