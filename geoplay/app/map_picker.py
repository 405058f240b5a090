"""The one way to choose a map. `map_picker.html` draws it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from geoplay.app.recent_maps import recent_maps
from geoplay.app.start_screen import StartScreen
from geoplay.atlas.catalogue import MapEntry, catalogue
from geoplay.atlas.maps import MAP_NAMES, Map
from geoplay.school.library import MAP
from geoplay.text import sort_key, tr, translatable
from geoplay.widgets.screen import Screen
from geoplay.widgets.stage import Action

OWN = "own"
GROUPS = {
    "regions": translatable("Regions"),
    "physical": translatable("Nature"),
    "capitals": translatable("Capitals"),
    OWN: translatable("Our maps"),
}
#: How many pictures are sent at a time.
PAGE = 24
RECENT = 6
#: How many other maps stand beside the usual eight.
AT_HAND = 3
LONGEST_SEARCH = 60


@dataclass
class Browsing:
    """The picker while it is open."""

    recent: Sequence[str]
    text: str = ""
    group: str = ""
    shown: int = PAGE


@dataclass(frozen=True)
class Picker:
    """What the template draws."""

    usual: Sequence[MapEntry]
    at_hand: Sequence[MapEntry]
    chosen: MapEntry
    total: int
    #: Goes up with each pick, so that the page drops what was ticked before.
    picks: int
    #: Once it has closed the focus goes back: to the map that was picked, if one was.
    has_just_closed: bool
    just_picked: str
    browsing: Browsing | None
    groups: Mapping[str, str]
    #: Each heading with its maps, and how many more there are.
    shelves: Sequence[tuple[str, Sequence[MapEntry]]]
    unshown: int


class PicksAMap(Screen):
    """A screen with the picker. A pick becomes `map_id`, and `picked` is told of it."""

    map_id = ""
    _browsing: Browsing | None = None
    _picks = 0
    _has_just_closed = False
    _just_picked = ""

    @property
    def needs_borders(self) -> bool:
        return False

    def picked(self, id: str) -> None:
        """Told of a pick, by a screen that acts on it at once."""

    def offered_map(self, id: str) -> Map | None:
        if id not in self._offered():
            return None
        return self._given.get(id) or self.app.session.library.map(id)

    def context(self) -> dict[str, object]:
        return super().context() | {"picker": self._picker()}

    def handle(self, action: Action) -> None:
        self._has_just_closed = False
        super().handle(action)

    def close(self) -> None:
        self._browsing, self._has_just_closed = None, False

    def on_open_maps(self, _: Action) -> None:
        self._browsing = Browsing(recent_maps(self.app.session, with_set_games=self.for_teacher))

    def on_close_maps(self, _: Action) -> None:
        self._browsing, self._has_just_closed, self._just_picked = None, True, ""

    def on_search_maps(self, action: Action) -> None:
        if self._browsing:
            self._browsing.text, self._browsing.shown = action.value[:LONGEST_SEARCH].strip(), PAGE

    def on_map_group(self, action: Action) -> None:
        if self._browsing:
            self._browsing.group, self._browsing.shown = action.value if action.value in GROUPS else "", PAGE

    def on_more_maps(self, _: Action) -> None:
        if self._browsing:
            self._browsing.shown += PAGE

    def on_first_map(self, action: Action) -> None:
        """Enter in the search box, which may come before the last letters have."""
        self.on_search_maps(Action("search_maps", action.form.get("search", "")))
        if self._browsing and self._browsing.text:
            for entry in _search(self._browsing.text, self._offered())[:1]:
                self.on_pick_map(Action("pick_map", entry.name))

    def on_pick_map(self, action: Action) -> None:
        if action.value in self._offered():
            self.on_close_maps(action)
            self.map_id = self._just_picked = action.value
            self._picks += 1
            self.app.session.picked_maps.append(action.value)
            self.picked(action.value)

    @property
    def _given(self) -> Mapping[str, Map]:
        """A notebook's own maps are in no library, so only a start screen can play them."""
        return self.app.given_maps if isinstance(self, StartScreen) else {}

    def _offered(self) -> dict[str, MapEntry]:
        """A notebook's maps and the teacher's, and then the shipped ones."""
        library = self.app.session.library
        bordered = library.own_maps_with_borders() if self.needs_borders else ()
        own = [_own(id, map.title, map.has_borders) for id, map in self._given.items()]
        own += [_own(item.id, item.title, item.id in bordered) for item in library.items(MAP)]
        entries = (*own, *catalogue().values())
        return {entry.name: entry for entry in entries if entry.has_borders or not self.needs_borders}

    def _picker(self) -> Picker:
        offered = self._offered()
        own = [id for id, entry in offered.items() if entry.group == OWN]
        near = dict.fromkeys([self.map_id, *own, *reversed(self.app.session.picked_maps)])
        shelves = _shelves(self._browsing, offered) if self._browsing else []
        shown = self._browsing.shown if self._browsing else 0
        groups = {entry.group for entry in offered.values()}
        return Picker(
            usual=[offered[name] for name in MAP_NAMES],
            at_hand=[offered[id] for id in near if id in offered and id not in MAP_NAMES][:AT_HAND],
            chosen=offered.get(self.map_id) or next(iter(offered.values())),
            total=len(offered),
            picks=self._picks,
            has_just_closed=self._has_just_closed,
            just_picked=self._just_picked,
            browsing=self._browsing,
            groups={group: tr(title) for group, title in GROUPS.items() if group in groups},
            shelves=[(heading, entries[:shown]) for heading, entries in shelves if entries],
            unshown=sum(len(entries[shown:]) for _, entries in shelves),
        )


def _in_order(entry: MapEntry) -> str:
    return sort_key(entry.shown).replace(" ", "")


def _own(id: str, title: str, has_borders: bool) -> MapEntry:
    return MapEntry(id, title, "", 0, OWN, "", has_borders)


def _search(text: str, offered: Mapping[str, MapEntry]) -> list[MapEntry]:
    from geoplay.app.map_search import search

    return search(text, list(offered.values()))


def _shelves(browsing: Browsing, offered: Mapping[str, MapEntry]) -> list[tuple[str, list[MapEntry]]]:
    def group(name: str) -> list[MapEntry]:
        entries = [entry for entry in offered.values() if entry.group == name]
        return sorted(entries, key=_in_order) if name == "regions" else entries

    if browsing.text:
        return [("", _search(browsing.text, offered))]
    if browsing.group:
        return [("", group(browsing.group))]
    return [
        (tr("Recent"), [offered[id] for id in browsing.recent if id in offered][:RECENT]),
        (tr(GROUPS[OWN]), group(OWN)),
        (tr("The world and its continents"), [offered[name] for name in MAP_NAMES]),
    ]
