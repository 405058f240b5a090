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
from pyproj import CRS, Geod
from pyproj.exceptions import ProjError

from geoplay.atlas.drawing import Drawing
from geoplay.atlas.maps import Map, MapError, Progress
from geoplay.atlas.own_codes import own_code
from geoplay.atlas.places import Place
from geoplay.importing.drafting.coverage import merge, pieces
from geoplay.importing.drafting.overlay import parts
from geoplay.importing.drafting.surroundings import on_land
from geoplay.importing.maps import limits
from geoplay.importing.maps.columns import Table, name_column, table_of, tidy
from geoplay.importing.maps.features import KINDS, are_districts, drawing_of, footprints, joined, look_of
from geoplay.importing.maps.files import read_layer
from geoplay.importing.maps.globe import Shapes, to_degrees, unwrapped
from geoplay.importing.maps.naming import Entry, entries
from geoplay.importing.maps.notes import noted
from geoplay.importing.maps.request import Request
from geoplay.importing.maps.survey import survey
from geoplay.importing.maps.tangles import check_not_piled, mended, too_tangled
from geoplay.text import tr, translatable, trn

_SORT = re.compile("kind|type|class|category|featurecla|natural|waterway", re.IGNORECASE)
_NO_SHAPES = translatable("The layer has no polygons, lines or points. Export it again with its shapes.")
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
    given, first_note = frame, len(notes)
    frame, shapes = _drawn_rows(given)
    progress(translatable("Mending outlines"), 0.15)
    degrees = to_degrees(shapes, _crs(frame, request.crs), notes)
    in_degrees = degrees is not None
    shapes = shapes if degrees is None else degrees
    is_area = shapely.get_dimensions(shapes) == 2
    if in_degrees:
        shapes[is_area] = unwrapped(shapes[is_area])
    # The names are chosen by the areas where those are most of the rows, since strays often have none.
    by_areas = is_area.sum() >= (~is_area).sum()
    column = name_column(table_of(frame[is_area] if by_areas else frame), request.column)
    table = table_of(frame)
    labels = [name[: limits.LONGEST_NAME] or tr("a row with no name") for name in table[column]]

    tangled = [labels[row] for row in np.flatnonzero(is_area & ~shapely.is_valid(shapes))]
    if tangled:
        notes.append(
            noted(
                lambda: trn(
                    "Outlines that crossed themselves were mended: {n} row.",
                    "Outlines that crossed themselves were mended: {n} rows.",
                    len(tangled),
                )
            )
        )
    shapes[is_area] = mended(shapes[is_area], list(compress(labels, is_area)))
    is_kept = ~shapely.is_empty(shapes)
    if not is_kept.any():
        raise MapError(tr(_NO_SHAPES))
    if unclosed := int((~is_kept).sum()):
        notes.append(
            noted(
                lambda: trn(
                    "Left out as lines that enclose nothing: {n} row.",
                    "Left out as lines that enclose nothing: {n} rows.",
                    unclosed,
                )
            )
        )
    named_areas = set(compress(table[column], is_area)) | {""}
    others = sum(name not in named_areas for name in compress(table[column], ~is_area))
    try:
        has_borders = are_districts(shapes[is_kept & is_area], others)
        if has_borders:
            is_kept &= is_area
        # A map's id in the library is a digest of its notes too, so their words and order stay.
        if undrawn := len(given) - (int(is_area.sum()) if has_borders else len(frame)):
            notes.insert(first_note, noted(lambda: _left_out(undrawn, has_borders=has_borders)))
        shapes = shapes[is_kept]
        table = {heading: list(compress(values, is_kept)) for heading, values in table.items()}
        if has_borders:
            found = entries(table, column, shapes, notes, in_degrees=in_degrees)
            return _map_of(found, shapes, request, progress, notes, in_degrees=in_degrees)
        return _map_of_features(table, column, shapes, request, progress, notes, in_degrees=in_degrees)
    except shapely.errors.GEOSException as error:
        raise too_tangled(tangled) from error


def _map_of_features(
    table: Table,
    column: str,
    shapes: Shapes,
    request: Request,
    progress: Progress,
    notes: list[str],
    *,
    in_degrees: bool,
) -> Map:
    progress(translatable("Drawing the map"), 0.4)
    dimensions = shapely.get_dimensions(shapes)
    points, is_area = set(np.flatnonzero(dimensions == 0).tolist()), dimensions == 2
    found = entries(table, column, footprints(shapes), notes, in_degrees=in_degrees, points=points)
    check_not_piled(shapes[is_area], list(compress(table[column], is_area)))
    sorts = [values for heading, values in table.items() if _SORT.fullmatch(heading)]
    features, looks, places = {}, {}, []
    for entry in sorted(found, key=lambda entry: entry.code):
        features[entry.code] = shape = joined(shapes[entry.rows])
        stated = (values[row] for values in sorts for row in entry.rows)
        looks[entry.code] = look_of(shape, [*stated, entry.name, request.noun, request.title or ""])
        kind, area = KINDS[shapely.get_dimensions(shape)], _area_km2(shape, in_degrees=in_degrees)
        places.append(Place(entry.code, entry.name, kind, area_km2=area, aliases=entry.aliases))
    notes.append(
        noted(
            lambda: tr(
                "Points, lines and areas that overlap have no borders, so this map is not for GeoGrab."
            )
        )
    )
    return _finished(request, progress, places, drawing_of(features, looks, in_degrees=in_degrees), notes)


def _area_km2(shape: shapely.Geometry, *, in_degrees: bool) -> float:
    land = merge(pieces(shape))
    if in_degrees and not land.is_empty:
        land = shapely.orient_polygons(land.segmentize(1))
        return float(f"{abs(Geod(ellps='WGS84').geometry_area_perimeter(land)[0]) / 1e6:.6g}")
    return float(f"{land.area / 1e6:.6g}")


def _map_of(
    listed: list[Entry],
    shapes: Shapes,
    request: Request,
    progress: Progress,
    notes: list[str],
    *,
    in_degrees: bool,
) -> Map:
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
        notes.append(noted(lambda: tr("The places are small, so their areas are counted in square metres.")))
    return _finished(
        request, progress, places, surveyed.drawing, [*notes, *surveyed.notes], "m²" if is_small else "km²"
    )


def _finished(
    request: Request,
    progress: Progress,
    places: list[Place],
    drawing: Drawing,
    notes: list[str],
    area_unit: str = "km²",
) -> Map:
    title, noun = (tidy(request.title) or "My map")[: limits.LONGEST_NAME], tidy(request.noun) or "place"
    progress(limits.LAND_STEP, 0.9)
    # The name leaves out the land around, so that a file gives the map that it always gave.
    lines = [repr(shape.lines) for shape in drawing.shapes if shape.lines]
    name = own_code(title, noun, repr(places), repr(drawing), *lines)
    return Map(
        name, title, noun[: limits.LONGEST_NAME], places, on_land(drawing), notes=notes, area_unit=area_unit
    )


def _drawn_rows(frame: GeoDataFrame) -> tuple[GeoDataFrame, Shapes]:
    if not isinstance(frame, GeoDataFrame) or frame.active_geometry_name not in frame.columns:
        raise MapError("This is not a GeoDataFrame with a geometry column. For a file, use Map.from_file.")
    limits.check_rows(len(frame))
    given = frame.geometry.to_numpy()
    limits.check_vertices(int(shapely.get_num_coordinates(given).sum()))
    if not (abs(shapely.get_coordinates(given)) < _FARTHEST).all():
        raise MapError(
            tr("Some outlines have coordinates that are missing or absurd. Export the layer again.")
        )
    shapes = np.array([_widest(shape) for shape in shapely.force_2d(given)], dtype=object)
    if not (is_drawn := ~shapely.is_empty(shapes)).any():
        raise MapError(tr(_NO_SHAPES))
    return frame[is_drawn], shapes[is_drawn]


def _widest(shape: shapely.Geometry | None) -> shapely.Geometry:
    """A row's polygons, or else its lines, or else its points."""
    # A bow tie has no area by the usual sum, so its hull is asked.
    if (areas := shapely.MultiPolygon(pieces(shape))).convex_hull.area > 0:
        return areas
    members = [] if shape is None else list(parts(shape))
    if lines := [each for each in members if isinstance(each, shapely.LineString) and each.length]:
        return shapely.MultiLineString(lines)
    return shapely.MultiPoint([each for each in members if isinstance(each, shapely.Point)])


def _left_out(rows: int, *, has_borders: bool) -> str:
    if has_borders:
        return trn(
            "Left out as points, lines or empty shapes: {n} row.",
            "Left out as points, lines or empty shapes: {n} rows.",
            rows,
        )
    return trn("Left out as empty shapes: {n} row.", "Left out as empty shapes: {n} rows.", rows)


def _crs(frame: GeoDataFrame, given: Any) -> CRS | None:
    try:
        crs: CRS | None = frame.crs if given is None else CRS.from_user_input(given)
    except ProjError as error:
        raise MapError(
            f"“{given}” is no coordinate system that is known. Give one like EPSG:27700."
        ) from error
    return crs
