"""Practice: choosing a drill, or a map to explore."""

from __future__ import annotations

import time

from geoplay.app.explore import explore
from geoplay.app.map_picker import PicksAMap
from geoplay.app.start_screen import StartScreen
from geoplay.atlas.maps import Map
from geoplay.engine.questions import DrillKind, askable
from geoplay.modes.practice.plan import planned_drill
from geoplay.text import tr
from geoplay.widgets.stage import Action


def _nothing_to_learn(map: Map, kind: DrillKind) -> str:
    if kind is DrillKind.FLAG:
        return tr("{map} has no flags to learn.", map=map.shown)
    return tr("{map} has no capitals to learn.", map=map.shown)


class PracticeStart(PicksAMap, StartScreen):
    template = "practice_start.html"
    #: The drill that is chosen, or ``None`` to explore.
    _kind: DrillKind | None = None
    _problem = ""

    def context(self) -> dict[str, object]:
        return super().context() | {
            "activity": self._kind or "explore",
            "problem": self._problem,
        }

    def picked(self, id: str) -> None:
        (self.on_drill if self._kind else self.on_explore)(Action("map", id))

    def on_activity(self, action: Action) -> None:
        self._kind = DrillKind(action.value) if action.value in list(DrillKind) else None
        self._problem = ""

    def on_drill(self, action: Action) -> None:
        if self._kind and (map := self.offered_map(action.value)):
            self._problem = "" if askable(map, self._kind) else _nothing_to_learn(map, self._kind)
            if drill := planned_drill(self.app.session.answers(), map, self._kind, time.time()):
                self.app.play(drill)

    def on_explore(self, action: Action) -> None:
        if map := self.offered_map(action.value):
            explore(self.app, map, action.value)
