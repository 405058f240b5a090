"""Top 10's start screen."""

import random

from geoplay.app.start_screen import StartScreen
from geoplay.atlas.maps import MAP_NAMES, load_map
from geoplay.atlas.top_ten_categories import offered_categories
from geoplay.modes.top_ten.rules import TopTen
from geoplay.school.library import TOP_TEN
from geoplay.table import Setup
from geoplay.widgets.stage import Action


class TopTenStart(StartScreen):
    template = "top_ten_start.html"
    _group = "world"

    def context(self) -> dict[str, object]:
        return super().context() | {
            "maps": [load_map(name) for name in MAP_NAMES],
            "group": self._group,
            "categories": [category for category in offered_categories() if category.map == self._group],
            "own": self.app.session.library.items(TOP_TEN),
            "today": self.app.today,
        }

    def on_group(self, action: Action) -> None:
        if action.value in MAP_NAMES:
            self._group = action.value

    def on_start(self, action: Action) -> None:
        if (library := self.app.session.library).offers(TOP_TEN, action.value):
            self.app.play(TopTen(library.top_ten(action.value), **self.settings.rules.changed))

    def on_surprise(self, _: Action) -> None:
        self.app.play(TopTen(random.choice(offered_categories()), **self.settings.rules.changed))

    def on_daily(self, _: Action) -> None:
        today = self.app.today
        self.app.play(TopTen.daily(today), Setup(daily=today.isoformat()))
