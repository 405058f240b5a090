"""How well the computer plays."""

from enum import StrEnum

from geoplay.text import trc


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def shown(self) -> str:
        """Its label in the current language."""
        return {
            Level.EASY: trc("computer’s level", "Easy"),
            Level.MEDIUM: trc("computer’s level", "Medium"),
            Level.HARD: trc("computer’s level", "Hard"),
        }[self]


#: As a save holds them. `Seat.shown` translates them.
BOT_NAMES = {Level.EASY: "Scout", Level.MEDIUM: "Ranger", Level.HARD: "Atlas"}
