"""The rows of a teacher's own maps and lists. Each is known by a hash of what it holds."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce

from geoplay.atlas.catalogue import catalogue
from geoplay.atlas.maps import AREAS, Map, load_map
from geoplay.engine.mode import Subject
from geoplay.importing.maps.saving import to_json
from geoplay.store.database import StoreError
from geoplay.store.store import Store
from geoplay.text import tr

_read_map = lru_cache(maxsize=4)(Map.from_json)


@dataclass(frozen=True)
class Item:
    id: str
    kind: str
    title: str

    @property
    def option(self) -> tuple[str, str]:
        return self.id, self.title


def add(store: Store, kind: Subject, title: str, body: str, *, listed: bool, known_by: str = "") -> str:
    """An item is `listed` when players may pick it. One that is not stays for the games that use it.

    Its id comes from its title and `known_by`, which is the body unless given.
    """
    run, known_by = store.database.run, known_by or body
    # One that was added in an older format has the hash of what it held then, and codes depend on its id.
    same = run(
        "SELECT id FROM shelf WHERE kind = ? AND title = ? AND body IN (?, ?)",
        kind.value,
        title,
        body,
        known_by,
    )
    id = str(same[0][0]) if same else f"own-{hashlib.sha256(f'{title}/{known_by}'.encode()).hexdigest()[:16]}"
    again = "UPDATE SET listed = 1" if listed else "NOTHING"
    run(
        f"INSERT INTO shelf VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO {again}",
        id,
        kind.value,
        title,
        listed,
        body,
    )
    return id


def listed_items(store: Store) -> list[Item]:
    rows = store.database.run("SELECT id, kind, title FROM shelf WHERE listed = 1 ORDER BY kind, title")
    return [Item(*row) for row in rows]


def listed_maps_with_borders(store: Store) -> set[str]:
    """The ids of those whose places are all areas. The store looks, so that no map need be read."""
    others = reduce(lambda text, _: f"REPLACE({text}, ?, '')", AREAS, "body")
    sql = f"SELECT id FROM shelf WHERE listed = 1 AND kind = ? AND {others} NOT LIKE ?"
    rows = store.database.run(sql, Subject.MAP.value, *(f'"kind":"{kind}"' for kind in AREAS), '%"kind":"%')
    return {id for (id,) in rows}


def replace_listed(store: Store, old: Collection[str], new: Sequence[Sequence[str]]) -> None:
    """List these items, each an id, kind, title and body, in place of those with the `old` ids."""
    for id in set(old) - {id for id, *_ in new}:
        unlist(store, id)
    listed = {item.id for item in listed_items(store)}
    for id, kind, title, body in new:
        if id not in listed:
            sql = "INSERT INTO shelf VALUES (?, ?, ?, 1, ?) ON CONFLICT (id) DO UPDATE SET listed = 1"
            store.database.run(sql, id, kind, title, body)


def unlist(store: Store, id: str) -> None:
    store.database.run("UPDATE shelf SET listed = 0 WHERE id = ?", id)


def body_of(store: Store, kind: Subject, id: str) -> str:
    for (body,) in store.database.run("SELECT body FROM shelf WHERE id = ? AND kind = ?", id, kind.value):
        return str(body)
    raise StoreError(tr("The map or list that this game needs is not on this computer."))


def add_map(store: Store, map: Map, *, listed: bool) -> str:
    if map.shipped:
        return map.name
    # Codes depend on the id, so it is the same whether or not the map says where on Earth it lies.
    bare, whole = to_json(map, located=False), to_json(map)
    id = add(store, Subject.MAP, map.title, whole, listed=listed, known_by=bare)
    if whole != bare:
        store.database.run("UPDATE shelf SET body = ? WHERE id = ? AND body <> ?", whole, id, whole)
    return id


def map_of(store: Store, id: str) -> Map:
    return load_map(id) if id in catalogue() else _read_map(body_of(store, Subject.MAP, id))
