"""The words that tables use, from vocabulary.toml."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from anyascii import anyascii

_LONGEST = 500


@cache
def vocabulary() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def plain(text: str) -> str:
    """Of a long text, only the start."""
    return anyascii(text[:_LONGEST]).lower().strip()


def words(text: str) -> set[str]:
    return set(re.findall("[a-z]+", plain(text)))


def says(heading: str, kind: str) -> bool:
    """Whether a heading has a word of this kind: "Country Code" says "code"."""
    return not words(heading).isdisjoint(vocabulary()["headings"][kind].split())


def says_only(heading: str, kind: str) -> bool:
    """Whether it has no other: "Country or Area" says only "name"."""
    return says(heading, kind) and words(heading) <= set(vocabulary()["headings"][kind].split())


def is_footnote(text: str) -> bool:
    return bool(re.match(vocabulary()["cells"]["footnote"], text[:_LONGEST].lower()))
