"""A teacher's own maps and lists, kept in the store. Each is known by a hash of what it holds."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, count

from geoplay.atlas.bingo_categories import BingoCategory
from geoplay.atlas.maps import MAP_NAMES, REGION_MAP_NAMES, Map, load_map
from geoplay.atlas.top_ten_categories import TopTenCategory, top_ten_categories
from geoplay.store import Store, StoreError, codec

MAP, TOP_TEN, BINGO = "map", "top-ten", "bingo"
SHIPPED_MAPS = MAP_NAMES + REGION_MAP_NAMES

_read_map = lru_cache(maxsize=4)(Map.from_json)


@dataclass(frozen=True)
class Item:
    id: str
    kind: str
    title: str

    @property
    def option(self) -> tuple[str, str]:
        return self.id, self.title


class Shelf:
    """An item is `listed` when players may pick it. One that is not stays for the games that use it."""

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def add_map(self, map: Map, *, listed: bool = True) -> str:
        return map.name if map.shipped else self._add(MAP, map.title, map.to_json(), listed)

    def add_top_ten(self, category: TopTenCategory, *, listed: bool = True) -> str:
        if top_ten_categories().get(category.id) == category:
            return category.id
        return self._add(TOP_TEN, category.name, codec.dumps(category), listed)

    def add_bingo(self, title: str, categories: tuple[BingoCategory, ...], *, listed: bool = True) -> str:
        return self._add(BINGO, title, codec.dumps(categories), listed)

    def free_title(self, kind: str, title: str, is_same: Callable[[str], bool]) -> str:
        """The title, numbered if something else on offer has it. `is_same` is asked of an item's id."""
        items = self.items(kind)
        titles = chain([title], (f"{title} ({number})" for number in count(2)))
        return next(each for each in titles if all(is_same(it.id) for it in items if it.title == each))

    def items(self, kind: str | None = None) -> list[Item]:
        rows = self._database.run("SELECT id, kind, title FROM shelf WHERE listed = 1 ORDER BY kind, title")
        return [Item(*row) for row in rows if kind in (None, row[1])]

    def offers(self, kind: str, id: str) -> bool:
        """Whether a player may pick this, be it shipped or the teacher's."""
        shipped = {MAP: SHIPPED_MAPS, TOP_TEN: top_ten_categories(), BINGO: ("",)}[kind]
        return id in shipped or any(item.id == id for item in self.items(kind))

    def more_maps(self) -> list[Item]:
        """The maps beyond the first eight: the teacher's, then the regions."""
        return [*self.items(MAP), *(Item(name, MAP, load_map(name).title) for name in REGION_MAP_NAMES)]

    def unlist(self, id: str) -> None:
        self._database.run("UPDATE shelf SET listed = 0 WHERE id = ?", id)

    def map(self, id: str) -> Map:
        return load_map(id) if id in SHIPPED_MAPS else _read_map(self._body(MAP, id))

    def top_ten(self, id: str) -> TopTenCategory:
        return top_ten_categories().get(id) or codec.loads(TopTenCategory, self._body(TOP_TEN, id))

    def bingo(self, id: str) -> tuple[BingoCategory, ...]:
        """The teacher's categories. The id "" stands for none."""
        return tuple(codec.loads(list[BingoCategory], self._body(BINGO, id))) if id else ()

    def _add(self, kind: str, title: str, body: str, listed: bool) -> str:
        id = f"own-{hashlib.sha256(f'{title}/{body}'.encode()).hexdigest()[:16]}"
        again = "UPDATE SET listed = 1" if listed else "NOTHING"
        self._database.run(
            f"INSERT INTO shelf VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO {again}",
            id,
            kind,
            title,
            int(listed),
            body,
        )
        return id

    def _body(self, kind: str, id: str) -> str:
        for (body,) in self._database.run("SELECT body FROM shelf WHERE id = ? AND kind = ?", id, kind):
            return str(body)
        raise StoreError("The map or list that this game needs is not on this computer.")
