"""Where everything goes on the sheet: what is framed, and which far-off places are moved into insets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.affinity import affine_transform

from geoplay.atlas.drawing import Bounds
from geoplay.atlas.projection import Panel
from geoplay.importing.drafting.coverage import mend, pieces
from geoplay.importing.maps.globe import Shapes, Sheet

_MOST_INSETS = 6
_APART = 0.12
_WORTH_AN_INSET = 1.3
_INSET_SIZE = 0.2
_INSET_MARGIN = 0.015
_SPECK = 5e-4
_ISLAND_OF_AN_INSET = 0.02


@dataclass(frozen=True)
class Inset:
    """A box for far-off places. Lengths are shares of the main land's longer side, from its lower left."""

    members: Sequence[int]
    left: float
    bottom: float
    size: float


@dataclass(frozen=True)
class Layout:
    shapes: Shapes
    neutral: Shapes
    view: Bounds
    frames: list[Bounds]
    panels: list[Panel]


def choose_insets(flat: Shapes) -> list[Inset]:
    """A row of insets under the main land, if framing everything would leave that small."""
    homes = shapely.envelope(_main_pieces(flat))
    reach = _APART * np.sqrt(np.median(shapely.area(homes)) * len(homes))
    clusters = shapely.get_parts(shapely.union_all(shapely.buffer(homes, reach, join_style="mitre")))
    cluster_of = shapely.STRtree(clusters).nearest(shapely.centroid(homes))
    main = np.bincount(cluster_of).argmax()
    core = shapely.multipolygons(homes[cluster_of == main]).convex_hull
    size = _longer_side(core.bounds)
    far = np.flatnonzero(shapely.distance(core, clusters) > _APART * size)
    stays = ~np.isin(cluster_of, far)
    gain = _longer_side(shapely.total_bounds(homes)) / _longer_side(shapely.total_bounds(homes[stays]))
    if gain < _WORTH_AN_INSET or stays.mean() < 2 / 3:
        return []
    groups = shapely.get_parts(shapely.union_all(shapely.buffer(clusters[far], _APART * size / 2)))
    if len(groups) > _MOST_INSETS:
        return []
    groups = groups[np.argsort(shapely.bounds(groups)[:, 0])]
    group_of = shapely.STRtree(groups).nearest(shapely.centroid(homes))
    step = min(_INSET_SIZE, 1 / len(groups))
    return [
        Inset(np.flatnonzero(~stays & (group_of == n)).tolist(), n * step, -step, step - 3 * _INSET_MARGIN)
        for n in range(len(groups))
    ]


def lay_out(
    shapes: Shapes, neutral: Shapes, insets: Sequence[Inset], centred_on: Callable[[Shapes], Sheet]
) -> Layout:
    main = np.setdiff1d(np.arange(len(shapes)), [member for inset in insets for member in inset.members])
    project = centred_on(_main_pieces(shapes[main]))
    laid, backdrop = shapes.copy(), project(neutral)
    laid[main] = project(shapes[main])
    view = _view(laid[main])
    side, frames = _longer_side(view), []
    panels = [Panel(project.projection)] if project.projection else []
    for inset in insets:
        members = list(inset.members)
        sheet = centred_on(_main_pieces(shapes[members]))
        flat = sheet(shapes[members])
        window = _view(flat, _ISLAND_OF_AN_INSET)
        scale = inset.size * side / _longer_side(window)
        left, bottom = view[0] + inset.left * side, view[1] + inset.bottom * side
        move = (scale, 0, 0, scale, left - window[0] * scale, bottom - window[1] * scale)
        frame = affine_transform(shapely.box(*window), move).buffer(_INSET_MARGIN * side).envelope
        laid[members] = [mend(mend(affine_transform(shape, move)) & frame) for shape in flat]
        backdrop = shapely.difference(backdrop, frame)
        frames.append(frame.bounds)
        if sheet.projection:
            panels.append(Panel(sheet.projection, scale, *move[-2:]))
    whole = shapely.total_bounds([shapely.box(*box) for box in (view, *frames)])
    return Layout(laid, backdrop, tuple(whole), frames, panels)


def _view(flat: Shapes, share: float = 0.25) -> Bounds:
    """A frame for the main pieces, any piece with this `share` of all the land, and land near those."""
    parts = shapely.get_parts(flat)
    areas, boxes = shapely.area(parts), shapely.envelope(parts)
    view = shapely.total_bounds([*_main_pieces(flat), *parts[areas > share * areas.sum()]])
    reach = np.where(areas > _SPECK * areas.sum(), _APART, _APART / 5) * _longer_side(view)
    for _ in range(3):
        view = shapely.total_bounds(parts[shapely.distance(shapely.box(*view), boxes) <= reach])
    return tuple(view)


def _main_pieces(shapes: Shapes) -> Shapes:
    return np.array([max(pieces(shape), key=lambda piece: piece.area) for shape in shapes], dtype=object)


def _longer_side(bounds: Bounds) -> float:
    return max(bounds[2] - bounds[0], bounds[3] - bounds[1])
