"""Which column of a layer holds the names, and which tells namesakes apart."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

import pandas
from geopandas import GeoDataFrame

from geoplay.atlas.maps import MapError
from geoplay.importing.maps.limits import LONGEST_NAME
from geoplay.importing.maps.second_names import is_second_name, plainest
from geoplay.text import listed, tr

Table = Mapping[str, Sequence[str]]
"""Each column's values as tidy text. A blank is the empty string."""

_NAME = "name|nom|nombre|nome|naam|navn|namn|nazwa|nazev|nimi|gen"
# From the surest sign that a column holds names to the weakest.
_HEADINGS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"^({_NAME})$",
        r"^name[_:]?en$",
        rf"name|(^|_)({_NAME}|nm)(_|\d|$)|\dnm$|^label$|^title$",
    )
)
_LARGER_AREA = re.compile(
    r"state|stusps|^st(_|$)|prov|region|country|nation|county|district|borough|parent|^admin$|^adm\d|^name_\d",
    re.IGNORECASE,
)
_BLANKS = frozenset({"null", "<null>", "n/a", "#n/a"})


def table_of(frame: GeoDataFrame) -> Table:
    plain = frame.drop(columns=frame.geometry.name)
    if any(frame.index.names) or pandas.api.types.is_string_dtype(frame.index):
        plain = plain.reset_index(allow_duplicates=True)
    return {str(heading): [tidy(value) for value in column.tolist()] for heading, column in plain.items()}


def tidy(value: object) -> str:
    """A cell as one line of printable text."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if not isinstance(value, str):
        return str(value) if pandas.api.types.is_scalar(value) and not pandas.isna(value) else ""
    text = " ".join(value[: 4 * LONGEST_NAME].split())
    if not text.isprintable():
        text = "".join(letter for letter in text if letter.isprintable() or letter in "\u200c\u200d").strip()
    return "" if text.lower() in _BLANKS else unicodedata.normalize("NFC", text)


def name_column(table: Table, asked: str | None) -> str:
    filled = [heading for heading, values in table.items() if any(values)]
    wordy = [heading for heading in filled if _is_wordy(table[heading])]
    options = wordy + [heading for heading in filled if heading not in wordy]
    if not options:
        raise MapError(tr("The layer has no column of names. Add one, and export it again."))
    if asked is not None:
        alike = [heading for heading in filled if heading.casefold() == str(asked).casefold()]
        if asked in filled or len(alike) == 1:
            return asked if asked in filled else alike[0]
        cause = (
            tr("The column “{name}” is empty.", name=asked)
            if asked in table
            else tr("There is no column called “{name}”.", name=asked)
        )
    elif guess := _guess(table, wordy, filled):
        return guess
    else:
        cause = tr("It is not plain which column holds the names.")
    shown = [f"{heading} (“{next(filter(None, table[heading]))[:30]}”)" for heading in options]
    raise MapError(f"{cause} Choose one with name=: {listed(shown, 12)}.", columns=options)


def larger_area_columns(table: Table, column: str) -> list[str]:
    """Columns such as the state of each county, those with the longest words first."""
    places = len(set(table[column]))
    found = [
        heading
        for heading, values in table.items()
        if heading != column and _LARGER_AREA.search(heading) and 1 < len(set(values)) <= max(places, 2)
        if not is_second_name(heading, column) or len(set(values)) < places / 2
    ]
    return sorted(found, key=lambda heading: -sum(map(str.isalpha, "".join(table[heading]))))


def _guess(table: Table, wordy: list[str], filled: list[str]) -> str | None:
    variety = {heading: len(set(table[heading]) - {""}) for heading in filled}
    # A column that names far fewer things than another is the state, not the county.
    most = max((variety[heading] for heading in wordy if _HEADINGS[-1].search(heading)), default=0)
    varied = [heading for heading in wordy if variety[heading] > max(1, most / 2)]
    for found in (
        *([each for each in varied if pattern.search(each)] for pattern in _HEADINGS),
        varied,
        filled,
    ):
        if found:
            return found[0] if len({tuple(table[heading]) for heading in found}) == 1 else plainest(found)
    return None


def _is_wordy(values: Sequence[str]) -> bool:
    given = [value for value in values if value]
    return sum(any(map(str.isalpha, value)) for value in given) > len(given) / 2
