"""A room between games: its code, who is in it, the leaderboard, and the host's controls."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial

from geoplay.app.map_picker import PicksAMap
from geoplay.app.teacher.results import show_results
from geoplay.engine.mode import Race, Tables
from geoplay.engine.times import minutes
from geoplay.rooms import rounds
from geoplay.rooms.attendance import Attendance
from geoplay.school.set_games import SetGame, settable_modes
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action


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
        self._problem = ""
        self._full_score = cache(partial(rounds.full_score, app.session.store))

    @property
    def needs_borders(self) -> bool:
        return self._mode.needs_borders

    def context(self) -> dict[str, object]:
        round, library = self._room.round, self.app.session.library
        choosing = self._attendance.is_host and not self._room.playing
        race = way if round and isinstance(way := round.game.its_mode.room, Race) else None
        return (super().context() if choosing else {}) | {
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
            "minutes": minutes,
            "answers": self._answers(race),
            "problem": self._problem,
        }

    @property
    def _helper(self) -> tuple[str, str] | None:
        return self._mode.room.helper if isinstance(self._mode.room, Tables) else None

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
            self._mode = self._modes[action.value]

    def on_start(self, action: Action) -> None:
        form, library, kind = action.form, self.app.session.library, self._mode.subject
        subject = form.get("subject", "") if kind else ""
        if kind and not library.offers(kind, subject):
            raise ValueError("Choose what to play first.")
        option = self._helper[1] if self._helper and "helper" in form else self._mode.options[0].name
        if isinstance(self._mode.room, Race):
            option = form.get("option", option)
        game = SetGame(self._mode.name, subject, option, form.get("clock", "normal"))
        self._full_score(game)  # A game that cannot be dealt is refused now, and not on every device.
        self._room.start(game)
        self._attendance.standings = []
        self._attendance.follow()

    def on_finish(self, _: Action) -> None:
        rounds.finish(self._room)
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
