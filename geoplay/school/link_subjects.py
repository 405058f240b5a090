"""What a game is about, as the few plain values that a link carries, and back again.

Reading raises ValueError, LookupError or TypeError for values that no teacher's link would hold.
"""

import json
import re
from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import Any

from geoplay.atlas.bingo_categories import BingoCategory, bingo_categories, own_bingo_category
from geoplay.atlas.drawing import SURROUNDINGS
from geoplay.atlas.maps import Map, load_map, shipped_maps_with
from geoplay.atlas.own_codes import own_code
from geoplay.atlas.places import Place, all_countries, place
from geoplay.atlas.top_ten_categories import LONGEST_NAME, TopTenCategory, entrant, is_listed
from geoplay.engine.mode import Subject
from geoplay.school.library import MAP, SHIPPED_MAPS, Library
from geoplay.store import codec

# The first value says which of these follows.
SHIPPED, PART, DRAWN, NAMED, TEN, SQUARES = "s", "p", "d", "n", "t", "b"
LONGEST_TITLE, LONGEST_SENTENCE = 200, 1000
#: A drawing's points are whole hundredths.
_GRID = 100
#: More land than this round a teacher's areas is not worth a longer link.
_MOST_POINTS_AROUND = 300


class MapMissing(Exception):
    """The link only names its map, which is not here. It holds the map's title."""


def carried(kind: Subject, id: str, library: Library) -> list[Any]:
    if kind is Subject.SQUARES:
        return [SQUARES, *map(_square, library.bingo(id))]
    if kind is Subject.LIST:
        return _ten(library.top_ten(id))
    if id in SHIPPED_MAPS:
        return [SHIPPED, id]
    own = library.map(id)
    if whole := _shipped_whole(own):
        return [PART, whole.name, own.title, own.codes]
    return _drawn(own)


def named(own: Map, library: Library) -> list[Any]:
    """For a map that is too large to carry: its name, and those of the maps that it is a part of."""
    wholes = [each.name for each in _own_maps(library) if own.places.keys() < each.places.keys()]
    return [NAMED, [own.name, *wholes], own.title, own.codes if wholes else []]


def subject_of(kind: Subject | None, values: list[Any], library: Library) -> Any:
    form, *rest = values
    if kind is Subject.SQUARES and form == SQUARES and rest:
        return tuple(map(_read_square, rest))
    if kind is Subject.LIST and form == TEN:
        return _read_ten(rest)
    _require(kind is MAP and form in (SHIPPED, PART, DRAWN, NAMED))
    if form == SHIPPED:
        return load_map(*typed(tuple[str], rest))
    if form == DRAWN:
        return _read_drawn(*rest)
    source, title, codes = typed(tuple[Any, str, list[str]], rest)
    _require(len(title) <= LONGEST_TITLE)
    wholes = (
        [load_map(source)] if form == PART else (each for each in _own_maps(library) if each.name in source)
    )
    whole = next(iter(wholes), None)
    if whole is None:
        raise MapMissing(title)
    _require(set(codes) <= set(whole.codes))
    return whole.only(codes, title) if codes else whole


def typed(hint: Any, values: object) -> Any:
    return codec.loads(hint, json.dumps(values))


def _require(holds: object) -> None:
    if not holds:
        raise ValueError("A value is not one that a link can hold.")


def _own_maps(library: Library) -> Iterable[Map]:
    return (library.map(item.id) for item in library.items(MAP))


def _shipped_whole(part: Map) -> Map | None:
    """The shipped map that `part` was narrowed from, or else the smallest that has all of its places."""
    wholes = shipped_maps_with(part.codes[:1])
    holding = (whole for whole in wholes if part.places.items() <= whole.places.items())
    return min(
        holding,
        key=lambda whole: (own_code(whole.name, *part.codes) != part.name, len(whole.codes)),
        default=None,
    )


def _drawn(own: Map) -> list[Any]:
    """A saved map, with each ring as steps from point to point, which pack far smaller."""
    plain = json.loads(own.to_json()) | {"notes": []}
    around = (shape for shape in own.drawing.shapes if shape.kind == SURROUNDINGS)
    if (
        sum(len(ring) for shape in around for polygon in shape.polygons for ring in polygon)
        > _MOST_POINTS_AROUND
    ):
        plain["drawing"] = own.drawing.without_surroundings().to_plain()
    for shape in plain["drawing"]["shapes"]:
        shape["polygons"] = [
            [[_steps(round(n * _GRID) for n in axis) for axis in zip(*ring, strict=True)] for ring in polygon]
            for polygon in shape["polygons"]
        ]
    return [DRAWN, plain]


def _read_drawn(plain: Any) -> Map:
    for shape in plain["drawing"]["shapes"]:
        shape["polygons"] = [
            [
                [(x / _GRID, y / _GRID) for x, y in zip(*map(accumulate, ring), strict=True)]
                for ring in polygon
            ]
            for polygon in shape["polygons"]
        ]
    places: list[Place] = typed(list[Place], plain["places"])
    own = Map.from_json(json.dumps(plain))
    shapes = own.drawing.shapes
    _require(own.codes and {shape.code for shape in shapes} - {None} == set(own.codes))
    _require(all(polygon and all(polygon) for shape in shapes for polygon in shape.polygons))
    _require(all(re.fullmatch(r"[\w -]{1,60}", code) for code in (own.name, *own.codes)))
    _require(max(map(len, (own.title, own.noun, *(each.name for each in places)))) <= LONGEST_TITLE)
    _require(own.noun.strip() and all(each.name.strip() and each.population >= 0 for each in places))
    _require(all(near in own.places or place(near) for each in places for near in each.neighbours))
    return own


def _steps(numbers: Iterable[int]) -> list[int]:
    return [after - before for before, after in pairwise([0, *numbers])]


def _ten(ten: TopTenCategory) -> list[Any]:
    """The answers lead the places, and each place has its step in rank and its figure."""
    codes = list(dict.fromkeys([*ten.answers, *sorted(ten.ranks, key=ten.ranks.__getitem__), *ten.figures]))
    ranks = _steps(ten.ranks.get(code, 0) for code in codes) if ten.ranks else []
    figures = [ten.figures.get(code, "") for code in codes] if ten.figures else []
    return [TEN, ten.name, ten.rule, ten.source, ten.year, ten.map, codes, ranks, figures, ten.excused]


def _read_ten(values: list[Any]) -> TopTenCategory:
    name, rule, source, year, on_map, codes, steps, figures, excused = typed(
        tuple[str, str, str, str, str, tuple[str, ...], list[int], list[str], tuple[str, ...]], values
    )
    answers = codes[:10]
    ranks = {code: rank for code, rank in zip(codes, accumulate(steps), strict=False) if rank}
    if on_map:
        shown = load_map(on_map)
        among, on_map = shown if shown.noun == "state" else load_map("world"), shown.name
        _require(set(answers) <= set(shown.codes) - set(excused) and {*codes, *excused} <= set(among.codes))
    else:
        _require(
            not excused
            and all(is_listed(code) and 0 < len(entrant(code).name) <= LONGEST_NAME for code in codes)
        )
    _require(len(set(answers)) == 10 and all(0 < rank < 10_000 for rank in ranks.values()))
    _require(not ranks or set(answers) <= ranks.keys())
    _require(name.strip() and max(map(len, (name, year, *figures))) <= LONGEST_TITLE)
    _require(max(len(rule), len(source)) <= LONGEST_SENTENCE)
    figures = {code: figure for code, figure in zip(codes, figures, strict=False) if figure}
    id = own_code(name, *answers)
    return TopTenCategory(
        id, name, rule, on_map, bool(ranks), answers, figures, ranks, source, year, excused=excused
    )


def _square(square: BingoCategory) -> Any:
    """A shipped one by its id, one from a teacher's table by its countries, and any other in full."""
    if bingo_categories().get(square.id) == square:
        return square.id
    brief = [square.name, square.source, sorted(square.members), sorted(square.arguable)]
    is_from_table = square == own_bingo_category(square.name, square.source, square.members, square.arguable)
    return brief if is_from_table else json.loads(codec.dumps(square))


def _read_square(value: Any) -> BingoCategory:
    if isinstance(value, str):
        return bingo_categories()[value]
    square: BingoCategory = (
        typed(BingoCategory, value)
        if isinstance(value, dict)
        else own_bingo_category(*typed(tuple[str, str, frozenset[str], frozenset[str]], value))
    )
    _require(square.members | square.arguable <= all_countries().keys() <= square.reasons.keys())
    _require(square.name.strip() and len(square.name) <= LONGEST_TITLE)
    _require(max(map(len, (square.meaning, square.source, *square.reasons.values()))) <= LONGEST_SENTENCE)
    return square
