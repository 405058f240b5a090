"""What holds in every game of GeoGrab, checked on seeded random ones."""

import math
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from geoplay.engine.game import IllegalMove, NotCounted
from geoplay.modes.geograb.events import Claimed
from geoplay.modes.geograb.rules import GeoGrab, View
from tests.modes.geograb import pocket_oracle
from tests.modes.geograb.positions import MAPS, state
from tests.modes.geograb.random_play import random_action, transcript


def check_position(game: GeoGrab) -> None:
    for player, score in game.scores.items():
        areas = [game.map.places[code].area_km2 for code, owner in game.owners.items() if owner == player]
        assert score == sum(max(1, round(math.sqrt(area))) for area in areas)
    assert sorted([*game.open, *game.owners]) == sorted(game.map.codes)
    assert game.over == (not game.open)
    assert all(0 <= left <= 3 for left in game.hints_left.values())
    assert len(set(game.choices)) == (3 if game.phase == "choice" else 0)
    if game.phase in ("quiz", "steal", "choice"):
        assert game.glowing in game.open


def check_claim(claim: Claimed, before: View, now: View) -> None:
    assert claim.code in before.open
    assert now.owners == {**before.owners, claim.code: before.turn}
    if before.phase in ("quiz", "steal"):
        expected = set(before.boxed_in) - {claim.code}
    else:
        expected = pocket_oracle.boxed_in(before.turn, claim.code, before.owners, before.map.neighbours)
    assert sorted(now.boxed_in) == sorted(expected)


@pytest.mark.parametrize(
    ("map", "seed"), [(map, seed) for map in MAPS for seed in range(1 if map == "world" else 4)]
)
def test_a_random_game_ends_and_keeps_every_invariant(map: str, seed: int) -> None:
    game, dice = GeoGrab(map=map, seed=seed), random.Random(f"{map}/{seed}")
    for _ in range(100 * len(game.open)):
        before, view = state(game), game.view(game.turn)
        try:
            outcome = random_action(game, dice)()
        except IllegalMove:
            assert state(game) == before
            continue
        if isinstance(outcome, NotCounted):
            assert state(game) == before
        elif isinstance(outcome, Claimed):
            check_claim(outcome, view, game.view(game.turn))
        else:
            assert game.owners == view.owners
        check_position(game)
        if game.over:
            break
    assert game.over


@pytest.mark.slow
@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_same_seed_gives_the_same_game_in_another_process(hash_seed: str) -> None:
    script = "from tests.modes.geograb.random_play import transcript; print(transcript('africa', 5))"
    elsewhere = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", script],
        cwd=Path(__file__).parents[3],
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert elsewhere.stdout.strip() == transcript("africa", 5)


def test_another_seed_gives_another_game() -> None:
    assert transcript("south-america", 1) != transcript("south-america", 2)
