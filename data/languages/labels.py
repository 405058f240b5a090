"""Natural Earth's names for states, regions and features. It took them from Wikidata in 2022.

A shape's names are used only if its English one is ours. That leaves out the regions which were merged or
renamed since, and the shapes which Natural Earth links to the wrong thing.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from rapidfuzz import fuzz

from data.names.sources import Row
from data.outlines.land import read_layer
from data.physical.shapes import kind_of, shapes
from data.regions import divisions
from data.tabular import by_code, rows
from geoplay.atlas.names.everyday import parts
from geoplay.atlas.names.features import Bearer, Phrase
from geoplay.atlas.names.spelling import key_of, words_of
from geoplay.atlas.places import Place, all_states, place

_COLUMNS = {"zh-Hans": "name_zh", "zh-Hant": "name_zht"}
_FEATURE_LAYERS = {
    "river": ("rivers_lake_centerlines",),
    "lake": ("lakes", "geography_marine_polys"),
    "sea": ("geography_marine_polys",),
    "strait": ("geography_marine_polys",),
}
_LAND_LAYERS = ("geography_regions_polys",)
#: In degrees, how far a shape of the right name may lie from ours. There are several Colorados.
_NEAR = 0.5
#: Out of 100, how alike two spellings of one name are.
_SAME_NAME = 80


def column(language: str) -> str:
    return _COLUMNS.get(language, f"name_{language}")


@cache
def labelled() -> Mapping[str, Row]:
    """Natural Earth's row for each place that surely has one, by code."""
    found = {**dict(_regions()), **dict(_features())}
    return {code: row for code, row in found.items() if code not in by_code("languages/english_only")}


def bare_keys(name: str) -> set[str]:
    return {key_of(name), *map("".join, parts().bare(name))}


def _regions() -> Iterator[tuple[str, Row]]:
    for code, units in _units():
        if len(units) == 1 and _is_named(units[0]["name_en"], place(code)):
            yield code, units[0]


def _units() -> Iterator[tuple[str, list[Row]]]:
    layer = read_layer(divisions.LAYER)
    wanted = {code: [f"US-{code}"] for code in all_states()}
    wanted |= {row["code"]: (row["units"] or row["code"]).split() for row in rows("regions/regions")}
    yield from ((code, _records(layer[layer["iso_3166_2"].isin(its)])) for code, its in wanted.items())
    for country in divisions.countries():
        yield from ((code, _records(units)) for code, units in country.units.items())


def _is_named(english: str, region: Place) -> bool:
    """An alias may be a former name, so it counts only where it begins as the name does."""
    start = key_of(region.name)[:3]
    ours = [region.name, *(alias for alias in region.aliases if key_of(alias).startswith(start))]
    keys = {key for name in ours for key in bare_keys(name)}
    return any(fuzz.ratio(one, other) >= _SAME_NAME for one in bare_keys(english) for other in keys)


def _features() -> Iterator[tuple[str, Row]]:
    for code, shape in shapes().items():
        feature = place(code)
        layers = (_layer(name) for name in _FEATURE_LAYERS.get(kind_of(code), _LAND_LAYERS))
        near = [
            row
            for it in layers
            for row in _records(it.iloc[sorted(it.sindex.query(shape, "dwithin", distance=_NEAR))])
        ]
        if same := [row for row in near if is_the_feature(row["name_en"], feature)]:
            yield code, max(same, key=lambda row: key_of(row["name_en"]) == key_of(feature.name))


def is_the_feature(english: str, feature: Place) -> bool:
    """The Bering Sea is not the Bering Strait."""
    ours, theirs = Phrase.of(words_of(feature.name)), Phrase.of(words_of(english))
    is_its_kind = theirs.generics <= ours.generics or Bearer(feature, ours.generics).may_be(theirs.generics)
    return ours.key == theirs.key and is_its_kind


@cache
def _layer(name: str) -> Any:
    return read_layer(f"physical/ne_10m_{name}").rename(columns=str.lower)


def _records(frame: Any) -> list[Row]:
    records: list[Row] = frame.drop(columns="geometry").fillna("").to_dict("records")
    return records
