"""From rows to the ten: who is in, who is left out, and what stands in the way."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from geoplay.atlas.places import Place
from geoplay.importing.lists.column import read_figures
from geoplay.importing.lists.entries import Entrant, Puzzle, Territory, read_entries, respellings
from geoplay.importing.lists.figures import Written, written
from geoplay.importing.lists.layout import TableLayout
from geoplay.importing.lists.messages import ListError, a_few, in_row, quoted, refusal, with_row
from geoplay.importing.lists.omissions import (
    gaps_in,
    has_figure,
    left_out,
    missed_by_a_year,
    passed_over,
    without_overlaps,
)
from geoplay.importing.lists.series import Series
from geoplay.importing.lists.sheet import Row
from geoplay.importing.lists.vocabulary import says
from geoplay.text import tr, trn

TEN = 10
_CELLS_TRIED = 20_000


@dataclass(frozen=True)
class Ten:
    answers: tuple[str, ...]
    figures: Mapping[str, str]
    ranks: Mapping[str, int]
    notes: Sequence[str]


def unranked(layout: TableLayout) -> Ten:
    """The boxes are in the order of the rows."""
    places = _places(layout, layout.body)
    _check_names(layout, layout.body)
    if len(places) < TEN and layout.above and not any(map(str, layout.headings)):
        top = layout.above[-1]
        entry = read_entries(top.texts, layout.among)[top.texts[0]]
        why = entry.line if isinstance(entry, Puzzle | Territory) else ""
        raise _not_ten(layout, len(places), tr("Row {row} was taken as a title.", row=top.number) + " " + why)
    if len(places) != TEN:
        raise _not_ten(layout, len(places), tr("Without a column of figures it needs exactly ten."))
    notes = [tr("There are no figures, so the ten are not ranked."), *left_out(layout, layout.body, ())]
    return Ten(tuple(place.code for place in places.values()), {}, {}, notes + respellings(layout.entries))


def ranked(series: Series, others: Sequence[Series], lowest: bool, decimal: str | None) -> Ten:
    layout, column = series.layout, series.column
    sign = 1 if lowest else -1
    rows, overlaps = without_overlaps(layout, [row for row in series.rows if has_figure(layout, row, column)])
    figures = read_figures(
        rows,
        column,
        _other_figures(series, others),
        decimal,
        grouped=not says(series.measure, "year") or not all(row.text(column).isdigit() for row in rows),
    )
    key = {row: sign * value for row, value in figures.values.items()}
    best = key | {row: min(sign * each.least, sign * each.most) for row, each in figures.vague.items()}
    in_play = sorted(key[row] for row in key if isinstance(layout.entry(row), Entrant))
    bar = in_play[TEN - 1] if len(in_play) >= TEN else float("inf")
    contenders = sorted((row for row in rows if best[row] <= bar), key=best.__getitem__)
    if any(isinstance(layout.entry(row), Puzzle) for row in contenders):
        _check_names(layout, rows)
    places = _places(layout, rows)
    vague = {row: each for row, each in figures.vague.items() if row in places}
    if faults := [in_row(row.number, vague[row].why) for row in contenders if row in vague]:
        raise refusal(
            tr("These may belong in the ten. Give their exact figures, or leave their cells empty."), faults
        )
    gaps = gaps_in(series, places.values())
    lacking = tr("No figure for {names}.", names=a_few(gaps.values())) if gaps else ""
    if len(places) < TEN:
        raise _not_ten(layout, len(places), tr("It needs ten with figures.") + " " + lacking)
    order = sorted(places.keys() - vague.keys(), key=lambda row: (key[row], places[row].name))
    if len(order) > TEN and key[order[TEN]] == bar:
        tied = a_few(with_row(places[row].shown, row.number) for row in order if key[row] == bar)
        raise ListError(
            tr("{names} tie for tenth place. Give more exact figures, or delete a row.", names=tied)
        )
    unranked = a_few(
        (
            tr(
                "{name} (row {row}: {text})",
                name=places[row].shown,
                row=row.number,
                text=quoted(row.text(column)),
            )
            for row in vague
        ),
        20,
    )
    return Ten(
        tuple(places[row].code for row in order[:TEN]),
        {} if series.is_rank else {places[row].code: figures.shown[row] for row in order},
        {places[row].code: in_play.index(key[row]) + 1 for row in order},
        [
            *figures.notes,
            *([_rising()] if not lowest and list(places) == order[::-1] else []),
            *overlaps,
            *(
                [
                    tr(
                        "Left out with no exact figure, and outside the ten in any case: {names}.",
                        names=unranked,
                    )
                ]
                if vague
                else []
            ),
            *left_out(layout, rows, contenders),
            *filter(None, [lacking]),
            *passed_over(series),
            *missed_by_a_year(
                series, others, gaps, lambda figure: sign * figure.value(figures.decimal) <= bar
            ),
            *respellings({layout.name(row): layout.entry(row) for row in rows}),
        ],
    )


def _rising() -> str:
    return tr("The rows start with the lowest figure.") + " If that should be number 1, set lowest=True."


def _other_figures(series: Series, others: Sequence[Series]) -> Iterable[Written]:
    cells = (row.cell(other.column) for other in others if other is not series for row in other.rows)
    return filter(None, map(written, islice(filter(None, cells), _CELLS_TRIED)))


def _check_names(layout: TableLayout, rows: Iterable[Row]) -> None:
    faults = [in_row(row.number, each.line) for row in rows if isinstance(each := layout.entry(row), Puzzle)]
    if faults:
        raise refusal(tr("Correct these names, or delete their rows."), faults)


def _places(layout: TableLayout, rows: Iterable[Row]) -> dict[Row, Place]:
    places = {row: entry.place for row in rows if isinstance(entry := layout.entry(row), Entrant)}
    rows_of: dict[str, list[str]] = defaultdict(list)
    for row, place in places.items():
        rows_of[place.shown].append(f"{row.number} ({quoted(layout.name(row))})")
    if twice := [
        tr("{name}: rows {rows}.", name=name, rows=a_few(each, 4))
        for name, each in rows_of.items()
        if len(each) > 1
    ]:
        raise refusal(tr("These are listed more than once. Keep one row for each."), twice, 20)
    return places


def _not_ten(layout: TableLayout, count: int, why: str) -> ListError:
    entries = layout.entries.values()
    lines = [entry.line for entry in entries if isinstance(entry, Territory)][:5]
    return ListError(" ".join([_shortfall(layout.among.noun, count), why.strip(), *lines]))


def _shortfall(noun: str, count: int) -> str:
    if noun == "country":
        return trn(
            "A Top 10 needs ten, and the list has {n} country.",
            "A Top 10 needs ten, and the list has {n} countries.",
            count,
        )
    if noun == "state":
        return trn(
            "A Top 10 needs ten, and the list has {n} state.",
            "A Top 10 needs ten, and the list has {n} states.",
            count,
        )
    return trn(
        "A Top 10 needs ten, and the list has {n} name.",
        "A Top 10 needs ten, and the list has {n} names.",
        count,
    )
