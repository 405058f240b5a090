"""What GeoChallenge's screen says about each move, and what it asks next. None of it is secret."""

from collections.abc import Callable, Sequence

from geoplay.atlas.clues import shown_clue
from geoplay.atlas.places import place
from geoplay.engine.game import NotCounted
from geoplay.modes.geochallenge.events import ClueGiven, GuessedRight, GuessedWrong, PutInPlay, RoundWon, View
from geoplay.text import listed, tr

#: From a seat to the name that is shown for it.
Names = Callable[[str], str]


def comment(
    events: Sequence[object], winners: Sequence[str] = (), *, with_cards: bool = False, who: Names = str
) -> str:
    """`with_cards` also says what is otherwise read on a card."""
    lines = []
    for event in events:
        match event:
            case NotCounted(line):
                lines.append(line)
            case GuessedWrong(player, _, str(code)):
                lines.append(tr("{player} guesses {name}. No!", player=who(player), name=place(code).shown))
            case GuessedWrong(player):
                lines.append(tr("{player} passes.", player=who(player)))
            case GuessedRight(player, _, code) if with_cards:
                lines.append(tr("{player} got it: {name}!", player=who(player), name=place(code).shown))
            case RoundWon(round, team) if with_cards:
                lines.append(victory([*map(who, team)], None if winners else round))
            case PutInPlay(giver) if event is events[-1]:
                lines.append(tr("{player} puts a card in play.", player=who(giver)))
            case ClueGiven(giver, clue):
                lines.append(tr("{player}’s clue: {clue}", player=who(giver), clue=shown_clue(clue)))
    return " ".join(lines)


def victory(team: Sequence[str], round: int | None) -> str:
    """Of a round, or with none of the game."""
    if len(team) == 1:
        if round is None:
            return tr("{player} wins the game!", player=team[0])
        return tr("{player} wins round {round}!", player=team[0], round=round)
    if round is None:
        return tr("{players} win the game!", players=listed(team))
    return tr("{players} win round {round}!", players=listed(team), round=round)


def prompt(view: View, *, elsewhere: bool, who: Names = str) -> str:
    player = who(view["turn"])
    if elsewhere:
        return tr("{player} is thinking…", player=player)
    match view["choosing"]:
        case "card":
            return tr("{player}, choose a card to play", player=player)
        case "topic":
            return tr("{player}, what do you want to know?", player=player)
        case "clue":
            return tr("{player}, choose a clue to give", player=player)
    # Translators: {holder} is the player whose secret US state is to be guessed.
    return tr("{player}, guess {holder}’s state", player=player, holder=who(view["giver"]))
