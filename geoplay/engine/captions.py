"""What captions share: a map's title, and the way back from the store."""

from geoplay.atlas.maps import Map, load_map
from geoplay.engine.registry import all_modes
from geoplay.text.phrases import from_column, phrase, shown


def map_title(map: Map) -> str:
    """A value for a phrase: a shipped map's id, or a teacher's own words."""
    return _shipped_title(map.name) if map.shipped else map.title


def shown_caption(stored: str) -> str:
    """A header's caption in the current language."""
    all_modes()  # A mode's phrases are known once it has been imported.
    return shown(from_column(stored))


@phrase("map")
def _shipped_title(name: str) -> str:
    return load_map(name).shown
