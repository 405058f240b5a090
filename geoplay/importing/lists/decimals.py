"""Which mark is decimal. The whole column decides, since one cell may not say, or may be a slip."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median

from geoplay.importing.lists.figures import Written
from geoplay.importing.lists.messages import ListError, a_few, in_row, quoted, with_row
from geoplay.text import decimal, tr, translatable

#: Fewer cells than this may be slips.
_SEVERAL = 3
#: By the decimal mark that was taken.
_AS_THOUSANDS = {
    ".": translatable("Took the comma in {figure} as a thousands mark."),
    ",": translatable("Took the point in {figure} as a thousands mark."),
}
_AS_IN = {
    ".": translatable("Took the point as the decimal mark, as in {figures}."),
    ",": translatable("Took the comma as the decimal mark, as in {figures}."),
}
_BY_ORDER = {
    ".": translatable("Took the point as the decimal mark for {figure}: the rows are then in order."),
    ",": translatable("Took the comma as the decimal mark for {figure}: the rows are then in order."),
}
_OTHER = {".": ",", ",": "."}


@dataclass(frozen=True)
class Cited:
    """A figure and where it stands."""

    row: int
    text: str
    figure: Written

    def __str__(self) -> str:
        return with_row(quoted(self.text), self.row)


@dataclass(frozen=True)
class DecimalMark:
    decimal: str
    note: str = ""
    sure: bool = True
    """If not, it gives the right order, but perhaps not the right values."""


def decimal_mark(cells: Sequence[Cited], others: Iterable[Written]) -> DecimalMark:
    """`others` are from the table's other columns."""
    figures = [each.figure for each in cells]
    doubts = [each for each in cells if each.figure.doubtful]
    telling = [each for each in cells if each.figure.only_with]
    commonest = max(".,", key=[each.only_with for each in figures].count)
    if not doubts:
        return DecimalMark(commonest)
    if mark := _shown_by_several(figures) or _shown_by_several(list(others)):
        return DecimalMark(mark)
    if mark := _shown_by_whole_numbers(figures):
        return DecimalMark(mark, tr(_AS_THOUSANDS[mark], figure=doubts[0]))
    agreed = len({each.figure.only_with for each in telling}) == 1
    if agreed and (len(telling) >= len(doubts) or any(each.figure.grouped for each in telling)):
        return DecimalMark(commonest, tr(_AS_IN[commonest], figures=a_few(telling)))
    return _by_order(cells, doubts[0], telling, commonest)


def _shown_by_several(figures: Sequence[Written]) -> str:
    marks = [each.only_with for each in figures]
    for mark, other in _OTHER.items():
        if marks.count(mark) >= max(_SEVERAL, 2 * marks.count(other)):
            return "" if _shown_by_whole_numbers(figures) == other else mark
    return ""


def _shown_by_whole_numbers(figures: Sequence[Written]) -> str:
    """A column of the likes of 947 and "17,098" counts things. Decimals would not come in threes or none."""
    wholes = [each.value(".") for each in figures if each.whole and each.value(".")]
    for mark, other in _OTHER.items():
        small = [each.value(other) for each in figures if each.doubtful and each.thousands_with(mark)]
        against = sum(each.only_with == other for each in figures)
        if len(small) >= max(_SEVERAL, against + 1) and len(wholes) >= max(_SEVERAL, 2 * against + 1):
            return mark if max(100, median(small)) < max(wholes) < 1000 else ""
    return ""


def _by_order(cells: Sequence[Cited], doubt: Cited, telling: Sequence[Cited], likelier: str) -> DecimalMark:
    # "9,6" beside "17,098" is 9.6 or 9,600, and so it goes up or down with its neighbours.
    alike = [each for each in telling if not doubt.figure.thousands_with(each.figure.only_with)]
    readings = {mark: [each.figure.value(mark) for each in cells if each not in alike] for mark in ".,"}
    unlike = " " + tr("It is written unlike {figures}.", figures=a_few(telling)) if telling else ""
    if _order(readings["."]) == _order(readings[","]):
        note = (
            tr("{figure} reads two ways, in the same order. It is shown as written.", figure=doubt) + unlike
        )
        return DecimalMark(likelier, note, sure=False)
    in_order = [mark for mark, values in readings.items() if sorted(values) in (values, values[::-1])]
    if len(in_order) == 1:
        return DecimalMark(in_order[0], tr(_BY_ORDER[in_order[0]], figure=doubt))
    small, large = sorted(map(doubt.figure.value, ".,"))
    fault = tr(
        "{text} could be {large} or about {small}, and the order depends on it.",
        text=quoted(doubt.text),
        large=f"{large:.0f}",
        small=decimal(small, fixed=True),
    )
    raise ListError(
        f"{in_row(doubt.row, fault)}{unlike} "
        'Write the figures without thousands marks, or say which mark is decimal: decimal="." or ",".'
    )


def _order(values: Sequence[float]) -> list[int]:
    rank = {value: at for at, value in enumerate(sorted(values))}
    return [rank[value] for value in values]
