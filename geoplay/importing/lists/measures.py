"""What each row measures, in a table that gives a place many rows."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from geoplay.importing.lists.effort import check_effort
from geoplay.importing.lists.entries import Entrant
from geoplay.importing.lists.layout import TableLayout
from geoplay.importing.lists.messages import clipped
from geoplay.importing.lists.sheet import Row
from geoplay.importing.lists.vocabulary import says, says_only

#: What a row says on one point, such as its sex or its crop.
Aspect = Callable[[Row], str]

_LONGEST = 200


def repeats(layout: TableLayout, rows: Sequence[Row]) -> bool:
    """Whether rows share names as a rule, and not by a slip."""
    return _as_a_rule(len(set(map(layout.name, rows))), rows)


def measures_of(
    layout: TableLayout, rows: Sequence[Row], columns: Sequence[int], when: int | None
) -> dict[Row, str]:
    """For each row of the body, by the fewest of these columns that tell one place's `rows` apart."""
    headings = {at: layout.headings[at].words for at in columns}
    named = [at for at in columns if _says_what(headings[at])]
    plain = [at for at in columns if not says(headings[at], "code") and not says(headings[at], "remark")]
    coded = [at for at in columns if says(headings[at], "series")]
    # A unit goes with its measure, and says less.
    plain.sort(key=lambda at: says_only(headings[at], "unit"))
    aspects: list[tuple[Aspect, bool]] = [
        (partial(Row.text, column=at), at in named) for at in dict.fromkeys([*named, *plain, *coded])
    ]
    aspects.append((_sections(layout).__getitem__, False))
    keys: Sequence[object] = [(layout.name(row), "" if when is None else row.text(when)) for row in rows]
    distinct = len(set(keys))
    used = []
    for aspect, is_named in aspects:
        if distinct == len(rows):
            break
        check_effort()
        said = list(map(aspect, rows))
        finer = _numbered(zip(keys, said, strict=True))
        count = len(set(finer))
        # A column of towns or of remarks tells rows apart too, but hardly two places share one.
        shared = len(set(said)) <= len(rows) / 3
        if count > distinct and (
            is_named or (shared and _as_a_rule(distinct, rows) and count > 1.1 * distinct)
        ):
            keys, distinct = finer, count
            used.append(aspect)
    used = used or [partial(Row.text, column=at) for at in _constant(rows, named)[:1]]
    return {
        row: ", ".join(filter(None, (clipped(each(row), _LONGEST) for each in used))) for row in layout.body
    }


def described(layout: TableLayout, rows: Sequence[Row], measure: str) -> str:
    """A measure with what else all its rows say of it: "Production, Cassava (t)"."""
    rows = [row for row in rows if isinstance(layout.entry(row), Entrant)]
    headings = {at: each.words for at, each in enumerate(layout.headings) if at != layout.names}
    measure = "" if says_only(measure, "value") else measure
    named = _constant(rows, [at for at in headings if _says_what(headings[at])])
    more = [text for at in named if (text := rows[0].text(at)) not in measure and not _is_code(text)]
    text = ", ".join(filter(None, [measure, *more]))
    for at in _constant(
        rows, [at for at in headings if says(headings[at], "unit") and says_only(headings[at], "unit")]
    )[:1]:
        if (
            text
            and "(" not in text
            and not _is_code(unit := rows[0].text(at))
            and unit not in text.split(", ")
        ):
            text += f" ({unit})"
    return text.replace("_", " ")


def _as_a_rule(distinct: int, rows: Sequence[Row]) -> bool:
    return distinct < 0.75 * len(rows)


def _numbered(keys: Iterable[object]) -> list[int]:
    numbers: dict[object, int] = {}
    return [numbers.setdefault(key, len(numbers)) for key in keys]


def _says_what(heading: str) -> bool:
    return says(heading, "series") and not says(heading, "code") and "unit" not in heading.lower()


def _is_code(text: str) -> bool:
    return text.isupper() and " " not in text


def _constant(rows: Sequence[Row], columns: Iterable[int]) -> list[int]:
    def is_constant(column: int) -> bool:
        check_effort()
        return len(texts := {row.text(column) for row in rows}) == 1 and texts != {""}

    return list(filter(is_constant, columns))


def _sections(layout: TableLayout) -> dict[Row, str]:
    """The line that each row stands under, where a sheet has one table below another."""
    lines = [row.texts[0] for row in layout.above if len(row.texts) == 1]
    line = lines[-1] if lines else ""
    sections = {}
    for row in layout.body:
        if len(row.texts) == 1 and not isinstance(layout.entry(row), Entrant):
            line = row.texts[0]
        sections[row] = line
    return sections
