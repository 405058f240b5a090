"""Which pupil a nickname stands for. Where it could be two, it is neither."""

import re
import unicodedata
from collections.abc import Sequence

from anyascii import anyascii

from geoplay.school.nicknames import NAME_LENGTH
from geoplay.store.classes import Pupil


def candidates(nickname: str, pupils: Sequence[Pupil]) -> list[Pupil]:
    """Those whom a nickname fits: by a whole name in any order, a first name, or that and an initial."""
    typed = _words(nickname)
    is_cut = len(nickname) >= NAME_LENGTH - 1  # The box was full, or nearly so before a space.
    fitting = [pupil for pupil in pupils if typed and _fits(typed, _words(pupil.name), is_cut)]
    # "Ann Lee" is Ann Lee, though Ann Leeson might have shortened hers so. "Ann" alone could be any Ann.
    whole = [pupil for pupil in fitting if _words(pupil.name) == typed]
    return whole if whole and len(typed) > 1 and not is_cut else fitting


def same_name(one: str, other: str) -> bool:
    return _words(one) == _words(other) != []


def _fits(typed: list[str], name: list[str], is_cut: bool) -> bool:
    joined = "".join(typed)
    if sorted(typed) == sorted(name) or joined == "".join(name):
        return True
    if is_cut and "".join(name).startswith(joined):
        return True
    later = iter(name[1:])
    return typed[:1] == name[:1] and all(any(word.startswith(part) for word in later) for part in typed[1:])


def _words(name: str) -> list[str]:
    """Latin letters lose their accents. Another script stays as it is, or two names could become one."""
    unnumbered = re.sub(r" \(\d+\)$|['’ʼ]", "", unicodedata.normalize("NFKC", name))
    letters = (
        " "
        if unicodedata.category(letter)[0] not in "LMN"
        else anyascii(letter)
        if unicodedata.name(letter, "").startswith("LATIN")
        else letter
        for letter in unnumbered
    )
    return "".join(letters).casefold().split()
