"""A room between games: its code, who is in it, the leaderboard, and the host's controls."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache, partial

from geoplay.app.map_picker import PicksAMap
from geoplay.app.rooms.class_paint import class_paint
from geoplay.app.teacher.live_form import live_choices, read_live_form
from geoplay.app.teacher.results import show_results
from geoplay.engine.mode import Race, Tables
from geoplay.rooms import class_map, rounds
from geoplay.rooms.attendance import Attendance
from geoplay.school.set_games import SetGame, settable_modes
from geoplay.text import tr
from geoplay.widgets.map_pane import Paint
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action

#: The teams that a table can be split into, as the form gives them.
TABLE_TEAMS = {"2": 2, "3": 3}


class Lobby(PicksAMap):
    template = "lobby.html"

    def __init__(self, app: Host, attendance: Attendance) -> None:
        super().__init__(app)
        self._attendance, self._room = attendance, attendance.room
        ways = (Race, Tables) if attendance.room.opened.for_class else (Tables,)
        self._modes = {
            mode.name: mode
            for way in ways
            for mode in settable_modes().values()
            if isinstance(mode.room, way)
        }
        round = attendance.room.round
        self._mode = round.game.its_mode if round else next(iter(self._modes.values()))
        self._is_live = bool(round and round.live)
        if round and round.live:
            self.map_id = round.game.subject
        #: The number of the last race whose podium the host has left, and the map of one that is on show.
        self._celebrated = 0
        self._answers_map: tuple[int, class_map.ClassMap | None] = (0, None)
        self._problem = ""
        self._full_score = cache(partial(rounds.full_score, app.session.store))

    @property
    def needs_borders(self) -> bool:
        return self._mode.needs_borders and not self._is_live

    @property
    def _is_celebrating(self) -> bool:
        round, attendance = self._room.round, self._attendance
        is_over = round and not (self._room.playing or round.tables) and attendance.standings
        return bool(round and is_over and attendance.is_host and round.number != self._celebrated)

    def paint(self) -> Paint | None:
        if not (self._room.round and self._is_celebrating):
            return None
        if self._answers_map[0] != self._room.round.number:
            self._answers_map = self._room.round.number, class_map.of_race(self._room)
        return class_paint(answers) if (answers := self._answers_map[1]) else None

    def context(self) -> dict[str, object]:
        round, library = self._room.round, self.app.session.library
        choosing = self._attendance.is_host and not self._room.playing
        race = way if round and isinstance(way := round.game.its_mode.room, Race) else None
        return (super().context() if choosing else {}) | {
            **live_choices(),
            "is_live": self._is_live,
            "on_board": False,
            "celebrating": self._is_celebrating,
            "has_map": self.paint() is not None,
            "table_teams": self._has_teams,
            "room": self._room,
            "link": self.app.link(self._room.code),
            "shared": bool(self.app.session.visitor.address),
            "modes": self._modes,
            "mode": self._mode,
            "subjects": library.choices(self._mode.subject) if choosing else [],
            "helper": self._helper,
            "offered": self._mode.offered if isinstance(self._mode.room, Race) else [],
            "about": round.game.title(library) if round and race else "",
            "full_score": self._full_score(round.game) if round else None,
            "answers": self._answers(race),
            "problem": self._problem,
        }

    @property
    def _helper(self) -> tuple[str, str] | None:
        return self._mode.room.helper if isinstance(self._mode.room, Tables) else None

    @property
    def _has_teams(self) -> bool:
        return isinstance(self._mode.room, Tables) and self._mode.room.has_teams

    def _answers(self, race: Race | None) -> tuple[str, Sequence[str]] | None:
        """Only once the race is over for everybody."""
        round = self._room.round
        if self._room.playing or not (round and race and race.answers):
            return None
        return race.answers(self.app.session.library.subject(round.game.its_mode.subject, round.game.subject))

    def handle(self, action: Action) -> None:
        """All but a few actions are the host's, whatever buttons a page has made for itself."""
        self._problem = ""
        if self._attendance.is_host or action.name in ("go", "game"):
            try:
                super().handle(action)
            except ValueError as problem:
                self._problem = str(problem)

    def on_game(self, _: Action) -> None:
        self._attendance.show_game()

    def on_mode(self, action: Action) -> None:
        if action.value in self._modes:
            self._mode, self._is_live = self._modes[action.value], False
            self.on_room(action)

    def on_pacing(self, action: Action) -> None:
        self._is_live = action.value == "live" and self._room.opened.for_class

    def on_room(self, _: Action) -> None:
        if self._room.round and not self._room.playing:
            self._celebrated = self._room.round.number

    def on_start(self, action: Action) -> None:
        if self._is_live:
            game, settings = read_live_form(action.form, self.app.session.library)
            self._room.start(game, live=settings)
        else:
            teams = TABLE_TEAMS.get(action.form.get("teams", ""), 0) if self._has_teams else 0
            self._room.start(self._chosen(action.form), teams=teams)
        self._attendance.standings = []
        self._attendance.follow()

    def _chosen(self, form: Mapping[str, str]) -> SetGame:
        library, kind = self.app.session.library, self._mode.subject
        subject = form.get("subject", "") if kind else ""
        if kind and not library.offers(kind, subject):
            raise ValueError(tr("Choose what to play first."))
        option = self._helper[1] if self._helper and "helper" in form else self._mode.options[0].name
        if isinstance(self._mode.room, Race):
            option = form.get("option", option)
        game = SetGame(self._mode.name, subject, option, form.get("clock", "normal"))
        self._full_score(game)  # A game that cannot be dealt is refused now, and not on every device.
        return game

    def on_finish(self, _: Action) -> None:
        rounds.finish(self._room)
        self._attendance.standings = rounds.standings(self._room)
        self._attendance.follow()

    def on_remove(self, action: Action) -> None:
        self._room.remove(action.value)

    def on_readmit(self, action: Action) -> None:
        self._room.readmit(action.value)

    def on_report(self, _: Action) -> None:
        show_results(self.app, rounds.class_code(self._room))

    def on_to_computer(self, action: Action) -> None:
        self._room.hand_over(action.value, to_computer=True)

    def on_give_back(self, action: Action) -> None:
        self._room.hand_over(action.value, to_computer=False)
