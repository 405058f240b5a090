"""The steps from a teacher's layer to a `Map`."""

import re
import warnings
from collections.abc import Callable
from dataclasses import replace
from itertools import compress
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import shapely
from geopandas import GeoDataFrame
from numpy.typing import NDArray
from pyproj import CRS
from pyproj.exceptions import ProjError

from geoplay.atlas.maps import Map, MapError, Progress
from geoplay.atlas.own_codes import own_code
from geoplay.atlas.places import Place
from geoplay.importing.drafting.coverage import merge, pieces
from geoplay.importing.maps import limits
from geoplay.importing.maps.columns import name_column, table_of, tidy
from geoplay.importing.maps.files import read_layer
from geoplay.importing.maps.globe import Shapes, to_degrees, unwrapped
from geoplay.importing.maps.naming import Entry, entries
from geoplay.importing.maps.request import Request
from geoplay.importing.maps.survey import survey
from geoplay.importing.maps.tangles import check_not_piled, mended, too_tangled
from geoplay.text import count

_NO_POLYGONS = "The layer has no polygons. A map needs areas, not points or lines."
_FARTHEST = 1e10
_POINTS_AS_SLOW_AS_A_PLACE = 25


def map_of_file(
    path: Path, request: Request, progress: Progress, on_points: Callable[[int], None] = lambda _: None
) -> Map:
    """The work is not bounded here: see `supervision`."""
    notes: list[str] = []
    with warnings.catch_warnings(action="ignore"):  # GDAL warns of what is mended and noted below.
        frame = read_layer(path, request.layer, notes)
    if isinstance(frame, GeoDataFrame):
        points = int(shapely.get_num_coordinates(frame.geometry.to_numpy()).sum())
        on_points(points + _POINTS_AS_SLOW_AS_A_PLACE * min(len(frame), limits.MOST_PLACES))
    return map_of_frame(frame, replace(request, title=request.title or _title_of(path)), progress, notes)


def _title_of(path: Path) -> str:
    words = re.sub(r"[_\s]+", " ", path.stem).strip()
    return words[:1].upper() + words[1:]


def map_of_frame(frame: GeoDataFrame, request: Request, progress: Progress, notes: list[str]) -> Map:
    frame, shapes = _polygon_rows(frame, notes)
    table = table_of(frame)
    column = name_column(table, request.column)
    labels = [name[: limits.LONGEST_NAME] or "a row with no name" for name in table[column]]

    progress("Mending outlines", 0.15)
    degrees = to_degrees(shapes, _crs(frame, request.crs), notes)
    shapes = shapes if degrees is None else unwrapped(degrees)
    if tangled := [labels[row] for row in np.flatnonzero(~shapely.is_valid(shapes))]:
        notes.append(f"Outlines that crossed themselves were mended: {count(len(tangled), 'row')}.")
    shapes = mended(shapes, labels)
    has_land = _with_land(~shapely.is_empty(shapes), "lines that enclose nothing", notes)
    shapes, table = (
        shapes[has_land],
        {heading: list(compress(values, has_land)) for heading, values in table.items()},
    )
    try:
        found = entries(table, column, shapes, notes, in_degrees=degrees is not None)
        return _map_of(found, shapes, request, progress, notes, in_degrees=degrees is not None)
    except shapely.errors.GEOSException as error:
        raise too_tangled(tangled) from error


def _map_of(
    listed: list[Entry],
    shapes: Shapes,
    request: Request,
    progress: Progress,
    notes: list[str],
    *,
    in_degrees: bool,
) -> Map:
    title, noun = tidy(request.title) or "My map", tidy(request.noun) or "place"
    found = {entry.code: entry for entry in listed}
    found = dict(sorted(found.items()))
    land = {
        code: merge(shapes[entry.rows]) if len(entry.rows) > 1 else shapes[entry.rows[0]]
        for code, entry in found.items()
    }
    unnamed = np.delete(shapes, [row for entry in found.values() for row in entry.rows])
    names = [entry.name for entry in found.values()]
    check_not_piled(np.array(list(land.values()), dtype=object), names)
    surveyed = survey(land, names, list(unnamed), progress, in_degrees=in_degrees)

    areas = surveyed.areas_km2
    places = [
        Place(
            code,
            entry.name,
            "region",
            area_km2=areas[code],
            neighbours=surveyed.neighbours[code],
            aliases=entry.aliases,
        )
        for code, entry in found.items()
    ]
    is_small = median(areas.values()) < 1
    if is_small:
        notes.append("The places are small, so their areas are counted in square metres.")
    title = title[: limits.LONGEST_NAME]
    return Map(
        own_code(title, noun, repr(places), repr(surveyed.drawing)),
        title,
        noun[: limits.LONGEST_NAME],
        places,
        surveyed.drawing,
        notes=[*notes, *surveyed.notes],
        area_unit="m²" if is_small else "km²",
    )


def _polygon_rows(frame: GeoDataFrame, notes: list[str]) -> tuple[GeoDataFrame, Shapes]:
    if not isinstance(frame, GeoDataFrame) or frame.active_geometry_name not in frame.columns:
        raise MapError("This is not a GeoDataFrame with a geometry column. For a file, use Map.from_file.")
    limits.check_rows(len(frame))
    given = frame.geometry.to_numpy()
    limits.check_vertices(int(shapely.get_num_coordinates(given).sum()))
    if not (abs(shapely.get_coordinates(given)) < _FARTHEST).all():
        raise MapError("Some outlines have coordinates that are missing or absurd. Export the layer again.")
    shapes = np.array(
        [shapely.MultiPolygon(pieces(shape)) for shape in shapely.force_2d(given)], dtype=object
    )
    # A bow tie has no area by the usual sum, so its hull is asked.
    has_land = _with_land(
        shapely.area(shapely.convex_hull(shapes)) > 0, "points, lines or empty shapes", notes
    )
    return frame[has_land], shapes[has_land]


def _with_land(has_land: NDArray[np.bool_], otherwise: str, notes: list[str]) -> NDArray[np.bool_]:
    if not has_land.any():
        raise MapError(_NO_POLYGONS)
    if left_out := int((~has_land).sum()):
        notes.append(f"Left out as {otherwise}: {count(left_out, 'row')}.")
    return has_land


def _crs(frame: GeoDataFrame, given: Any) -> CRS | None:
    try:
        crs: CRS | None = frame.crs if given is None else CRS.from_user_input(given)
    except ProjError as error:
        raise MapError(
            f"“{given}” is no coordinate system that is known. Give one like EPSG:27700."
        ) from error
    return crs
