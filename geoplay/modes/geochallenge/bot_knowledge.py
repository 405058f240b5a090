"""Which facts on the state cards a bot knows: most about the famous states, and fewer about the rest."""

import random
from functools import cache, lru_cache

from geoplay.atlas.places import all_states
from geoplay.engine.levels import Level

#: The chance of knowing a fact about the least famous state, and about the most famous.
CHANCES = {Level.EASY: (0.02, 0.3), Level.MEDIUM: (0.25, 0.65), Level.HARD: (1.0, 1.0)}
#: Anyone can check these against a state's name, so no bot answers "begins with O" with Texas.
SPELLING = frozenset({"name-first", "name-last", "name-length", "name-letter", "name-words"})
#: What a classroom map shows is met more often than a bird or a year, with as many chances to stick.
ON_THE_MAP = frozenset(
    {"area-group", "capital", "coast", "foreign-border", "great-lake", "neighbour", "region"}
)
TIMES_MET = 3


@lru_cache(maxsize=1024)
def known_states(level: Level, seed: str, topic: str) -> frozenset[str]:
    """The states whose fact on this topic is known. With one seed, a level knows all that those below do."""
    if topic in SPELLING:
        return frozenset(all_states())
    least, most = CHANCES[level]
    times = TIMES_MET if topic in ON_THE_MAP else 1
    dice = random.Random(f"{seed}/knows/{topic}")

    def chance(fame: float) -> float:
        return 1 - (1 - least - (most - least) * fame) ** times

    return frozenset(code for code, fame in _fame().items() if dice.random() < chance(fame))


@cache
def _fame() -> dict[str, float]:
    """From 0 to 1. A state is famous for having many people, or for being big on the map."""
    states = all_states().values()
    by_people = sorted(states, key=lambda state: state.population)
    by_area = sorted(states, key=lambda state: state.area_km2)
    return {
        state.code: (max(by_people.index(state), by_area.index(state)) / (len(states) - 1)) ** 2
        for state in states
    }
