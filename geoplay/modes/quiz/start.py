"""Quiz's start screen."""

from __future__ import annotations

from dataclasses import replace

from geoplay.app.map_picker import PicksAMap
from geoplay.app.start_screen import StartScreen
from geoplay.modes.quiz.dealing import QuizRules
from geoplay.modes.quiz.rules import Quiz
from geoplay.modes.quiz.ways import LENGTHS, WAYS, Way, way_of
from geoplay.school.settings import Settings
from geoplay.table import Setup
from geoplay.text import tr, translatable
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action

#: The name of a notebook's own choice of kinds, which no button has.
OWN = "own"


class QuizStart(PicksAMap, StartScreen):
    template = "quiz_start.html"

    def __init__(self, app: Host, settings: Settings) -> None:
        super().__init__(app, settings)
        given: QuizRules = settings.rules
        self.map_id = settings.map_id or "europe"
        self._way, self._length = way_of(given) or OWN, str(given.length or "")
        self._ways = WAYS | (
            {OWN: Way(translatable("Our mix"), "", "star", given)} if self._way == OWN else {}
        )
        self._lengths = {str(length or ""): length for length in (*LENGTHS, given.length)}
        self._pace = settings.pace
        self._problem = ""

    def context(self) -> dict[str, object]:
        return super().context() | {
            "ways": self._ways,
            "way": self._way,
            "lengths": [(name, name or tr("All")) for name in self._lengths],
            "length": self._length,
            "pace": self._pace,
            "problem": self._problem,
        }

    def picked(self, id: str) -> None:
        self._problem = ""

    def on_start(self, action: Action) -> None:
        form = action.form
        self.map_id = form.get("map", self.map_id)
        self._way = form["way"] if form.get("way") in self._ways else self._way
        self._length = form["length"] if form.get("length") in self._lengths else self._length
        self._pace = 1.0 if "timed" in form else None
        rules = replace(self._ways[self._way].rules, length=self._lengths[self._length])
        try:
            if not (map := self.offered_map(self.map_id)):
                raise ValueError(tr("Choose a map first."))
            quiz = Quiz(map, **rules.changed)
        except ValueError as problem:
            self._problem = str(problem)
        else:
            self._problem = ""
            self.app.play(quiz, Setup(pace=self._pace))
