"""How well the computer plays."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


BOT_NAMES = {Level.EASY: "Scout", Level.MEDIUM: "Ranger", Level.HARD: "Atlas"}
