"""What each column is headed, where the headings may take several rows and span several columns."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from geoplay.importing.lists.figures import written
from geoplay.importing.lists.messages import clipped
from geoplay.importing.lists.sheet import Row
from geoplay.importing.lists.vocabulary import is_footnote, says_only

_YEAR = re.compile(
    r"(?:YR|Y|X|FY ?)?(?P<year>1[5-9]\d\d|2[01]\d\d)"
    r"(?P<part>[-–/](?:\d{4}|\d\d(?:-\d\d)?)|[- ]?[QSMW]\d\d?)?"
    r"(?:\.0|\*+|[¹²³⁴⁵⁶⁷⁸⁹]| ?\[\w{1,6}\]|(?: ?\([\w. ]{1,12}\)){1,3}| est\.?| 00:00:00)?"
)
MOST_HEADING_ROWS = 5
_LONGEST = 200
_WIDE_DIGITS = str.maketrans("０１２３４５６７８９", "0123456789")


@dataclass(frozen=True)
class Heading:
    words: str = ""
    year: str = ""

    def __str__(self) -> str:
        return f"{self.words} {self.year}".strip()


@lru_cache(maxsize=4096)
def year_in(text: str) -> str:
    """A year, or a period that sorts as one: "2020-2022", "2023Q1". Empty for any other text."""
    found = _YEAR.fullmatch(text[:_LONGEST].translate(_WIDE_DIGITS))
    return found["year"] + (found["part"] or "") if found else ""


def continues_headings(row: Row, names: int) -> bool:
    """Whether a row under the headings is more of them: units, or years."""
    corner = row.text(names)
    return (not corner or says_only(corner, "year") or says_only(corner, "unit")) and all(
        not written(cell) or year_in(row.text(at)) for at, cell in enumerate(row.cells) if at != names
    )


def split_top(top: Sequence[Row], first: Row, names: int) -> tuple[Sequence[Row], Sequence[Row]]:
    """The rows above the `first` of the data: titles, then headings."""
    labelled = [at for at, row in enumerate(top) if says_only(row.text(names), "name")]
    wide = [at for at, row in enumerate(top) if len(row.texts) > 1 or len(row.cells) > names + 1]
    if labelled:
        start, end = labelled[-1], len(top)
    elif wide and len(first.cells) > 1:
        start, end = wide[-1], wide[-1] + 1
    else:
        return top, ()
    while start and end - start < MOST_HEADING_ROWS and _heads(top[start - 1], top[start:end], names):
        start -= 1
    return top[:start], top[start:end]


def read_headings(rows: Sequence[Row], names: int, width: int) -> tuple[Heading, ...]:
    """One for each column."""
    grid = [[clipped(row.text(at), _LONGEST) for at in range(width)] for row in rows[:MOST_HEADING_ROWS]]
    starts: set[int] = set()
    dated = [any(map(year_in, column)) for column in zip(*grid[1:], strict=True)]
    for level, line in enumerate(grid[:-1]):
        below = [next(filter(None, column), "") for column in zip(*grid[level + 1 :], strict=True)]
        own = {at for at, text in enumerate(line) if text}
        if _starts_its_spans(line, below, names):
            for at in range(names + 2, width):
                if not line[at] and below[at] and dated[at] == dated[at - 1] and at not in starts:
                    line[at] = line[at - 1]
        starts |= own
    columns = [list(dict.fromkeys(line[at] for line in grid if line[at])) for at in range(width)]
    counts = Counter(map(_heading, columns))
    # A year may be given twice, before and after a revision that its footnote explains.
    return tuple(_heading(parts, as_written=counts[_heading(parts)] > 1) for parts in columns)


def _heading(parts: Sequence[str], as_written: bool = False) -> Heading:
    year = next(filter(year_in, reversed(parts)), "")
    words = [part for part in parts if part != year and not (year and part.isdecimal())]
    telling = [part for part in words if not says_only(part, "value")]
    return Heading(" ".join(telling or words), year if as_written else year_in(year))


def _heads(row: Row, below: Sequence[Row], names: int) -> bool:
    """Whether it is a further row of the headings below, and no title or remark."""
    over = [at for at in range(names + 1, len(row.cells)) if row.text(at)]
    if not over or is_footnote(row.texts[0]):
        return False
    lower = [str(each) for each in read_headings(below, names, max(len(each.cells) for each in below))]
    # A column of footnotes may be headed by a letter.
    filled = [text for text in lower[names + 1 :] if len(text) > 1]
    repeated = len(set(filled)) < len(filled)
    wanting = repeated or all(year_in(text) or text.startswith("(") for text in filled)
    corner = row.text(names)
    if below[0].number - row.number > 1 and not (repeated or (wanting and not corner and len(over) > 1)):
        return False
    if len(over) > 1:
        return wanting or not corner or says_only(corner, "name")
    if corner:
        return says_only(corner, "year") or says_only(corner, "series")
    return len(row.texts) == 1 and (wanting or over[0] > names + 1 or bool(year_in(row.texts[0])))


def _starts_its_spans(line: Sequence[str], below: Sequence[str], names: int) -> bool:
    """A heading may stand in the middle or at the end of its columns, and then its span is not known."""
    first = next((at for at in range(names + 1, len(line)) if line[at]), len(line))
    before = [text for text in below[names + 1 : first] if text]
    again = [text for text in before if text in below[first:]]
    return not before or len(again) < len(before) or not any(line[first + 1 :])
