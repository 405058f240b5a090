"""What can truly be said of a state on each topic, whether or not it gives the state's name away."""

from collections.abc import Callable, Iterable

from data.state_cards.facts import NO_PRESIDENT, State
from data.tabular import rows
from data.wording import counted, listed, ordinal, ranked
from geoplay.atlas.places import all_states
from geoplay.text import noun_for

Sentences = dict[str, str | list[str]]


def true_sentences(state: State) -> dict[str, list[str]]:
    """By topic."""
    said: dict[str, list[str]] = {}
    for subject in _SUBJECTS:
        for topic, sentences in subject(state).items():
            said[topic] = [sentences] if isinstance(sentences, str) else sentences
    return said


def _name(state: State) -> Sentences:
    card, letters = state.card, _letters(state.card.name)
    return {
        "name-first": f"Its name begins with the letter {letters[0]}.",
        "name-last": f"Its name ends with the letter {letters[-1]}.",
        "name-length": f"Its name has {counted(len(letters), 'letter')}.",
        "name-words": f"Its name is {counted(len(card.name.split()), 'word')} long.",
        "name-letter": _each("Its name has the letter {} in it.", letters),
        "code-last": f"Its two-letter postal code ends with {card.code[-1]}.",
    }


def _capital(state: State) -> Sentences:
    card, letters = state.card, _letters(state.card.capital)
    if card.capital == card.cities[0]:
        size = "is also its largest city"
    elif card.capital in card.cities:
        size = "is one of its five largest cities, but not the largest"
    else:
        size = "is not one of its five largest cities"
    return {
        "capital": f"Its capital is {card.capital}.",
        "capital-first": f"Its capital begins with the letter {letters[0]}.",
        "capital-last": f"Its capital ends with the letter {letters[-1]}.",
        "capital-length": f"Its capital has {counted(len(letters), 'letter')}.",
        "capital-letter": _each("Its capital has the letter {} in it.", letters),
        "capital-size": f"Its capital {size}.",
    }


def _cities(state: State) -> Sentences:
    cities = state.card.cities
    initials = [city[0] for city in cities]
    return {
        "largest-city": f"Its largest city is {cities[0]}.",
        "largest-city-first": f"Its largest city begins with the letter {initials[0]}.",
        "city": _each("One of its five largest cities is {}.", cities),
        "city-first": _each("One of its five largest cities begins with the letter {}.", initials),
    }


def _symbols(state: State) -> Sentences:
    card = state.card
    return {
        "nickname": f"Its nickname is the {card.nickname.removeprefix('The ')}.",
        "bird": f"Its state bird is the {card.bird}.",
        "flower": f"Its state flower is the {card.flower}.",
        "flag": f"Its flag is mostly {state.flag_colour}."
        if state.flag_colour
        else "Its flag has no colour that covers half of it.",
    }


def _neighbours(state: State) -> Sentences:
    names = [all_states()[code].name for code in state.card.neighbours]
    if not names:
        return {
            "neighbour": "It borders no state.",
            "neighbour-first": "It has no state next door.",
            "neighbour-count": "It touches no other state.",
        }
    initials = [name[0] for name in names]
    return {
        "neighbour": _each("It borders {}.", names),
        "neighbour-first": _each("It borders a state that begins with the letter {}.", initials),
        "neighbour-count": f"It borders exactly {counted(len(names), 'state')}.",
    }


def _whereabouts(state: State) -> Sentences:
    zones = state.card.time_zones
    coasts = [coast.title() for coast in state.coasts]
    return {
        "region": f"It is in the part of the USA that the census calls the {state.region}.",
        "coast": f"It is on the {listed(coasts)} {noun_for(len(coasts), 'coast')}."
        if coasts
        else "It has no sea coast.",
        "great-lake": "It touches at least one of the Great Lakes."
        if state.great_lake
        else "It touches none of the Great Lakes.",
        "foreign-border": "It borders another country, by land, lake or river."
        if state.foreign_border
        else "It borders no other country.",
        "time-zones": f"It is all in the {zones[0]} time zone."
        if len(zones) == 1
        else f"It is split between the {listed(zones)} time zones.",
        "time-zone-count": f"It lies in exactly {counted(len(zones), 'time zone')}.",
    }


def _history(state: State) -> Sentences:
    card = state.card
    return {
        "year": f"It became a state in {card.year}.",
        "president": "It became a state before the first president took office."
        if card.president == NO_PRESIDENT
        else f"It became a state while {card.president} was president.",
        "statehood-rank": f"It was the {ordinal(card.statehood_rank)} state to join the USA.",
    }


def _sizes(state: State) -> Sentences:
    card = state.card
    return {
        "area-rank": f"It is {ranked(card.area_rank, 'largest')} state by area.",
        "population-rank": f"It was {ranked(card.population_rank, 'largest')} state by population in 2020.",
        "votes": f"It has {counted(card.electoral_votes, 'electoral vote')}.",
    }


def _ranges(state: State) -> Sentences:
    card = state.card
    measures = {
        "era": card.year,
        "statehood-group": card.statehood_rank,
        "area-group": card.area_rank,
        "population-group": state.population,
        "largest-city-size": state.city_populations[0],
        "votes-group": card.electoral_votes,
        "water": card.water_percent,
    }
    # Each topic's rows run upwards, so the last one that is reached stays.
    return {
        row["topic"]: row["clue"]
        for row in rows("state_cards/clue_ranges")
        if measures[row["topic"]] >= int(row["from"])
    }


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, name)).upper()


def _each(pattern: str, values: Iterable[str]) -> list[str]:
    return [pattern.format(value) for value in sorted(set(values))]


_SUBJECTS: tuple[Callable[[State], Sentences], ...] = (
    _name,
    _capital,
    _cities,
    _symbols,
    _neighbours,
    _whereabouts,
    _history,
    _sizes,
    _ranges,
)
