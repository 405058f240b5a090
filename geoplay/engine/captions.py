"""What captions share: a map's title, and the way back from the store."""

import re
from collections.abc import Callable

from geoplay.atlas.catalogue import catalogue
from geoplay.atlas.maps import Map
from geoplay.engine.registry import all_modes
from geoplay.text.phrases import from_column, phrase, shown

_in_english: dict[str, Callable[..., str]] = {}


def map_title(map: Map) -> str:
    """A value for a phrase: a shipped map's id, or a teacher's own words."""
    return _shipped_title(map.name) if map.shipped else map.title


def shown_caption(stored: str) -> str:
    """A header's caption in the current language."""
    all_modes()  # A mode's phrases are known once it has been imported.
    for pattern, reword in _in_english.items():
        if found := re.fullmatch(pattern, stored):
            return shown(reword(*(_value(found, group) for group in found.re.groupindex)))
    return shown(from_column(stored))


def once_written(pattern: str, reword: Callable[..., str]) -> None:
    """Recognise an old save's English caption. Its groups are "map" and numbers, in the phrase's order."""
    _in_english[pattern] = reword


def _value(found: re.Match[str], group: str) -> str | int:
    if group != "map":
        return int(found[group].replace(",", ""))
    shipped = (_shipped_title(entry.name) for entry in catalogue().values() if entry.title == found[group])
    return next(shipped, found[group])


@phrase("map")
def _shipped_title(name: str) -> str:
    return catalogue()[name].shown
