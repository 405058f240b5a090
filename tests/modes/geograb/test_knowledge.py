import pytest

from geoplay.engine.levels import Level
from geoplay.modes.geograb.bot_knowledge import known_places

SIZES = {str(size): size for size in range(1000)}


@pytest.mark.parametrize("level", Level)
def test_big_places_are_known_better_than_small_ones(level: Level) -> None:
    known = [SIZES[code] for code in known_places(level, "seed", SIZES)]
    assert sum(size >= 750 for size in known) > sum(size < 250 for size in known) + 15


def test_each_level_knows_more_than_the_one_below_and_none_knows_everything() -> None:
    easy, medium, hard = (known_places(level, "seed", SIZES) for level in Level)
    assert set() < easy < medium < hard < set(SIZES)
    assert len(easy) < len(SIZES) / 3


def test_what_is_known_depends_on_the_seed_and_not_on_the_order_of_places() -> None:
    known = known_places(Level.EASY, "one", SIZES)
    assert known == known_places(Level.EASY, "one", dict(reversed(SIZES.items())))
    assert known != known_places(Level.EASY, "two", SIZES)
