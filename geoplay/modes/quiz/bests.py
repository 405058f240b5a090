"""A personal best, which is read from the player's saved quizzes, and the gap to it."""

from __future__ import annotations

import math
from contextlib import suppress
from dataclasses import dataclass

from geoplay.modes.quiz.rules import Quiz, Run
from geoplay.school.session import Session
from geoplay.store import Header, StoreError
from geoplay.table.saves import Save


@dataclass(frozen=True)
class Gap:
    """How far a run is ahead of another after as many questions. Either is below nought when it is behind."""

    right: int
    seconds: float | None


def beats(run: Run, other: Run) -> bool:
    return _merit(run) > _merit(other)


def gap(run: Run, best: Run) -> Gap:
    then = Run(best.tries[: len(run.tries)], best.total)
    timed = run.seconds is not None and then.seconds is not None
    return Gap(run.right - then.right, round((then.seconds or 0) - (run.seconds or 0), 1) if timed else None)


def best_before(session: Session, game: Header, course: str) -> Run | None:
    """The player's best complete run of this course. For a finished game, the one that it had to beat."""
    runs: list[Run] = []
    with suppress(StoreError):
        for header in sorted(session.games() if course else [], key=lambda header: -header.score):
            if runs and header.score < runs[0].right:
                break
            is_earlier = header.id != game.id and not (game.finished and header.updated > game.updated)
            if header.kind == Quiz.mode and header.finished and is_earlier:
                runs += filter(None, [_complete_run(session, header, course)])
    return max(runs, key=_merit, default=None)


def _complete_run(session: Session, header: Header, course: str) -> Run | None:
    with suppress(StoreError):  # One damaged save must not hide the rest.
        # Looking for the course in the text spares replaying every quiz that was ever played.
        if course in (session.store.start(header.id) or ""):
            quiz = Save.load(session.store, header).game
            if isinstance(quiz, Quiz) and quiz.deal.course == course and quiz.run.is_complete:
                return quiz.run
    return None


def _merit(run: Run) -> tuple[int, float]:
    return run.right, -(math.inf if run.seconds is None else run.seconds)
