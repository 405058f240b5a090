"""The state cards, in the player's language."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from geoplay.atlas.lines import term, with_english
from geoplay.atlas.places import place
from geoplay.atlas.state_cards import NO_PRESIDENT, StateCard, state_cards
from geoplay.text import current_language, screen_language, trc
from geoplay.text.language import ENGLISH
from geoplay.text.phrases import shown


def shown_cards(*, in_english_too: bool) -> Mapping[str, StateCard]:
    """`in_english_too` puts the English beside the names that a clue about spelling would mean."""
    language = current_language()
    return state_cards() if language == ENGLISH else _cards(language, in_english_too)


@cache
def _cards(_language: str, in_english_too: bool) -> Mapping[str, StateCard]:
    return {code: _translated(card, in_english_too) for code, card in state_cards().items()}


def _translated(card: StateCard, in_english_too: bool) -> StateCard:
    state = place(card.code)
    name, capital = state.shown, state.shown_capital
    nickname = shown(term("nickname", card.nickname.removeprefix("The ")))
    return replace(
        card,
        name=with_english(name, card.name) if in_english_too else name,
        capital=with_english(capital, card.capital) if in_english_too else capital,
        nickname=card.nickname if screen_language() == ENGLISH else nickname,
        bird=shown(term("bird", card.bird)),
        flower=shown(term("flower", card.flower)),
        time_zones=tuple(shown(term("time-zone", zone)) for zone in card.time_zones),
        president=trc("president", "None yet")
        if card.president == NO_PRESIDENT
        else shown(term("president", card.president)),
    )
