"""The computer's side of GeoChallenge."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from geoplay.atlas.clues import Kind, clues, fitting, topic_of
from geoplay.atlas.places import all_states
from geoplay.engine.game import Move
from geoplay.engine.levels import Level
from geoplay.modes.geochallenge.bot_knowledge import known_states
from geoplay.modes.geochallenge.events import View
from geoplay.modes.geochallenge.rules import still_fitting

#: How often a choice of card, topic or clue is thought through. The rest are made on a whim.
CARE = {Level.EASY: 0.0, Level.MEDIUM: 0.5, Level.HARD: 1.0}

Worth = TypeVar("Worth", int, tuple[int, int])


@dataclass(frozen=True)
class GeoChallengeBot:
    """Gives the move for a view. It remembers nothing, so it plays on alike after a reload.

    Easy knows a few facts and forgets what others guessed, medium knows more, and hard knows them all.
    """

    level: Level
    seed: str

    def __call__(self, view: View) -> Move:
        dice = random.Random(f"{self.seed}/{view['round']}/{view['discards']}/{view['in_play']}")
        if view["choosing"] is None:
            return Move("guess", all_states()[dice.choice(self._suspects(view))].name)
        careful = dice.random() < CARE[self.level]
        return Move("choose", dice.choice(_best_options(view) if careful else view["options"]))

    def _suspects(self, view: View) -> list[str]:
        """Of the states that it knows to go against the fewest clues, those it knows to fit the most."""
        card = view["in_play"][view["giver"]]
        ruled_out = {*view["hand"], *view["discards"]}
        ruled_out.update(
            code for player, code in card["wrong"] if player == view["seat"] or self.level != Level.EASY
        )
        fits: Counter[str] = Counter()
        misfits: Counter[str] = Counter()
        for clue in dict.fromkeys(card["clues"]):
            known = known_states(self.level, self.seed, topic_of(clue))
            fits.update(known & fitting(clue))
            misfits.update(known - fitting(clue))
        # A misfit is tried last, not never: a saved game may hold a clue that newer facts disagree with.
        untried = [code for code in all_states() if code not in ruled_out]
        return _best(untried, lambda code: (-misfits[code], fits[code]))


def _best(options: Sequence[str], worth: Callable[[str], Worth]) -> list[str]:
    worths = {option: worth(option) for option in options}
    most = max(worths.values())
    return [option for option in options if worths[option] == most]


def _best_options(view: View) -> list[str]:
    """The topics that tell most about an opponent's card, or the cards or clues that tell least of ours."""
    # A giver's own view rules out only what the whole table can, which is what its opponents go by.
    possible = frozenset(still_fitting(view, view["giver"]))
    match view["choosing"]:
        case "topic":
            return _best(view["options"], lambda topic: _telling(topic, possible))
        case "card":
            return _best(view["options"], lambda code: _cover(code, view, possible))
        case _:
            return _best(view["options"], lambda clue: len(possible & fitting(clue)))


def _telling(topic: str, possible: frozenset[str]) -> tuple[int, int]:
    """The more answers a topic can have, the likelier the next guess. An even split leaves least after it."""
    answers = Counter(clues(topic, code)[0] for code in possible)
    return len(answers), -sum(count**2 for count in answers.values())


def _cover(code: str, view: View, possible: frozenset[str]) -> int:
    """How many states this card would hide among after the drawn challenge, if all choose well."""

    def left(clue: str) -> int:
        return len(possible & fitting(clue))

    topics = view["challenge"]["topics"]
    if view["challenge"]["kind"] == Kind.OPPONENT_CHOOSES.value:
        return max(left(clue) for topic in topics for clue in clues(topic, code))
    return min(left(clues(topic, code)[0]) for topic in topics)
