"""What GeoGrab's screen says about each move, and what it asks next."""

from collections.abc import Mapping

from geoplay.atlas.maps import Map
from geoplay.atlas.places import Place, place
from geoplay.engine.game import NotCounted
from geoplay.engine.glowing import which_is_glowing
from geoplay.modes.geograb.events import Claimed, Hinted, Missed, Passed, Phase, Player, Revealed
from geoplay.modes.geograb.rules import View
from geoplay.text import a_or_an, commas, count, screen_language, sentence, tr, translatable, trn
from geoplay.text.initials import initial
from geoplay.text.language import ENGLISH

_CLAIMS = {
    Phase.MOVE: translatable("{player} takes {name}!"),
    Phase.STEAL: translatable("{player} steals {name}!"),
    # Translators: {name} is the place that the player has won.
    Phase.QUIZ: translatable("{player} wins {name}!"),
}
#: In English for any noun, then for countries and for other places, since a noun cannot be slotted in.
_PROMPTS = {
    Phase.MOVE: (
        "{player}, name {a_noun}",
        translatable("{player}, name a country"),
        translatable("{player}, name a place"),
    ),
    Phase.QUIZ: (
        "{player}, name the glowing {noun}",
        translatable("{player}, name the glowing country"),
        translatable("{player}, name the glowing place"),
    ),
    Phase.STEAL: (
        "{player}, steal the glowing {noun}",
        translatable("{player}, steal the glowing country"),
        translatable("{player}, steal the glowing place"),
    ),
    Phase.CHOICE: (
        "{player}, which {noun} is glowing?",
        translatable("{player}, which country is glowing?"),
        translatable("{player}, which place is glowing?"),
    ),
}


def known(code: str, map: Map) -> Place:
    """A place that a player named, which need not be on this map."""
    return map.places.get(code) or place(code)


def comment(event: object, view: View, names: Mapping[Player, str]) -> str:
    """One line about the first event of a move."""
    match event:
        case NotCounted(line):
            return line
        case Claimed(player):
            return _claim(event, view, names[player])
        case Missed(player, Phase.MOVE, _, str(said)):
            owner = names[view.owners[said]]
            return sentence(
                tr("{name} already belongs to {player}.", name=_name(said, view.map), player=owner)
            )
        case Missed(player, Phase.QUIZ, _, said, timed_out):
            miss = tr("Time’s up.") if timed_out else tr("{player} passes.", player=names[player])
            if said:
                miss = tr("It isn’t {name}.", name=_name(said, view.map))
            return " ".join([miss, tr("{player} can steal it!", player=names[player.opponent])])
        case Passed(player, timed_out):
            name = names[player]
            line = (
                tr("Time’s up for {player}.", player=name)
                if timed_out
                else tr("{player} passes.", player=name)
            )
            if view.phase is not Phase.CHOICE:
                return line
            return " ".join([line, tr("Two passes!"), which_is_glowing(None, view.map)])
        case Hinted(player):
            return _hint(event, view, names[player])
    return ""


def _name(code: str, map: Map) -> str:
    return known(code, map).shown_in_sentence


def _claim(claim: Claimed, view: View, player: str) -> str:
    name, boxed = _name(claim.code, view.map), len(claim.boxed_in)
    line = tr(_CLAIMS.get(claim.phase, _CLAIMS[Phase.QUIZ]), player=player, name=name)
    if not boxed:
        return f"{line} +{commas(view.worth[claim.code])}"
    if screen_language() == ENGLISH:
        return f"{line.removesuffix('!')} and boxes in {count(boxed, view.map.noun)}!"
    return " ".join([line, trn("That boxes in {n} place!", "That boxes in {n} places!", boxed)])


def _hint(hint: Hinted, view: View, player: str) -> str:
    """Each reader gets the letter of the name that they see."""
    letter = initial(known(hint.code, view.map).shown)
    starts = tr("It starts with {letter}.", letter=letter) if letter else ""
    if hint.glows:
        return " ".join(filter(None, [tr("There it is, glowing!"), starts]))
    if not letter:
        return tr("{player} takes a hint.", player=player)
    if view.phase is not Phase.MOVE:
        return starts
    if screen_language() == ENGLISH:
        return f"An open {view.map.noun} starts with {letter}."
    # Translators: an open place is one that nobody has claimed.
    return tr("An open place starts with {letter}.", letter=letter)


def told(card: Revealed, map: Map) -> str:
    """A fact card as one line."""
    miss = [tr("Not {name}.", name=_name(card.said, map))] if card.said else []
    return " ".join([*miss, tr("That one was {name}.", name=_name(card.code, map))])


def result(view: View, names: Mapping[Player, str]) -> str:
    if not view.winner:
        return tr("It’s a draw!")
    lead = abs(view.scores[Player.RED] - view.scores[Player.BLUE])
    return trn("{player} wins by {n} point!", "{player} wins by {n} points!", lead, player=names[view.winner])


def prompt(view: View, name: str) -> str:
    """What the player on turn is asked to do."""
    noun = view.map.noun
    english, of_a_country, of_a_place = _PROMPTS.get(view.phase, _PROMPTS[Phase.MOVE])
    if screen_language() == ENGLISH:
        return english.format(player=name, noun=noun, a_noun=a_or_an(noun))
    return tr(of_a_country if noun == "country" else of_a_place, player=name)
