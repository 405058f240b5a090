"""Bingo's start screen."""

from dataclasses import replace

from geoplay.app.seats import pace
from geoplay.app.start_screen import StartScreen
from geoplay.modes.bingo.rules import Bingo
from geoplay.school.library import BINGO
from geoplay.school.settings import Settings
from geoplay.table import Setup
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action


class BingoStart(StartScreen):
    template = "bingo_start.html"

    def __init__(self, app: Host, settings: Settings) -> None:
        super().__init__(app, settings)
        self._clock = settings.clock

    def context(self) -> dict[str, object]:
        return super().context() | {
            "clock": self._clock,
            "slow_pace": self.settings.clocks["slow"],
            "today": self.app.today,
            "own": self.app.session.library.items(BINGO),
        }

    def on_start(self, action: Action) -> None:
        library, own = self.app.session.library, action.form.get("squares", "")
        categories = library.bingo(own) if library.offers(BINGO, own) else ()
        self.app.play(Bingo(categories=categories, **self.settings.rules.changed), self._setup(action))

    def on_daily(self, action: Action) -> None:
        setup = replace(self._setup(action), daily=self.app.today.isoformat())
        self.app.play(Bingo.daily(self.app.today), setup)

    def _setup(self, action: Action) -> Setup:
        self._clock = action.form.get("clock", self._clock)
        return Setup(pace=pace(self._clock, self.settings.clocks))
