"""What holds in every game of GeoChallenge, whoever plays and however they are teamed."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from geoplay.atlas.clues import clues, fitting
from geoplay.modes.geochallenge.events import ClueGiven, GuessedRight
from geoplay.modes.geochallenge.rules import GeoChallenge, still_fitting
from tests.modes.geochallenge.play import partitions, random_move, table, transcript

MOST_MOVES = 5000
#: The Bell numbers, less the one way that puts everybody in one team.
WAYS = {2: 1, 3: 4, 4: 14, 5: 51, 6: 202}


def play_and_check(game: GeoChallenge, teams: list[str], dice: random.Random) -> None:
    """Play at random, keeping score from the hands alone."""
    team_of = {player: team for team in teams for player in team}
    points, rounds = dict.fromkeys(teams, 0), 0
    for _ in range(MOST_MOVES):
        hands, giver, before = game.hands, game.giver, len(game.events)
        assert (game.round, bool(hands[giver])) == (rounds + 1, True)
        if game.phase == "guess":
            assert game.turn not in team_of[giver]
        outcome = game.make(random_move(game, dice, skill=len(game.players) / 8))
        for event in game.events[before:]:
            if isinstance(event, ClueGiven):
                card = game.in_play[event.giver]
                assert card in game.hands[event.giver]
                assert card in fitting(event.clue)
                assert any(event.clue in clues(topic, card) for topic in game.challenge.topics)
                assert card in still_fitting(game.view(game.turn), event.giver)
        if isinstance(outcome, GuessedRight):
            hands[giver].remove(outcome.code)
            holding = {team_of[player] for player, hand in hands.items() if hand}
            if len(holding) == 1:
                (team,) = holding
                points[team] += 30 if any(len(hands[player]) == 3 for player in team) else 20
                rounds += 1
        assert game.scores == {player: points[team] for player, team in team_of.items()}
        assert game.over == (max(points.values()) >= 50)
        if game.over:
            assert sorted(game.winners) == sorted(max(teams, key=points.__getitem__))
            return
    pytest.fail(f"The game between {teams} did not end.")


@pytest.mark.parametrize("count", WAYS)
@pytest.mark.slow
def test_every_way_of_making_teams_ends_with_true_clues_and_scores_that_add_up(count: int) -> None:
    players = "ABCDEF"[:count]
    ways = [teams for teams in partitions(players) if len(teams) > 1]
    assert len(ways) == WAYS[count]
    for seed, teams in enumerate(ways * max(1, 20 // len(ways))):
        play_and_check(table(players, *teams, seed=seed), teams, random.Random(seed))


@pytest.mark.parametrize("count", WAYS)
def test_teammates_sit_side_by_side_only_when_their_team_is_more_than_half_the_table(count: int) -> None:
    players = "ABCDEF"[:count]
    for teams in partitions(players):
        if len(teams) > 1:
            seats = table(players, *teams).players
            pairs = sum(seats[at - 1] in team and seats[at] in team for team in teams for at in range(count))
            assert sorted(seats) == list(players)
            assert pairs == max(0, 2 * max(map(len, teams)) - count)


@pytest.mark.slow
@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_same_seed_gives_the_same_game_in_another_process(hash_seed: str) -> None:
    script = "from tests.modes.geochallenge.play import transcript; print(transcript(5))"
    elsewhere = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", script],
        cwd=Path(__file__).parents[3],
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    same = elsewhere.stdout.strip() == transcript(5)
    assert same


def test_another_seed_gives_another_deal() -> None:
    assert table("AB", seed=1).hands != table("AB", seed=2).hands
