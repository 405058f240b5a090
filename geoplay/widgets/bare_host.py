"""The host of a game that a notebook has put together from controls. It has no other screen to go to."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from datetime import date
from typing import Any

from geoplay.atlas.maps import Map
from geoplay.engine.game import Game
from geoplay.rooms.attendance import Attendance
from geoplay.rooms.room import Member, Room
from geoplay.school.session import Session
from geoplay.table import Clock, Setup
from geoplay.widgets.screen import Screen
from geoplay.widgets.spoken import SpokenClock
from geoplay.widgets.table_screen import screen_of
from geoplay.widgets.uploads import Inbox

NO_APP = "This needs the whole app: show the game with geoplay.play."


class BareHost:
    mode = ""

    def __init__(self, session: Session, clock: Clock | None, on_draw: Callable[[], None]) -> None:
        self.session = session
        self.clock: Clock | None = SpokenClock(clock, session)
        self.today = date.today()
        self.inbox = Inbox()
        self.attendance: Attendance | None = None
        self.given_maps: Mapping[str, Map] = {}
        self.screen = Screen(self)
        self._on_draw = on_draw
        self._viewers: set[str] = set()

    @property
    def is_watched(self) -> bool:
        return bool(self._viewers)

    def watch(self, viewer: str, is_looking: bool) -> None:
        self._viewers = self._viewers | {viewer} if is_looking else self._viewers - {viewer}
        self.screen.watched(self.is_watched)

    def play(self, game: Game[Any], setup: Setup | None = None) -> None:
        screen = screen_of(self, self.session.begin(game, setup or Setup()))
        screen.table.step += self.screen.step + 1  # A press that was meant for the last game is late.
        self.screen.close()
        self.screen = screen
        self.draw()

    def draw(self, *, whole: bool = False, at_once: bool = False) -> None:
        self._on_draw()

    def link(self, code: str) -> str:
        return ""

    def go_to(self, mode: str) -> None:
        raise ValueError(NO_APP)

    def start_screen(self, mode: str) -> Screen:
        raise ValueError(NO_APP)

    def show(self, screen: Screen, attendance: Attendance | None = None) -> None:
        raise ValueError(NO_APP)

    def reply(self, name: str, detail: object) -> None:
        raise ValueError(NO_APP)

    def resume(self, id: str) -> None:
        raise ValueError(NO_APP)

    def enter_room(self, room: Room, member: Member | None) -> None:
        raise ValueError(NO_APP)

    def become(self, nickname: str) -> None:
        self.session.become(nickname)

    def sign_in(self, code: str) -> None:
        self.session.sign_in(code)

    def sign_out(self) -> None:
        self.session.sign_out()

    def forget_player(self) -> None:
        self.session.forget_player()
