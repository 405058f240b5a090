"""The physical maps, and each of them narrowed to the kinds that it has plenty of."""

from collections.abc import Iterator
from dataclasses import replace

from data import wording
from data.overlays import Sheet, write_maps
from data.physical import checks
from data.physical.shapes import kind_of, shapes
from data.tabular import rows
from geoplay.atlas.features import kind_map_name, kind_map_title, kind_noun
from geoplay.atlas.maps import load_map
from geoplay.atlas.places import Place
from geoplay.importing.drafting.overlay import overlay

_KINDS_ALONE = ("river", "lake", "range", "desert", "island", "sea")
_FEWEST_ALONE = 5


def build() -> None:
    checks.check()
    listed = [(_place(row), row["maps"].split()) for row in rows("physical/features")]
    wholes = [
        _sheet(row, [place for place, tags in listed if row["tag"] in tags]) for row in rows("physical/maps")
    ]
    taken = {sheet.name for sheet in wholes}
    narrowed = [sheet for whole in wholes for sheet in _by_kind(whole) if sheet.name not in taken]
    write_maps("physical", wholes + narrowed)


def _place(row: dict[str, str]) -> Place:
    code, kind, size = row["code"], kind_of(row["code"]), checks.agreed_size(row)
    facts = [checks.MENTION.sub(r"\1", row["fact"])]
    if size:
        about = wording.roughly(size)
        facts.append(f"It is about {about} km long." if kind == "river" else f"It covers about {about} km².")
    return Place(
        code,
        row["name"],
        kind,
        facts=tuple(facts),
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
