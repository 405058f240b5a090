"""The font for a language's letters. Fredoka has only those of western Europe."""

import re
from dataclasses import dataclass
from functools import cache

from geoplay.text.language import ENGLISH, locale_of
from geoplay.widgets.assets import STYLES, font_uri

FOLDER = STYLES / "fonts"
WEIGHTS = (500, 600)
#: The letters in each of Rubik's files.
SUBSETS = {
    "arabic": "U+0600-06FF,U+0750-077F,U+FB50-FDFF,U+FE70-FEFC",
    "cyrillic": "U+0400-045F,U+0490-0491",
    "hebrew": "U+0590-05FF,U+FB1D-FB4F",
    "latin-ext": "U+0100-0130,U+0132-0151,U+0154-02BA,U+1E00-1E9F",
    "latin": "U+0000-00FF,U+0131,U+0152-0153,U+2000-206F",
}
VIETNAMESE = "U+1EA0-1EF1"
#: A letter or two in a foreign name, such as Türkiye's, is not worth a font.
FEWEST_LETTERS = 5


@dataclass(frozen=True)
class Lettering:
    #: CSS's list of families, which the system's own font follows.
    families: str = "Fredoka"
    subsets: tuple[str, ...] = ()


@cache
def lettering(language: str) -> Lettering:
    """It goes by the letters in the language's names for countries. No word mixes two fonts."""
    sample = "" if language == ENGLISH else "".join(locale_of(language).territories.values())

    def uses(ranges: str) -> bool:
        letters = re.sub(r"(?:U\+)?([0-9A-F]{4}),?", r"\\u\1", ranges)
        return len(re.findall(f"[{letters}]", sample)) >= FEWEST_LETTERS

    if uses(VIETNAMESE):
        return Lettering("system-ui")
    if uses(SUBSETS["latin-ext"]):
        return Lettering("Rubik", ("latin", "latin-ext"))
    scripts = tuple(name for name in ("arabic", "cyrillic", "hebrew") if uses(SUBSETS[name]))
    return Lettering("Fredoka, Rubik", scripts) if scripts else Lettering()


def font_faces(language: str) -> str:
    """CSS with the fonts inside. The system's font does if the site is offline and has not fetched them."""
    try:
        return _faces(lettering(language).subsets)
    except OSError:
        return ""


@cache
def _faces(subsets: tuple[str, ...]) -> str:
    return "".join(
        f"@font-face{{font-family:Rubik;font-weight:{weight};unicode-range:{SUBSETS[subset]};"
        f'src:url("{font_uri(FOLDER / f"rubik-{subset}-{weight}.woff2")}")}}'
        for subset in subsets
        for weight in WEIGHTS
    )
