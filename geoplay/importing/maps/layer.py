"""A layer of a file, before it is read."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import shapely
from geopandas import GeoDataFrame

from geoplay.importing.maps.globe import Coordinates


class Layer(NamedTuple):
    read: Callable[[], GeoDataFrame]
    has_areas: bool = True


def shape_of(
    polygons: Sequence[Sequence[Coordinates]], lines: Sequence[Coordinates], points: Sequence[Coordinates]
) -> shapely.Geometry:
    """A row's polygons, or else its lines, or else its points. Those with too few positions are dropped."""
    whole = [
        (shell, [hole for hole in holes if len(hole) >= 3]) for shell, *holes in polygons if len(shell) >= 3
    ]
    if whole:
        return shapely.MultiPolygon(whole)
    if courses := [line for line in lines if len(line) >= 2]:
        return shapely.MultiLineString(courses)
    return shapely.MultiPoint([point for some in points for point in some])
