"""The language of whoever is being spoken to just now."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

ENGLISH = "en"

_current = ContextVar("language", default=ENGLISH)


def current_language() -> str:
    """A tag such as "uk" or "zh-Hant". Places may have names in it though the screens have no catalogue."""
    return _current.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Word everything in this block in one language."""
    before = _current.set(language)
    try:
        yield
    finally:
        _current.reset(before)


@cache
def locale_of(language: str) -> Locale:
    from babel import Locale

    return Locale("en", "GB") if language.partition("-")[0] == ENGLISH else Locale.parse(language, sep="-")
