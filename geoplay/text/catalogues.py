"""The gettext catalogues: one `.po` file for each language of the screens."""

from __future__ import annotations

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from geoplay.text.language import ENGLISH, current_language, locale_of
from geoplay.text.made_up import MADE_UP, MadeUp

if TYPE_CHECKING:
    from babel import Locale

FOLDER = Path(__file__).parent / "languages"


@cache
def screen_languages() -> tuple[str, ...]:
    return (ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po")))


def own_name(language: str) -> str:
    """What a language with a catalogue calls itself."""
    name = locale_of(language).display_name or language
    return name[:1].upper() + name[1:]


def screen_language() -> str:
    """The current language if it has a catalogue, and else English."""
    language = current_language()
    return language if language in (ENGLISH, MADE_UP) or language in screen_languages() else ENGLISH


def screen_locale() -> Locale:
    return locale_of(screen_language())


@cache
def translations(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    if language == MADE_UP:
        return MadeUp()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    with (FOLDER / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    return GNUTranslations(BytesIO(compiled.getvalue()))
