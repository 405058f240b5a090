"""Which map to show some places on."""

from collections.abc import Iterable, Set

from geoplay.atlas.maps import Map, load_map, shipped_maps_with


def map_for(codes: Set[str], own_maps: Iterable[Map] = (), beside: Set[str] = frozenset()) -> Map:
    """The smallest map that holds most of these places, or the world if none holds any.

    A sea is on several maps. Of those that hold as many, the one with most of `beside` is taken.
    """
    best = load_map("world")
    if not codes:
        return best

    def fit(map: Map) -> tuple[int, int, int]:
        return len(codes & set(map.codes)), len(beside & set(map.codes)), -len(map.codes)

    found = max([*shipped_maps_with(codes), *own_maps], key=fit, default=best)
    return found if fit(found)[0] else best
