"""Holds the table of features against Natural Earth's shapes, GeoNames and the Factbook."""

import re
from collections.abc import Iterator
from functools import cache
from statistics import median

import pyproj
import shapely
from shapely import Geometry

from data.outlines import land
from data.physical.measures import listings
from data.physical.shapes import kind_of, named, shapes
from data.sources import geonames
from data.tabular import Disagreement, by_code, rows
from geoplay.atlas.names.spelling import key_of
from geoplay.atlas.places import all_countries, all_states

MENTION = re.compile(r"\{([^}]+)\}")

#: In degrees. Natural Earth's ranges, plains and deserts are only sketches.
_REACH = {"river": 0.3, "lake": 0.3, "island": 0.3, "sea": 0.6, "strait": 0.6}
_SKETCHED_REACH = 1
_LEAST_SHARE = 0.03
_LENGTHS_APART, _AREAS_APART = 0.15, 0.05
_GLOBE = pyproj.Geod(ellps="WGS84")


def check() -> None:
    found = {
        (code, about): finding
        for code, row in by_code("physical/features").items()
        for about, finding in (*_countries(row), *_mentions(row))
    }
    explained = {(row["code"], row["about"]) for row in rows("physical/differences")}
    problems = [f"{code}: {found[code, about]}" for code, about in found if (code, about) not in explained]
    problems += [f"{code}: the note on {about} is not needed." for code, about in explained - found.keys()]
    if problems:
        raise Disagreement("\n".join(problems))


def agreed_size(row: dict[str, str]) -> float | None:
    """The Factbook's length of a river or area of a lake, if the shape bears it out."""
    code, countries = row["code"], row["countries"].split()
    figures = [each.figure for each in listings(kind_of(code), names_of(row)) if each.country in countries]
    if not figures:
        return None
    shape, figure = shapes()[code], median(figures)
    if kind_of(code) == "river":
        return figure if abs(_GLOBE.geometry_length(shape) / 1e3 / figure - 1) < _LENGTHS_APART else None
    return figure if abs(land.areas_km2({code: shape})[code] / figure - 1) < _AREAS_APART else None


def names_of(row: dict[str, str]) -> list[str]:
    return [row["name"], *filter(None, row["aliases"].split(";"))]


def _countries(row: dict[str, str]) -> Iterator[tuple[str, str]]:
    code, listed = row["code"], row["countries"].split()
    kind, shape = kind_of(code), shapes()[code]
    for country in listed:
        if not _near(code, _outlines()[country]):
            yield country, f"its shape does not reach {country}."
    if kind not in ("sea", "strait"):
        for country, outline in _outlines().items():
            if (
                country not in listed
                and shape.intersects(outline)
                and _size(shape & outline) > _LEAST_SHARE * _size(shape)
            ):
                yield country, f"much of its shape lies in {country}."
    entered = {each.country for each in listings(kind, names_of(row))}
    # A river that the Factbook lists in none of the same countries is a namesake.
    for country in sorted(entered.difference(listed)) if entered.intersection(listed) else ():
        yield country, f"the Factbook lists it for {country}."


def _mentions(row: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Each place in braces lies on or beside the feature, or is the highest point of a country of its."""
    code = row["code"]
    features = {each["name"]: shapes()[each["code"]] for each in rows("physical/features")}
    lands = [all_countries()[country] for country in row["countries"].split()]
    lands += all_states().values() if "USA" in row["countries"] else ()
    for name in MENTION.findall(row["fact"]):
        places = [features[name]] if name in features else [*_towns().get(key_of(name), ()), *named(name)]
        is_summit = any(name.removeprefix("Mount ") in each.highest_point for each in lands)
        if not (any(_near(code, place) for place in places) or (is_summit and name not in features)):
            yield name, f"{name} is not beside it."


def _near(code: str, other: Geometry) -> bool:
    return bool(shapely.dwithin(shapes()[code], other, _REACH.get(kind_of(code), _SKETCHED_REACH)))


def _size(shape: Geometry) -> float:
    return float(shape.area or shape.length)


@cache
def _outlines() -> land.Land:
    return land.built_outlines("countries")


@cache
def _towns() -> dict[str, list[Geometry]]:
    towns: dict[str, list[Geometry]] = {}
    for town in geonames.table("cities5000").values():
        towns.setdefault(key_of(town["name"]), []).append(shapely.Point(town["longitude"], town["latitude"]))
    return towns
