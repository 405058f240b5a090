"""Exploring a map by tapping its places."""

from urllib.parse import urlencode

from geoplay.atlas.features import noun_of
from geoplay.atlas.maps import Map
from geoplay.atlas.names import Ambiguous, Found, read
from geoplay.atlas.names.spelling import key_of
from geoplay.atlas.places import place, shipped_place
from geoplay.engine.registry import all_modes
from geoplay.engine.typed import names_no_place, off_the_map
from geoplay.text import alphabetical
from geoplay.widgets.map_pane import Paint
from geoplay.widgets.screen import Host, Screen
from geoplay.widgets.stage import Action


class Explore(Screen):
    template = "explore.html"

    def __init__(self, app: Host, map: Map, back: Screen, id: str = "") -> None:
        """`id` is the library's for the map."""
        super().__init__(app)
        self._id = id
        self._map = map
        self._back = back
        self._chosen: str | None = None
        self._seen: set[str] = set()
        self._news = ""

    @property
    def address(self) -> str:
        return urlencode({"explore": self._id}) if self._id else ""

    def context(self) -> dict[str, object]:
        chosen = self._map.places[self._chosen] if self._chosen else None
        neighbours = (
            [self._map.places.get(code) or place(code) for code in chosen.neighbours] if chosen else []
        )
        return {
            "map": self._map,
            "chosen": chosen,
            "neighbours": alphabetical(neighbours, "shown"),
            "noun": noun_of(chosen, self._map.noun) if chosen else self._map.noun,
            "countries": list(filter(None, map(shipped_place, chosen.countries))) if chosen else [],
            "seen": len(self._seen),
            "news": self._news,
        }

    def paint(self) -> Paint:
        tones = dict.fromkeys(self._seen, "seen")
        if not self._chosen:
            return Paint(self._map, tones, tappable=True)
        around = self._map.neighbours[self._chosen]
        return Paint(
            self._map,
            tones | dict.fromkeys(around, "near"),
            labels={code: self._map.places[code].shown for code in (self._chosen, *around)},
            glow=self._chosen,
            tappable=True,
        )

    def on_tap(self, action: Action) -> None:
        if code := self.tapped(action):
            self._choose(code)

    def on_answer(self, action: Action) -> None:
        reading = read(action.value, self._map)
        if isinstance(reading, Ambiguous) and reading.namesakes:
            # "Jerusalem" will also do for East Jerusalem, but there is no other way to ask for it.
            named = [each for each in reading.places if key_of(each.shown) == key_of(action.value)]
            reading = Found(named[0]) if len(named) == 1 else reading
        if not isinstance(reading, Found):
            self._news = names_no_place(reading, self._map.noun).line
        elif reading.place.code not in self._map.places:
            self._news = off_the_map(reading.place, self._map).line
        else:
            self._choose(reading.place.code)

    def on_back(self, _: Action) -> None:
        self.app.show(self._back)

    def _choose(self, code: str) -> None:
        self._chosen, self._news = code, ""
        self._seen.add(code)


def explore(app: Host, map: Map, id: str = "") -> None:
    """Back leads to the mode that is for exploring."""
    app.show(Explore(app, map, app.start_screen(exploring_mode()), id))


def exploring_mode() -> str:
    return next(mode.name for mode in all_modes().values() if mode.explores)
