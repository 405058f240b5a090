"""Who plays with whom at GeoChallenge, and where they sit."""

from collections.abc import Sequence
from itertools import permutations

from geoplay.text import (
    tr,
)

FEWEST, MOST = 2, 6

Team = tuple[str, ...]


def teams_of(players: Sequence[str], teams: Sequence[Sequence[str]] | None) -> tuple[Team, ...]:
    """Every player's team: one who is in none plays alone. A bad set-up raises ValueError, saying why."""
    if not _is_list(players) or not all(isinstance(name, str) and name.strip() for name in players):
        raise ValueError("Give the players as a list of names, with none left blank.")
    if not FEWEST <= len(players) <= MOST:
        raise ValueError(f"GeoChallenge is for {FEWEST} to {MOST} players, not {len(players)}.")
    folded = [name.strip().casefold() for name in players]
    for name, key in zip(players, folded, strict=True):
        if folded.count(key) > 1:
            raise ValueError(tr("Two players are called {name}. Give each a name of their own.", name=name))
    if teams is not None and not (_is_list(teams) and all(_is_list(team) and team for team in teams)):
        raise ValueError("Give each team as a list of one or more of the players.")
    teamed = [name for team in teams or () for name in team]
    for name in teamed:
        if name not in players:
            raise ValueError(f"{name} is in a team but is not one of the players.")
        if teamed.count(name) > 1:
            raise ValueError(f"{name} is listed in the teams twice. Each player can be in one team.")
    everyone = (*map(tuple, teams or ()), *((name,) for name in players if name not in teamed))
    if len(everyone) < 2:
        raise ValueError(
            tr("Everybody is in one team, so there is nobody to play against. Make a second team.")
        )
    return everyone


def seated(players: Sequence[str], teams: Sequence[Team]) -> tuple[str, ...]:
    """Clockwise from the first player, with teammates apart as far as can be, and otherwise as given."""
    team = {name: members for members in teams for name in members}

    def side_by_side(order: Sequence[str]) -> int:
        return sum(team[name] == team[order[at - 1]] for at, name in enumerate(order))

    return min(((players[0], *rest) for rest in permutations(players[1:])), key=side_by_side)


def _is_list(given: object) -> bool:
    """Text is not a list of names, and a set has no order to sit in."""
    return isinstance(given, Sequence) and not isinstance(given, str)
