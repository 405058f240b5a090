"""Natural Earth's outlines at full detail, in longitude and latitude, with our changes."""

from functools import cache

import geopandas
import shapely
from shapely import Geometry

from data.sources.pins import fetch
from data.tabular import by_code, rows
from geoplay.atlas.shipped import read_json
from geoplay.importing.drafting import find_borders
from geoplay.importing.drafting.coverage import mend, merge, pieces, tile

Land = dict[str, Geometry]

GRID = 1e-7
EQUAL_AREA = "EPSG:6933"
_SMALLEST_LAKE_KM2 = 5000


@cache
def world() -> Land:
    """All land: the countries by their codes, and the rest by Natural Earth's. Lakes count as land."""
    owners = {row["unit"]: row["code"] for row in rows("outlines/territories")}
    layer = read_layer("cultural/ne_10m_admin_0_countries")
    land = _dissolve([owners.get(unit, unit) for unit in layer["ADM0_A3"]], list(layer.geometry))
    for row in rows("outlines/transfers"):
        giver, taker = row["from"], row["to"]
        moved = _transferred(land[giver], row)
        land[giver], land[taker] = mend(land[giver] - moved), merge([land[taker], moved])
    return _tiled(land)


@cache
def world_with_lakes() -> Land:
    """`world` less its great lakes, but for any lake that holds the whole of a border (Tanganyika)."""
    layer = read_layer("physical/ne_10m_lakes")
    natural = layer[layer["featurecla"] == "Lake"]
    great = natural[natural.to_crs(EQUAL_AREA).area > _SMALLEST_LAKE_KM2 * 1e6]
    land = dict(world())
    for lake in pieces(merge(map(mend, great.geometry))):
        shores = {code: shape for code, shape in land.items() if shape.intersects(lake)}
        cut = {code: mend(shape - lake) for code, shape in shores.items()}
        if find_borders(cut) == find_borders(shores):
            land |= cut
    return _tiled(land)


def countries() -> Land:
    return {code: world()[code] for code in by_code("places/countries")}


@cache
def states_and_surroundings() -> Land:
    """The states by postal code, and the land of other countries by its three-letter code."""
    layer = _regions()
    codes = [
        # The District of Columbia is a speck between two states, and is left as neutral land.
        region.removeprefix("US-") if country == "USA" else country
        for country, region in zip(layer["adm0_a3"], layer["iso_3166_2"], strict=True)
    ]
    near = layer.intersects(shapely.box(-180, -25, -20, 90) | shapely.box(150, 45, 180, 90))
    land = _dissolve(
        [code for code, kept in zip(codes, near, strict=True) if kept], list(layer.geometry[near])
    )
    for row in rows("outlines/rivers"):
        reach = window(row)
        water = reach - merge(shape & reach for shape in land.values())
        land[row["code"]] = merge([land[row["code"]], water])
    return _tiled(land)


def states() -> Land:
    return {code: states_and_surroundings()[code] for code in by_code("places/states")}


def built_outlines(name: str) -> Land:
    """The shipped outlines of the "countries" or "states", which are quick to read."""
    return {code: shapely.geometry.shape(each) for code, each in read_json(f"outlines/{name}.json").items()}


def window(row: dict[str, str]) -> Geometry:
    return shapely.box(*(float(row[edge]) for edge in ("west", "south", "east", "north")))


def areas_km2(land: Land) -> dict[str, float]:
    measured = geopandas.GeoSeries(land, crs="EPSG:4326").to_crs(EQUAL_AREA).area / 1e6
    return dict(measured.items())


def _transferred(giver: Geometry, row: dict[str, str]) -> Geometry:
    if row["south_of"]:
        return mend(giver & shapely.box(-180, -90, 180, float(row["south_of"])))
    layer = _regions()
    regions = merge(layer.geometry[layer["iso_3166_2"].isin(row["regions"].split())])
    # Whole pieces are moved, since the two layers' coasts differ by slivers.
    return merge(piece for piece in pieces(giver) if (piece & regions).area > piece.area / 2)


def _dissolve(codes: list[str], shapes: list[Geometry]) -> Land:
    parts: dict[str, list[Geometry]] = {}
    for code, shape in zip(codes, shapes, strict=True):
        parts.setdefault(code, []).append(mend(shape))
    return {code: merge(parts[code]) for code in sorted(parts)}


def _tiled(land: Land) -> Land:
    return dict(zip(land, tile(list(land.values()), GRID), strict=True))


def _regions() -> geopandas.GeoDataFrame:
    return read_layer("cultural/ne_10m_admin_1_states_provinces_lakes")


@cache
def read_layer(name: str) -> geopandas.GeoDataFrame:
    folder = fetch("cartopy_offlinedata") / "share/cartopy/shapefiles/natural_earth"
    return geopandas.read_file(folder / f"{name}.shp")
