"""Watching a room in the store, and showing its lobby or the member's game."""

from __future__ import annotations

import logging
from typing import Any

from geoplay.app.rooms.live_pupil import PupilsScreen
from geoplay.app.rooms.live_screen import LiveScreen
from geoplay.app.rooms.lobby import Lobby
from geoplay.app.rooms.projector import Projector
from geoplay.rooms import rounds
from geoplay.rooms.attendance import Attendance
from geoplay.rooms.live_quiz import LiveQuiz
from geoplay.rooms.room import Member, Room
from geoplay.rooms.shared_table import SharedTable
from geoplay.store import StoreError, presence
from geoplay.table.clock import Alarm, KernelClock
from geoplay.widgets.screen import Host
from geoplay.widgets.table_screen import TableScreen, screen_of

#: Seconds between looks at a shared game. The room itself is looked at once in `ROOM_EVERY` of those.
TICK = 0.08
ROOM_EVERY = 5

log = logging.getLogger("geoplay")


class RoomFollower(Attendance):
    def __init__(self, app: Host, room: Room, member: Member | None) -> None:
        super().__init__(app.session, room, member)
        self.app = app
        self._clock = app.clock or KernelClock()
        self._alarm: Alarm | None = None
        self._ticks = 0
        self._said_here_at = -presence.EVERY
        #: The round and whether it was on, when this page last followed the room.
        self._followed: tuple[int, bool] = (0, False)

    def begin(self) -> None:
        self._say_here()  # Before the slower work of drawing: a live quiz waits only for those who are here.
        self.show_lobby()
        self._look_at_room()
        self._alarm = self._clock.after(TICK, self._tick)

    def close(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None

    def show_lobby(self) -> None:
        self.standings = rounds.standings(self.room)
        self.app.show(Lobby(self.app, self), self)

    def show_game(self) -> None:
        if not (self.member and self.table and self.room.round):
            return
        save = self.app.session.hold(rounds.game_of(self.room, self.table))
        mine = self.member.nickname
        seat = next(key for key, seat in save.setup.seats.items() if seat.player == mine)
        shared: SharedTable[Any] | None = (
            SharedTable(save, seat, self.app.clock) if self.room.round.tables else None
        )
        self.app.show(screen_of(self.app, save, shared), self)

    def _tick(self) -> None:
        self._ticks += 1
        problem = ""
        try:
            if table := self._shared_table():
                table.catch_up()
            if self._ticks % ROOM_EVERY == 0 or self.problem:
                self._look_at_room()
            if isinstance(self.app.screen, LiveScreen):
                self.app.screen.catch_up()
        except StoreError as cause:
            problem = str(cause)
        except Exception:  # One bad look must not be the last.
            log.exception("Looking at the room failed")
        if problem != self.problem:
            self.problem = problem
            self.app.draw()
        if self._alarm:
            self._alarm = self._clock.after(TICK * (10 if problem else 1), self._tick)

    def _shared_table(self) -> SharedTable[Any] | None:
        screen = self.app.screen
        return (
            screen.table
            if isinstance(screen, TableScreen) and isinstance(screen.table, SharedTable)
            else None
        )

    def _say_here(self) -> None:
        if self.member and self._clock.now() - self._said_here_at >= presence.EVERY:
            presence.say_here(self.room.store, self.room.code, self.member.id)
            self._said_here_at = self._clock.now()

    def _look_at_room(self) -> None:
        room, before = self.room, (self.here, self.standings)
        changed = room.catch_up()
        if self.app.is_watched:
            self._say_here()
        self.call_the_roll()
        self.follow()
        if table := self._shared_table():
            self._reseat(table)
        elif isinstance(self.app.screen, Lobby):
            self.standings = rounds.standings(room)
            if changed or before != (self.here, self.standings):
                self.app.draw()

    def follow(self) -> None:
        now = (self.room.round.number if self.room.round else 0, bool(self.table) or self.is_in_live_quiz)
        if now == self._followed:
            return
        screen = self.app.screen
        if isinstance(screen, TableScreen):
            screen.table.catch_up()
        playing = screen if isinstance(screen, TableScreen) and not self.is_removed else None
        if self.is_in_live_quiz:
            screen_class = PupilsScreen if self.member else Projector
            self.app.show(screen_class(self.app, self, LiveQuiz(self.room)), self)
        elif self.table:
            self.show_game()
        elif playing and not self._shared_table():
            playing.concede()  # It may have been begun just as the race was ended.
        elif not (playing and playing.table.over):
            self.show_lobby()
        self._followed = now
        self.app.draw()

    def _reseat(self, table: SharedTable[Any]) -> None:
        room = self.room
        ids = {member.nickname: member.id for member in room.everyone.values()}
        people = {key: ids[seat.player] for key, seat in table.setup.seats.items() if seat.player}
        handed_over = [key for key, id in people.items() if id in room.handed_over or id in room.removed]
        table.reseat(handed_over, away=[key for key, id in people.items() if id not in self.here])
