"""What else the world's regions are called, so that a map that says Firenze also takes Florence."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from geoplay.atlas.shipped import BUILT, read_bytes

GAZETTEER_FILE = BUILT / "names-regions.tsv"

_SHARE_OF_THE_MAP = 0.25
_SHARE_OF_THE_COUNTRY = 0.4
_FEWEST_ON_A_WIDER_MAP = 5


@dataclass(frozen=True)
class Region:
    names: tuple[str, ...]
    keys: frozenset[str]
    """Of its names, with and without their kinds."""


def regions_around(places: Sequence[Iterable[str]]) -> list[Region]:
    """The regions of each country that a map seems to show, given the keys of each of its places.

    Names are all there is to go by, since a saved map does not say where on Earth it lies.
    """
    bearers = defaultdict(set)
    for position, keys in enumerate(places):
        for key in keys:
            bearers[key].add(position)
    return [
        region
        for regions in _by_country().values()
        if _is_shown(regions, bearers, len(places))
        for region in regions
    ]


def _is_shown(regions: Sequence[Region], bearers: Mapping[str, set[int]], places: int) -> bool:
    met = [region for region in regions if not bearers.keys().isdisjoint(region.keys)]
    named = {position for region in met for key in region.keys for position in bearers.get(key, ())}
    is_much_of_the_map = len(named) >= max(2, _SHARE_OF_THE_MAP * places)
    return is_much_of_the_map or len(met) >= max(_FEWEST_ON_A_WIDER_MAP, _SHARE_OF_THE_COUNTRY * len(regions))


@cache
def _by_country() -> Mapping[str, Sequence[Region]]:
    regions = defaultdict(list)
    for line in read_bytes(GAZETTEER_FILE.name).decode().splitlines()[1:]:
        country, names, keys = line.split("\t")
        regions[country].append(Region(tuple(names.split("|")), frozenset(keys.split())))
    return regions
