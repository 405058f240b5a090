"""Which maps are shipped, without opening any.

Each product of the data build writes a list of entries, `built/catalogue/PRODUCT.json`. Its folder,
`built/PRODUCT/`, holds `thumbnails.json` and a `NAME.json` for each map, with its "places" and its "drawing".
"""

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from types import MappingProxyType

from geoplay.atlas.shipped import BUILT, read_json
from geoplay.atlas.titles import shown_title

GROUPS = ("countries", "regions", "physical", "capitals")
MAP_NAMES = ("world", "europe", "asia", "africa", "north-america", "south-america", "oceania", "usa")
FIRST_REGIONS = ("canada", "australia", "brazil", "mexico", "germany", "spain", "japan")
"""The maps of regions whose aliases are complete, and whose outlines ship in more detail than is drawn."""


@dataclass(frozen=True)
class MapEntry:
    name: str
    title: str
    noun: str
    count: int
    """How many places are in play."""
    group: str
    """One of `GROUPS`."""
    continent: str
    """The name of the continent's map, or "world"."""
    has_borders: bool
    product: str = ""
    """The folder of its file. The maps of `MAP_NAMES` share their places, and have none."""
    prefixes: tuple[str, ...] = ()
    """The code of each of its places starts with one of these."""

    @property
    def shown(self) -> str:
        """The title in the current language. A teacher's map keeps the one that it was given."""
        return shown_title(self.title) if self.group in GROUPS else self.title

    @property
    def file(self) -> str:
        return f"{self.product}/{self.name}.json"


@cache
def catalogue() -> Mapping[str, MapEntry]:
    """Every shipped map by its name, group by group."""
    entries = [
        MapEntry(**plain | {"prefixes": tuple(plain.get("prefixes", ()))})
        for index in sorted((BUILT / "catalogue").glob("*.json"))
        for plain in read_json(f"catalogue/{index.name}")
    ]
    entries.sort(key=lambda entry: (entry.name not in MAP_NAMES, GROUPS.index(entry.group)))
    return MappingProxyType({entry.name: entry for entry in entries})


def map_names() -> tuple[str, ...]:
    """The name of every shipped map, for `load_map`: countries, regions, physical features, then capitals."""
    return tuple(catalogue())


def maps_that_may_hold(code: str) -> list[MapEntry]:
    """Beyond those of `MAP_NAMES`."""
    return [entry for entry in catalogue().values() if code.startswith(entry.prefixes)]


def check_map_name(name: str) -> None:
    if name not in catalogue():
        near = get_close_matches(str(name).lower(), catalogue(), cutoff=0.7)
        raise ValueError(
            f"There is no map called {name!r}. Choose one of: {', '.join(near or MAP_NAMES)}. "
            "geoplay.map_names() lists them all."
        )
