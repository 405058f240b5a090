"""What a live quiz leaves behind: a finished game for each pupil, as a race does, and their marks."""

from collections.abc import Collection, Mapping
from typing import Any

from geoplay.engine.game import Move
from geoplay.rooms import rounds
from geoplay.rooms.live_quiz import LiveQuiz
from geoplay.rooms.live_scores import polls_of
from geoplay.rooms.room import Member
from geoplay.school.assignments import Assignment, Kind
from geoplay.store import StoreError, classes, codec
from geoplay.table.saves import Save
from geoplay.table.scoring import full_marks
from geoplay.table.setup import Setup
from geoplay.text import tr


def wind_up(live: LiveQuiz, own_classes: Collection[str]) -> None:
    """Once it is over. It can be done again if it was cut off. `own_classes` are the ids of the teacher's."""
    room = live.room
    room.catch_up()
    if room.playing and room.round == live.round:
        marked = (one for one in room.members if polls_of(live, one.id) and room.store.knows(one.learner))
        _enter_marks(live, {member: _keep_game(live, member) for member in marked}, own_classes)
        room.finish(live.round)


def _enter_marks(live: LiveQuiz, games: Mapping[Member, Save], own_classes: Collection[str]) -> None:
    """Each class gets a column. A class that played alone has the round's code, which its games bear."""
    store, label = live.store, live.room.label(live.round)
    found = ((classes.pupil_with(store, member.pupil), save.game) for member, save in games.items())
    pupils = {pupil: game for pupil, game in found if pupil and pupil.class_id in own_classes}
    title, out_of = tr("Live quiz: {map}", map=live.map.shown), full_marks(live.game_of(live.questions))
    class_ids = {pupil.class_id for pupil in pupils}
    for id in class_ids:
        code = f"{label}-{id}" if len(class_ids) > 1 else label
        column = Assignment.of_marks(store, id, Kind.LIVE, title, out_of=out_of, code=code)
        for pupil, game in pupils.items():
            if code != label and pupil.class_id == id:
                column.record(pupil, live.mode.marking.score(game, game.seats[0]))


def _keep_game(live: LiveQuiz, member: Member) -> Save:
    polls = polls_of(live, member.id)
    game = live.game_of([poll.question for poll in polls])
    setup = Setup({game.seats[0]: member.seat}, pace=None)
    save = rounds.begun(live.room, live.round, (member.id,), lambda: (game, setup))
    if save.game.events:
        return save
    events: Any = list[game.event_type]  # type: ignore[name-defined]
    for poll in polls:
        if answer := poll.answers.get(member.id):
            save.game.replay(codec.loads(events, answer.events))
        else:
            save.game.make(Move("skip"))
    save.write(save.game.events, by_person=False)  # The pupil's record had each answer at its reveal.
    if save.problem:
        raise StoreError(save.problem)
    return save
