"""What Top 10 shows of a player's knowledge."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from geoplay.engine import PLAYER, Answer, Finding, Mark, Marking, Skill
from geoplay.modes.top_ten.rules import BOXES, Event, Right, TopTen, Wrong


class TopTenMarking(Marking):
    def findings(self, game: TopTen, event: Event) -> Iterator[Finding]:
        if isinstance(event, Right):
            yield Finding(PLAYER, event.code, Skill.FACT, True)

    def findings_for_marks(self, game: TopTen, event: Event) -> Iterator[Finding]:
        if isinstance(event, Wrong):
            yield Finding(PLAYER, event.code, Skill.FACT, False)

    def findings_at_end(self, game: TopTen) -> Iterator[Finding]:
        return (
            Finding(PLAYER, code, Skill.FACT, False)
            for code in game.category.answers
            if code not in game.boxes
        )

    def mark(self, answers: Sequence[Answer], score: int, *, finished: bool) -> Mark:
        """Of the wrong answers, those that were never found come last."""
        plain = super().mark(answers, score, finished=finished)
        guesses = max(0, len(plain.missed) - (BOXES - score if finished else 0))
        return replace(plain, missed=plain.missed[guesses:], wrong_guesses=plain.missed[:guesses])
