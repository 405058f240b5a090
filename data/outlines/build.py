"""Outlines in longitude and latitude, for the data frames and for `Map.place_at`."""

import shapely
from shapely.geometry import mapping

from data.outlines import detail, land
from data.tabular import write_json
from geoplay.importing.drafting.coverage import snap
from geoplay.importing.drafting.thinning import drop_specks

_TOLERANCE_DEGREES = 0.04
_DECIMALS = 4


def build() -> None:
    countries = {code: land.world_with_lakes()[code] for code in land.countries()}
    for name, layer in (("countries", countries), ("states", land.states())):
        shapes = drop_specks(list(layer.values()), _TOLERANCE_DEGREES**2)
        simple = snap(shapely.coverage_simplify(shapes, _TOLERANCE_DEGREES), _DECIMALS)
        outlines = (mapping(shapely.orient_polygons(shape.normalize())) for shape in simple)
        write_json(f"outlines/{name}.json", dict(zip(layer, outlines, strict=True)))
    detail.write("world", land.world_with_lakes(), land.countries())
    detail.write("usa", land.states_and_surroundings(), land.states())
