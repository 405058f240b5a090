"""The games of a room's round. Each has an id that follows from the round, and its first player deals it."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Any

from geoplay.engine.game import Game
from geoplay.engine.mode import Race
from geoplay.engine.registry import mode_of
from geoplay.learning.answers import answers_at_end
from geoplay.rooms.room import Member, Room, Round
from geoplay.school.library import Library
from geoplay.school.set_games import SetGame
from geoplay.store import Header, Store, StoreError
from geoplay.table.saves import Save
from geoplay.table.setup import Setup
from geoplay.text import tr


@dataclass(frozen=True)
class Standing:
    """A line of the leaderboard. It holds nothing that could give an answer away."""

    id: str
    names: tuple[str, ...]
    score: int
    caption: str
    finished: bool
    #: In a race, one more than the number who did better. It is `joint` if others have it too.
    rank: int = 0
    joint: bool = False
    #: What a finished game took, in a race that is timed.
    seconds: float | None = None

    @property
    def name(self) -> str:
        """That of a racer."""
        return "".join(self.names)

    @property
    def merit(self) -> tuple[int, float]:
        """The lower the better."""
        return -self.score, math.inf if self.seconds is None else self.seconds


def _setup(room: Room, round: Round, setup: Setup) -> Setup:
    label = room.label(round)
    return replace(setup, room=label, code=label if room.opened.for_class else "")


def _log(room: Room, round: Round, table: tuple[str, ...]) -> str:
    return f"{room.label(round)}/{table[0]}"


def table_of(room: Room, member: Member) -> tuple[str, ...]:
    """The ids of those in this member's game: none if they are not in one, and their own in a race."""
    if not room.round or room.round.live:
        return ()
    if not room.round.tables:
        return (member.id,)
    return next((table for table in room.round.tables if member.id in table), ())


def game_of(room: Room, table: tuple[str, ...]) -> Save:
    round = room.round
    assert round

    def deal() -> tuple[Game[Any], Setup]:
        seats = [room.everyone[member].seat for member in table]
        if 0 < round.teams < len(seats):
            seats = [replace(seat, team=ascii_uppercase[at % round.teams]) for at, seat in enumerate(seats)]
        # A race is one deal for all. Tables differ, or one's cards would tell another's.
        seed = f"{round.seed}/{table[0]}" if round.tables else round.seed
        return round.game.deal_for(Library(room.store), seats, seed)

    return begun(room, round, table, deal)


def begun(
    room: Room, round: Round, table: tuple[str, ...], deal: Callable[[], tuple[Game[Any], Setup]]
) -> Save:
    """The saved game of these members, which is dealt if there is none."""
    id, store = _log(room, round, table), room.store
    if not store.header(id):
        game, setup = deal()
        # It belongs to the room, so that no one person can open it as a game of their own and see every hand.
        if problem := Save.begin(store, f"room/{room.code}", game, _setup(room, round, setup), id).problem:
            raise StoreError(problem)
    header = store.header(id)
    assert header
    return Save.load(store, header)


def games_of_race(room: Room) -> list[Save]:
    """Those that the room's members have begun."""
    round, store = room.round, room.store
    headers = [store.header(_log(room, round, (member.id,))) for member in room.members] if round else []
    return [Save.load(store, header) for header in headers if header]


def standings(room: Room) -> list[Standing]:
    """In a race the best come first, and of equals the one who got there first."""
    round = room.round
    if not round or round.live:
        return []
    headers = {header.id: header for header in room.store.tagged(_setup(room, round, Setup()).tag)}
    rows = []
    for table in round.tables or [(member.id,) for member in room.members]:
        names = tuple(room.everyone[id].nickname for id in table if id not in room.removed)
        if header := headers.get(_log(room, round, table)):
            row = Standing(table[0], names, header.score, header.shown_caption, header.finished)
            rows.append((header.updated, replace(row, seconds=_time(room, round, header))))
    if round.tables:
        return [row for _, row in rows]
    race = [row for _, row in sorted(rows, key=lambda row: (row[1].merit, row[0]))]
    merits = [row.merit for row in race]
    return [replace(row, rank=merits.index(row.merit) + 1, joint=merits.count(row.merit) > 1) for row in race]


def _time(room: Room, round: Round, header: Header) -> float | None:
    way = round.game.its_mode.room
    if not (isinstance(way, Race) and way.time and header.finished):
        return None
    if header.id not in room.times:
        room.times[header.id] = way.time(Save.load(room.store, header).game)
    return room.times[header.id]


def full_score(store: Store, game: SetGame) -> int | None:
    """Of a race. Raises ValueError if it depends on a deal that cannot be made."""
    way = game.its_mode.room
    if not isinstance(way, Race):
        return None
    return (
        way.full_score(game.deal(Library(store), "Pupil")[0]) if callable(way.full_score) else way.full_score
    )


def class_code(room: Room) -> str:
    """The code under which the latest round is in the teacher's report, if it is."""
    return _setup(room, room.round, Setup()).code if room.round else ""


def finish(room: Room) -> None:
    """End the round. Every game that can be is counted up as it stands, wherever its players have gone."""
    if room.round and room.round.live:
        return  # It is ended from its own screen.
    if (round := room.round) and room.playing:
        racers = [(id,) for id in room.everyone if room.store.header(_log(room, round, (id,)))]
        for table in round.tables or racers:
            _count_up(save := game_of(room, table))
            _record_the_end(save)
    room.finish()


def _record_the_end(save: Save) -> None:
    """They are dated by the game's last move, so that doing this twice adds nothing."""
    header = save.store.header(save.header.id) or save.header
    found = answers_at_end(save.game, header.updated)
    for seat, learner in save.setup.learners.items():
        if found and save.store.knows(learner):
            save.store.add_answers(learner, [answer for whose, answer in found if whose == seat])


def _count_up(save: Save) -> None:
    game, concede = save.game, mode_of(save.game).concede
    while concede and not game.over:
        before = len(game.events)
        concede(game)
        if len(game.events) == before:
            raise ValueError(tr("This game cannot be ended early."))
        if not save.write(game.events[before:]):
            save.catch_up()
        if save.problem:
            raise StoreError(save.problem)
