"""The regions of `divisions.csv`: their outlines, and the land around them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
import shapely
from geopandas import GeoDataFrame

from data.outlines import land
from data.tabular import Disagreement, by_code, rows
from geoplay.atlas.places import Place, place
from geoplay.importing.drafting.coverage import mend, merge, pieces
from geoplay.importing.maps.globe import projection_for

LAYER = "cultural/ne_10m_admin_1_states_provinces_lakes"
# How far a wide or a tall window sees from the middle of a country, in lengths of that country.
_SEEN_ACROSS, _SEEN_UP = 1.9, 1.4
_MOST_SEEN_DEGREES = (130, 55)


def several(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, cell.split("|")))


@dataclass(frozen=True)
class Country:
    """A row of `countries.csv`."""

    name: str
    code: str
    noun: str
    neutral_units: str
    note: str

    @property
    def place(self) -> Place:
        return place(self.code)

    @cached_property
    def iso2(self) -> str:
        return by_code("places/countries")[self.code]["iso2"]

    @cached_property
    def listed(self) -> dict[str, dict[str, str]]:
        return {code: row for code, row in _listed().items() if code[:2] == self.iso2}

    @cached_property
    def units(self) -> dict[str, GeoDataFrame]:
        """Natural Earth's rows for each region."""
        return {code: self._select(several(row["units"])) for code, row in self.listed.items()}

    @cached_property
    def shapes(self) -> land.Land:
        layer = land.read_layer(LAYER)
        used = [unit for its in self.units.values() for unit in its["adm1_code"]]
        used += several(self.neutral_units)
        forgotten = set(layer["adm1_code"][layer["iso_a2"] == self.iso2]) - set(used)
        if forgotten or len(set(used)) < len(used):
            raise Disagreement(f"{self.name} must use each outline once. Unused: {sorted(forgotten)}.")
        return transferred({code: merge(map(mend, its.geometry)) for code, its in self.units.items()})

    def surroundings(self, framed: Iterable[str]) -> shapely.Geometry:
        """All other land that can be seen around these regions."""
        mains = np.array([max(pieces(self.shapes[code]), key=shapely.area) for code in framed])
        centre = projection_for(mains).projection
        assert centre
        lons, lats = shapely.get_coordinates(mains).T
        squeeze = math.cos(math.radians(centre.lat))
        length = max(np.ptp((lons - centre.lon + 180) % 360) * squeeze, np.ptp(lats))
        wide, tall = map(min, (_SEEN_ACROSS * length / squeeze, _SEEN_UP * length), _MOST_SEEN_DEGREES)
        seen = merge(
            shapely.box(lon - wide, centre.lat - tall, lon + wide, centre.lat + tall)
            for lon in (centre.lon - 360, centre.lon, centre.lon + 360)
        )
        layer = land.read_layer(LAYER)
        near = layer.iloc[sorted(layer.sindex.query(seen))]
        own = [unit for its in self.units.values() for unit in its["adm1_code"]]
        return merge(map(mend, near.geometry[~near["adm1_code"].isin(own)])) & seen

    def _select(self, units: Iterable[str]) -> GeoDataFrame:
        """A unit is Natural Earth's `adm1_code`, or another of its columns and a value: "region=Corse"."""
        layer = land.read_layer(LAYER)
        chosen = np.zeros(len(layer), dtype=bool)
        for unit in units:
            column, _, value = unit.rpartition("=")
            matches = layer[column or "adm1_code"] == value
            # Many countries have a region called Central.
            chosen |= matches & (layer["iso_a2"] == self.iso2) if column == "region" else matches
        return layer[chosen]


def countries() -> list[Country]:
    return [Country(**row) for row in rows("regions/countries")]


def transferred(shapes: land.Land) -> land.Land:
    """With the islands of `transfers.csv` moved to the region that they belong to."""
    for row in rows("regions/transfers"):
        if row["from"] in shapes:
            moved = merge(piece for piece in pieces(shapes[row["from"]]) if land.window(row).contains(piece))
            shapes[row["from"]] = mend(shapes[row["from"]] - moved)
            shapes[row["to"]] = merge([shapes[row["to"]], moved])
    return shapes


@cache
def _listed() -> dict[str, dict[str, str]]:
    return by_code("regions/divisions")
