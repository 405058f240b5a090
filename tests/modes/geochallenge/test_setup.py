"""Who may sit down to GeoChallenge, and what a bad set-up is told."""

from typing import Any

import pytest

from geoplay.modes.geochallenge.rules import GeoChallenge


@pytest.mark.parametrize(
    ("players", "teams", "message"),
    [
        ([], None, "2 to 6 players, not 0"),
        (["Ana"], None, "2 to 6 players, not 1"),
        (list("ABCDEFG"), None, "2 to 6 players, not 7"),
        (["Ana", "Ben", "Ana"], None, "Two players are called Ana"),
        (["Ana", " ana "], None, "Two players are called Ana"),
        (["Ana", " "], None, "none left blank"),
        (["Ana", 7], None, "list of names"),
        ("Ana", None, "list of names"),
        (4, None, "list of names"),
        ({"Ana", "Ben"}, None, "list of names"),
        (["Ana", "Ben"], [["Ana", "Ben"]], "Everybody is in one team"),
        (["Ana", "Ben"], [["Ana"], ["Cy"]], "Cy is in a team but is not one of the players"),
        (["Ana", "Ben", "Cy"], [["Ana", "Ben"], ["Ana", "Cy"]], "Ana is listed in the teams twice"),
        (["Ana", "Ben"], [["Ana", "Ana"], ["Ben"]], "Ana is listed in the teams twice"),
        (["Ana", "Ben"], [["Ana"], []], "each team as a list"),
        (["Ana", "Ben"], ["Ana", "Ben"], "each team as a list"),
        (["Ana", "Ben"], [1, 2], "each team as a list"),
        (["Ana", "Ben"], 2, "each team as a list"),
    ],
)
def test_a_bad_set_up_gets_a_clear_message(players: Any, teams: Any, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        GeoChallenge(players, teams)


def test_without_teams_everyone_plays_alone_and_sits_as_listed() -> None:
    game = GeoChallenge(["Cy", "Ana", "Ben"])
    assert game.players == ("Cy", "Ana", "Ben")
    assert game.teams == (("Cy",), ("Ana",), ("Ben",))


def test_a_player_who_is_in_no_team_plays_alone() -> None:
    assert GeoChallenge(["Ana", "Ben", "Cy"], [["Ana", "Cy"]]).teams == (("Ana", "Cy"), ("Ben",))


def test_games_without_a_seed_are_dealt_differently() -> None:
    assert GeoChallenge(list("ABCD")).hands != GeoChallenge(list("ABCD")).hands
