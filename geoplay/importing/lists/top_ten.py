"""A table as a category of Top 10."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from geoplay.atlas.maps import MAP_NAMES, load_map
from geoplay.atlas.own_rules import for_and_in, own_rule, which_figures
from geoplay.atlas.top_ten_categories import TopTenCategory
from geoplay.importing.lists.any_names import NOUN, any_names_in
from geoplay.importing.lists.effort import bounded_effort, check_effort
from geoplay.importing.lists.files import FilePath, read_sheets, title_of
from geoplay.importing.lists.frames import as_sheet, as_table
from geoplay.importing.lists.layout import Names, TableLayout, find_names, lay_out, names_across
from geoplay.importing.lists.measures import described
from geoplay.importing.lists.messages import LONGEST_QUOTE, ListError, clipped, quoted
from geoplay.importing.lists.ranking import TEN, ranked, unranked
from geoplay.importing.lists.series import Series, all_series
from geoplay.importing.lists.series_choice import choose
from geoplay.importing.lists.sheet import Row, Sheet
from geoplay.importing.lists.sheet_choice import choose_sheet
from geoplay.importing.lists.titles import stated_source, stated_title, title_from
from geoplay.importing.lists.vocabulary import says_only
from geoplay.text import plural as plural_of
from geoplay.text import screen_language, tr, translatable, trn
from geoplay.text.language import ENGLISH

if TYPE_CHECKING:
    from pandas import DataFrame

LONGEST_TITLE = 100
#: The merit of a sheet of any names. One with more countries than this is the likelier list.
_ANY_NAMES = 4
_NOT_PLACES = translatable(
    "These are not all countries or US states, so this is a list of any names. It has no map, and its "
    "spelling is not checked. To allow a second name, write it in brackets: Mumbai (Bombay)."
)

Read = tuple[TopTenCategory, tuple[str, ...]]


@dataclass(frozen=True)
class _Table:
    sheet: Sheet
    names: Names
    above: tuple[Row, ...] = ()
    """The lines over a table that was turned."""
    headed: bool = False
    of_any_names: TableLayout | None = None

    @cached_property
    def layout(self) -> TableLayout:
        layout = self.of_any_names or lay_out(self.sheet, self.names, self.headed)
        return replace(layout, above=self.above + layout.above)

    @cached_property
    def series(self) -> Sequence[Series]:
        return all_series(self.layout)


def read_top_ten(
    path: FilePath,
    *,
    title: str | None = None,
    column: str | int | None = None,
    lowest: bool = False,
    decimal: str | None = None,
    sheet: str | None = None,
    ask_for_sheet: bool = False,
) -> Read:
    """The category in a file, and notes on what was chosen and left out. Raises `ListError`.

    `column` is a heading, an indicator or a year. `decimal` is "." or ",", where the figures do not show it.
    `sheet` is a sheet's name. Of several that have a list the first is read, unless `ask_for_sheet` is set.
    """
    with bounded_effort():
        table, choice = choose_sheet(read_sheets(path), sheet, _find_list, _no_names(), ask=ask_for_sheet)
        with choice.named_in_errors():
            category, notes = _category(
                table, title, column, lowest, decimal, title_of(path), Path(path).name
            )
    return category, (*choice.notes, *notes)


def top_ten_from_frame(
    frame: "DataFrame",
    column: str | int | None = None,
    *,
    title: str | None = None,
    lowest: bool = False,
    decimal: str | None = None,
) -> Read:
    """The same for a DataFrame or a Series, whose index may hold the names or codes. Rows count from 1."""
    with bounded_effort():
        sheet = as_sheet(as_table(frame, unnamed="Value"))
        if not sheet.rows:
            raise _no_names()
        names = find_names(sheet)
        found = _Table(sheet, names, headed=True, of_any_names=any_names_in(sheet, names, headed=True))
        if not (names.count or found.of_any_names):
            raise _no_names()
        return _category(found, title, column, lowest, decimal, "Our Top 10", "Our own table")


def _no_names() -> ListError:
    return ListError(tr("No column holds the names for a list. Put one name on each row."))


def _find_list(sheet: Sheet) -> tuple[int, _Table | ListError] | None:
    """The sheet's list and its merit: ten places count first, and then figures for them."""
    names = find_names(sheet)
    above: tuple[Row, ...] = ()
    if names.count <= 2 and (across := names_across(sheet)) is not None:
        turned = Sheet(sheet.name, sheet.rows[across:]).turned()
        if (better := find_names(turned)).count > names.count:
            above, sheet, names = sheet.rows[:across], turned, better
    try:
        if layout := any_names_in(sheet, names):
            return _ANY_NAMES, _Table(sheet, names, above, of_any_names=layout)
    except ListError as error:
        check_effort()
        return _ANY_NAMES, error
    if not names.count:
        return None
    table = _Table(sheet, names, above)
    if names.count < TEN:
        return names.count, table
    try:
        return TEN + any(each.filled >= TEN for each in table.series), table
    except ListError as error:
        check_effort()
        return TEN + 1, error


def _category(
    table: _Table,
    title: str | None,
    column: str | int | None,
    lowest: bool,
    decimal: str | None,
    untitled: str,
    source: str,
) -> Read:
    if decimal not in (None, ".", ","):
        raise ListError(f'The decimal mark is "." or ",", not {decimal!r}.')
    layout, every = table.layout, table.series
    plural = layout.among.title if table.of_any_names else plural_of(layout.among.noun)
    wanted = None if column in (None, "") else str(column)
    name, year, notes = stated_title(layout.above), "", list[str]()
    if every:
        series, notes = choose(every, wanted)
        ten = ranked(series, every, lowest or series.is_rank, decimal)
        year, end = series.year, "lowest" if lowest else "highest"
        if series.is_rank:
            rule = own_rule(plural, "first", "", "")
            notes.insert(
                0,
                tr(
                    "The only numbers are ranks, in {column}, so number 1 comes first.",
                    column=_column_of(series),
                ),
            )
        else:
            measure = described(series.layout, series.rows, series.measure)
            several = len({each.measure for each in every}) > 1
            if table.of_any_names and not name and plural != plural_of(NOUN):
                name, several = plural.capitalize(), True
            name = title_from(name, measure, several)
            rule = own_rule(plural, end, clipped(measure, LONGEST_QUOTE), year)
            notes.insert(0, _ranked_note(len(ten.ranks), plural, end, measure, series))
        named = layout.headings[layout.names].words
        if (
            len(every) == 1
            and year
            and str(series.heading) == year
            and named
            and not says_only(named, "name")
        ):
            notes.append(
                tr(
                    "Took {name} and {year} as headings, and not as a name and its figure.",
                    name=quoted(named),
                    year=year,
                )
            )
    elif wanted:
        raise ListError(
            tr("No figures are headed {heading}: the table has no column of numbers.", heading=quoted(wanted))
        )
    else:
        ten, rule = unranked(layout), own_rule(plural, "any", "", "")
    if table.of_any_names:
        notes.insert(0, tr(_NOT_PLACES))
        notes += [
            tr("Took row {row}, {text}, as a title.", row=row.number, text=quoted(row.texts[0]))
            for row in layout.above[-1:]
        ]
    name = clipped((title or "").strip() or name or untitled, LONGEST_TITLE)
    category = TopTenCategory(
        id=f"own-{zlib.crc32(' '.join([name, *ten.answers]).encode(errors='replace')):08x}",
        name=name,
        rule=rule,
        map="" if table.of_any_names else _smallest_map(ten.answers),
        ranked=bool(ten.ranks),
        answers=ten.answers,
        figures=ten.figures,
        ranks=ten.ranks,
        source=clipped(stated_source(layout.above) or source, LONGEST_TITLE),
        year=year,
    )
    return category, (*notes, *ten.notes)


def _ranked_note(count: int, plural: str, end: str, measure: str, series: Series) -> str:
    column = "" if measure and measure == series.heading.words else _column_of(series)
    measure = clipped(measure, LONGEST_QUOTE)
    if screen_language() == ENGLISH:
        by = for_and_in(measure, series.year) + (column and f", from {column}")
        return f"Ranked {count} {plural} by their figures{by}, {end} first."
    order = (
        trn("Ranked {n} name, lowest first.", "Ranked {n} names, lowest first.", count)
        if end == "lowest"
        else trn("Ranked {n} name, highest first.", "Ranked {n} names, highest first.", count)
    )
    return f"{order} {which_figures(measure, series.year, column)}".strip()


def _column_of(series: Series) -> str:
    if heading := str(series.heading):
        # Translators: stands for {column} in other messages. Word those so that it need not be inflected.
        return tr("the column {heading}", heading=quoted(heading))
    # Translators: stands for {column} in other messages. Word those so that it need not be inflected.
    return tr("column {number}", number=series.column + 1)


def _smallest_map(answers: Sequence[str]) -> str:
    showing = [name for name in MAP_NAMES if set(answers) <= set(load_map(name).codes)]
    return min(showing, key=lambda name: len(load_map(name).codes))
