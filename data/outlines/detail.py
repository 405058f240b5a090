"""The outlines for `Map.place_at`: borders in full detail, since towns stand on them, and coasts in less."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise

import numpy as np
import shapely
from shapely import Geometry
from shapely.affinity import scale

from data.outlines import land
from data.tabular import write_json
from geoplay.atlas.land import KM_IN_A_DEGREE, NEUTRAL, STEPS_IN_A_DEGREE
from geoplay.atlas.places import place
from geoplay.importing.drafting.coverage import mend, merge, pieces

Vertex = tuple[int, int]

_COAST_STEPS = 25
_NEUTRAL_WITHIN_DEGREES = 0.5


def write(name: str, outlines: land.Land, codes: Collection[str]) -> None:
    """Land whose code is not among `codes` is neutral, and is kept only where it is near land that is."""
    shapes = _with_true_enclaves({code: outlines[code] for code in codes})
    parts = shapely.get_parts(list(shapes.values()))
    near = shapely.union_all(
        shapely.buffer(shapely.simplify(parts, 0.1), _NEUTRAL_WITHIN_DEGREES, quad_segs=1)
    )
    shapes[NEUTRAL] = mend(merge(outlines[code] for code in outlines if code not in codes) & near)
    rings = {code: list(_rings(shape)) for code, shape in shapes.items()}
    owners = Counter(
        vertex for own in rings.values() for vertex in {vertex for ring in own for vertex in ring}
    )
    write_json(
        f"land/{name}.json",
        {code: [_steps(_with_plain_coasts(ring, owners)) for ring in own] for code, own in rings.items()},
    )


def _with_true_enclaves(shapes: land.Land) -> land.Land:
    """Natural Earth draws Vatican City as a speck. Such a place becomes a disc of its true area."""
    areas = land.areas_km2(shapes)
    for code in [code for code in shapes if len(code) == 3 and code.isalpha()]:
        country = place(code)
        if country.landlocked and areas[code] < country.area_km2 / 2:
            centre = shapes[code].centroid
            disc = centre.buffer(math.sqrt(country.area_km2 / math.pi) / KM_IN_A_DEGREE)
            shapes[code] = disc = scale(disc, 1 / math.cos(math.radians(centre.y)))
            shapes |= {other: mend(shapes[other] - disc) for other in country.neighbours}
    return shapes


def _rings(shape: Geometry) -> Iterator[list[Vertex]]:
    for ring in shapely.get_rings(pieces(shape)):
        vertices = np.rint(shapely.get_coordinates(ring) * STEPS_IN_A_DEGREE).astype(int).tolist()
        yield [(x, y) for x, y in vertices]


def _with_plain_coasts(ring: list[Vertex], owners: Mapping[Vertex, int]) -> list[Vertex]:
    fixed = sorted({0, len(ring) - 1, *(at for at, vertex in enumerate(ring) if owners[vertex] > 1)})
    kept = ring[:1]
    for start, end in pairwise(fixed):
        run = ring[start : end + 1]
        if len(run) > 2:
            run = [(int(x), int(y)) for x, y in shapely.LineString(run).simplify(_COAST_STEPS).coords]
        kept += run[1:]
    return kept


def _steps(ring: list[Vertex]) -> list[int]:
    steps = [(x - last_x, y - last_y) for (last_x, last_y), (x, y) in pairwise(ring)]
    return [*ring[0], *(length for step in steps if any(step) for length in step)]
