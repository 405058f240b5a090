"""Land borders: measured on the outlines, corrected by a table, and held against GeoNames."""

from collections.abc import Iterable

from data.outlines import land
from data.sources import geonames
from data.tabular import Disagreement, rows
from geoplay.importing.drafting import find_borders

Pair = tuple[str, str]


def of_countries() -> dict[str, tuple[str, ...]]:
    pairs = _corrected(land.countries())
    explained = {_pair(row) for row in rows("places/borders") if row["ruling"] == "geonames-differs"}
    if unexplained := pairs ^ geonames.borders() ^ explained:
        raise Disagreement(f"Natural Earth, GeoNames and places/borders.csv differ on {sorted(unexplained)}.")
    return _by_place(land.countries(), pairs)


def of_states() -> dict[str, tuple[str, ...]]:
    return _by_place(land.states(), _corrected(land.states()))


def _corrected(places: land.Land) -> set[Pair]:
    added = {_pair(row) for row in rows("places/borders") if row["ruling"] == "add" and row["one"] in places}
    return set(find_borders(places)) | added


def _pair(row: dict[str, str]) -> Pair:
    return min(row["one"], row["other"]), max(row["one"], row["other"])


def _by_place(codes: Iterable[str], pairs: set[Pair]) -> dict[str, tuple[str, ...]]:
    return {code: tuple(sorted(b if a == code else a for a, b in pairs if code in (a, b))) for code in codes}
