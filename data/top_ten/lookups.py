"""What Top 10 reads from the pinned packages and the outlines, beyond the atlas's records."""

import re
from functools import cache

import babel
import geopandas
import shapely
from anyascii import anyascii

from data.outlines import land
from data.sources import factbook, geonames
from data.sources.pins import fetch
from data.tabular import Disagreement, by_code, rows
from geoplay.atlas.places import all_countries, all_states

# The outlines are simplified by 0.04 degrees, so a river on a border may be drawn that far from its bank.
_RIVER_REACH_DEGREES = 0.05


def geonames_names() -> dict[str, str]:
    states = geonames.table("us_states")
    return {code: record["name"] for code, record in geonames.countries().items()} | {
        code: states[code]["name"] for code in all_states()
    }


def cldr_names() -> dict[str, str]:
    return {
        code: babel.Locale("en").territories[row["iso2"]] for code, row in by_code("places/countries").items()
    }


def geonames_capitals() -> dict[str, str]:
    """Without those that `places/doubts.csv` knows to be out of date or spelt otherwise."""
    known = {row["code"] for row in rows("places/doubts") if row["field"] == "capital"}
    return {code: record["capital"] for code, record in geonames.countries().items() if code not in known}


def geonames_borders() -> set[tuple[str, str]]:
    """Each pair both ways round, after the differences that `places/borders.csv` explains."""
    explained = {
        (row["one"], row["other"]) for row in rows("places/borders") if row["ruling"] == "geonames-differs"
    }
    pairs = geonames.borders() ^ explained
    return pairs | {(other, one) for one, other in pairs}


def capital_latitudes() -> dict[str, float]:
    latitudes = {}
    for code, row in by_code("places/countries").items():
        capital = _plain(all_countries()[code].capital)
        towns = geonames.towns_by_country().get(row["iso2"], [])
        named = [town for town in towns if capital == _plain(town["name"])] or [
            town for town in towns if capital in map(_plain, town["alternatenames"])
        ]
        if not named:
            raise Disagreement(f"GeoNames has no town called {all_countries()[code].capital}.")
        latitudes[code] = round(max(named, key=lambda town: town["population"])["latitude"], 2)
    return latitudes


def factbook_latitudes() -> dict[str, float]:
    latitudes = {}
    for code in all_countries():
        position = factbook.page(code).text("Government", "Capital", "geographic coordinates")
        if found := re.match(r"(\d+) (\d+) ([NS])", position):
            latitudes[code] = (int(found[1]) + int(found[2]) / 60) * (1 if found[3] == "N" else -1)
    return latitudes


def factbook_organisations(code: str) -> list[str]:
    """An observer is listed as "LAS (observer)", and so does not pass for a member."""
    return factbook.page(code).text("Government", "International organization participation").split(", ")


def statehood_years() -> dict[str, int]:
    source = (fetch("us") / "us/states.py").read_text(encoding="utf-8")
    years = dict(re.findall(r'"abbr": "(\w\w)".*?"statehood_year": (\w+)', source, re.DOTALL))
    return {code: int(years[code]) for code in all_states()}


def state_areas() -> dict[str, float]:
    return land.areas_km2({code: _outlines()[code] for code in all_states()})


def edges(code: str) -> dict[str, float]:
    """How far a place reaches. The west is for states: it runs on below -180 along the Aleutians."""
    longitudes, latitudes = shapely.get_coordinates(_outlines()[code]).T.tolist()
    west = min(longitude - 360 if longitude > 0 else longitude for longitude in longitudes)
    return {"north": max(latitudes), "south": min(latitudes), "west": west}


def outermost_towns(side: str) -> dict[str, float]:
    axis, farthest = "longitude" if side == "west" else "latitude", max if side == "north" else min
    return {
        code: farthest(town[axis] for town in geonames.towns_by_country()["US"] if town["admin1code"] == code)
        for code in all_states()
    }


def along_parallel(latitude: float) -> set[str]:
    return _touching(shapely.LineString([(-180, latitude), (180, latitude)]), 0)


def along_river(name: str) -> set[str]:
    folder = fetch("cartopy_offlinedata") / "share/cartopy/shapefiles/natural_earth/physical"
    rivers = geopandas.read_file(folder / "ne_10m_rivers_lake_centerlines.shp")
    return _touching(rivers[rivers["name_en"] == name].union_all(), _RIVER_REACH_DEGREES)


def _touching(line: shapely.Geometry, reach: float) -> set[str]:
    return {code for code, outline in _outlines().items() if shapely.dwithin(line, outline, reach)}


@cache
def _outlines() -> land.Land:
    return land.built_outlines("countries") | land.built_outlines("states")


def _plain(name: str) -> str:
    return re.sub(r"[^a-z]", "", anyascii(name).lower())
