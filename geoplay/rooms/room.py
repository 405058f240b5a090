"""A room: who is in it and what they are playing, as a log that every member's kernel reads."""

from __future__ import annotations

import math
import random
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass

from geoplay.engine.mode import Tables
from geoplay.rooms.shared_log import SharedLog
from geoplay.school import codes
from geoplay.school.pupil_names import short_name
from geoplay.school.set_games import SetGame
from geoplay.store import Header, Learner, Store, codec
from geoplay.store.store import EVERY_ONE, pupil_of
from geoplay.table.setup import Seat
from geoplay.text import tr

KIND = "room"
CODE_LENGTH = 6
MOST_MEMBERS = 60
#: Seconds after its last event at which a room closes.
LIFE = 12 * 60 * 60


@dataclass(frozen=True)
class Opened:
    """A teacher's room is `for_class`, and goes into the class report. Another's host is its first member."""

    for_class: bool


@dataclass(frozen=True)
class Member:
    stored_as = "joined"
    id: str
    nickname: str
    device: str
    owner: str

    @property
    def learner(self) -> Learner:
        return Learner(self.owner, self.nickname)

    @property
    def seat(self) -> Seat:
        return Seat(self.nickname, player=self.nickname, owner=self.owner)

    @property
    def pupil(self) -> str:
        """The id of the pupil who has this seat, or "" for a nickname."""
        return pupil_of(self.owner)


@dataclass(frozen=True)
class Removed:
    stored_as = "removed"
    member: str


@dataclass(frozen=True)
class Readmitted:
    stored_as = "readmitted"
    member: str


@dataclass(frozen=True)
class HandedOver:
    """A member's seat goes to the computer, or comes back."""

    stored_as = "handed-over"
    member: str
    to_computer: bool


@dataclass(frozen=True)
class LiveSettings:
    #: For each question. Nought is no countdown, and no teams.
    seconds: int = 0
    teams: int = 0
    #: Whether the teacher enters each team's answer, so that pupils need no devices.
    on_board: bool = False


@dataclass(frozen=True)
class Round:
    """`tables` are members' ids, and empty for a race. `seed` is secret, since hands follow from it."""

    stored_as = "round-begun"
    number: int
    game: SetGame
    seed: str
    tables: tuple[tuple[str, ...], ...]
    #: How many teams each table is split into.
    teams: int = 0
    live: LiveSettings | None = None


@dataclass(frozen=True)
class Finished:
    stored_as = "round-ended"


Event = Member | Removed | Readmitted | HandedOver | Round | Finished


class Room(SharedLog[Event]):
    """A refused action raises ValueError, with words for whoever tried it."""

    event_type = Event

    def __init__(self, store: Store, header: Header) -> None:
        self.code = header.id.partition("/")[2]
        self.opened: Opened = codec.loads(Opened, store.start(header.id) or "")
        #: Everybody who ever joined, by id.
        self.everyone: dict[str, Member] = {}
        self.removed: set[str] = set()
        self.handed_over: set[str] = set()
        self.round: Round | None = None
        self.playing = False
        #: The time of each finished game that has been read, by its log. It never changes.
        self.times: dict[str, float | None] = {}
        super().__init__(store, header)

    @classmethod
    def open(cls, store: Store, *, for_class: bool) -> Room:
        while True:
            header = Header(f"{KIND}/{codes.grouped(codes.fresh(CODE_LENGTH))}", KIND, KIND, tag=KIND)
            if store.create(header, codec.dumps(Opened(for_class))):
                return cls(store, header)

    @classmethod
    def find(cls, store: Store, typed: str) -> Room | None:
        header = store.header(f"{KIND}/{codes.grouped(codes.tidy(typed))}")
        return cls(store, header) if header and _is_live(header) else None

    @classmethod
    def all(cls, store: Store) -> list[Room]:
        """Those that are open, the last used first."""
        rooms = []
        for header in store.latest(KIND, EVERY_ONE, since=time.time() - LIFE):
            with suppress(ValueError):  # It is damaged, or its game is of a mode that is not here.
                rooms += [cls(store, header)] if header.tag == KIND else []
        return rooms

    @property
    def members(self) -> list[Member]:
        return [member for member in self.everyone.values() if member.id not in self.removed]

    def label(self, round: Round) -> str:
        return f"{self.code}-{round.number}"

    def member(self, device: str, nickname: str) -> Member | None:
        """Who this device is here under this nickname. A pupil has one seat, whatever they are called."""
        theirs = (one for one in self.members if one.device == device)
        return next(
            (one for one in theirs if one.pupil or one.nickname.casefold() == nickname.casefold()), None
        )

    def join(self, device: str, owner: str, nickname: str) -> Member:
        """Somebody who is already in gets their own place back."""

        def newcomer() -> Member | None:
            if self.member(device, nickname):
                return None
            if any(self.everyone[id].device == device for id in self.removed if device):
                raise ValueError(tr("You were taken out of this room. Ask your teacher."))
            taken = {one.nickname.casefold() for one in self.everyone.values()}
            name = short_name(nickname, taken) if pupil_of(owner) else nickname
            if name.casefold() in taken:
                raise ValueError(
                    tr("Somebody here is already called {name}. Pick another nickname.", name=nickname)
                )
            self._need_a_place()
            return Member(secrets.token_hex(4), name, device, owner)

        self._decide(newcomer)
        member = self.member(device, nickname)
        assert member
        if member.pupil:
            self.store.choose(member.learner)  # A record is begun by a first game, and this may be none.
        return member

    def remove(self, id: str) -> None:
        self._decide(lambda: Removed(id) if id in self.everyone.keys() - self.removed else None)

    def readmit(self, id: str) -> None:
        def event() -> Readmitted | None:
            if id in self.removed:
                self._need_a_place()
            return Readmitted(id) if id in self.removed else None

        self._decide(event)

    def hand_over(self, id: str, *, to_computer: bool) -> None:
        self._decide(lambda: HandedOver(id, to_computer) if id in self.everyone else None)

    def start(self, game: SetGame, *, teams: int = 0, live: LiveSettings | None = None) -> None:
        """Begin a round. For a shared game the members are drawn into tables as even as can be."""

        def round() -> Round | None:
            ids = [member.id for member in self.members]
            if self.playing:
                return None
            if not (ids or live):
                raise ValueError(tr("Nobody has joined yet."))
            random.shuffle(ids)
            way = game.its_mode.room
            count = math.ceil(len(ids) / way.size) if isinstance(way, Tables) and not live else 0
            tables = tuple(tuple(ids[at::count]) for at in range(count))
            number = self.round.number + 1 if self.round else 1
            return Round(number, game, secrets.token_hex(16), tables, teams, live)

        self._decide(round)

    def finish(self, round: Round | None = None) -> None:
        """End the round that is on, or `round` only if it still is."""
        self._decide(lambda: Finished() if self.playing and round in (None, self.round) else None)

    def _need_a_place(self) -> None:
        if len(self.members) >= MOST_MEMBERS:
            raise ValueError(tr("This room is full: it holds {most}.", most=MOST_MEMBERS))

    def _apply(self, event: Event) -> None:
        match event:
            case Member():
                self.everyone[event.id] = event
            case Removed(id):
                self.removed.add(id)
            case Readmitted(id):
                self.removed.discard(id)
            case HandedOver(id, to_computer):
                (self.handed_over.add if to_computer else self.handed_over.discard)(id)
            case Round():
                self.round, self.playing = event, True
                self.handed_over.clear()
            case Finished():
                self.playing = False


def _is_live(header: Header) -> bool:
    return time.time() - header.updated < LIFE
