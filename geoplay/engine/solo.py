"""What the games for one player share: lives, and a win or a loss."""

from dataclasses import dataclass
from datetime import date

from geoplay.engine.game import Event, Game, Word
from geoplay.engine.rules import Rules, rule

LIVES = 3
#: In a picture or a text, more lives than this are one heart and a number.
MOST_HEARTS = 5
PLAYER = "player"


@dataclass(frozen=True)
class SoloRules(Rules):
    lives: int = rule(LIVES, "{}", unit="life", most=50)


class Phase(Word):
    PLAY = "play"
    WON = "won"
    LOST = "lost"


def daily_seed(day: date) -> str:
    return f"daily/{day.isoformat()}"


class OnePlayer(Game[Event]):
    @property
    def seats(self) -> tuple[str]:
        return (PLAYER,)

    @property
    def turn(self) -> str:
        return PLAYER


class SoloGame(OnePlayer[Event]):
    usual_rules = SoloRules()

    def _lay_out(self) -> None:
        #: "play", "won" or "lost".
        self.phase = Phase.PLAY
        #: The lives that are left.
        self.lives: int = self.rules.lives

    @property
    def over(self) -> bool:
        return self.phase is not Phase.PLAY
