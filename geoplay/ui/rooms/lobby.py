"""A room between games: its code, who is in it, the leaderboard, and the host's controls."""

from __future__ import annotations

from typing import TYPE_CHECKING

from geoplay.atlas.places import place
from geoplay.table import room_games
from geoplay.table.room import TABLE_SIZES
from geoplay.table.set_games import OPTIONS, SetGame
from geoplay.ui.screen import Screen
from geoplay.ui.stage import Action
from geoplay.ui.subjects import SUBJECT_KINDS, subjects
from geoplay.ui.teacher.results import show_results

if TYPE_CHECKING:
    from geoplay.ui.app import App
    from geoplay.ui.rooms.visit import Visit

RACES = ("bingo", "top-ten")
#: The full score of each race, for the length of the leaderboard's bars.
FULL_SCORES = {"bingo": 16, "top-ten": 10}


class Lobby(Screen):
    template = "lobby.html"

    def __init__(self, app: App, visit: Visit) -> None:
        super().__init__(app)
        self._visit, self._room = visit, visit.room
        self._modes = (*RACES, *TABLE_SIZES) if visit.room.opened.for_class else tuple(TABLE_SIZES)
        self._mode = visit.room.round.game.mode if visit.room.round else self._modes[0]
        self._problem = ""

    def context(self) -> dict[str, object]:
        round, kind = self._room.round, SUBJECT_KINDS.get(self._mode)
        choosing = self._visit.is_host and not self._room.playing
        return {
            "room": self._room,
            "link": self.app.link(self._room.code),
            "shared": bool(self.app.desk.visitor.address),
            "modes": self._modes,
            "mode": self._mode,
            "subjects": subjects(self.app.desk.shelf, kind) if kind and choosing else [],
            "about": round.game.title(self.app.desk.shelf) if round and not round.tables else "",
            "full_score": FULL_SCORES.get(round.game.mode) if round else None,
            "answers": self._answers(),
            "problem": self._problem,
        }

    def _answers(self) -> list[str]:
        """A Top 10's answers, once its race is over for everybody."""
        round = self._room.round
        if self._room.playing or not round or round.game.mode != "top-ten":
            return []
        return [place(code).name for code in self.app.desk.shelf.top_ten(round.game.subject).answers]

    def handle(self, action: Action) -> None:
        """All but a few actions are the host's, whatever buttons a page has made for itself."""
        self._problem = ""
        if self._visit.is_host or action.name in ("go", "game"):
            try:
                super().handle(action)
            except ValueError as problem:
                self._problem = str(problem)

    def on_game(self, _: Action) -> None:
        self._visit.show_game()

    def on_mode(self, action: Action) -> None:
        if action.value in self._modes:
            self._mode = action.value

    def on_start(self, action: Action) -> None:
        form, shelf, kind = action.form, self.app.desk.shelf, SUBJECT_KINDS.get(self._mode)
        subject = form.get("subject", "") if kind else ""
        if kind and not shelf.offers(kind, subject):
            raise ValueError("Choose what to play first.")
        option = "medium with helper" if "helper" in form else OPTIONS[self._mode][0]
        self._room.start(SetGame(self._mode, subject, option, form.get("clock", "normal")))
        self._visit.standings = []
        self._visit.follow()

    def on_finish(self, _: Action) -> None:
        room_games.finish(self._room)
        self._visit.follow()

    def on_remove(self, action: Action) -> None:
        self._room.remove(action.value)

    def on_readmit(self, action: Action) -> None:
        self._room.readmit(action.value)

    def on_report(self, _: Action) -> None:
        show_results(self.app, room_games.class_code(self._room))

    def on_to_computer(self, action: Action) -> None:
        self._room.hand_over(action.value, to_computer=True)

    def on_give_back(self, action: Action) -> None:
        self._room.hand_over(action.value, to_computer=False)
