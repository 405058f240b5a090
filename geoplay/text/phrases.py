"""A sentence that is stored as an id and values, and worded afresh for whoever reads it."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, update_wrapper
from typing import Any, TypeVarTuple

from geoplay.text.language import ENGLISH, speaking

Values = TypeVarTuple("Values")

_wordings: dict[str, Callable[..., str]] = {}


class Phrase(str):
    """It equals its English, so that programs can use it as text. A value is text, a number or a phrase."""

    id: str
    values: tuple[Any, ...]

    def __new__(cls, id: str, *values: Any) -> Phrase:
        with speaking(ENGLISH):
            made = super().__new__(cls, _word(id, values))
        made.id, made.values = id, values
        return made

    def __reduce__(self) -> tuple[Any, ...]:
        return Phrase, (self.id, *self.values)


def phrase(id: str) -> Callable[[Callable[[*Values], str]], Callable[[*Values], str]]:
    """Makes a function that words some values give a `Phrase`. Saves hold the id and the values' order."""

    def register(wording: Callable[[*Values], str]) -> Callable[[*Values], str]:
        _wordings[id] = wording

        def make(*values: *Values) -> str:
            return Phrase(id, *values)

        update_wrapper(make, wording)
        return make

    return register


def shown(text: str) -> str:
    """A phrase in the current language. Other text, such as a teacher's own, stays as it is."""
    return _word(text.id, text.values) if isinstance(text, Phrase) else text


def to_data(value: Any) -> Any:
    """For JSON: a phrase is a list of its id and its values."""
    return [value.id, *map(to_data, value.values)] if isinstance(value, Phrase) else value


def from_data(data: Any) -> Any:
    """Raises ValueError for a phrase that this geoplay cannot word."""
    return _read(json.dumps(data)) if isinstance(data, list) else data


class Phrases(Mapping[str, str]):
    """A table of phrases as data. Each is worded only when it is looked up."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._data = data

    def __getitem__(self, key: str) -> str:
        found: str = from_data(self._data[key])
        return found

    def __iter__(self) -> Iterator[str]:
        return iter(self._data)

    def __len__(self) -> int:
        return len(self._data)

    def __repr__(self) -> str:
        return repr(dict(self))


def recognised(text: str, known: str | None) -> str:
    """The phrase that an old save's English sentence is, if it is this one."""
    return known if known is not None and known == text else text


def to_column(text: str) -> str:
    """A phrase or plain text, for a column that holds either."""
    is_plain = not isinstance(text, Phrase) and not text.startswith('["')
    return text if is_plain else json.dumps(to_data(_verbatim(text) if type(text) is str else text))


def from_column(stored: str) -> str:
    """What `to_column` was given. A phrase that cannot be worded is left out."""
    try:
        return from_data(json.loads(stored)) if stored.startswith('["') else stored
    except (RecursionError, ValueError):
        return ""


@lru_cache(maxsize=8192)  # A class's saves hold the same phrases over and over.
def _read(text: str) -> Phrase:
    data = json.loads(text)
    try:
        return Phrase(data[0], *map(from_data, data[1:]))
    except (ArithmeticError, AttributeError, LookupError, TypeError) as mismatch:
        raise ValueError(f"{data!r} is no phrase.") from mismatch


def _word(id: str, values: tuple[Any, ...]) -> str:
    return _wordings[id](*map(shown, values))


@phrase("verbatim")
def _verbatim(text: str) -> str:
    return text
