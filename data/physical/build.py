"""The physical maps, and each of them narrowed to the kinds that it has plenty of."""

from collections.abc import Iterator
from dataclasses import replace

from data.fact_lists import Facts, fact, with_facts, write_facts
from data.overlays import Sheet, write_maps
from data.physical import checks
from data.physical.shapes import kind_of, shapes
from data.tabular import rows
from geoplay.atlas.features import kind_map_name, kind_map_title, kind_noun
from geoplay.atlas.maps import load_map
from geoplay.atlas.places import Place, place
from geoplay.importing.drafting.overlay import overlay

_KINDS_ALONE = ("river", "lake", "range", "desert", "island", "sea")
_FEWEST_ALONE = 5


def build() -> None:
    checks.check()
    features = rows("physical/features")
    facts = {row["code"]: _facts(row) for row in features}
    places = with_facts(map(_place, features), facts, place)
    write_facts(places, facts)
    listed = [(each, row["maps"].split()) for each, row in zip(places, features, strict=True)]
    wholes = [
        _sheet(row, [each for each, tags in listed if row["tag"] in tags]) for row in rows("physical/maps")
    ]
    taken = {sheet.name for sheet in wholes}
    narrowed = [sheet for whole in wholes for sheet in _by_kind(whole) if sheet.name not in taken]
    write_maps("physical", wholes + narrowed)


def _facts(row: dict[str, str]) -> Facts:
    told, size = checks.MENTION.sub(r"\1", row["fact"]), checks.agreed_size(row)
    measure = "length" if kind_of(row["code"]) == "river" else "extent"
    return [told, fact(measure, amount=round(size))] if size else [told]


def _place(row: dict[str, str]) -> Place:
    code, kind = row["code"], kind_of(row["code"])
    return Place(
        code,
        row["name"],
        kind,
        article=row["article"],
        aliases=tuple(checks.names_of(row)[1:]),
        countries=tuple(row["countries"].split()),
    )


def _sheet(row: dict[str, str], places: list[Place]) -> Sheet:
    geometries, kinds = {each.code: shapes()[each.code] for each in places}, {p.code: p.kind for p in places}
    base = load_map(row["base"]).drawing
    west, south, east, north = base.bounds
    bounds = (west, south - float(row["further_south"]), east + float(row["further_east"]), north)
    drawn = overlay(replace(base, bounds=bounds), geometries, kinds)
    return Sheet(row["name"], row["title"], row["noun"], row["base"], bounds, places, drawn)


def _by_kind(whole: Sheet) -> Iterator[Sheet]:
    for kind in _KINDS_ALONE if whole.name.endswith("-physical") else ():
        places = [each for each in whole.places if each.kind == kind]
        if len(places) >= _FEWEST_ALONE:
            name, title = kind_map_name(whole.name, kind), kind_map_title(whole.title, [kind])
            drawn = [shape for shape in whole.shapes if shape.kind == kind]
            yield Sheet(name, title, kind_noun(kind), whole.base, whole.bounds, places, drawn)
