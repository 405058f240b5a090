"""A game's results for a teacher, as they stand after a move."""

from collections.abc import Sequence
from typing import Any

from geoplay.engine.game import Game, OnAMap
from geoplay.engine.mode import Race
from geoplay.engine.registry import mode_of
from geoplay.learning.answers import Answer, answers_at_end
from geoplay.store import Header
from geoplay.store.results import Go, Source
from geoplay.table.setup import Setup


def full_marks(game: Game[Any]) -> int | None:
    """The best score that a game can get in a teacher's report, if there is one."""
    mode = mode_of(game)
    if (most := mode.marking.out_of(game)) or not isinstance(mode.room, Race):
        return most
    return mode.room.full_score(game) if callable(mode.room.full_score) else mode.room.full_score


def goes_in(
    game: Game[Any], setup: Setup, header: Header, answers: Sequence[tuple[str, Answer]], at: float
) -> list[Go]:
    """One for each person at the table who has a nickname, with those of `answers` that their seat gave."""
    mode, ending = mode_of(game), answers_at_end(game, at)
    timing = mode.room.time if isinstance(mode.room, Race) else None
    own = game.map.places if isinstance(game, OnAMap) and not game.map.shipped else {}
    named = {code for _, answer in [*answers, *ending] for code in (answer.code, answer.said)}
    return [
        Go(
            id=f"{header.id}/{seat}",
            source=Source.PLAYED,
            log=header.id,
            code=setup.code,
            pupil=learner.pupil,
            owner=learner.owner,
            name=learner.nickname,
            mode=game.mode,
            score=mode.marking.score(game, seat),
            out_of=full_marks(game),
            finished=game.over,
            seconds=timing(game) if timing and game.over else None,
            began=at,
            at=mode.marking.last_played(game) or at,
            answers=tuple(answer for by, answer in answers if by == seat),
            ending=tuple(answer for by, answer in ending if by == seat),
            names={code: own[code].name for code in named if code and code in own},
        )
        for seat, learner in setup.learners.items()
    ]
