"""What a result says that a pupil knew. It is worked out from the answers, so old files are marked alike."""

from dataclasses import dataclass

from geoplay.games.drill import Drill
from geoplay.games.geochallenge import GeoChallenge
from geoplay.games.top_ten import TopTen
from geoplay.learning.answers import Answer, Skill
from geoplay.learning.results import Result

BOXES = 10


@dataclass(frozen=True)
class Mark:
    score: int
    right: int
    #: The places that were wanted, and not known.
    missed: tuple[str, ...]
    #: The places that were offered, and were not wanted.
    wrong_guesses: tuple[str, ...] = ()


def mark(result: Result) -> Mark:
    if result.mode == Drill.mode:
        return _by_first_tries(result.answers)
    wrong = tuple(answer.code for answer in result.answers if not answer.right)
    guesses = 0
    if result.mode == GeoChallenge.mode:
        guesses = len(wrong)
    elif result.mode == TopTen.mode:
        # The answers that were never found come last, once the game is over.
        guesses = max(0, len(wrong) - (BOXES - result.score if result.finished else 0))
    return Mark(result.score, len(result.answers) - len(wrong), wrong[guesses:], wrong[:guesses])


def _by_first_tries(answers: tuple[Answer, ...]) -> Mark:
    """A drill's "pick" repeats what was shown. It is a first try only in a file that left the showing out."""
    known: dict[tuple[str, Skill], bool] = {}
    for answer in answers:
        if answer.skill is not Skill.PICK:
            known.setdefault((answer.code, answer.skill), answer.right)
        elif not any(code == answer.code for code, _ in known):
            known[answer.code, answer.skill] = False
    right = sum(known.values())
    return Mark(right, right, tuple(code for (code, _), was_right in known.items() if not was_right))
