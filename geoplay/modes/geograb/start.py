"""GeoGrab's start screen."""

from __future__ import annotations

from collections.abc import Mapping

from geoplay.app.explore import Explore
from geoplay.app.seats import own_name, pace, seat
from geoplay.atlas.maps import MAP_NAMES, Map, load_map
from geoplay.modes.geograb.events import Player
from geoplay.modes.geograb.rules import GeoGrab
from geoplay.school.library import MAP
from geoplay.school.nicknames import NAME_LENGTH
from geoplay.table import Setup
from geoplay.widgets.screen import Host, Screen
from geoplay.widgets.stage import Action


class GeoGrabStart(Screen):
    template = "geograb_start.html"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._form: Mapping[str, str] = {
            "map": "europe",
            "opponent": "person",
            "timer": "on",
            "red": own_name(app.session),
        }
        self._problem = ""

    def context(self) -> dict[str, object]:
        return {
            "maps": [load_map(name) for name in MAP_NAMES],
            "more_maps": self.app.session.library.more_maps(),
            "form": self._form,
            "problem": self._problem,
            "name_length": NAME_LENGTH,
        }

    def on_start(self, action: Action) -> None:
        self._form = form = action.form
        red = seat(form.get("red", ""), "person", "Red")
        blue = seat(form.get("blue", ""), form.get("opponent", ""), "Blue")
        if red.name.casefold() == blue.name.casefold():
            self._problem = f"Both players are called {red.name}. Change one of the names."
            return
        self._problem = ""
        clock = "off" if "timer" not in form else "slow" if "slow" in form else "normal"
        setup = Setup({Player.RED: red, Player.BLUE: blue}, pace=pace(clock))
        self.app.play(GeoGrab(self._map), setup)

    def on_practice(self, action: Action) -> None:
        self._form = action.form
        self.app.show(Explore(self.app, self._map, back=self, id=self._form.get("map", "")))

    @property
    def _map(self) -> Map:
        name, library = self._form.get("map", ""), self.app.session.library
        return library.map(name if library.offers(MAP, name) else "world")
