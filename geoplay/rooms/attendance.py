"""One page's place in a room."""

from abc import ABC, abstractmethod
from urllib.parse import urlencode

from geoplay.rooms import rounds
from geoplay.rooms.room import Member, Room
from geoplay.school.session import Session
from geoplay.store import presence


class Attendance(ABC):
    """`member` is ``None`` for a teacher who runs the room and does not play."""

    def __init__(self, session: Session, room: Room, member: Member | None) -> None:
        self._session, self.room, self.member = session, room, member
        #: The members who have a page open.
        self.here: set[str] = set()
        self.standings: list[rounds.Standing] = []
        #: Why the room cannot be reached just now, if it cannot.
        self.problem = ""

    @property
    def address(self) -> str:
        return urlencode({"room": self.room.code, "as": self.member.nickname if self.member else ""})

    @property
    def is_host(self) -> bool:
        session, opened = self._session, self.room.opened
        if opened.for_class:
            return session.is_teacher and not self.member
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
        return rounds.table_of(self.room, self.member) if self.member and in_play else ()

    @property
    def is_in_live_quiz(self) -> bool:
        """Whether the latest round is a live quiz that this page has a part in."""
        live = self.room.round.live if self.room.round else None
        return bool(live and not self.is_removed and not (live.on_board and self.member))

    def call_the_roll(self) -> None:
        self.here = presence.who_is_here(self.room.store, self.room.code)

    @abstractmethod
    def show_lobby(self) -> None: ...

    @abstractmethod
    def show_game(self) -> None: ...

    @abstractmethod
    def follow(self) -> None:
        """Go into a round that has begun, and out of one that has ended."""

    @abstractmethod
    def close(self) -> None: ...
