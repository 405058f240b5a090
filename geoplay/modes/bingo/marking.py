"""What Bingo shows of a player's knowledge."""

from collections.abc import Iterator

from geoplay.engine import PLAYER, Finding, Marking, Skill
from geoplay.modes.bingo.rules import Bingo, Covered, Event, WrongSquare


class BingoMarking(Marking):
    def findings(self, game: Bingo, event: Event) -> Iterator[Finding]:
        if isinstance(event, Covered | WrongSquare):
            yield Finding(PLAYER, event.code, Skill.FACT, isinstance(event, Covered))
