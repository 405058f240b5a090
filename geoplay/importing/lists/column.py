"""A column of figures read as a whole: its values, how they are shown, and those that are not exact."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from geoplay.importing.lists.decimals import Cited, DecimalMark, decimal_mark
from geoplay.importing.lists.effort import check_effort
from geoplay.importing.lists.figures import Written, written
from geoplay.importing.lists.messages import ListError, a_few, in_row, quoted, refusal
from geoplay.importing.lists.sheet import Row
from geoplay.text import decimal as decimal_figure
from geoplay.text import tr


@dataclass(frozen=True)
class Vague:
    """A figure that is only known to lie between two values."""

    least: float
    most: float
    why: str


@dataclass(frozen=True)
class Figures:
    values: Mapping[Row, float]
    shown: Mapping[Row, str]
    vague: Mapping[Row, Vague]
    decimal: str
    notes: Sequence[str]


def read_figures(
    rows: Sequence[Row], column: int, others: Iterable[Written], decimal: str | None, grouped: bool
) -> Figures:
    """The rows' cells are filled. `others`, from other columns, may settle the decimal mark."""
    cells = {}
    for row in rows:
        check_effort()
        if figure := written(row.cell(column)):
            cells[row] = Cited(row.number, row.text(column), figure)
    if faults := [in_row(row.number, quoted(row.text(column))) for row in rows if row not in cells]:
        raise refusal(tr("These figures are not numbers. Correct them, or leave their cells empty."), faults)
    _check_units(list(cells.values()))
    mark = DecimalMark(decimal) if decimal else decimal_mark(list(cells.values()), others)
    # Where a column has thousands marks, a lone "9,6" may be a 9,600 that lost its zeros.
    may_be_cut = (
        not decimal and mark.sure and any(each.figure.thousands_with(mark.decimal) for each in cells.values())
    )
    vague = {row: span for row, each in cells.items() if (span := _vague(each, mark.decimal, may_be_cut))}
    exact = {row: each for row, each in cells.items() if row not in vague}
    values = {row: each.figure.value(mark.decimal) for row, each in exact.items()}
    notes = [mark.note] if mark.note else []
    if odd := [each for each in exact.values() if each.figure.only_with not in ("", mark.decimal)]:
        notes.append(tr("Read with another decimal mark than the rest: {figures}.", figures=a_few(odd, 20)))
    shown = (
        _shown(list(values.values()), [each.figure for each in exact.values()], grouped)
        if mark.sure and exact
        else [each.text for each in exact.values()]
    )
    return Figures(values, dict(zip(exact, shown, strict=True)), vague, mark.decimal, notes)


def _vague(cell: Cited, decimal: str, may_be_cut: bool) -> Vague | None:
    figure, value = cell.figure, cell.figure.value(decimal)
    if figure.bound:
        end = math.inf if figure.bound.startswith(">") else -math.inf
        start = value if figure.bound.endswith("=") else math.nextafter(value, end)
        return Vague(min(start, end), max(start, end), tr("{text} is only a bound.", text=quoted(cell.text)))
    if may_be_cut and figure.only_with not in ("", decimal) and not figure.grouped and 1 <= abs(value) < 1000:
        why = tr(
            "{text} is written unlike the rest, and could be {small} or {large}.",
            text=quoted(cell.text),
            small=decimal_figure(value, 6),
            large=f"{value * 1000:.0f}",
        )
        return Vague(min(value, value * 1000), max(value, value * 1000), why)
    return None


def _check_units(cells: Sequence[Cited]) -> None:
    """A sign such as % may be left off some rows. A letter may be a multiple, so it may not."""
    examples = {
        (each.figure.before + each.figure.after).strip().lower(): tr(
            "{text} in row {row}", text=quoted(each.text), row=each.row
        )
        for each in reversed(cells)
    }
    if not any(unit[-1:].isalpha() and len(unit) < 3 for unit in examples):
        examples.pop("", None)
    if len(examples) > 1:
        first, second, *_ = examples.values()
        raise ListError(
            tr(
                "The figures are in different units: {one} and {other}. Write them all alike.",
                one=second,
                other=first,
            )
        )


def _shown(values: Sequence[float], figures: Sequence[Written], grouped: bool) -> tuple[str, ...]:
    """As short as they can be while the ten at either end still differ."""
    ordered = sorted(set(values))
    ends = {*ordered[:11], *ordered[-11:]}
    places = next((n for n in range(2, 12) if len({_short(value, n) for value in ends}) == len(ends)), 12)
    before, after = max(each.before for each in figures), max(each.after for each in figures)
    after = f" {after}" if after and after[0] not in "%‰°" else after
    texts = (_short(abs(value), places).replace(",", "," if grouped else "") for value in values)
    return tuple(
        f"{'−' * (value < 0)}{before}{text}{after}" for value, text in zip(values, texts, strict=True)
    )


def _short(value: float, places: int) -> str:
    size, word = (
        (1e12, " trillion") if abs(value) >= 1e12 else (1e9, " billion") if abs(value) >= 1e9 else (1, "")
    )
    if 0 < abs(value) < 1:
        places -= math.floor(math.log10(abs(value)))
    return f"{value / size:,.{places}f}".rstrip("0").rstrip(".") + word
