"""A test, as the rest of geoplay knows it. It has no tile: an assignment leads to it."""

from collections.abc import Iterator
from pathlib import Path

from geoplay.engine import PLAYER, Finding, Marking, Mode, Subject
from geoplay.engine.attempt import Attempt
from geoplay.modes.exam.rules import QuizAttempt
from geoplay.text import translatable


class AttemptMarking(Marking):
    note = translatable("A test’s score is the percentage of all its questions that were right.")
    withheld = True

    def findings_at_end(self, game: Attempt) -> Iterator[Finding]:
        for answer in game.answers:
            yield Finding(PLAYER, answer.code, answer.skill, answer.right, answer.said)

    def score(self, game: Attempt, seat: str) -> int:
        return game.percent

    def last_played(self, game: Attempt) -> float | None:
        return max((one.given.at for one in game.verdicts if one.given), default=game.began)

    def out_of(self, game: Attempt) -> int:
        return 100


MODES = [
    Mode(
        name=QuizAttempt.mode,
        # Translators: a school test.
        title=translatable("Test"),
        game=QuizAttempt,
        screen="geoplay.modes.exam.play:AttemptScreen",
        order=26,
        folder=Path(__file__).parent,
        subject=Subject.MAP,
        marking=AttemptMarking(),
    )
]
