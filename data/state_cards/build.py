"""GeoChallenge's two decks: the state cards with their outlines, and the challenge cards with their clues."""

from dataclasses import asdict

from data.state_cards import checks, deck, facts, outlines
from data.tabular import write_json, write_phrases


def build() -> None:
    states = facts.states()
    checks.check(states)
    write_json("state-cards.json", [asdict(state.card) for state in states], readable=True)
    write_phrases("clues.json", deck.deck(states))
    write_json("state-outlines.json", outlines.outlines(), readable=True)
