"""A country's regions, drawn by the pipeline that makes a teacher's own map."""

from dataclasses import dataclass

import shapely

from data.fact_lists import Facts
from data.outlines.land import Land
from data.tabular import by_code
from geoplay.atlas.catalogue import MapEntry
from geoplay.atlas.drawing import Drawing
from geoplay.atlas.places import Place
from geoplay.importing.drafting import Style
from geoplay.importing.drafting.thinning import drop_specks
from geoplay.importing.maps.layout import Inset
from geoplay.importing.maps.survey import Survey, survey

_SMALLEST_NEUTRAL_ISLAND = 3e-5
"""As a share of the square of the country's width."""


@dataclass(frozen=True)
class Drawn:
    name: str
    country: Place
    noun: str
    places: list[Place]
    """Without their facts."""
    drawing: Drawing
    facts: dict[str, Facts]

    @property
    def entry(self) -> MapEntry:
        named = self.name, self.country.name, self.noun, len(self.places)
        prefix = self.places[0].code[: len("PL-")]
        return MapEntry(*named, "regions", self.country.continents[0], True, "regions", (prefix,))


def surveyed_among(shapes: Land, neutral: shapely.Geometry, degrees_wide: float, tolerance: float) -> Survey:
    codes = list(shapes)
    insets = [
        Inset([codes.index(code)], float(row["left"]), float(row["bottom"]), float(row["size"]))
        for code, row in by_code("regions/insets").items()
        if code in shapes
    ]
    backdrop = drop_specks([neutral], _SMALLEST_NEUTRAL_ISLAND * degrees_wide**2)
    style = Style(tolerance=tolerance)
    return survey(shapes, codes, backdrop, lambda step, done: None, insets=insets, style=style)
