"""A list's title and source, from the lines above its headings."""

import re
from collections.abc import Sequence

from geoplay.importing.lists.sheet import Row
from geoplay.importing.lists.vocabulary import is_footnote, plain, vocabulary

_NUMBERED = re.compile(
    r"(table|tab\.|tableau|tabelle|cuadro|figure) [A-Z]*[-.]?\d[\w.-]*[.:]? (?:[-–] )?", re.I
)
_JOINED = 80


def stated_title(above: Sequence[Row]) -> str:
    """One that is labelled or numbered as a title, or else the first line that is no remark."""
    lines = [
        row.texts[0].rstrip("* ")
        for row in above
        if not any(map(_is_remark, row.texts[:1])) and all(map(_is_remark, row.texts[1:]))
    ]
    numbered = [line[number.end() :] for line in lines if (number := _NUMBERED.match(line))]
    lines.sort(key=lambda line: (not _is("likely", line), _is("publisher", line)))
    return next(filter(None, [_labelled(above, "title"), *numbered, *lines]), "")


def stated_source(above: Sequence[Row]) -> str:
    return _labelled(above, "source")


def title_from(stated: str, measure: str, one_of_several: bool) -> str:
    """A table's title does not say which of its several measures was taken."""
    measure = measure[:1].upper() + measure[1:]
    if stated and measure and one_of_several:
        return both if len(both := f"{stated}: {measure}") <= _JOINED else measure
    return stated or measure


def _labelled(above: Sequence[Row], kind: str) -> str:
    for row in above:
        label, _, text = ":".join(row.texts[:2]).partition(":")
        if plain(label) in vocabulary()["lines"][kind]:
            return re.sub(r" \[\w+\]$", "", text.strip(" :"))
    return ""


def _is(kind: str, line: str) -> bool:
    return bool(re.search(vocabulary()["lines"][kind], plain(line)))


def _is_remark(line: str) -> bool:
    return is_footnote(line) or bool(re.search(vocabulary()["lines"]["remark"], plain(line), re.VERBOSE))
