"""What GeoChallenge shows of a player's knowledge."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from geoplay.atlas.clues import fitting
from geoplay.engine import Answer, Finding, Mark, Marking, Skill
from geoplay.modes.geochallenge.events import ClueGiven, Event, GuessedRight, GuessedWrong, PutInPlay
from geoplay.modes.geochallenge.rules import GeoChallenge


class GeoChallengeMarking(Marking):
    def findings(self, game: GeoChallenge, event: Event) -> Iterator[Finding]:
        match event:
            case GuessedRight(player, _, code):
                yield Finding(player, code, Skill.FACT, True)
            case GuessedWrong(player, giver, str(code)):
                # A guess that fits the clues is bad luck, and the card itself is still a secret.
                if any(code not in fitting(clue) for clue in _clues_before(game, event, giver)):
                    yield Finding(player, code, Skill.FACT, False)

    def mark(self, answers: Sequence[Answer], score: int, *, finished: bool) -> Mark:
        plain = super().mark(answers, score, finished=finished)
        return replace(plain, missed=(), wrong_guesses=plain.missed)


def _clues_before(game: GeoChallenge, guess: object, giver: str) -> Iterator[str]:
    """The clues that were on the giver's card at this guess. The same move may have brought another."""
    at = next(at for at in reversed(range(len(game.events))) if game.events[at] is guess)
    for event in reversed(game.events[:at]):
        if isinstance(event, PutInPlay) and event.giver == giver:
            return
        if isinstance(event, ClueGiven) and event.giver == giver:
            yield event.clue
