"""How well a player knows each place, by FSRS."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from itertools import takewhile
from typing import TYPE_CHECKING

from geoplay.engine.answers import Answer, Skill, Topic
from geoplay.engine.game import Word
from geoplay.learning.answers import marking_of

if TYPE_CHECKING:
    from fsrs import Card, Scheduler

#: Right answers fewer than this many seconds apart are one sitting, and count once.
SITTING = 6 * 60 * 60
#: A place stops being mastered when the chance of recalling it falls below this.
FADED = 0.8
#: A right answer of these kinds does not show that the player knows where the place is.
WEAK = frozenset({Skill.RECALL, Skill.FACT, Skill.PICK})


class Mastery(Word):
    MASTERED = "mastered"
    SHAKY = "shaky"
    UNSEEN = "unseen"


@dataclass(frozen=True)
class Memory:
    """One place, as it stands at one moment."""

    mastery: Mastery = Mastery.UNSEEN
    #: Whether it was missed, and has not been put right since.
    missed: bool = False
    #: Whether it is time to ask it again.
    due: bool = False
    #: The chance of recalling it, from 0 to 1.
    recall: float = 0
    #: Whether it was missed, shown or needed a second try in its latest sitting.
    stumbled: bool = False

    @property
    def word(self) -> str:
        """For a map's key. What was right at its last sitting is "learnt", and shaky only once it is due."""
        if self.stumbled:
            return "missed"
        is_fresh = self.mastery is Mastery.SHAKY and self.recall and not self.due
        return "learnt" if is_fresh else self.mastery.value


def memories(answers: Iterable[Answer], now: float, topic: Topic = Topic.PLACE) -> defaultdict[str, Memory]:
    """The memory of any place, by its code."""
    skills = {skill for skill in Skill if Topic.of(skill) is topic}
    histories = defaultdict(list)
    for answer in sorted(answers, key=lambda answer: answer.at):
        if answer.skill in skills:
            histories[answer.code].append(answer)
    return defaultdict(Memory, {code: _memory(history, now) for code, history in histories.items()})


def growth(answers: Iterable[Answer], moments: Sequence[float]) -> list[tuple[int, int]]:
    """How many places, flags and capitals had been met by each moment, and how many stood mastered then."""
    histories = defaultdict(list)
    for answer in sorted(answers, key=lambda answer: answer.at):
        histories[answer.code, Topic.of(answer.skill)].append(answer)
    met, mastered = [0] * len(moments), [0] * len(moments)
    for history in histories.values():
        telling = _telling(history)
        reviews = _reviews(telling)
        cards = list(_cards(reviews))
        for at, now in enumerate(moments):
            met[at] += history[0].at <= now
            so_far = telling[: bisect_right(telling, now, key=lambda answer: answer.at)]
            if so_far and _has_stuck(so_far):
                card = cards[bisect_right(reviews, now, key=lambda answer: answer.at) - 1]
                mastered[at] += _scheduler().get_card_retrievability(card, _moment(now)) >= FADED
    return list(zip(met, mastered, strict=True))


def _memory(history: list[Answer], now: float) -> Memory:
    telling = _telling(history)
    sitting = (answer for answer in history if history[-1].at - answer.at < SITTING)
    stumbled = any(marking_of(answer.mode).is_stumble(answer) for answer in sitting)
    if not telling:
        return Memory(Mastery.SHAKY, stumbled=stumbled)
    *_, card = _cards(_reviews(telling))
    recall = _scheduler().get_card_retrievability(card, _moment(now))
    last = telling[-1]
    mastered = _has_stuck(telling) and recall >= FADED
    # A place that is not yet mastered needs a second sitting, however long FSRS would let it rest.
    due = not last.right or card.due <= _moment(now) or (not mastered and now - last.at >= SITTING)
    mastery = Mastery.MASTERED if mastered else Mastery.SHAKY
    return Memory(mastery, not last.right, due, recall, not mastered and (stumbled or not last.right))


def _telling(history: list[Answer]) -> list[Answer]:
    return [answer for answer in history if not (answer.right and answer.skill in WEAK)]


def _has_stuck(telling: list[Answer]) -> bool:
    return telling[-1].right and _kept_for(telling) >= SITTING


def _cards(reviews: list[Answer]) -> Iterator[Card]:
    """FSRS's state after each review."""
    from fsrs import Card, Rating

    card = Card(card_id=0)
    for review in reviews:
        rating = Rating.Good if review.right else Rating.Again
        card, _ = _scheduler().review_card(card, rating, _moment(review.at))
        yield card


def _reviews(answers: list[Answer]) -> list[Answer]:
    """The answers, less those that only repeat a verdict in one sitting."""
    reviews = answers[:1]
    for answer in answers:
        if answer.right != reviews[-1].right or answer.at - reviews[-1].at >= SITTING:
            reviews.append(answer)
    return reviews


def _kept_for(answers: list[Answer]) -> float:
    """Seconds from the first to the last of the latest run of right answers. A missed fact ends no run."""
    asked = (answer for answer in reversed(answers) if answer.skill is not Skill.FACT)
    run = list(takewhile(lambda answer: answer.right, asked))
    return run[0].at - run[-1].at if run else 0


@cache
def _scheduler() -> Scheduler:
    from fsrs import Scheduler

    # A drill brings its own misses round again, which is the job of FSRS's steps.
    return Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
