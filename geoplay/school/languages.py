"""The languages that a player can choose, and which of them one page speaks."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from geoplay.atlas.languages import language_file, name_languages, nearest_language
from geoplay.atlas.shipped import BUILT
from geoplay.store import Learner, Store, StoreError
from geoplay.store.languages import keep_language, language_of
from geoplay.text.catalogues import FOLDER, own_name, screen_languages
from geoplay.text.language import ENGLISH, current_language
from geoplay.text.made_up import MADE_UP

#: The characters of a browser's list of languages that are read.
LONGEST_LIST = 300


@dataclass(frozen=True)
class Language:
    tag: str
    own_name: str
    has_screens: bool


def offered() -> list[Language]:
    return [language_called(tag) for tag in dict.fromkeys([*name_languages(), *screen_languages()])]


def language_called(tag: str) -> Language:
    return Language(tag, name_languages().get(tag) or own_name(tag), tag in screen_languages())


def nearest(tag: str) -> str | None:
    """The language on offer for a tag such as "pt_BR"."""
    if tag == MADE_UP:
        return tag
    screens = {language.lower(): language for language in screen_languages()}
    whole = tag.replace("_", "-").lower()
    return screens.get(whole) or nearest_language(tag) or screens.get(whole.partition("-")[0])


def checked(tag: str) -> str:
    if language := isinstance(tag, str) and nearest(tag):
        return language
    tags = ", ".join(language.tag for language in offered())
    raise ValueError(f"There is no language {tag!r}. Choose one of: {tags}.")


def browsers_language(wanted: str) -> str:
    """The first on offer of an Accept-Language header, or of `navigator.languages` joined by commas."""
    return next(filter(None, map(nearest, _by_weight(wanted[:LONGEST_LIST].split(",")))), ENGLISH)


def _by_weight(wishes: Iterable[str]) -> list[str]:
    found = (re.fullmatch(r"\s*([\w-]+)\s*(?:;\s*q=([01](?:\.\d*)?)\s*)?", wish) for wish in wishes)
    weighed = [(float(wish[2] or 1), wish[1]) for wish in found if wish]
    return [tag for weight, tag in sorted(weighed, key=lambda wish: -wish[0]) if weight]


def _is_at_hand(language: str) -> bool:
    """The static site fetches a language's files when one is first opened, and may be offline."""
    try:
        for path in (BUILT / language_file(language), FOLDER / f"{language}.mo"):
            with suppress(FileNotFoundError):
                path.open("rb").close()
    except OSError:
        return False
    return True


class LanguageChoice:
    """What a notebook asked for, else the player's choice, else the device's guest's, else the browser's."""

    def __init__(self, browsers: str) -> None:
        self.asked_for = "" if current_language() == ENGLISH else current_language()
        self.browsers = browsers_language(browsers)
        self._chosen: dict[tuple[str, str], str] = {}
        self._is_at_hand = {ENGLISH: True}

    def of(self, store: Store, player: Learner, guest: Learner) -> str:
        language = self.asked_for or self._of(store, player) or self._of(store, guest) or self.browsers
        if language not in self._is_at_hand:
            self._is_at_hand[language] = _is_at_hand(language)
        return language if self._is_at_hand[language] else ENGLISH

    def choose(self, store: Store, player: Learner, language: str) -> None:
        self._is_at_hand[language] = _is_at_hand(language)
        if not self._is_at_hand[language]:
            return
        self.asked_for, self._chosen[player.key] = "", language
        with suppress(StoreError):  # It holds for this page all the same.
            keep_language(store, player, language)

    def look_again(self) -> None:
        self._chosen.clear()

    def _of(self, store: Store, learner: Learner) -> str:
        if learner.key not in self._chosen:
            self._chosen[learner.key] = ""
            with suppress(StoreError):
                self._chosen[learner.key] = nearest(language_of(store, learner)) or ""
        return self._chosen[learner.key]
