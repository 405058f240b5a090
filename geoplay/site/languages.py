"""Each language's files. A visitor fetches those of one language, and only when it is theirs."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from geoplay.school.languages import offered
from geoplay.text import speaking, tr, translatable
from geoplay.text.catalogues import FOLDER, is_right_to_left, screen_languages
from geoplay.text.compiling import compiled
from geoplay.text.language import ENGLISH, locale_of

#: How the name of such a file begins. scripts/packs.js goes by it.
ON_DEMAND = "language-"
#: What scripts/start.js may say.
SCRIPTS_NOTICES = (
    translatable("This folder must be opened from a web server, and not as a file."),
    translatable("Check the internet connection. After one whole visit it is not needed."),
    translatable("Oh dear, the game has stopped."),
)
_OF_A_LANGUAGE = re.compile(r".*/(?:(?:built|text)/languages|locale-data)/(?!en[._]|root\.)([\w-]+)[./].*")
_FONT = re.compile(r".*/styles/fonts/(rubik-[a-z]+).*")


def pack_of_language(name: str) -> str:
    """It is "" for a file that every language needs."""
    found = _OF_A_LANGUAGE.fullmatch(name) or _FONT.fullmatch(name)
    return ON_DEMAND + found[1].replace("_", "-").lower() if found else ""


@cache
def locale_files() -> frozenset[str]:
    """Babel's, for each language on offer and for those that it inherits from."""
    parts = (str(locale_of(language.tag)).split("_") for language in offered())
    return frozenset(
        f"babel/locale-data/{'_'.join(each[: end + 1])}.dat" for each in parts for end in range(len(each))
    )


def compiled_catalogues() -> Iterator[tuple[str, bytes]]:
    for path in FOLDER.glob("*.po"):
        yield f"text/languages/{path.stem}.mo", compiled(path.read_bytes())


def notices(english: Iterable[str]) -> Iterator[tuple[str, dict[str, object]]]:
    """For each language, what the page says before Python has started."""
    messages = [*english, *SCRIPTS_NOTICES]
    for language in screen_languages():
        if language != ENGLISH:
            with speaking(language):
                told = {"dir": "rtl" if is_right_to_left() else "ltr", "words": {m: tr(m) for m in messages}}
            yield language, dict(told)
