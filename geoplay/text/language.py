"""The language of whoever is being spoken to just now."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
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
    """British English, for a language that Babel has no data for."""
    from babel import Locale, UnknownLocaleError

    if language.partition("-")[0] != ENGLISH:
        with suppress(OSError, UnknownLocaleError, ValueError):
            locale = Locale.parse(language, sep="-", resolve_likely_subtags=False)
            if locale.text_direction:  # This reads its file, which the site may have to fetch.
                return locale
    return Locale("en", "GB")
