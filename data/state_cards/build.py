"""GeoChallenge's two decks: the state cards with their outlines, and the challenge cards with their clues."""

from dataclasses import asdict

from data import state_cards_checks, state_cards_deck, state_cards_facts, state_cards_outlines
from data.tabular import write_json


def build() -> None:
    states = state_cards_facts.states()
    state_cards_checks.check(states)
    write_json("state-cards.json", [asdict(state.card) for state in states], readable=True)
    write_json("clues.json", state_cards_deck.deck(states), readable=True)
    write_json("state-outlines.json", state_cards_outlines.outlines(), readable=True)
