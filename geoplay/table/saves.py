"""A game and its log in the store: every move is written as it is made, and read back without judging."""

from __future__ import annotations

import re
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from geoplay.atlas.maps import Map
from geoplay.engine.game import Game, OnAMap
from geoplay.engine.registry import all_modes
from geoplay.learning.answers import Answer, answers_at_end, answers_in, marking_of
from geoplay.store import Header, Learner, Store, StoreError, codec, items
from geoplay.store.results import Go
from geoplay.store.store import UNPLAYED_LIFE
from geoplay.table.notes import Notes
from geoplay.table.scoring import goes_in
from geoplay.table.setup import Setup
from geoplay.text import tr, translatable
from geoplay.text.phrases import to_column

UNREADABLE = translatable("That saved game is damaged, or was made by a newer geoplay.")


def is_game(header: Header) -> bool:
    """Whether a log is a game of a mode that is here."""
    mode = all_modes().get(header.kind)
    return bool(mode and mode.game)


def new_id() -> str:
    """It cannot be guessed, and it says when its game began."""
    return f"g{round(time.time() * 1000):012x}{secrets.token_hex(8)}"


def begun_at(id: str) -> float:
    """Nought for an id that does not say."""
    return int(id[1:13], 16) / 1000 if re.fullmatch("g[0-9a-f]{28}", id) else 0


@dataclass(frozen=True)
class Start:
    """A game as it was when it was first saved. The deal and the events are JSON of the game's own types."""

    setup: Setup
    deal: str
    events: str
    #: The library's id for the map, if it is a teacher's own.
    map: str = ""


class Save:
    """Writes a game's moves. While the store fails, play goes on, and the moves wait for it to recover."""

    def __init__(self, store: Store, header: Header, game: Game[Any], setup: Setup) -> None:
        self.store, self.header, self.game, self.setup = store, header, game, setup
        #: Why the latest move is not saved, if it is not.
        self.problem = ""
        #: The events of the last move that was read from the store.
        self.last_move: Sequence[Any] = ()
        #: Told when moves that were waiting are taken back, because another page has saved its own.
        self.on_overtaken: Callable[[], None] = lambda: None
        self.notes = Notes(store, header.id)
        self._is_deleted = False
        #: The start, while it waits to be written, and for good.
        self._start: Start | None = None
        self._opening = Start(setup, "", "[]")
        self._waiting: list[tuple[Header, str, list[tuple[Learner, Answer]], list[Go]]] = []
        #: Its results as they stood at the start.
        self._first_goes: list[Go] = []

    @classmethod
    def begin(
        cls, store: Store, owner: str, game: Game[Any], setup: Setup, id: str = "", player: str = ""
    ) -> Save:
        """`player` is whose list of games it goes into."""
        header = Header(id or new_id(), game.mode, owner, player, setup.tag)
        save = cls(store, header, game, setup)
        save.header = replace(save._summary(moves=0), updated=time.time())
        save._opening = save._start = Start(setup, codec.dumps(game.deal_to_keep), codec.dumps(game.events))
        save._first_goes = save._goes((), time.time())
        save._flush()
        return save

    @classmethod
    def load(cls, store: Store, header: Header) -> Save:
        """Raises StoreError if the log cannot be read."""
        opening = store.start(header.id) or ""
        try:
            start: Start = codec.loads(Start, opening)
            kind = all_modes()[header.kind].game
            assert kind
            game = kind.from_deal(codec.loads(kind.deal_type, start.deal))
            if start.map and isinstance(game, OnAMap):
                game.map = items.map_of(store, start.map)
            save = cls(store, replace(header, moves=0), game, start.setup)
            game.replay(save._events(start.events))
            save.catch_up()
        except StoreError:
            raise
        except Exception as cause:  # The rules trust their events, so a spoilt one can fail in any way.
            raise StoreError(tr(UNREADABLE)) from cause
        if save.header.moves < header.moves:
            raise StoreError(tr(UNREADABLE))
        save._opening = start
        return save

    def write(self, move: Sequence[Any], *, by_person: bool = True) -> bool:
        """Save a move that has just been made. If another page moved first, take it back and say so.

        At a room's table a move that cannot be saved is taken back too, since the others would never see it.
        """
        if not self.header.moves and time.time() - self.header.updated > UNPLAYED_LIFE:
            self._start = self._opening  # It may have been swept away while its page stood open.
        learners, now = self.setup.learners, time.time()
        found = answers_in(self.game, move, now) if by_person else []
        # In a race or a test these wait for its end, or My map would give them away.
        if not (self.setup.room or marking_of(self.game.mode).withheld):
            found += answers_at_end(self.game, now)
        self.header = self._summary(moves=self.header.moves + 1)
        answers = [(learners[seat], answer) for seat, answer in found if seat in learners]
        self._waiting.append((self.header, codec.dumps(move), answers, self._goes(move, now)))
        is_shared = self.setup.room and len(self.game.seats) > 1
        if self._flush() and not (self.problem and is_shared):
            return True
        self._take_back()
        return False

    @property
    def is_waiting(self) -> bool:
        """Whether there is something that the store has yet to take."""
        return bool(self._waiting or self._start) and not self._is_deleted

    def retry(self) -> None:
        if self.is_waiting and not self._flush():
            self._take_back()
            self.on_overtaken()

    def catch_up(self) -> list[Sequence[Any]]:
        """Make the moves that other pages have saved."""
        if self._waiting or self._start:
            return []
        moves: list[Sequence[Any]] = [
            self._events(body) for body in self.store.entries(self.header.id, self.header.moves)
        ]
        for self.last_move in moves:
            self.game.replay(self.last_move)
        if moves:
            self.header = self._summary(moves=self.header.moves + len(moves))
        return moves

    def history(self) -> Iterator[tuple[Game[Any], Sequence[Any]]]:
        """Each saved move, with a copy of the game as it stood just after it."""
        copy = type(self.game).from_deal(self.game.deal)
        copy.replay(self._events(self._opening.events))
        saved = self.store.entries(self.header.id)[: self.header.moves - len(self._waiting)]
        for move in map(self._events, [*saved, *(body for _, body, *_ in self._waiting)]):
            copy.replay(move)
            yield copy, move

    @property
    def own_map(self) -> Map | None:
        game = self.game
        return game.map if isinstance(game, OnAMap) and not game.map.shipped else None

    @property
    def time_left(self) -> float | None:
        """What was on the clock when this question was last left unanswered."""
        return self.notes.time_left(self.game.question)

    @time_left.setter
    def time_left(self, seconds: float | None) -> None:
        self.notes.keep_time_left(self.game.question, seconds)

    def _goes(self, move: Sequence[Any], now: float) -> list[Go]:
        """Only a game with a code is in a teacher's report."""
        if not self.setup.code:
            return []
        return goes_in(
            self.game, self.setup, self.header, answers_in(self.game, move, now, for_marks=True), now
        )

    def _take_back(self) -> None:
        self.game.rewind(sum(len(self._events(body)) for _, body, *_ in self._waiting))
        self.header = self._summary(moves=self.header.moves - len(self._waiting))
        self._waiting.clear()

    def _events(self, body: str) -> list[Any]:
        events: list[Any] = codec.loads(list[self.game.event_type], body)  # type: ignore[name-defined]
        return events

    def _summary(self, moves: int) -> Header:
        game = self.game
        return replace(
            self.header,
            caption=to_column(game.caption),
            score=game.score(game.seats[0]),
            finished=game.over,
            moves=moves,
        )

    def _flush(self) -> bool:
        """False when another page's move has taken the place of ours."""
        try:
            if self._start:
                map = items.add_map(self.store, self.own_map, listed=False) if self.own_map else ""
                start = codec.dumps(replace(self._start, map=map))
                # A room's game is not one player's to continue or delete.
                learners, theirs = self.setup.learners.values(), not self.setup.room
                goes = [replace(go, map=map) for go in self._first_goes]
                self.store.create(replace(self.header, moves=0), start, learners, theirs=theirs, goes=goes)
                self._start = None
            while self._waiting:
                if self.store.append(*self._waiting[0]) or self._landed_unheard():
                    del self._waiting[0]
                elif self.store.header(self.header.id):
                    self.problem = ""
                    return False
                else:
                    self._is_deleted = True
                    raise StoreError(tr("This game has been deleted."))
            self.problem = ""
        except StoreError as problem:
            self.problem = str(problem)
        return True

    def _landed_unheard(self) -> bool:
        """A connection can be lost after the store has taken a move, and before it has said so."""
        header, body, *_ = self._waiting[0]
        return bool(self.problem) and self.store.entries(header.id, header.moves - 1)[:1] == [body]
