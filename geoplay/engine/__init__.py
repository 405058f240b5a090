"""What a game is made of: `Game` for its rules, and `Mode` for all that the rest of geoplay needs of it."""

from geoplay.engine.answers import Answer, Finding, Mark, Marking, Skill
from geoplay.engine.game import Card, Game, IllegalMove, Move, NotCounted, action, new_seed
from geoplay.engine.mode import DealRequest, Live, Mode, Option, Race, Subject, Tables, Tile
from geoplay.engine.registry import all_modes, register
from geoplay.engine.rules import Rules, rule
from geoplay.engine.solo import PLAYER, OnePlayer

__all__ = [
    "PLAYER",
    "Answer",
    "Card",
    "DealRequest",
    "Finding",
    "Game",
    "IllegalMove",
    "Live",
    "Mark",
    "Marking",
    "Mode",
    "Move",
    "NotCounted",
    "OnePlayer",
    "Option",
    "Race",
    "Rules",
    "Skill",
    "Subject",
    "Tables",
    "Tile",
    "action",
    "all_modes",
    "new_seed",
    "register",
    "rule",
]
