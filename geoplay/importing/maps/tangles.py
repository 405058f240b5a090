"""Mending each row's outline, and turning away early what would take minutes to fail."""

from collections.abc import Sequence

import numpy as np
import shapely

from geoplay.atlas.maps import MapError
from geoplay.importing.drafting.coverage import mend
from geoplay.importing.maps import limits
from geoplay.importing.maps.globe import Shapes
from geoplay.text import listed, tr

# A ring crosses itself often only if it is many times as long as it is wide.
_LENGTH_OF_A_SCRIBBLE = 20
_EDGES_AT_ONCE = 50
_SAMPLED_PLACES = 100


def too_tangled(names: Sequence[str]) -> MapError:
    cause = (
        tr("The outline of {names} is too tangled to mend.", names=listed(list(dict.fromkeys(names)), 5))
        if names
        else tr("The outlines are too tangled to mend.")
    )
    return MapError(cause + " " + tr("Draw it again, or run “Fix geometries” in QGIS."))


def mended(shapes: Shapes, names: Sequence[str]) -> Shapes:
    """The shapes made valid. `names` says what to call each in a message."""
    whole, beyond_mending = shapes.copy(), []
    for row in np.flatnonzero(~shapely.is_valid(shapes)).tolist():
        if _is_a_scribble(shapes[row]):
            raise too_tangled([names[row]])
        try:
            whole[row] = mend(shapes[row])
        except shapely.errors.GEOSException:
            beyond_mending.append(names[row])
    if beyond_mending:
        raise too_tangled(beyond_mending)
    return whole


def check_not_piled(shapes: Shapes, names: Sequence[str]) -> None:
    """Places of about one size on one spot. Rings inside each other, such as travel times, are no pile."""
    areas, tree = shapely.area(shapes), shapely.STRtree(shapes)
    for at in range(0, len(shapes), 1 + len(shapes) // _SAMPLED_PLACES):
        point = shapely.point_on_surface(shapes[at])
        over = np.sort(tree.query(point))
        over = over[abs(areas[over] - areas[at]) < areas[at] / 10]
        pile = over[shapely.intersects(shapes[over], point)]
        if len(pile) > limits.MOST_PILED:
            raise MapError(
                tr(
                    "{names} lie on top of each other. A map needs places that lie side by side.",
                    names=listed([names[each] for each in pile], 3),
                )
            )


def _is_a_scribble(shape: shapely.Geometry) -> bool:
    west, south, east, north = shape.bounds
    if shape.length <= _LENGTH_OF_A_SCRIBBLE * max(east - west, north - south):
        return False
    points, ring = shapely.get_coordinates(shapely.get_rings(shapely.get_parts(shape)), return_index=True)
    edges = shapely.linestrings(np.stack([points[:-1], points[1:]], axis=1)[ring[:-1] == ring[1:]])
    tree, crossings = shapely.STRtree(edges), 0
    for start in range(0, len(edges), _EDGES_AT_ONCE):
        # Each crossing is met from both of its edges.
        crossings += tree.query(edges[start : start + _EDGES_AT_ONCE], predicate="crosses").shape[1]
        if crossings > 2 * limits.MOST_CROSSINGS:
            return True
    return False
