"""What a player of Top 10 may know."""

from dataclasses import dataclass

from geoplay.atlas.top_ten_categories import TopTenCategory
from geoplay.engine.solo import Phase


@dataclass(frozen=True)
class View:
    """Until the game is over `answers` is empty, and `category` tells only of the places named."""

    phase: Phase
    boxes: tuple[str | None, ...]
    wrong: tuple[str, ...]
    lives: int
    perfect: bool
    answers: tuple[str, ...]
    category: TopTenCategory
    #: Of those places, the ones that share their rank.
    joint: tuple[str, ...]
    #: The name of the map of all that can be guessed. Empty for a list of any names.
    among: str
