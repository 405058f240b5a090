import doctest
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_readmes_game_runs_as_shown():
    result = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 3) == (0, True)


def test_the_readmes_composed_game_plays():
    names = {}
    exec((ROOT / "README.md").read_text("utf-8").split("```python")[1].partition("```")[0], names)
    names["live"].make("answer", "Egypt")
    assert names["points"].value == f"You have {names['live'].game.deal.worth['EGY']} points"
    names["live"].close()
