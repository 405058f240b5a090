import doctest
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_readmes_game_runs_as_shown():
    result = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 3) == (0, True)
