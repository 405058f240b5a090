"""The rows that a ranking goes without, and the notes that say so."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from geoplay.atlas.places import Place
from geoplay.importing.lists.entries import Entrant, Group, Puzzle, Territory
from geoplay.importing.lists.figures import Written, is_missing, written
from geoplay.importing.lists.layout import TableLayout
from geoplay.importing.lists.messages import a_few, quoted, with_row
from geoplay.importing.lists.series import Series
from geoplay.importing.lists.sheet import Row
from geoplay.importing.lists.vocabulary import vocabulary, words
from geoplay.text import tr, translatable

_MOST_OVERLAPS = 5
_NOT_IN_THE_GAME = {
    "country": translatable("Left out as no country of the game: {names}."),
    "state": translatable("Left out as no state of the game: {names}."),
}


def has_figure(layout: TableLayout, row: Row, column: int) -> bool:
    """A place's figure counts even if it is garbled, so that it is reported."""
    cell = row.cell(column)
    if isinstance(layout.entry(row), Entrant):
        return not is_missing(cell)
    return bool(written(cell)) or (isinstance(layout.entry(row), Puzzle) and str(cell)[:1].isdigit())


def without_overlaps(layout: TableLayout, rows: Sequence[Row]) -> tuple[list[Row], list[str]]:
    """Publishers give a country twice, within different borders: "China" and "China, mainland"."""
    rows_of: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        if isinstance(entry := layout.entry(row), Entrant):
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
            rest = a_few(_cited(layout, row) for row in alike if row is not kept)
            notes.append(tr("Used {kept}, and left out {rest}.", kept=_cited(layout, kept), rest=rest))
    return [row for row in rows if row not in dropped], notes


def gaps_in(series: Series, ranked: Iterable[Place]) -> dict[str, str]:
    """By code, the places with no figure: an empty cell, or no row for this measure and year."""
    codes = {place.code for place in ranked}
    return {
        entry.place.code: entry.place.shown if name.isupper() else name
        for name, entry in series.layout.entries.items()
        if isinstance(entry, Entrant) and entry.place.code not in codes
    }


def left_out(layout: TableLayout, rows: Sequence[Row], contenders: Sequence[Row]) -> list[str]:
    def names(kind: type, among: Iterable[Row]) -> list[str]:
        return [layout.name(row) for row in among if isinstance(layout.entry(row), kind)]

    notes = []
    if groups := names(Group, [*contenders, *rows, *layout.body]):
        notes.append(tr("Left out as groups or totals: {names}.", names=a_few(groups)))
    if territories := names(Territory, [*rows, *layout.body]):
        notes.append(tr(_NOT_IN_THE_GAME[layout.among.noun], names=a_few(territories)))
    if close := names(Territory, contenders):
        notes.append(tr("{names} would otherwise be in the ten.", names=a_few(close, 10)))
    if unknown := [row for row in rows if isinstance(layout.entry(row), Puzzle)]:
        rows_named = (_cited(layout, row) for row in unknown)
        notes.append(
            tr("Left out as unknown, and outside the ten in any case: {names}.", names=a_few(rows_named, 20))
        )
    return notes


def passed_over(series: Series) -> list[str]:
    """The rows that have neither a known name nor a figure. What follows a gap under the table is prose."""
    layout = series.layout
    end = max(row.number for row in layout.body if isinstance(layout.entry(row), Entrant))
    for row in layout.body:
        end += row.number == end + 1
    rows = [
        row
        for row in series.rows
        if row.number <= end
        and isinstance(layout.entry(row), Puzzle)
        and layout.name(row)
        and not has_figure(layout, row, series.column)
    ]
    cited = a_few(_cited(layout, row) for row in rows)
    return [tr("Left out as unknown, and with no figure: {names}.", names=cited)] if rows else []


def missed_by_a_year(
    series: Series, others: Sequence[Series], gaps: Mapping[str, str], reaches: Callable[[Written], bool]
) -> list[str]:
    """A warning about places with no figure this year, whose last one would be in the ten."""
    earlier = [each for each in others if each.measure == series.measure and each.year < series.year]
    last: dict[str, tuple[str, Written]] = {}
    for each in sorted(earlier, key=lambda each: each.year)[-5:]:
        for row in each.rows:
            entry = series.layout.entry(row)
            if (
                isinstance(entry, Entrant)
                and entry.place.code in gaps
                and (figure := written(row.cell(each.column)))
            ):
                last[gaps[entry.place.code]] = each.year or tr("no year"), figure
    missed = [f"{name} ({year})" for name, (year, figure) in last.items() if reaches(figure)]
    return (
        [tr("With an earlier year’s figure, the ten would include {names}.", names=a_few(missed))]
        if missed
        else []
    )


def _cited(layout: TableLayout, row: Row) -> str:
    return with_row(quoted(layout.name(row)), row.number)
