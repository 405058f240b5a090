"""Quiz, as the rest of geoplay knows it."""

from pathlib import Path

from geoplay.engine import DealRequest, Mode, Race, Subject, Tile
from geoplay.modes.quiz.live import LIVE
from geoplay.modes.quiz.marking import QuizMarking
from geoplay.modes.quiz.rules import Quiz
from geoplay.modes.quiz.ways import SETTINGS
from geoplay.text import translatable


def _deal(request: DealRequest) -> Quiz:
    rules = next(rules for option, rules in SETTINGS.items() if option.name == request.option)
    return Quiz(request.subject, seed=request.seed, **rules.changed | dict(request.rules))


MODES = [
    Mode(
        name=Quiz.mode,
        title=translatable("Quiz"),
        game=Quiz,
        screen="geoplay.modes.quiz.play:QuizScreen",
        start="geoplay.modes.quiz.start:QuizStart",
        tile=Tile(
            translatable("The whole map, timed. Beat your best!"),
            translatable("1 player"),
            "teal",
            "quiz_tile.html",
        ),
        order=25,
        folder=Path(__file__).parent,
        rules="quiz_rules.html",
        deal=_deal,
        subject=Subject.MAP,
        options=tuple(SETTINGS),
        options_label=translatable("Questions"),
        test=lambda quiz: quiz.deal.questions,
        again=lambda quiz: Quiz(quiz.map, **quiz.rules.changed),
        room=Race(
            lambda quiz: quiz.run.total, time=lambda quiz: quiz.run.seconds if quiz.run.is_complete else None
        ),
        live=LIVE,
        concede=Quiz.stop,
        marking=QuizMarking(),
    )
]
