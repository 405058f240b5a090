"""A map's silhouette, small enough to put on a button."""

from itertools import pairwise

import shapely

from geoplay.atlas.drawing import Drawing
from geoplay.importing.drafting.coverage import merge, pieces

_LONGEST_PATH = 2700
_SMALLEST_ISLAND = 6
_COARSEST = 4
# A country of atolls would leave its button blank.
_LEAST_LAND, _ATOLL_RADIUS = 200, 6


def silhouette(drawing: Drawing, longest_path: int = _LONGEST_PATH) -> str:
    places = [shape for shape in drawing.shapes if shape.code]
    land = merge(shapely.Polygon(polygon[0]) for shape in places for polygon in shape.polygons)
    if land.area < _LEAST_LAND:
        land = land.buffer(_ATOLL_RADIUS)
    # Swelling and shrinking joins archipelagos and closes fjords, which would cost many points.
    blobs = land.buffer(0.9).buffer(-0.6) & shapely.box(*drawing.bounds)
    islands = [piece for piece in pieces(blobs) if piece.area > _SMALLEST_ISLAND]
    tolerance = 0.6
    while len(path := "".join(_outline(island.simplify(tolerance)) for island in islands)) > longest_path:
        tolerance += 0.1
        if tolerance > _COARSEST:
            islands.remove(min(islands, key=shapely.area))
    xmin, ymin, xmax, ymax = map(round, drawing.bounds)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{xmin} {-ymax} {xmax - xmin} {ymax - ymin}">'
        f'<path fill="currentColor" d="{path}"/></svg>'
    )


def _outline(island: shapely.Polygon) -> str:
    points = [(round(x), -round(y)) for x, y in island.exterior.coords[:-1]]
    steps = " ".join(f"{x - x0} {y - y0}" for (x0, y0), (x, y) in pairwise(points))
    return f"M{points[0][0]} {points[0][1]}l{steps}z".replace(" -", "-")
