"""The sets of places that the tables' `among` column names, such as "landlocked" or "borders:BRA"."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from anyascii import anyascii

from data.tabular import rows
from data.top_ten import lookups
from geoplay.atlas.places import all_countries, all_states

Pairs = Collection[tuple[str, str]]


@dataclass(frozen=True)
class Group:
    members: set[str]
    second_sources: Mapping[str, set[str]] = field(default_factory=dict)


def named(among: str) -> Group:
    kind, _, argument = among.partition(":")
    countries = all_countries()
    match kind:
        case "name":
            ours = {code: one.name for code, one in {**countries, **all_states()}.items()}
            return _spelt(
                argument, ours, {"GeoNames": lookups.geonames_names(), "CLDR": lookups.cldr_names()}
            )
        case "capital":
            ours = {code: one.capital for code, one in countries.items()}
            return _spelt(argument, ours, {"GeoNames": lookups.geonames_capitals()})
        case "borders" | "borderless" | "overland":
            pairs = [(code, other) for code, one in countries.items() for other in one.neighbours]
            theirs = _by_borders(kind, argument, lookups.geonames_borders())
            return Group(_by_borders(kind, argument, pairs), {"GeoNames": theirs})
        case "landlocked" | "coastal":
            return Group(
                {code for code, one in countries.items() if one.landlocked == (kind == "landlocked")}
            )
        case "outside":
            return Group({code for code, one in countries.items() if argument not in one.continents})
        case "member":
            return Group(
                {row["code"] for row in rows("places/memberships") if row["organisation"] == argument}
            )
        case "joined":
            joined = (
                row
                for row in rows("places/memberships")
                if [row["organisation"], row["year"]] == argument.split()
            )
            return Group({row["code"] for row in joined})
        case "listed":
            return Group({code for code in countries if argument in lookups.factbook_organisations(code)})
        case "river":
            return Group(lookups.along_river(argument))
        case "parallel":
            return Group(lookups.along_parallel(float(argument)))
        case "south-of":
            return Group({code for code in countries if lookups.edges(code)["north"] < float(argument)})
    raise ValueError(f"There is no group called {kind!r}.")


def _spelt(pattern: str, ours: Mapping[str, str], others: Mapping[str, Mapping[str, str]]) -> Group:
    def matching(names: Mapping[str, str]) -> set[str]:
        return {code for code, name in names.items() if re.search(pattern, anyascii(name).lower())}

    return Group(matching(ours), {source: matching({**ours, **names}) for source, names in others.items()})


def _by_borders(kind: str, start: str, pairs: Pairs) -> set[str]:
    if kind == "borderless":
        return set(all_countries()) - {code for code, _ in pairs}
    reached = {other for code, other in pairs if code == start}
    while kind == "overland" and (further := {other for code, other in pairs if code in reached} - reached):
        reached |= further
    return reached
