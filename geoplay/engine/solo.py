"""What the games for one player share: three lives, and a win or a loss."""

from datetime import date

from geoplay.engine.game import Event, Game, Word

LIVES = 3
PLAYER = "player"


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
    def _lay_out(self) -> None:
        self.phase = Phase.PLAY
        self.lives = LIVES

    @property
    def over(self) -> bool:
        return self.phase is not Phase.PLAY
