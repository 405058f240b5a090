"""Ways of playing GeoChallenge: knowing every hand, to reach a position, and at random."""

import random
from collections.abc import Iterator, Sequence

from geoplay.atlas.places import all_states
from geoplay.engine.game import Move
from geoplay.modes.geochallenge.rules import GeoChallenge


def table(players: str, *teams: str, seed: int = 1) -> GeoChallenge:
    """A game whose players are letters: ``table("ABCD", "AC", "BD")``."""
    return GeoChallenge(list(players), [list(team) for team in teams] or None, seed)


def name(code: str) -> str:
    return all_states()[code].name


def give_the_clue(game: GeoChallenge) -> None:
    while game.phase == "choose":
        game.choose(game.options[0])


def unheld(game: GeoChallenge) -> list[str]:
    return [code for code in all_states() if not any(code in hand for hand in game.hands.values())]


def miss(game: GeoChallenge) -> None:
    give_the_clue(game)
    game.guess(name(unheld(game)[0]))


def hit(game: GeoChallenge) -> None:
    give_the_clue(game)
    game.guess(name(game.in_play[game.giver]))


def all_miss(game: GeoChallenge) -> list[str]:
    """Play out one turn with wrong guesses, and say who made them."""
    give_the_clue(game)
    giver, guessers = game.giver, []
    while game.giver == giver:
        guessers.append(game.turn)
        miss(game)
    return guessers


def take(game: GeoChallenge, holders: str) -> None:
    """Have one card guessed for each letter, in order. Every other guess is wrong."""
    for holder in holders:
        assert game.hands[holder]
        while game.giver != holder:
            all_miss(game)
        hit(game)


def draw(game: GeoChallenge, kind: str) -> None:
    """Miss until a challenge of this kind is drawn for a card that is already in play."""
    all_miss(game)
    while game.challenge.kind != kind or game.giver not in game.in_play:
        all_miss(game)


def partitions(players: Sequence[str]) -> Iterator[list[str]]:
    """Every way of dividing these letters into teams."""
    if not players:
        yield []
        return
    for teams in partitions(players[:-1]):
        yield [*teams, players[-1]]
        for at, team in enumerate(teams):
            yield [*teams[:at], team + players[-1], *teams[at + 1 :]]


def random_move(game: GeoChallenge, dice: random.Random, skill: float = 0.4) -> Move:
    """Any option; or the right guess as often as `skill` says, and otherwise any state or a pass."""
    if game.phase == "choose":
        return Move("choose", dice.choice(game.options))
    right, any_state = game.in_play[game.giver], dice.choice(list(all_states()))
    moves = [Move("guess", name(right)), Move("guess", name(any_state)), Move("pass_turn")]
    return dice.choices(moves, [skill, 0.75 * (1 - skill), 0.25 * (1 - skill)])[0]


def transcript(seed: int) -> str:
    """Every event of one whole game, and every view of it, with players who act alike for any seed."""
    game, dice = table("ABCDE", "AB", "CD", seed=seed), random.Random(0)
    views = []
    while not game.over:
        views.append(game.view(game.turn))
        game.make(random_move(game, dice))
    return repr((game.events, views))
