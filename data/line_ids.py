"""The id under which a table's sentence or noun is shipped and saved."""

from functools import cache

from babel import Locale
from babel.core import get_global

from geoplay.atlas.lines import LANGUAGE_CODE, term_id
from geoplay.atlas.maps import load_map

Row = dict[str, str]
_CONTINENT = "{continent}"


def ruling_id(row: Row) -> str:
    """With the verdict in it, a changed ruling cannot explain an old save's opposite verdict."""
    return f"reason/{row['category']}/{row['code']}/{row['verdict'].replace(' ', '-')}"


def range_id(row: Row) -> str:
    return f"clue/{row['topic']}/{row['from']}"


def language_id(name: str) -> str:
    code = _language_codes().get(name)
    return f"{LANGUAGE_CODE}/{code}" if code else term_id("language", name)


def note_id(row: Row) -> str:
    return f"list-note/{row['only_for'] or row['map']}"


def currencies(iso2: str) -> list[str]:
    history = get_global("territory_currencies")[iso2]
    return [currency for currency, _, end, tender in history if tender and end is None]


def template(row: Row, column: str) -> str:
    """A list's title or rule, in which every continent's lists share one message."""
    return row[column].replace(f" in {load_map(row['map']).title}", f" in {_CONTINENT}")


def continent_in(row: Row, column: str) -> list[str]:
    return [row["map"]] if _CONTINENT in template(row, column) else []


@cache
def _language_codes() -> dict[str, str]:
    return {name: code for code, name in sorted(Locale("en").languages.items(), reverse=True)}
