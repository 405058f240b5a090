"""Quiz, as a teacher puts it to a class one question at a time."""

from collections.abc import Sequence
from dataclasses import replace

from geoplay.engine.mode import Live
from geoplay.engine.questions import Question
from geoplay.modes.quiz.rules import Quiz
from geoplay.modes.quiz.ways import LENGTHS, WAYS


def _only(dealt: Quiz, questions: Sequence[Question]) -> Quiz:
    quiz = Quiz.from_deal(replace(dealt.deal, questions=tuple(questions)))
    quiz.map = dealt.map
    return quiz


LIVE = Live(
    questions=lambda quiz: quiz.deal.questions,
    only=_only,
    ways={name: (way.label, way.icon) for name, way in WAYS.items()},
    lengths=sorted(LENGTHS, key=lambda length: length is None),
    option=lambda way, length: f"{way}-{length}" if length else way,
)
