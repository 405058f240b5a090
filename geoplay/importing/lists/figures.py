"""A number as people write one. One cell may not show its decimal mark, so both readings are kept."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache

from geoplay.importing.lists.sheet import Cell
from geoplay.importing.lists.vocabulary import plain, vocabulary

_REMARK = re.compile(r"\[[^\]]*\]|(?<=[^\s$€£]) ?\([^)]*\)$|[*†‡]+$|(?<=\d)[¹²³⁴⁵⁶⁷⁸⁹⁰]+$")
_FIGURE = re.compile(
    r"[~≈]? ?(?P<sign>[-+]?) ?(?P<before>[A-Z]{0,3}[$€£¥₹₩₽₺%]|[A-Z]{3} )? ?(?P<sign2>-?)"
    r"(?P<digits>[.,]?\d(?:[\d.,' ]*\d)?)(?P<power>[eE][-+]?\d{1,3})?\.?(?P<sign3>-?) ?"
    r"(?P<after>[%‰°$€£¥₹₩₽₺]\D*|[^\W\d][^\d]*[23]?)?"
)
_BOUND = re.compile(r"([<>]=?|[≤≥]|[a-z ]+(?= \W?\d)) ?(.+)", re.IGNORECASE)
_SIGNS = str.maketrans("−–’٫٬％，．", "--'.'%,.")
_LONGEST = 60


@dataclass(frozen=True)
class Written:
    """A cell's value if the decimal mark is a point, and if it is a comma. At least one is a number."""

    by_point: float | None
    by_comma: float | None
    before: str = ""
    after: str = ""
    bound: str = ""
    """One of <, <=, > and >=, where the value is only a limit."""
    marks: str = ""
    """The points and commas among its digits."""

    @property
    def doubtful(self) -> bool:
        return None not in (self.by_point, self.by_comma) and self.by_point != self.by_comma

    @property
    def only_with(self) -> str:
        """The decimal mark that it must be read with, if just one will do."""
        return "." if self.by_comma is None else "," if self.by_point is None else ""

    @property
    def whole(self) -> bool:
        return not self.marks and self.value(".").is_integer()

    @property
    def grouped(self) -> bool:
        """Whether it has thousands marks beyond doubt."""
        return len(self.marks) > 1

    def thousands_with(self, decimal: str) -> bool:
        """Whether it has a thousands mark, given this decimal mark."""
        return self.only_with in ("", decimal) and bool(self.marks.replace(decimal, ""))

    def value(self, mark: str) -> float:
        first, second = (self.by_point, self.by_comma) if mark == "." else (self.by_comma, self.by_point)
        return first if first is not None else second or 0.0


@lru_cache(maxsize=4096)
def is_missing(cell: Cell) -> bool:
    """Statistical offices put a letter in brackets for a figure that they hold back: (D), [x]."""
    if not isinstance(cell, str) or cell[:1].isdigit() or len(cell) > _LONGEST:
        return False
    text = plain(cell)
    return text.strip("()[] ") in vocabulary()["cells"]["missing"] or bool(
        re.fullmatch(r"[(\[][a-z][)\]]|(:|\.\.+) ?[a-z]{1,3}", text)
    )


@lru_cache(maxsize=4096)
def written(cell: Cell) -> Written | None:
    """None for a cell that is no number."""
    if not isinstance(cell, str):
        return Written(cell, cell) if math.isfinite(cell) else None
    text = _REMARK.sub("", cell[: _LONGEST + 1]).translate(_SIGNS).strip()
    bound = ""
    if (limit := _BOUND.fullmatch(text)) and (bound := vocabulary()["bounds"].get(limit[1].lower(), "")):
        text = limit[2]
    if bracketed := re.fullmatch(r"(\D?)\((.+)\)", text):
        text = f"-{bracketed[1]}{bracketed[2]}"
    if len(cell) > _LONGEST or not (parts := _FIGURE.fullmatch(text)):
        return None
    after = parts["after"] or ""
    word, _, rest = after.partition(" ")
    scale = -1 if "-" in (parts["sign"], parts["sign2"], parts["sign3"]) else 1
    if multiple := vocabulary()["multiples"].get(word.lower().rstrip(".")):
        scale, after = scale * multiple, rest
    by_point, by_comma = (_value(parts["digits"], parts["power"] or "", mark, scale) for mark in ".,")
    if by_point is None and by_comma is None:
        return None
    marks = re.sub("[^.,]", "", parts["digits"])
    return Written(by_point, by_comma, parts["before"] or "", after, bound, marks)


def _value(digits: str, power: str, mark: str, scale: float) -> float | None:
    whole, _, fraction = digits.partition(mark)
    thousands = r"\d*|[1-9]\d{0,2}([,.' ])(\d{3}\1)*\d{3}|[1-9]\d?(,\d\d)+,\d{3}"
    if not re.fullmatch(thousands, whole) or not re.fullmatch(r"\d*", fraction):
        return None
    value = float(re.sub(r"\D", "", whole) + f".{fraction}0{power}")
    value = value * scale if abs(scale) == 1 else round(value * scale, 3)
    return value if math.isfinite(value) else None
