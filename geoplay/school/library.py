"""What a game can be about: the shipped maps and lists, and a teacher's own."""

from collections.abc import Callable
from itertools import chain, count
from typing import Any

from geoplay.atlas.bingo_categories import BingoCategory
from geoplay.atlas.catalogue import catalogue, map_names
from geoplay.atlas.maps import Map
from geoplay.atlas.top_ten_categories import TopTenCategory, top_ten_categories
from geoplay.engine.mode import Subject
from geoplay.store import Store, codec, items
from geoplay.store.items import Item
from geoplay.text import tr

__all__ = ["BINGO", "MAP", "SHIPPED_MAPS", "TOP_TEN", "Item", "Library", "shipped_ids"]

MAP, TOP_TEN, BINGO = Subject.MAP, Subject.LIST, Subject.SQUARES
SHIPPED_MAPS = map_names()


def shipped_ids(kind: Subject | None) -> tuple[str, ...]:
    """The id "" stands for no subject, and for none of a teacher's squares."""
    return SHIPPED_MAPS if kind is MAP else tuple(top_ten_categories()) if kind is TOP_TEN else ("",)


class Library:
    """Players may pick an item that is `listed`."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, kind: Subject, subject: Any, title: str, *, listed: bool) -> str:
        """`title` is for squares, which have none of their own."""
        if kind is BINGO:
            return self.add_bingo(title, subject, listed=listed) if subject else ""
        return (self.add_map if kind is MAP else self.add_top_ten)(subject, listed=listed)

    def add_map(self, map: Map, *, listed: bool = True) -> str:
        return items.add_map(self._store, map, listed=listed)

    def add_top_ten(self, category: TopTenCategory, *, listed: bool = True) -> str:
        if top_ten_categories().get(category.id) == category:
            return category.id
        return self._add_list(TOP_TEN, category.name, category, listed)

    def add_bingo(self, title: str, categories: tuple[BingoCategory, ...], *, listed: bool = True) -> str:
        return self._add_list(BINGO, title, categories, listed)

    def _add_list(self, kind: Subject, title: str, body: object, listed: bool) -> str:
        return items.add(
            self._store, kind, title, codec.dumps(body), listed=listed, known_by=codec.in_english(body)
        )

    def free_title(self, kind: Subject, title: str, is_same: Callable[[str], bool]) -> str:
        """The title, numbered if something else on offer has it. `is_same` is asked of an item's id."""
        others = self.items(kind)
        titles = chain([title], (f"{title} ({number})" for number in count(2)))
        return next(each for each in titles if all(is_same(it.id) for it in others if it.title == each))

    def items(self, kind: Subject | None = None) -> list[Item]:
        return [item for item in items.listed_items(self._store) if kind in (None, item.kind)]

    def offers(self, kind: Subject, id: str) -> bool:
        """Whether a player may pick this, be it shipped or the teacher's."""
        return id in shipped_ids(kind) or any(item.id == id for item in self.items(kind))

    def own_maps_with_borders(self) -> set[str]:
        return items.listed_maps_with_borders(self._store)

    def choices(self, kind: Subject | None) -> list[tuple[str, str]]:
        """The id and title of each list that can be picked, the teacher's own first. Maps have a picker."""
        if kind in (None, MAP):
            return []
        own = [item.option for item in self.items(kind)]
        return own + [
            (id, self.title(kind, id) or tr("geoplay’s own categories")) for id in shipped_ids(kind)
        ]

    def unlist(self, id: str) -> None:
        items.unlist(self._store, id)

    def subject(self, kind: Subject | None, id: str) -> Any:
        return {MAP: self.map, TOP_TEN: self.top_ten, BINGO: self.bingo}[kind](id) if kind else None

    def title(self, kind: Subject | None, id: str) -> str:
        if kind is MAP and id in catalogue():
            return catalogue()[id].shown
        return self.map(id).title if kind is MAP else self.top_ten(id).shown if kind is TOP_TEN else ""

    def map(self, id: str) -> Map:
        return items.map_of(self._store, id)

    def top_ten(self, id: str) -> TopTenCategory:
        return top_ten_categories().get(id) or codec.loads(
            TopTenCategory, items.body_of(self._store, TOP_TEN, id)
        )

    def bingo(self, id: str) -> tuple[BingoCategory, ...]:
        return tuple(codec.loads(list[BingoCategory], items.body_of(self._store, BINGO, id))) if id else ()
