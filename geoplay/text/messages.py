"""A sentence in the current language. Each is written in English, whole, with named `{placeholders}`."""

import re
from collections.abc import Mapping

from markupsafe import escape

from geoplay.text.catalogues import is_right_to_left, screen_language, translations
from geoplay.text.numbers import commas


def tr(message: str, /, **values: object) -> str:
    """``tr("That’s {name}.", name=place.shown)``"""
    return _filled(translations(screen_language()).gettext(message) if message else "", values)


def trn(one: str, many: str, number: int, /, **values: object) -> str:
    """``trn("{n} life left", "{n} lives left", lives)``. `{n}` is the number, with its thousands grouped."""
    message = translations(screen_language()).ngettext(one, many, number)
    return _filled(message, {"n": commas(number)} | values)


def trc(context: str, message: str, /, **values: object) -> str:
    """For a word with several senses: ``trc("give up a turn", "Pass")``."""
    return _filled(translations(screen_language()).pgettext(context, message), values)


def translatable(message: str, /) -> str:
    """Puts a constant in the catalogues. Give it to `tr` where it is shown."""
    return message


def _filled(message: str, values: Mapping[str, object]) -> str:
    """A catalogue holds no HTML. Around a template's markup, the message and other values are escaped."""
    if values and is_right_to_left():
        values = {name: _set_apart(value) for name, value in values.items()}
    if any(hasattr(value, "__html__") for value in values.values()):
        return escape(message).format_map(values)
    return message.format_map(values) if values else message


def _set_apart(value: object) -> object:
    """Latin letters keep their own direction in Arabic. A link is left, since the marks would break it."""
    is_latin = type(value) is str and re.search("[A-Za-z]", value) and "://" not in value
    return f"\u2068{value}\u2069" if is_latin else value
