"""What a quiz shows of a player's knowledge."""

from collections.abc import Iterator

from geoplay.engine import PLAYER, Finding, Marking, Skill
from geoplay.modes.quiz.rules import Event, Missed, Quiz, Right, Stopped
from geoplay.text import translatable


class QuizMarking(Marking):
    note = translatable(
        "A quiz’s score is the percentage of all its questions that were right at the first try. "
        "A skip counts as missed."
    )

    def findings(self, game: Quiz, event: Event) -> Iterator[Finding]:
        if not isinstance(event, Stopped):
            said = event.said if isinstance(event, Missed) and event.said in game.map.places else None
            question = event.question
            yield Finding(PLAYER, question.code, Skill(question.kind), isinstance(event, Right), said)

    def score(self, game: Quiz, seat: str) -> int:
        return game.percent

    def out_of(self, game: Quiz) -> int:
        return 100
