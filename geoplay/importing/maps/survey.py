"""From named land to its areas, borders and drawing. The shipped maps of regions are made here too."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from geopandas import GeoDataFrame
from shapely.affinity import scale

from geoplay.atlas.drawing import HALF_SPAN, Bounds, Drawing
from geoplay.atlas.maps import MapError, Progress
from geoplay.importing.drafting import Style, draft
from geoplay.importing.drafting.thinning import drop_specks
from geoplay.importing.maps.globe import Shapes, Sheet, projection_for
from geoplay.importing.maps.layout import Inset, choose_insets, lay_out
from geoplay.importing.maps.notes import noted
from geoplay.importing.maps.seams import close_seams
from geoplay.text import listed, tr, translatable

MOST_DOTS = 40
MOST_POINTS = 60_000
_MOST_PLACES_WITH_DOTS = 400
_WITH_MARGINS = 1.04


@dataclass(frozen=True)
class Survey:
    areas_km2: Mapping[str, float]
    neighbours: Mapping[str, tuple[str, ...]]
    drawing: Drawing
    notes: tuple[str, ...]


def survey(
    land: Mapping[str, shapely.Geometry],
    names: Sequence[str],
    neutral: Sequence[shapely.Geometry],
    progress: Progress,
    *,
    in_degrees: bool = True,
    insets: Sequence[Inset] | None = None,
    style: Style | None = None,
) -> Survey:
    """`land` holds valid shapes by code, in degrees or else metres, and `names` follows its order."""
    codes, shapes = list(land), np.array(list(land.values()), dtype=object)
    centred_on = projection_for if in_degrees else _as_they_are
    notes: list[str] = []

    progress(translatable("Measuring areas"), 0.3)
    flat = centred_on(shapes)(shapes)
    if vanished := np.flatnonzero(~(shapely.area(flat) > 0)).tolist():
        lost = listed([names[at] for at in vanished], 5)
        raise MapError(tr("No land is left of {names} on a flat map. Check its outline.", names=lost))
    insets = choose_insets(flat) if insets is None else insets
    layout = lay_out(shapes, np.array(neutral, dtype=object), insets, centred_on)
    if insets:
        moved = [names[member] for inset in insets for member in inset.members]
        notes.append(
            noted(
                lambda: tr(
                    "Far-off places are drawn in boxes, not to scale: {names}.", names=listed(moved, 5)
                )
            )
        )
    picture = scale(shapely.box(*layout.view), _WITH_MARGINS, _WITH_MARGINS)
    if beyond := np.flatnonzero(~shapely.covers(picture, layout.shapes)).tolist():
        notes.append(
            noted(
                lambda: tr(
                    "Far-off parts are outside the picture: {names}.",
                    names=listed([names[at] for at in beyond], 5),
                )
            )
        )

    progress(translatable("Finding borders"), 0.4)
    seams = close_seams(layout.shapes)
    kept = shapely.area(seams.tiles) / shapely.area(layout.shapes)
    if hidden := np.flatnonzero(kept < 0.01).tolist():
        raise MapError(
            tr(
                "Other places lie on top of {names}. "
                "Remove those rows: a map cannot hold both an area and its parts.",
                names=listed([names[at] for at in hidden], 5),
            )
        )
    if seams.mended:
        notes.append(noted(lambda: tr("Gaps and overlaps between neighbours were mended.")))
    neighbours: dict[str, list[str]] = {code: [] for code in codes}
    for one, other in seams.borders:
        neighbours[codes[one]].append(codes[other])
        neighbours[codes[other]].append(codes[one])
    if not seams.borders:
        notes.append(noted(lambda: tr("No two places share a border, so nothing can be boxed in.")))

    progress(translatable("Drawing the map"), 0.7)
    tiles = seams.tiles if style else _roughed(seams.tiles, layout.view)
    rows = {"code": codes + [""] * len(layout.neutral), "geometry": [*tiles, *layout.neutral]}
    drawing = draft(
        GeoDataFrame(rows),
        view=layout.view,
        frames=layout.frames,
        panels=layout.panels,
        style=style or _style(seams.tiles, layout.view),
    )
    areas = [float(f"{area:.6g}") for area in shapely.area(flat) * kept / 1e6]
    return Survey(
        dict(zip(codes, areas, strict=True)),
        {code: tuple(sorted(near)) for code, near in neighbours.items()},
        drawing,
        tuple(notes),
    )


def _as_they_are(_: Shapes) -> Sheet:
    return Sheet(None)


def _roughed(tiles: Shapes, view: Bounds) -> Shapes:
    """Without detail far finer than the drawing keeps, which would slow each step of drafting."""
    if shapely.get_num_coordinates(tiles).sum() <= MOST_POINTS:
        return tiles
    tolerance = _style(tiles, view).tolerance / _zoom(view) / 2
    rough: Shapes = shapely.coverage_simplify(drop_specks(list(tiles), tolerance**2), tolerance)
    return rough


def _zoom(view: Bounds) -> float:
    return 2 * HALF_SPAN / max(view[2] - view[0], view[3] - view[1])


def _style(tiles: Shapes, view: Bounds) -> Style:
    """A map of many small places is played zoomed in, so it keeps finer detail and has no dots."""
    typical = float(np.median(np.sqrt(shapely.area(tiles)))) * _zoom(view)
    usual = Style()
    return Style(
        tolerance=min(usual.tolerance, max(typical / 25, 0.03)),
        dot_below=min(usual.dot_below, typical / 4) if len(tiles) <= _MOST_PLACES_WITH_DOTS else 0,
        most_dots=MOST_DOTS,
        most_points=MOST_POINTS,
    )
