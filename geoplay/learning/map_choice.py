"""Which map to show some places on."""

from collections.abc import Iterable, Set

from geoplay.atlas.maps import MAP_NAMES, REGION_MAP_NAMES, Map, load_map


def map_for(codes: Set[str], own_maps: Iterable[Map] = ()) -> Map:
    """The smallest map that holds most of these places, or the world if none holds any."""
    best = load_map("world")
    if not codes:
        return best

    def fit(map: Map) -> tuple[int, int]:
        return len(codes & set(map.codes)), -len(map.codes)

    # The regions' maps are slow to read, and hold no country or US state.
    names = MAP_NAMES if codes <= {*best.codes, *load_map("usa").codes} else MAP_NAMES + REGION_MAP_NAMES
    found = max([*map(load_map, names), *own_maps], key=fit)
    return found if fit(found)[0] else best
