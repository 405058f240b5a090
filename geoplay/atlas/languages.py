"""The languages that places have names in. Nothing here opens a language's file."""

import re
from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType

_OWN_NAMES = {
    "en": "English",
    "ar": "العربية",
    "bn": "বাংলা",
    "cs": "Čeština",
    "de": "Deutsch",
    "el": "Ελληνικά",
    "es": "Español",
    "fa": "فارسی",
    "fr": "Français",
    "he": "עברית",
    "hi": "हिन्दी",
    "hu": "Magyar",
    "id": "Bahasa Indonesia",
    "it": "Italiano",
    "ja": "日本語",
    "ko": "한국어",
    "nl": "Nederlands",
    "pl": "Polski",
    "pt": "Português",
    "ru": "Русский",
    "sv": "Svenska",
    "tr": "Türkçe",
    "uk": "Українська",
    "ur": "اردو",
    "vi": "Tiếng Việt",
    "zh-Hans": "简体中文",
    "zh-Hant": "繁體中文",
}
#: Older Android and Java still send these.
_FORMER_TAGS = {"iw": "he", "in": "id"}
_TRADITIONAL_CHINESE = frozenset({"hant", "tw", "hk", "mo"})
_LONGEST_TAG = 40


def name_languages() -> Mapping[str, str]:
    """Each language's own name for itself, by its tag. English is first."""
    return MappingProxyType(_OWN_NAMES)


@lru_cache(maxsize=64)
def nearest_language(tag: str) -> str | None:
    """The one of `name_languages()` for a tag such as "pt_BR" or "zh-TW", or None if there is none."""
    language, *rest = re.split(r"[-_.@]", tag[:_LONGEST_TAG].strip().lower())
    if language == "zh":
        is_traditional = "hans" not in rest and not _TRADITIONAL_CHINESE.isdisjoint(rest)
        return "zh-Hant" if is_traditional else "zh-Hans"
    language = _FORMER_TAGS.get(language, language)
    return language if language in _OWN_NAMES else None


def checked_language(tag: str) -> str:
    """As `nearest_language`, but raises ValueError if there is none."""
    language = nearest_language(tag) if isinstance(tag, str) else None
    if language is None:
        raise ValueError(
            f"Places have no names in the language {tag!r}. Choose one of: {', '.join(_OWN_NAMES)}."
        )
    return language


def language_file(language: str) -> str:
    """Under `atlas/built`. English has none."""
    return f"languages/{language}.json"
