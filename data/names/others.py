"""Known places that are not in play, each with a sentence that says what it is."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from data.names.sources import Row, natural_earth
from data.sources import geonames
from geoplay.atlas.names.everyday import parts
from geoplay.atlas.names.spelling import key_of

TOWN = 5_000
BIG_CITY = 100_000
BIG_US_CITY = 40_000
WORLD_CITY = 1_000_000
FAMOUS_US_CITY = 250_000
_SUBURB_KM = 25
_ISLANDS = {"Island": "an island", "Island group": "a group of islands"}
_IN_WESTERN_SAHARA = ("MA-14", "MA-15", "MA-16")


@dataclass(frozen=True)
class Entry:
    name: str
    within: tuple[str, ...]
    line: str
    """With "{}" for the name."""
    well_known: bool
    """If not, it is shipped only where it would otherwise be read as a country or state."""
    famous: bool = False
    """Recognised when misspelt too."""
    village: bool = False


def towns(codes: Mapping[str, str], the_names: Mapping[str, str]) -> Iterator[Entry]:
    """GeoNames' places of 500 people or more, the largest first."""
    rows = sorted(
        geonames.table("cities500").values(), key=lambda row: (-row["population"], row["geonameid"])
    )
    capitals = {(letters, row["capital"].strip()) for letters, row in geonames.table("countries").items()}
    larger: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        letters, people = row["countrycode"], row["population"]
        if letters not in codes:
            continue
        state = [row["admin1code"]] if letters == "US" and row["admin1code"] in the_names else []
        within = (*state, codes[letters])
        capital = (letters, row["name"]) in capitals
        big = people >= (BIG_US_CITY if state else BIG_CITY)
        # GeoNames lists boroughs as cities, so whatever lies beside a larger city is only "a place".
        city = capital or (big and all(_km(row, other) > _SUBURB_KM for other in larger[letters]))
        if big:
            larger[letters].append(row)
        line = f"{{}} is a {'city' if city else 'place'} in {the_names[within[0]]}."
        famous = capital or people >= (FAMOUS_US_CITY if state else WORLD_CITY)
        yield Entry(row["name"], within, line, big or capital, famous, village=people < TOWN and not capital)


def regions(codes: Mapping[str, str], the_names: Mapping[str, str]) -> Iterator[Entry]:
    """Natural Earth's provinces, counties and the like. A name that many countries use names none."""
    hosts: dict[str, set[str]] = defaultdict(set)
    for row in natural_earth("ne_10m_admin_1_states_provinces_lakes"):
        # Natural Earth files Crimea under Russia. Its ISO codes say Ukraine.
        letters = "UA" if row["iso_3166_2"].startswith("UA-") else row["iso_a2"]
        if letters in codes and letters != "US" and row["iso_3166_2"] not in _IN_WESTERN_SAHARA:
            for name in {row["name"], row["name_en"]} - {""}:
                hosts[name].add(codes[letters])
    for name, countries in sorted(hosts.items()):
        within = tuple(sorted(countries))
        where = " and in ".join(the_names[code] for code in within[:2])
        kind = "is a region in" if len(within) == 1 else "is the name of a region in"
        yield Entry(name, within, f"{{}} {kind} {where}.", well_known=len(within) <= 3)


def islands() -> Iterator[Entry]:
    """Natural Earth's islands. It does not say whose they are."""
    for row in natural_earth("ne_10m_geography_regions_polys"):
        if kind := _ISLANDS.get(row["FEATURECLA"]):
            yield Entry(row["NAME_EN"], (), f"{{}} is the name of {kind}.", well_known=False)


def shortened(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Each without its kind, as "Charcot" for Charcot Island, which is no typo of Charlotte."""
    for entry in entries:
        for words in parts().bare(entry.name):
            line = entry.line.replace("{}", entry.name)
            yield Entry(" ".join(words).title(), entry.within, line, well_known=False)


def with_namesakes(all_towns: Sequence[Entry], all_regions: Sequence[Entry]) -> Iterator[Entry]:
    """The towns. One that shares its name with a region abroad says so: Norfolk, Kent."""
    by_key = {key_of(region.name): region for region in all_regions if len(region.within) == 1}
    for town in all_towns:
        region = by_key.get(key_of(town.name))
        if region and town.well_known and not town.famous and region.within[0] not in town.within:
            line = f"{town.line.removesuffix('.')}, and {region.line.removeprefix('{} is ')}"
            yield replace(town, within=town.within + region.within, line=line)
        else:
            yield town


def _km(one: Row, other: Row) -> float:
    north = one["latitude"] - other["latitude"]
    east = (one["longitude"] - other["longitude"]) * math.cos(math.radians(one["latitude"]))
    return 111 * math.hypot(north, east)
