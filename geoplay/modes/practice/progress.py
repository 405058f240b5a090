"""What a drill improved."""

from collections import Counter
from collections.abc import Sequence

from geoplay.engine.answers import Answer, Topic
from geoplay.engine.game import Word
from geoplay.learning.memory import Mastery, memories
from geoplay.modes.practice.marking import DrillMarking
from geoplay.modes.practice.rules import Drill, Right, View


class Gain(Word):
    MASTERED = "mastered"
    #: Missed or shown, here or before, and now right.
    LEARNT = "learnt"
    #: Right the first time that it was ever asked.
    NEW = "new"
    #: Right before, and right again.
    KEPT = "kept"
    NOT_YET = "not-yet"


def gains(drill: View, answers: Sequence[Answer], now: float) -> dict[Gain, list[str]]:
    """A finished drill's places by what came of them. `answers` is the record, this drill included."""
    topics = {Topic.of(question.kind) for question in drill.questions}
    earlier = _without(drill, answers)
    before = {topic: memories(earlier, now, topic) for topic in topics}
    after = {topic: memories(answers, now, topic) for topic in topics}
    right = {event.question for event in drill.events if isinstance(event, Right)}
    stumbled = {event.question for event in drill.events if not isinstance(event, Right)}
    found: dict[Gain, list[str]] = {gain: [] for gain in Gain}
    for question in drill.questions:
        was, now_is = (known[Topic.of(question.kind)][question.code] for known in (before, after))
        if question not in right:
            gain = Gain.NOT_YET
        elif now_is.mastery is Mastery.MASTERED and was.mastery is not Mastery.MASTERED:
            gain = Gain.MASTERED
        elif was.missed or question in stumbled:
            gain = Gain.LEARNT
        else:
            gain = Gain.KEPT if was.recall else Gain.NEW
        if question.code not in found[gain]:
            found[gain].append(question.code)
    return {gain: codes for gain, codes in found.items() if codes}


def _without(drill: View, answers: Sequence[Answer]) -> list[Answer]:
    """The record less this drill's answers, which are taken to be the latest of their kind."""
    own = Counter(
        (found.code, found.skill) for event in drill.events for found in DrillMarking().findings(drill, event)
    )
    earlier = []
    for answer in sorted(answers, key=lambda answer: -answer.at):
        if answer.mode == Drill.mode and own[answer.code, answer.skill]:
            own[answer.code, answer.skill] -= 1
        else:
            earlier.append(answer)
    return earlier
