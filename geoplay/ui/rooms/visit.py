"""One page's stay in a room. It watches the store, and shows the lobby or the member's game."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from geoplay.games.solo import SoloGame
from geoplay.store import StoreError, presence
from geoplay.table import room_games
from geoplay.table.clock import Alarm, KernelClock
from geoplay.table.room import Member, Room
from geoplay.table.shared import SharedTable
from geoplay.ui.rooms.lobby import Lobby
from geoplay.ui.screen import TableScreen

if TYPE_CHECKING:
    from geoplay.ui.app import App

#: Seconds between looks at a shared game. The room itself is looked at once in `ROOM_EVERY` of those.
TICK = 0.08
ROOM_EVERY = 5

log = logging.getLogger("geoplay")


class Visit:
    """`member` is ``None`` for a teacher who runs the room and does not play."""

    def __init__(self, app: App, room: Room, member: Member | None) -> None:
        self.app, self.room, self.member = app, room, member
        self.here: set[str] = set()
        self.standings: list[room_games.Standing] = []
        #: Why the room cannot be reached just now, if it cannot.
        self.problem = ""
        self._clock = app.clock or KernelClock()
        self._alarm: Alarm | None = None
        self._ticks = 0
        self._said_here_at = -presence.EVERY
        #: The round and whether it was on, when this page last followed the room.
        self._followed: tuple[int, bool] = (0, False)

    @property
    def address(self) -> str:
        return urlencode({"room": self.room.code, "as": self.member.nickname if self.member else ""})

    @property
    def is_host(self) -> bool:
        desk, opened = self.app.desk, self.room.opened
        if opened.for_class:
            return desk.is_teacher and not self.member
        first = next(iter(self.room.members), None)
        # If a pupil's room has lost its host, whoever has been in it longest takes over.
        acting = next((one for one in self.room.members if one.id in self.here), first)
        return not self.is_removed and (not self.member or self.member in (first, acting))

    @property
    def is_removed(self) -> bool:
        return bool(self.member and self.member.id in self.room.removed)

    @property
    def is_racing(self) -> bool:
        """Whether others may still be at the same puzzle, so that its answers must not be shown."""
        return bool(self.room.playing and self.room.round and not self.room.round.tables)

    @property
    def table(self) -> tuple[str, ...]:
        """Those in this member's game, while a round is on."""
        in_play = self.member and self.room.playing and not self.is_removed
        return room_games.table_of(self.room, self.member) if self.member and in_play else ()

    def begin(self) -> None:
        self.show_lobby()
        self._look_at_room()
        self._alarm = self._clock.after(TICK, self._tick)

    def close(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None

    def show_lobby(self) -> None:
        self.standings = room_games.standings(self.room)
        self.app.show(Lobby(self.app, self), self)

    def show_game(self) -> None:
        if not (self.member and self.table and self.room.round):
            return
        save = self.app.desk.hold(room_games.game_of(self.room, self.table))
        mine = self.member.nickname
        seat = next(key for key, seat in save.setup.seats.items() if seat.player == mine)
        shared: SharedTable[Any] | None = (
            SharedTable(save, seat, self.app.clock) if self.room.round.tables else None
        )
        self.app.show(self.app.game_screen(save, shared), self)

    def _tick(self) -> None:
        self._ticks += 1
        problem = ""
        try:
            if table := self._shared_table():
                table.catch_up()
            if self._ticks % ROOM_EVERY == 0 or self.problem:
                self._look_at_room()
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

    def _look_at_room(self) -> None:
        room, before = self.room, (self.here, self.standings)
        changed = room.catch_up()
        if self.member and self.app.is_watched and self._clock.now() - self._said_here_at >= presence.EVERY:
            presence.say_here(room.store, room.code, self.member.id)
            self._said_here_at = self._clock.now()
        self.here = presence.who_is_here(room.store, room.code)
        self.follow()
        if table := self._shared_table():
            self._reseat(table)
        elif isinstance(self.app.screen, Lobby):
            self.standings = room_games.standings(room)
            if changed or before != (self.here, self.standings):
                self.app.draw()

    def follow(self) -> None:
        """Go into a round that has begun, and out of one that has ended."""
        now = (self.room.round.number if self.room.round else 0, bool(self.table))
        if now == self._followed:
            return
        screen = self.app.screen
        if isinstance(screen, TableScreen):
            screen.table.catch_up()
        game = screen.game if isinstance(screen, TableScreen) and not self.is_removed else None
        if self.table:
            self.show_game()
        elif isinstance(game, SoloGame) and not game.over:
            game.stop()  # It was begun just as the race was ended.
        elif not (game and game.over):
            self.show_lobby()
        self._followed = now
        self.app.draw()

    def _reseat(self, table: SharedTable[Any]) -> None:
        room = self.room
        ids = {member.nickname: member.id for member in room.everyone.values()}
        people = {key: ids[seat.player] for key, seat in table.setup.seats.items() if seat.player}
        handed_over = [key for key, id in people.items() if id in room.handed_over or id in room.removed]
        table.reseat(handed_over, away=[key for key, id in people.items() if id not in self.here])
