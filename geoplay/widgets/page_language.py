"""What a page is told of the current language: its tag, direction and font, and its scripts' few words."""

from geoplay.atlas.languages import name_languages
from geoplay.text import current_language, screen_language, tr, translatable
from geoplay.text.catalogues import is_right_to_left
from geoplay.text.language import ENGLISH
from geoplay.widgets.fonts import lettering

#: Those that a script gives to `word`.
SCRIPTS_WORDS = (
    translatable("Arrow keys move from place to place, and Enter chooses."),
    translatable("Zoom in"),
    translatable("Zoom out"),
    translatable("Copy result"),
    translatable("Copied!"),
    translatable("Now copy the selected text"),
    translatable("Result"),
    translatable("Seconds left"),
    # Translators: the button that sends a typed answer.
    translatable("Send"),
    # Translators: the switch for sound effects.
    translatable("Sound"),
    translatable("Suggestions"),
)
#: The same character is drawn differently in each of these, and a browser goes by `lang`.
HAN = ("ja", "ko", "zh-Hans", "zh-Hant")


def page_language() -> dict[str, object]:
    """scripts/language.js reads it. It is empty for English."""
    language = current_language()
    if language == ENGLISH:
        return {}
    return {
        "tag": language,
        "lang": language if language in HAN else screen_language(),
        "dir": "rtl" if is_right_to_left() else "ltr",
        "font": lettering(language).families,
        "words": {word: tr(word) for word in SCRIPTS_WORDS},
    }


def names_language() -> str:
    """That in which places are named."""
    return current_language() if current_language() in name_languages() else ENGLISH
