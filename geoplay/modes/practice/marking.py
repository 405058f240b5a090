"""What a drill shows of a player's knowledge."""

from collections.abc import Iterator, Sequence

from geoplay.engine import PLAYER, Answer, Finding, Mark, Marking, Skill
from geoplay.engine.questions import DrillKind
from geoplay.modes.practice.rules import Drill, Event, Missed, Right, Shown
from geoplay.text import translatable


class DrillMarking(Marking):
    """Repeating an answer that was shown is recorded as a pick."""

    note = translatable("Only the first try counts. A place that was shown counts as missed.")

    def findings(self, game: object, event: Event) -> Iterator[Finding]:
        code, kind = event.question.code, event.question.kind
        match event:
            case Right(helped=False):
                yield Finding(PLAYER, code, Skill(kind), True)
            case Right() if kind in (DrillKind.FIND, DrillKind.NAME):
                # Repeating a flag or a capital says nothing of where its place is.
                yield Finding(PLAYER, code, Skill.PICK, True)
            case Missed(said=said):
                yield Finding(PLAYER, code, Skill(kind), False, said)

    def findings_for_marks(self, game: object, event: Event) -> Iterator[Finding]:
        if isinstance(event, Shown):
            yield Finding(PLAYER, event.question.code, Skill(event.question.kind), False)

    def out_of(self, game: Drill) -> int:
        return len(game.deal.questions)

    def mark(self, answers: Sequence[Answer], score: int, *, finished: bool) -> Mark:
        """A pick is a first try only in a file that left the showing out."""
        known: dict[tuple[str, Skill], bool] = {}
        for answer in answers:
            if answer.skill is not Skill.PICK:
                known.setdefault((answer.code, answer.skill), answer.right)
            elif not any(code == answer.code for code, _ in known):
                known[answer.code, answer.skill] = False
        right = sum(known.values())
        return Mark(right, right, tuple(code for (code, _), was_right in known.items() if not was_right))

    def is_stumble(self, answer: Answer) -> bool:
        return not answer.right or answer.skill is Skill.PICK
