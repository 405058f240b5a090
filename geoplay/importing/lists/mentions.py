"""Which names a sheet puts under which categories: in columns, in rows, or by a grid of ticks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile
from unicodedata import normalize

from geoplay.atlas.places import all_countries
from geoplay.importing.lists.effort import check_effort
from geoplay.importing.lists.entries import exactly
from geoplay.importing.lists.messages import ListError, in_row, quoted, refusal
from geoplay.importing.lists.sheet import MOST_CELLS, Row, Sheet, too_large
from geoplay.importing.lists.vocabulary import is_footnote, says, says_only, vocabulary
from geoplay.text import tr

_ROWS_TRIED = 400


@dataclass(frozen=True)
class Mention:
    category: str
    text: str
    row: int
    arguable: bool = False


Mentions = tuple[list[str], list[Mention]]
"""The categories' names, and what is listed under them."""


def mentions_in(sheet: Sheet, untitled: str) -> Mentions | None:
    """None if the sheet names no countries."""
    rows = [row for row in sheet.rows if not is_footnote(row.texts[0]) or _names_one(row) or row.texts[1:]]
    if any(len(row.texts) > 1 for row in rows):
        rows = list(dropwhile(_is_title, rows))
    if not any(map(_names_one, rows[:_ROWS_TRIED])):
        return None
    if all(len(row.texts) == 1 for row in rows):
        return _one_list(rows, untitled)
    if _share(rows[0].texts) > 0.5 and not any(map(_names_one, rows[1:_ROWS_TRIED])) and rows[1:]:
        rows = list(Sheet("", tuple(rows)).turned().rows)
    head, body = rows[0], rows[1:] or rows
    columns = {at: _filled(body, at) for at in range(max(len(row.cells) for row in rows))}
    used = [at for at, texts in columns.items() if (texts or head.text(at)) and not _is_numbering(texts)]
    named = [at for at in used if _share(columns[at]) > 0.4]
    used = [at for at in used if at in named or not says_only(head.text(at), "remark")]
    others = [at for at in used if at not in named]
    ticked = [at for at in others if 2 * sum(map(_is_tick, columns[at])) >= len(columns[at])]
    if named and any(columns[at] for at in ticked):
        return _grid(head, body, named[0], ticked)
    labels = [at for at in others if columns[at]]
    stated = [at for at in labels if says(head.text(at), "category")]
    if (
        labels
        and named
        and (stated or _names_one(head) or any(says_only(head.text(at), "name") for at in named))
    ):
        label = (stated or labels)[0]
        headless = _names_one(head)
        rest = [at for at in range(label + 1, len(columns)) if headless or not head.text(at)]
        # Where a category has its countries side by side, every cell after it is one.
        side_by_side = any(_share(_filled(rows, at)) for at in rest if at != named[0])
        return _by_rows(rows if headless else body, label, sorted({*named, *rest * side_by_side}))
    return _by_columns(head, body, used)


def _filled(rows: Sequence[Row], column: int) -> list[str]:
    check_effort()
    return [text for row in rows if (text := row.text(column))]


def _is_country(text: str) -> bool:
    return text in all_countries() or any(code in all_countries() for code in exactly(text))


def _parts(text: str) -> list[str]:
    """A cell may hold a list. "Korea, Rep." is not one."""
    check_effort()
    parts = [part.strip() for part in re.split(r"[;|]", text)]
    lists = [[each.strip() for each in part.split(",")] for part in parts]
    return [
        name
        for part, names in zip(parts, lists, strict=True)
        for name in (names if not exactly(part) and sum(map(_is_country, names)) > 1 else [part])
        if name
    ]


def _share(texts: Sequence[str]) -> float:
    tried = texts[:_ROWS_TRIED]
    return sum(any(map(_is_country, _parts(text))) for text in tried) / max(len(tried), 1)


def _names_one(row: Row) -> bool:
    return _share(row.texts) > 0


def _is_title(row: Row) -> bool:
    return (len(row.cells) == 1 or is_footnote(row.texts[0])) and not _names_one(row)


def _is_numbering(texts: Sequence[str]) -> bool:
    return len(set(texts)) > 2 and all(text.rstrip(".").isdigit() for text in texts)


def _mark(text: str) -> str | None:
    check_effort()
    cells, mark = vocabulary()["cells"], text.lower().rstrip("\ufe0f")
    return next((kind for kind in ("ticked", "unticked", "arguable") if mark in cells[kind]), None)


def _is_tick(text: str) -> bool:
    return _mark(text) is not None


def _named_in(category: str, row: Row, column: int) -> list[Mention]:
    return [
        Mention(category, name.rstrip("? "), row.number, arguable=name.endswith("?"))
        for name in _parts(row.text(column))
        if _mark(name) != "unticked"
    ]


def _one_list(rows: Sequence[Row], untitled: str) -> Mentions:
    top = [row.texts[0] for row in rows[: next(at for at, row in enumerate(rows) if _names_one(row))]]
    name = next((text for text in top if not says_only(text, "name")), untitled)
    body = rows[max([1 * bool(top), *(at + 1 for at, text in enumerate(top) if says_only(text, "name"))]) :]
    return [name], [each for row in body for each in _named_in(name, row, len(row.cells) - 1)]


def _by_columns(head: Row, body: Sequence[Row], columns: Sequence[int]) -> Mentions:
    for at in columns:
        if not head.text(at) or _is_country(head.text(at)):
            raise ListError(
                tr(
                    "Row {row} should name the categories, and column {column} has no name.",
                    row=head.number,
                    column=at + 1,
                )
            )
    body = [row for row in body if row.cells != head.cells]
    mentions = [each for row in body for at in columns for each in _named_in(head.text(at), row, at)]
    return [head.text(at) for at in columns], mentions


def _by_rows(body: Sequence[Row], label: int, columns: Sequence[int]) -> Mentions:
    """A row with no category carries on the one above."""
    names: dict[str, str] = {}
    mentions = []
    category = ""
    for row in body:
        if text := row.text(label):
            category = names.setdefault(normalize("NFKC", text).casefold().rstrip(".:"), text)
        if not category:
            raise ListError(tr("Row {row} has no category.", row=row.number))
        mentions += [each for at in columns for each in _named_in(category, row, at)]
    return list(names.values()), mentions


def _grid(head: Row, body: Sequence[Row], names: int, ticked: Sequence[int]) -> Mentions:
    columns = [at for at in ticked if head.text(at) or any(row.text(at) for row in body)]
    if _is_country(head.text(names)) or not all(map(head.text, columns)):
        raise ListError(tr("Row {row} should name a category over each column of ticks.", row=head.number))
    if len(body) * len(columns) > MOST_CELLS:
        raise too_large()
    cells = [(row, at) for row in body if row.cells != head.cells for at in columns]
    if faults := [
        in_row(row.number, quoted(row.text(at))) for row, at in cells if not _is_tick(row.text(at))
    ]:
        raise refusal(
            tr("These are not ticks. Write x where a country fits, and nothing where it does not."), faults
        )
    mentions = [
        Mention(head.text(at), row.text(names), row.number, arguable=mark == "arguable")
        for row, at in cells
        if (mark := _mark(row.text(at))) != "unticked"
    ]
    return [head.text(at) for at in columns], mentions
