"""What a roster's words mean, by `words.toml`."""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any


@cache
def table() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))


def plain_words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text[:200].casefold().replace("ı", "i").replace("ʼ", "'"))
    return re.findall(r"[^\W_]+", "".join(one for one in letters if not unicodedata.combining(one)))


def meaning_of(heading: str) -> str:
    """A key of the table's `headings`, or "". PowerSchool puts a table's number before each, as [1]."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"^\[\d+\]", "", heading[:200]))
    words = plain_words(spaced)
    bare = [word for word in words if word not in _qualifiers()]
    return _meanings().get("".join(words)) or _meanings().get("".join(bare), "")


def what_follows(text: str, kind: str) -> list[str] | None:
    """The words after one of the table's phrases of this kind, if the text begins with one."""
    words = plain_words(text)
    rests = (words[len(phrase) :] for phrase in _phrases(kind) if words[: len(phrase)] == phrase)
    return min(rests, key=len, default=None)


@cache
def _meanings() -> dict[str, str]:
    headings = table()["headings"]
    return {"".join(plain_words(heading)): kind for kind in headings for heading in headings[kind]}


@cache
def _qualifiers() -> frozenset[str]:
    return frozenset(word for one in table()["qualifiers"].split() for word in plain_words(one))


@cache
def _phrases(kind: str) -> list[list[str]]:
    return [plain_words(phrase) for phrase in table()[kind]]
