"""What a live quiz leaves behind: a finished game for each pupil, as a race does."""

from typing import Any

from geoplay.engine.game import Move
from geoplay.rooms import rounds
from geoplay.rooms.live_quiz import LiveQuiz, Phase
from geoplay.rooms.live_scores import polls_of
from geoplay.rooms.room import Member
from geoplay.store import StoreError, codec
from geoplay.table.setup import Setup


def wind_up(live: LiveQuiz) -> None:
    """Once it is over. Any kernel may do this, and again if the last one was cut off."""
    room = live.room
    if live.phase is Phase.OVER and room.playing and room.round == live.round:
        room.catch_up()
        for member in room.members:
            _keep_game(live, member)
        room.finish(live.round)


def _keep_game(live: LiveQuiz, member: Member) -> None:
    if not (polls := polls_of(live, member.id)):
        return
    game = live.game_of([poll.question for poll in polls])
    setup = Setup({game.seats[0]: member.seat}, pace=None)
    save = rounds.begun(live.room, live.round, (member.id,), lambda: (game, setup))
    if save.game.events:
        return
    events: Any = list[game.event_type]  # type: ignore[name-defined]
    for poll in polls:
        if answer := poll.answers.get(member.id):
            save.game.replay(codec.loads(events, answer.events))
        else:
            save.game.make(Move("skip"))
    save.write(save.game.events, by_person=False)  # The pupil's record had each answer at its reveal.
    if save.problem:
        raise StoreError(save.problem)
