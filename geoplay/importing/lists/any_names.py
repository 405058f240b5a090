"""A table whose names are not those of countries or states: rivers, cities, or anything else."""

from collections.abc import Sequence
from dataclasses import replace

from geoplay.atlas.drawing import Drawing
from geoplay.atlas.maps import Map
from geoplay.atlas.names.listed import KINDS
from geoplay.atlas.names.spelling import key_of
from geoplay.atlas.places import Place
from geoplay.atlas.top_ten_categories import LONGEST_NAME, listed_code
from geoplay.importing.lists.effort import check_effort
from geoplay.importing.lists.entries import MOST_NAMES, Entrant, Entry, Group, Puzzle, bare, read_entries
from geoplay.importing.lists.figures import written
from geoplay.importing.lists.headings import read_headings, split_top, year_in
from geoplay.importing.lists.layout import Names, TableLayout, check_widths
from geoplay.importing.lists.messages import quoted
from geoplay.importing.lists.ranking import TEN
from geoplay.importing.lists.sheet import Row, Sheet
from geoplay.importing.lists.vocabulary import is_footnote, says, says_only, vocabulary, words
from geoplay.text import plural, tr

NOUN = "name"
#: A column is one of countries or states if this share of it reads as them, typos and all.
_PLACES = 0.7
#: A column holds names if this share of its cells are short, unlike each other and free of digits.
_NAMES = 0.7
_FEWEST, _TRIED, _MOST_TITLE_ROWS, _COLUMNS_TRIED = 3, 40, 30, 12


def any_names_in(sheet: Sheet, places: Names, headed: bool = False) -> TableLayout | None:
    """None for a list of countries or states, however badly spelt. `places` is its claim to be one."""
    if places.coded:
        return None
    rows = [row for row in sheet.rows if not is_footnote(row.texts[0])]
    for column in range(min(sheet.width, _COLUMNS_TRIED)):
        check_effort()
        start = 1 if headed else _start(rows, column)
        body, heading = rows[start:], rows[start - 1].text(column) if start else ""
        if _holds_names(body, column) and not says(heading, "code"):
            if _is_of_places(body, column, heading, places):
                return None
            top = [row for row in sheet.rows if row.number < body[0].number]
            return _laid_out(top, body, column, sheet.width)
    return None


def _start(rows: Sequence[Row], column: int) -> int:
    """The first row of data: the first with a figure, or else the one under a heading."""
    top = rows[:_MOST_TITLE_ROWS]
    figures = [
        [row.text(at) for at, cell in enumerate(row.cells) if at != column and written(cell)] for row in top
    ]
    figured = [at for at, row in enumerate(top) if figures[at] and row.text(column)]
    labelled = [at for at, row in enumerate(top[: len(rows) - _FEWEST]) if _is_heading(row.text(column))]
    if len(figured) < _FEWEST:
        return next((at + 1 for at in labelled if at < _FEWEST), int(len(rows) == TEN + 1))
    first, second = figured[:2]
    is_dated = all(map(year_in, figures[first])) and not all(map(year_in, figures[second]))
    return max((at + 1 for at in labelled if at <= first), default=second if is_dated else first)


def _is_heading(text: str) -> bool:
    """Such as "River" or "Longest rivers", and not "Rocky Mountains"."""
    said = words(text) - set(vocabulary()["headings"]["listing"].split())
    return bool(words(text)) and all(word in KINDS or says_only(word, "name") for word in said)


def _holds_names(body: Sequence[Row], column: int) -> bool:
    texts = {bare(row.text(column)) for row in body[:MOST_NAMES]}
    names = [text for text in texts if key_of(text).isalpha() and len(text) <= LONGEST_NAME]
    return _FEWEST <= len(body) <= MOST_NAMES and len(names) >= max(_FEWEST, _NAMES * len(body))


def _is_of_places(body: Sequence[Row], column: int, heading: str, places: Names) -> bool:
    """Countries that stand beside the names are the list, unless they repeat, as those of cities do."""
    if says(heading, "places"):
        return True
    texts = [text for row in body if (text := row.text(places.column))]
    if not texts or (places.column != column and len(set(texts)) < len(texts) - 1):
        return False
    entries = read_entries(texts[:: len(texts) // _TRIED + 1], places.among).values()
    known = sum(
        isinstance(each, Entrant | Group) or (isinstance(each, Puzzle) and bool(each.between))
        for each in entries
    )
    # Most of the USA's rivers share a state's name, so a heading has its say.
    is_headed_otherwise = places.column == column and bool(words(heading)) and words(heading) <= KINDS
    return known >= (1 if is_headed_otherwise else _PLACES) * len(entries)


def _laid_out(top: Sequence[Row], body: Sequence[Row], column: int, width: int) -> TableLayout:
    above, heading_rows = split_top(top, body[0], column)
    if not heading_rows and above and words(above[-1].text(column)) <= KINDS:
        above, heading_rows = above[:-1], above[-1:]
    check_widths(heading_rows, body)
    headings = read_headings(heading_rows, column, width)
    among = Map("", _plural(headings[column].words), NOUN, (), Drawing((0, 0, 1, 1), ()))
    layout = TableLayout(among, column, tuple(above), headings, tuple(body), {})
    firsts: dict[str, Entry] = {}
    entries = {text: firsts.setdefault(key_of(bare(text)), _entry(text)) for text in map(layout.name, body)}
    return replace(layout, entries=entries)


def _plural(heading: str) -> str:
    """What the list is of, as far as its heading says."""
    word = heading.lower()
    if not word.isalpha() or says_only(word, "name"):
        return plural(NOUN)
    return word if word.endswith("s") else plural(word)


def _entry(text: str) -> Entry:
    name = bare(text)
    if not key_of(name):
        return Puzzle(tr("The name is missing."))
    if len(name) > LONGEST_NAME:
        return Puzzle(tr("{text} is too long for a name.", text=quoted(text)))
    is_sum = words(name) and words(name) <= set(vocabulary()["sums"].split())
    return Group() if is_sum else Entrant(Place(listed_code(name), name, NOUN))
