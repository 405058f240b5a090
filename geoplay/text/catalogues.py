"""The gettext catalogues: one `.po` file for each language of the screens."""

from __future__ import annotations

import hashlib
import logging
import os
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from geoplay.text.language import ENGLISH, current_language, locale_of
from geoplay.text.made_up import MADE_UP, MadeUp

if TYPE_CHECKING:
    from babel import Locale

#: On the static site it holds `.mo` files, which the build has compiled.
FOLDER = Path(__file__).parent / "languages"
#: Raised when `compiling` changes what it gives, so that no cached file is used.
COMPILER = 1

log = logging.getLogger("geoplay")


@cache
def screen_languages() -> tuple[str, ...]:
    return (ENGLISH, *sorted({path.stem for path in FOLDER.glob("*.[pm]o")} - {ENGLISH}))


def screen_language() -> str:
    """The current language if it has a catalogue, and else English."""
    language = current_language()
    return language if language in (ENGLISH, MADE_UP) or language in screen_languages() else ENGLISH


def screen_locale() -> Locale:
    return locale_of(screen_language())


def is_right_to_left() -> bool:
    return _is_right_to_left(screen_language())


@cache
def _is_right_to_left(language: str) -> bool:
    return language != ENGLISH and locale_of(language).text_direction == "rtl"


def own_name(language: str) -> str:
    """What a language with a catalogue calls itself."""
    locale = locale_of(language)
    name = (locale.display_name if language.startswith(locale.language) else "") or language
    return name[:1].upper() + name[1:]


def translations(language: str) -> NullTranslations:
    """English, if the language's file cannot be read."""
    try:
        return _translations(language)
    except OSError:  # The site may be offline, and have the file at the next try.
        return NullTranslations()


@cache
def _translations(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    if language == MADE_UP:
        return MadeUp()
    path = FOLDER / f"{language}.po"
    if not path.exists():
        return GNUTranslations(BytesIO(path.with_suffix(".mo").read_bytes()))
    source = path.read_bytes()
    try:
        return _from_source(language, source)
    except Exception as problem:  # Babel and gettext raise many kinds for a file that is broken.
        log.warning("%s cannot be read, so its screens are in English: %s", path.name, problem)
        return NullTranslations()


def _from_source(language: str, source: bytes) -> GNUTranslations:
    """Compiling takes far longer than loading, and every page of a server has a process of its own."""
    import platformdirs

    folder = platformdirs.user_cache_path("geoplay", appauthor=False) / "languages"
    cached = folder / f"{language}-{COMPILER}-{hashlib.sha256(source).hexdigest()[:16]}.mo"
    with suppress(Exception):
        return GNUTranslations(BytesIO(cached.read_bytes()))
    from geoplay.text.compiling import compiled

    content = compiled(source)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        partial = cached.with_suffix(f".{os.getpid()}")
        partial.write_bytes(content)
        partial.replace(cached)
    return GNUTranslations(BytesIO(content))
