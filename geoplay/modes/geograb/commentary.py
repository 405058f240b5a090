"""What GeoGrab's screen says about each move, and what it asks next."""

from collections.abc import Mapping

from geoplay.atlas.maps import Map
from geoplay.atlas.places import Place, place
from geoplay.engine.game import NotCounted
from geoplay.modes.geograb.events import Claimed, Hinted, Missed, Passed, Phase, Player, Revealed
from geoplay.modes.geograb.rules import View
from geoplay.text import a_or_an, count, sentence


def known(code: str, map: Map) -> Place:
    """A place that a player named, which need not be on this map."""
    return map.places.get(code) or place(code)


def comment(event: object, view: View, names: Mapping[Player, str]) -> str:
    """One line about the first event of a move."""
    match event:
        case NotCounted(line):
            return line
        case Claimed(player, phase, code, boxed_in):
            verb = {Phase.MOVE: "takes", Phase.STEAL: "steals"}.get(phase, "wins")
            line = f"{names[player]} {verb} {known(code, view.map).the_name}"
            if boxed_in:
                return f"{line} and boxes in {count(len(boxed_in), view.map.noun)}!"
            return f"{line}! +{view.worth[code]:,}"
        case Missed(player, Phase.MOVE, _, str(said)):
            owner = names[view.owners[said]]
            return sentence(f"{known(said, view.map).the_name} already belongs to {owner}.")
        case Missed(player, Phase.QUIZ, _, said, timed_out):
            miss = "Time’s up." if timed_out else f"{names[player]} passes."
            if said:
                miss = f"It isn’t {known(said, view.map).the_name}."
            return f"{miss} {names[player.opponent]} can steal it!"
        case Passed(player, timed_out):
            line = f"Time’s up for {names[player]}." if timed_out else f"{names[player]} passes."
            return (
                f"{line} Two passes! Which {view.map.noun} is glowing?"
                if view.phase is Phase.CHOICE
                else line
            )
        case Hinted(_, _, letter, glows):
            if glows:
                return f"There it is, glowing! It starts with {letter}."
            which = f"An open {view.map.noun}" if view.phase is Phase.MOVE else "It"
            return f"{which} starts with {letter}."
    return ""


def told(card: Revealed, map: Map) -> str:
    """A fact card as one line."""
    miss = f"Not {known(card.said, map).the_name}. " if card.said else ""
    return f"{miss}That one was {map.places[card.code].the_name}."


def result(view: View, names: Mapping[Player, str]) -> str:
    lead = abs(view.scores[Player.RED] - view.scores[Player.BLUE])
    return f"{names[view.winner]} wins by {count(lead, 'point')}!" if view.winner else "It’s a draw!"


def prompt(view: View, name: str) -> str:
    """What the player on turn is asked to do."""
    noun = view.map.noun
    match view.phase:
        case Phase.QUIZ:
            return f"{name}, name the glowing {noun}"
        case Phase.STEAL:
            return f"{name}, steal the glowing {noun}"
        case Phase.CHOICE:
            return f"{name}, which {noun} is glowing?"
    return f"{name}, name {a_or_an(noun)}"
