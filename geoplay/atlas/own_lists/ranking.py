"""From rows to the ten: who is in, who is left out, and what stands in the way."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from geoplay.atlas.own_lists.column import read_figures
from geoplay.atlas.own_lists.entries import Group, InPlay, Puzzle, Territory, read_entries, respellings
from geoplay.atlas.own_lists.figures import Written, is_missing, written
from geoplay.atlas.own_lists.layout import Layout
from geoplay.atlas.own_lists.messages import ListError, listed, quoted, refusal
from geoplay.atlas.own_lists.series import Series
from geoplay.atlas.own_lists.sheet import Row
from geoplay.atlas.own_lists.vocabulary import says, vocabulary, words
from geoplay.atlas.places import Place

TEN = 10
_RISING = "The rows start with the lowest figure. If that should be number 1, set lowest=True."
_CELLS_TRIED = 20_000
_MOST_OVERLAPS = 5
_MEND = "Correct these names, or delete their rows."


@dataclass(frozen=True)
class Ten:
    answers: tuple[str, ...]
    figures: Mapping[str, str]
    ranks: Mapping[str, int]
    notes: Sequence[str]


def unranked(layout: Layout) -> Ten:
    """The boxes are in the order of the rows."""
    places = _places(layout, layout.body)
    _check_names(layout, layout.body)
    if len(places) < TEN and layout.above and not any(map(str, layout.headings)):
        top = layout.above[-1]
        entry = read_entries(top.texts, layout.among)[top.texts[0]]
        why = entry.line if isinstance(entry, Puzzle | Territory) else ""
        raise _not_ten(layout, len(places), f"Row {top.number} was taken as a title. {why}")
    if len(places) != TEN:
        raise _not_ten(layout, len(places), "Without a column of figures it needs exactly ten.")
    notes = ["There are no figures, so the ten are not ranked.", *_left_out(layout, layout.body, ())]
    return Ten(tuple(place.code for place in places.values()), {}, {}, notes + respellings(layout.entries))


def ranked(series: Series, others: Sequence[Series], lowest: bool, decimal: str | None) -> Ten:
    layout, column = series.layout, series.column
    sign = 1 if lowest else -1
    rows, overlaps = _without_overlaps(
        layout, [row for row in series.rows if _has_figure(layout, row, column)]
    )
    figures = read_figures(
        rows,
        column,
        _other_figures(series, others),
        decimal,
        grouped=not says(series.measure, "year") or not all(row.text(column).isdigit() for row in rows),
    )
    key = {row: sign * value for row, value in figures.values.items()}
    best = key | {row: min(sign * each.least, sign * each.most) for row, each in figures.vague.items()}
    in_play = sorted(key[row] for row in key if isinstance(layout.entry(row), InPlay))
    bar = in_play[TEN - 1] if len(in_play) >= TEN else float("inf")
    contenders = sorted((row for row in rows if best[row] <= bar), key=best.__getitem__)
    if any(isinstance(layout.entry(row), Puzzle) for row in contenders):
        _check_names(layout, rows)
    places = _places(layout, rows)
    vague = {row: each for row, each in figures.vague.items() if row in places}
    if faults := [
        f"Row {row.number}: {quoted(row.text(column))} {vague[row].why}."
        for row in contenders
        if row in vague
    ]:
        raise refusal(
            "These may belong in the ten. Give their exact figures, or leave their cells empty.", faults
        )
    gaps = _gaps(series, places.values())
    lacking = f"No figure for {listed(gaps.values())}." if gaps else ""
    if len(places) < TEN:
        raise _not_ten(layout, len(places), f"It needs ten with figures. {lacking}")
    order = sorted(places.keys() - vague.keys(), key=lambda row: (key[row], places[row].name))
    if len(order) > TEN and key[order[TEN]] == bar:
        tied = listed(f"{places[row].name} (row {row.number})" for row in order if key[row] == bar)
        raise ListError(f"{tied} tie for tenth place. Give more exact figures, or delete a row.")
    unranked = listed(
        (f"{places[row].name} (row {row.number}: {quoted(row.text(column))})" for row in vague), 20
    )
    return Ten(
        tuple(places[row].code for row in order[:TEN]),
        {} if series.is_rank else {places[row].code: figures.shown[row] for row in order},
        {places[row].code: in_play.index(key[row]) + 1 for row in order},
        [
            *figures.notes,
            *([_RISING] if not lowest and list(places) == order[::-1] else []),
            *overlaps,
            *(
                [f"Left out with no exact figure, and outside the ten in any case: {unranked}."]
                if vague
                else []
            ),
            *_left_out(layout, rows, contenders),
            *filter(None, [lacking]),
            *_passed_over(series),
            *_missed(series, others, gaps, lambda figure: sign * figure.value(figures.decimal) <= bar),
            *respellings({layout.name(row): layout.entry(row) for row in rows}),
        ],
    )


def _has_figure(layout: Layout, row: Row, column: int) -> bool:
    """A place's figure counts even if it is garbled, so that it is reported."""
    cell = row.cell(column)
    if isinstance(layout.entry(row), InPlay):
        return not is_missing(cell)
    return bool(written(cell)) or (isinstance(layout.entry(row), Puzzle) and str(cell)[:1].isdigit())


def _other_figures(series: Series, others: Sequence[Series]) -> Iterable[Written]:
    cells = (row.cell(other.column) for other in others if other is not series for row in other.rows)
    return filter(None, map(written, islice(filter(None, cells), _CELLS_TRIED)))


def _without_overlaps(layout: Layout, rows: Sequence[Row]) -> tuple[list[Row], list[str]]:
    """Publishers give a country twice, within different borders: "China" and "China, mainland"."""
    rows_of: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        if isinstance(entry := layout.entry(row), InPlay):
            rows_of[entry.place.code].append(row)
    dropped: set[Row] = set()
    notes = []
    forms = set(vocabulary()["forms"].split())
    for code, alike in rows_of.items():
        said = {row: words(layout.name(row)) - forms for row in alike[:_MOST_OVERLAPS]}
        whole = min(said, key=lambda row: len(said[row]))
        if len(alike) > 1 and all(said[whole] < said.get(row, set()) for row in alike if row is not whole):
            kept = next((row for row in alike if vocabulary()["preferred"].get(code) in said[row]), whole)
            dropped.update(row for row in alike if row is not kept)
            rest = listed(_cited(layout, row) for row in alike if row is not kept)
            notes.append(f"Used {_cited(layout, kept)}, and left out {rest}.")
    return [row for row in rows if row not in dropped], notes


def _cited(layout: Layout, row: Row) -> str:
    return f"{quoted(layout.name(row))} (row {row.number})"


def _gaps(series: Series, ranked: Iterable[Place]) -> dict[str, str]:
    """By code, the places with no figure: an empty cell, or no row for this measure and year."""
    codes = {place.code for place in ranked}
    return {
        entry.place.code: entry.place.name if name.isupper() else name
        for name, entry in series.layout.entries.items()
        if isinstance(entry, InPlay) and entry.place.code not in codes
    }


def _passed_over(series: Series) -> list[str]:
    """The rows that have neither a known name nor a figure. What follows a gap under the table is prose."""
    layout = series.layout
    end = max(row.number for row in layout.body if isinstance(layout.entry(row), InPlay))
    for row in layout.body:
        end += row.number == end + 1
    rows = [
        row
        for row in series.rows
        if row.number <= end
        and isinstance(layout.entry(row), Puzzle)
        and layout.name(row)
        and not _has_figure(layout, row, series.column)
    ]
    cited = listed(_cited(layout, row) for row in rows)
    return [f"Left out as unknown, and with no figure: {cited}."] if rows else []


def _check_names(layout: Layout, rows: Iterable[Row]) -> None:
    faults = [
        f"Row {row.number}: {each.line}" for row in rows if isinstance(each := layout.entry(row), Puzzle)
    ]
    if faults:
        raise refusal(_MEND, faults)


def _places(layout: Layout, rows: Iterable[Row]) -> dict[Row, Place]:
    places = {row: entry.place for row in rows if isinstance(entry := layout.entry(row), InPlay)}
    rows_of: dict[str, list[str]] = defaultdict(list)
    for row, place in places.items():
        rows_of[place.name].append(f"{row.number} ({quoted(layout.name(row))})")
    if twice := [f"{name}: rows {listed(each, 4)}." for name, each in rows_of.items() if len(each) > 1]:
        raise refusal("These are listed more than once. Keep one row for each.", twice, 20)
    return places


def _not_ten(layout: Layout, count: int, why: str) -> ListError:
    entries = layout.entries.values()
    lines = [entry.line for entry in entries if isinstance(entry, Territory)][:5]
    noun = layout.among.noun if count == 1 else "states" if layout.among.noun == "state" else "countries"
    return ListError(" ".join([f"A Top 10 needs ten, and the list has {count} {noun}.", why.strip(), *lines]))


def _left_out(layout: Layout, rows: Sequence[Row], contenders: Sequence[Row]) -> list[str]:
    def names(kind: type, among: Iterable[Row]) -> list[str]:
        return [layout.name(row) for row in among if isinstance(layout.entry(row), kind)]

    notes = []
    if groups := names(Group, [*contenders, *rows, *layout.body]):
        notes.append(f"Left out as groups or totals: {listed(groups)}.")
    if territories := names(Territory, [*rows, *layout.body]):
        notes.append(f"Left out as no {layout.among.noun} of the game: {listed(territories)}.")
    if close := names(Territory, contenders):
        notes.append(f"{listed(close, TEN)} would otherwise be in the ten.")
    if unknown := [row for row in rows if isinstance(layout.entry(row), Puzzle)]:
        rows_named = (_cited(layout, row) for row in unknown)
        notes.append(f"Left out as unknown, and outside the ten in any case: {listed(rows_named, 20)}.")
    return notes


def _missed(
    series: Series, others: Sequence[Series], gaps: Mapping[str, str], reaches: Callable[[Written], bool]
) -> list[str]:
    """A warning about places with no figure this year, whose last one would be in the ten."""
    earlier = [each for each in others if each.measure == series.measure and each.year < series.year]
    last: dict[str, tuple[str, Written]] = {}
    for each in sorted(earlier, key=lambda each: each.year)[-5:]:
        for row in each.rows:
            entry = series.layout.entry(row)
            if (
                isinstance(entry, InPlay)
                and entry.place.code in gaps
                and (figure := written(row.cell(each.column)))
            ):
                last[gaps[entry.place.code]] = each.year or "no year", figure
    missed = [f"{name} ({year})" for name, (year, figure) in last.items() if reaches(figure)]
    return [f"With an earlier year’s figure, the ten would include {listed(missed)}."] if missed else []
