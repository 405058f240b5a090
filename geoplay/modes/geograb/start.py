"""GeoGrab's start screen."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from geoplay.app.explore import Explore
from geoplay.app.map_picker import PicksAMap
from geoplay.app.seats import own_name, seat
from geoplay.app.start_screen import StartScreen
from geoplay.atlas.maps import Map, load_map
from geoplay.modes.geograb.events import Player
from geoplay.modes.geograb.rules import GeoGrab
from geoplay.school.nicknames import NAME_LENGTH
from geoplay.school.settings import Settings
from geoplay.table import Setup
from geoplay.text import (
    tr,
)
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action


class GeoGrabStart(PicksAMap, StartScreen):
    template = "geograb_start.html"
    seats = tuple(Player)
    needs_borders = True

    def __init__(self, app: Host, settings: Settings) -> None:
        super().__init__(app, settings)
        switches = {"normal": ["timer"], "slow": ["timer", "slow"], "off": []}[settings.clock]
        self._form: Mapping[str, str] = {
            "opponent": settings.computers.get(Player.BLUE, "person"),
            **dict.fromkeys(switches, "on"),
            "red": own_name(app.session),
        }
        self.map_id = settings.map_id or "europe"
        self._problem = ""

    def context(self) -> dict[str, object]:
        return super().context() | {
            "red_level": self.settings.computers.get(Player.RED),
            "slow_pace": self.settings.clocks["slow"],
            "form": self._form,
            "problem": self._problem,
            "name_length": NAME_LENGTH,
        }

    def on_start(self, action: Action) -> None:
        self._form = form = action.form
        self.map_id = form.get("map", "")
        red = seat(form.get("red", ""), self.settings.computers.get(Player.RED, "person"), "Red")
        blue = seat(form.get("blue", ""), form.get("opponent", ""), "Blue")
        if red.level and red.level is blue.level:
            blue = replace(blue, name=f"{blue.name} 2")
        if red.name.casefold() == blue.name.casefold() or red.shown.casefold() == blue.shown.casefold():
            self._problem = tr("Both players are called {name}. Change one of the names.", name=red.shown)
            return
        self._problem = ""
        clock = "off" if "timer" not in form else "slow" if "slow" in form else "normal"
        setup = Setup({Player.RED: red, Player.BLUE: blue}, pace=self.settings.clocks[clock])
        self.app.play(GeoGrab(self._map, **self.settings.rules.changed), setup)

    def on_practice(self, action: Action) -> None:
        self._form, self.map_id = action.form, action.form.get("map", "")
        self.app.show(Explore(self.app, self._map, back=self, id=self.map_id))

    @property
    def _map(self) -> Map:
        return self.offered_map(self.map_id) or load_map("world")
