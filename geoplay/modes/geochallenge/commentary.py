"""What GeoChallenge's screen says about each move, and what it asks next. None of it is secret."""

from collections.abc import Sequence

from geoplay.atlas.places import place
from geoplay.engine.game import NotCounted
from geoplay.modes.geochallenge.events import ClueGiven, GuessedRight, GuessedWrong, PutInPlay, RoundWon, View
from geoplay.text import listed


def comment(events: Sequence[object], winners: Sequence[str] = (), *, with_cards: bool = False) -> str:
    """`with_cards` also says what is otherwise read on a card."""
    lines = []
    for event in events:
        match event:
            case NotCounted(line):
                lines.append(line)
            case GuessedWrong(player, _, code):
                lines.append(f"{player} guesses {place(code).name}. No!" if code else f"{player} passes.")
            case GuessedRight(player, _, code) if with_cards:
                lines.append(f"{player} got it: {place(code).name}!")
            case RoundWon(round, team) if with_cards:
                prize = "the game" if winners else f"round {round}"
                lines.append(f"{listed(team)} {'win' if len(team) > 1 else 'wins'} {prize}!")
            case PutInPlay(giver) if event is events[-1]:
                lines.append(f"{giver} puts a card in play.")
            case ClueGiven(giver, clue):
                lines.append(f"{giver}’s clue: {clue}")
    return " ".join(lines)


def prompt(view: View, *, elsewhere: bool) -> str:
    name = view["turn"]
    if elsewhere:
        return f"{name} is thinking…"
    match view["choosing"]:
        case "card":
            return f"{name}, choose a card to play"
        case "topic":
            return f"{name}, what do you want to know?"
        case "clue":
            return f"{name}, choose a clue to give"
    return f"{name}, guess {view['giver']}’s state"
