"""A teacher's points, lines and areas that overlap: a map with no borders, which lies over the land."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice

import numpy as np
import shapely
from pyproj import Transformer
from shapely import Geometry

from geoplay.atlas.drawing import HALF_SPAN, Drawing
from geoplay.atlas.projection import Panel
from geoplay.importing.drafting.coverage import mend
from geoplay.importing.drafting.overlay import arranged, feature_shape, overlay, parts, unbroken
from geoplay.importing.maps.globe import Shapes, projection_for

KINDS = ("point", "line", "area")
"""A place's kind, by its geometry's dimensions."""

#: The English words that give a line or an area an atlas's colour.
_WORDS = {
    "line": {"river": r"rivers?|streams?|brooks?|creeks?|canals?"},
    "area": {
        "desert": r"deserts?",
        "range": r"ranges?|mountains?|mts|hills|plateaus?",
        "lake": r"lakes?|reservoirs?|seas?|oceans?|gulfs?|bays?",
        "forest": r"forests?|woods?|parks?|plains?|islands?|peninsulas?",
    },
}
_SAMPLED, _MOST_NEIGHBOURS = 60, 12
#: Shares of an area's width, and of the smaller of two areas.
_NEAR, _OVERLAP, _INSIDE = 0.05, 0.2, 0.9
_MARGIN, _NARROWEST = 0.08, 0.55
_LEAST_SPAN_M = 100
_TOLERANCE = 0.2


def are_districts(areas: Shapes, others: int) -> bool:
    """Whether a layer shares out land, so that its `others`, which are points and lines, are only strays."""
    if len(areas) < max(others, 1):
        return False
    tree, sizes = shapely.STRtree(areas), shapely.area(areas)
    rough = np.array([None] * len(areas))

    def outline(at: int) -> Geometry:
        rough[at] = rough[at] or mend(areas[at].simplify(np.sqrt(sizes[at]) / 100, preserve_topology=False))
        return rough[at]

    def share(one: int, other: int) -> float:
        return float((outline(one) & outline(other)).area / min(sizes[one], sizes[other]))

    def neighbours(at: int) -> list[int]:
        """The largest first."""
        reach = _NEAR * np.sqrt(sizes[at])
        near = sorted(tree.query(areas[at].envelope.buffer(reach).envelope), key=lambda n: -sizes[n])
        touching = (n for n in near if n != at and outline(at).dwithin(outline(n), reach))
        return list(islice(touching, _MOST_NEIGHBOURS))

    sample = range(0, len(areas), 1 + len(areas) // _SAMPLED)
    overlaps = {at: {n: share(at, n) >= _OVERLAP for n in neighbours(at)} for at in sample}
    # A town that is drawn on top of its county is cut out of it, so only the counties have a say.
    lowest = [
        at for at in sample if not any(lies and sizes[n] > sizes[at] for n, lies in overlaps[at].items())
    ]
    if sum(not all(overlaps[at].values()) for at in lowest) > len(lowest) / 2:
        return True
    are_nested = len(areas) > 1 and all(share(at, int(sizes.argmax())) > _INSIDE for at in sample)
    return are_nested or not (others or any(any(each.values()) for each in overlaps.values()))


def footprints(shapes: Shapes) -> Shapes:
    """An area for each shape, by which namesakes are told from the parts of one place."""
    west, south, east, north = shapely.total_bounds(shapes)
    width = max(east - west, north - south, 1e-4) / 300
    thin = shapely.get_dimensions(shapes) < 2
    areas = shapes.copy()
    areas[thin] = shapely.buffer(shapely.simplify(shapes[thin], width), width, quad_segs=1)
    return areas


def joined(shapes: Shapes) -> Geometry:
    """The rows of one place. A pin on its area or line is only a label."""
    dimensions = shapely.get_dimensions(shapes)
    return shapely.GeometryCollection(list(shapes[dimensions >= min(dimensions.max(), 1)]))


def look_of(shape: Geometry, texts: Sequence[str]) -> str:
    """The kind that a shape is drawn as, by the first of `texts` that names one."""
    kind = KINDS[shapely.get_dimensions(shape)]
    for text in texts:
        for look, words in _WORDS.get(kind, {}).items():
            if re.search(rf"\b({words})\b", text, re.IGNORECASE):
                return look
    return kind


def drawing_of(features: Mapping[str, Geometry], kinds: Mapping[str, str], *, in_degrees: bool) -> Drawing:
    """The features alone, all in the picture."""
    members = [unbroken(part) if in_degrees else part for each in features.values() for part in parts(each)]
    points = shapely.get_coordinates(members)
    projection = projection_for(np.array(members, dtype=object)).projection if in_degrees else None
    if projection:
        lons = (points[:, 0] - projection.lon + 180) % 360 - 180 + projection.lon
        points = np.column_stack(Transformer.from_pipeline(projection.proj).transform(lons, points[:, 1]))
        points = points[np.isfinite(points).all(axis=1)]
    low, high = points.min(axis=0), points.max(axis=0)
    longer = max(*(high - low), _LEAST_SPAN_M)
    spans = np.maximum(high - low, _NARROWEST * longer) + 2 * _MARGIN * longer
    scale, middle = 2 * HALF_SPAN / spans.max(), (low + high) / 2
    x, y = (spans * scale / 2).round(2).tolist()
    if projection:
        base = Drawing((-x, -y, x, y), (), panels=(Panel(projection).moved(scale, *(-middle * scale)),))
        return base.with_features(overlay(base, features, kinds, _TOLERANCE))
    base, view = Drawing((-x, -y, x, y), ()), shapely.box(-x, -y, x, y)
    flat = {
        code: shapely.transform(each, lambda xy: (xy - middle) * scale) for code, each in features.items()
    }
    shapes = (feature_shape(code, kinds[code], each, view, _TOLERANCE) for code, each in flat.items())
    return base.with_features(arranged([shape for shape in shapes if shape], base))
