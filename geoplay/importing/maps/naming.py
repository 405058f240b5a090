"""From rows to places: which rows are one place, and what each place is called."""

import math
import re
from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from geoplay.atlas.names.spacing import respaced
from geoplay.atlas.names.spelling import key_of
from geoplay.atlas.own_codes import own_code
from geoplay.importing.maps import limits
from geoplay.importing.maps.columns import Table, larger_area_columns
from geoplay.importing.maps.globe import Shapes
from geoplay.importing.maps.namesakes import Whereabouts
from geoplay.importing.maps.notes import noted
from geoplay.importing.maps.second_names import second_names
from geoplay.text import listed, tr, trn

# A part much smaller than its namesake is taken for an exclave.
_SMALLEST_NAMESAKE = 0.15
_TOUCHING = 0.03
_CODE = re.compile(r"[-\w.]*\d[-\w.]*|[A-Z]{1,3}(?:[-._][A-Z]{1,3})*", re.ASCII)


@dataclass
class Entry:
    """A place, and the rows of the layer that it is made of."""

    name: str
    rows: list[int]
    aliases: tuple[str, ...] = ()
    code: str = ""

    def qualify(self, remark: str) -> None:
        self.aliases += (self.name,)
        self.name = f"{self.name} ({remark[: limits.LONGEST_NAME // 2]})"


def entries(
    table: Table,
    column: str,
    shapes: Shapes,
    notes: list[str],
    *,
    in_degrees: bool,
    points: Container[int] | None = None,
) -> list[Entry]:
    """A row with no name belongs to no entry.

    On a map of features, `points` are the rows that are points, which are one place only if they are close.
    """
    names = [name[: limits.LONGEST_NAME].strip() for name in table[column]]
    if names != list(table[column]):
        notes.append(noted(lambda: tr("Names were cut to {most} letters.", most=limits.LONGEST_NAME)))
    rows = defaultdict(list)
    for row, name in enumerate(names):
        if key_of(name):
            rows[name.casefold()].append(row)
    if blank := len(names) - sum(map(len, rows.values())):
        notes.append(noted(lambda: _unnamed(blank, is_drawn=points is None)))
    limits.check_places(len(rows))

    tree, areas = shapely.STRtree(shapes), larger_area_columns(table, column)
    singles = [same[0] for same in rows.values() if len(same) == 1]
    where = Whereabouts(shapes, {row: names[row] for row in singles}, in_degrees=in_degrees)
    found, doubtful = [], []
    for same in rows.values():
        for entry in _by_larger_area(Entry(names[same[0]], same), [table[heading] for heading in areas]):
            if points and len(entry.rows) > 1 and all(row in points for row in entry.rows):
                found += _by_position(entry, tree, shared=True)
            elif _is_one_record(entry, table):
                found.append(entry)
            else:
                doubtful.append(_by_position(entry, tree))
        limits.check_places(max(len(rows), len(found) + sum(map(len, doubtful))))
    # In a layer full of namesakes, two that face each other across a gulf are namesakes too.
    are_common = sum(len(parts) > 1 for parts in doubtful) > max(2, len(doubtful) / 2)
    for parts in doubtful:
        found += _by_position(parts[0], tree, shared=True) if are_common and len(parts) == 1 else parts
    _part_the_alike(found, where)
    for entry in found:
        entry.code = own_code(entry.name.casefold())
    _respace(found, names)
    if joined := [entry.name for entry in found if len(entry.rows) > 1]:
        notes.append(
            noted(
                lambda: tr("Rows with one name were joined into one place: {names}.", names=listed(joined, 5))
            )
        )
    if parted := sorted(entry.name for entry in found if entry.aliases):
        notes.append(
            noted(lambda: tr("Places that share a name were told apart: {names}.", names=listed(parted, 5)))
        )
    _add_second_names(found, table, column, notes)
    return found


def _unnamed(rows: int, *, is_drawn: bool) -> str:
    if is_drawn:
        return trn(
            "Drawn as land that is not in play, for want of a name: {n} row.",
            "Drawn as land that is not in play, for want of a name: {n} rows.",
            rows,
        )
    return trn("Left out, for want of a name: {n} row.", "Left out, for want of a name: {n} rows.", rows)


def _by_larger_area(entry: Entry, areas: Sequence[Sequence[str]]) -> list[Entry]:
    """An area's name tells its namesake from the others. A code, such as 17, only shows that they differ."""
    complete = [area for area in areas if all(area[row] for row in entry.rows)]
    best = max(complete, key=lambda area: len({area[row] for row in entry.rows}), default=None)
    parts: dict[str, Entry] = {}
    for row in entry.rows:
        parts.setdefault(best[row] if best else "", Entry(entry.name, [])).rows.append(row)
    if len(parts) > 1:
        for area in complete:
            labels = [area[part.rows[0]] for part in parts.values()]
            if len(set(labels)) == len(parts) and not any(map(_CODE.fullmatch, labels)):
                for part, label in zip(parts.values(), labels, strict=True):
                    part.qualify(label)
                break
    return list(parts.values())


def _is_one_record(entry: Entry, table: Table) -> bool:
    """Whether the rows agree in everything, and there is more to agree in than the name."""
    if len(entry.rows) == 1:
        return True
    telling = [values for values in table.values() if len(set(values[:200])) > 1]
    return len(telling) > 1 and all(len({values[row] for row in entry.rows}) == 1 for values in telling)


def _by_position(entry: Entry, tree: shapely.STRtree, *, shared: bool = False) -> list[Entry]:
    """Parts with other places between them are namesakes, unless one is an exclave. Islands are not."""
    shapes = tree.geometries[entry.rows]
    reach = _TOUCHING * math.sqrt(shapely.area(shapes).max())
    rough = shapely.buffer(shapely.convex_hull(shapes), reach, quad_segs=1)
    blobs = shapely.get_parts(shapely.union_all(rough))
    blob_of = shapely.STRtree(blobs).nearest(shapely.centroid(rough))
    areas = np.bincount(blob_of, shapely.area(shapes), len(blobs))
    largest, *others = np.argsort(-areas, kind="stable")
    cores = [largest]
    for blob in others:
        distances = shapely.distance(blobs[cores], blobs[blob])
        nearest = cores[distances.argmin()]
        is_far = distances.min() > math.sqrt(areas[nearest])
        if (is_far or areas[blob] > _SMALLEST_NAMESAKE * areas[nearest]) and _has_land_between(
            blobs[blob], blobs[nearest], tree, entry.rows
        ):
            cores.append(blob)
    if len(cores) == 1 and not shared:
        return [entry]
    # Once a name is known to be shared, a distant bearer of it is no island of another.
    cores += [
        blob
        for blob in others
        if shapely.distance(blobs[cores], blobs[blob]).min() > math.sqrt(areas[largest])
    ]
    parts: dict[int, Entry] = {}
    for row, core in zip(entry.rows, shapely.STRtree(blobs[cores]).nearest(blobs[blob_of]), strict=True):
        parts.setdefault(core, Entry(entry.name, [], entry.aliases)).rows.append(row)
    return list(parts.values())


def _say_where(namesakes: list[Entry], where: Whereabouts) -> None:
    """By the state or country if they lie in several, and by their bearings within one."""
    homes = where.homes([entry.rows for entry in namesakes])
    overall = where.bearings([entry.rows for entry in namesakes]) if not all(homes) else []
    for entry, home, bearing in zip(namesakes, homes, overall, strict=False):
        if not home:
            entry.qualify(bearing)
    for home in set(homes) - {""}:
        together = [entry for entry, its_home in zip(namesakes, homes, strict=True) if its_home == home]
        bearings = where.bearings([entry.rows for entry in together]) if len(together) > 1 else [""]
        for entry, bearing in zip(together, bearings, strict=True):
            entry.qualify(", ".join(filter(None, (home, bearing))))


def _has_land_between(
    one: shapely.Geometry, other: shapely.Geometry, tree: shapely.STRtree, own_rows: list[int]
) -> bool:
    between = shapely.LineString([one.centroid, other.centroid]) - one - other
    along = shapely.line_interpolate_point(between, np.linspace(0.1, 0.9, 9), normalized=True)
    points, rows = tree.query(along, predicate="intersects")
    return len(set(points[~np.isin(rows, own_rows)])) > len(along) / 2


def _part_the_alike(found: list[Entry], where: Whereabouts) -> None:
    """Names that the reader takes for one, such as Ward 1.1 and Ward 11, could never be claimed."""
    for alike in _alike(found):
        _say_where(alike, where)
    taken = {key_of(entry.name) for entry in found}
    # Only places that lie round one centre are left.
    for entry in (entry for alike in _alike(found) for entry in alike):
        number = next(n for n in range(1, 2 * len(found) + 2) if key_of(f"{entry.name} {n}") not in taken)
        entry.qualify(str(number))
        taken.add(key_of(entry.name))


def _alike(found: list[Entry]) -> list[list[Entry]]:
    by_key = defaultdict(list)
    for entry in found:
        by_key[key_of(entry.name)].append(entry)
    return [alike for alike in by_key.values() if len(alike) > 1]


def _add_second_names(found: list[Entry], table: Table, column: str, notes: list[str]) -> None:
    names, headings = second_names(table, column, [entry.rows for entry in found])
    for entry, its_names in zip(found, names, strict=True):
        # Whoever cannot type the first name's script must still be able to say which namesake is meant.
        remark = entry.name[entry.name.rfind(" (") :] if entry.aliases else ""
        entry.aliases += (*its_names, *(name + remark for name in its_names[:1] if remark))
    if headings:
        notes.append(
            noted(lambda: tr("The names in these columns count too: {names}.", names=listed(headings, 5)))
        )


def _respace(found: list[Entry], names: Sequence[str]) -> None:
    """GADM's files take the spaces out of every name."""
    if not any(" " in name for name in names):
        for entry in found:
            entry.name = re.sub(r"[^ ()]+", lambda word: respaced(word[0]), entry.name)
