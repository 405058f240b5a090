"""What can truly be said of a state on each topic, whether or not it gives the state's name away."""

from collections.abc import Callable, Iterable

from data.line_ids import range_id
from data.state_cards.facts import State
from data.tabular import rows
from geoplay.atlas import clue_wording as say
from geoplay.atlas.lines import line, term
from geoplay.atlas.place_phrases import capital_of, name_of
from geoplay.atlas.state_cards import NO_PRESIDENT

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
        **_spelling("name", letters),
        "name-length": say.name_length(len(letters)),
        "name-words": say.name_words(len(card.name.split())),
        "code-last": say.naming("code-last", card.code[-1]),
    }


def _capital(state: State) -> Sentences:
    card, letters = state.card, _letters(state.card.capital)
    size = (
        "largest" if card.capital == card.cities[0] else "large" if card.capital in card.cities else "small"
    )
    return {
        **_spelling("capital", letters),
        "capital": say.naming("capital", capital_of(card.code)),
        "capital-length": say.capital_length(len(letters)),
        "capital-size": say.plain(f"capital-{size}"),
    }


def _cities(state: State) -> Sentences:
    cities = state.card.cities
    return {
        "largest-city": say.naming("largest-city", cities[0]),
        "largest-city-first": say.letter("largest-city-first", cities[0][0]),
        "city": [say.naming("city", city) for city in cities],
        "city-first": _each_letter("city-first", (city[0] for city in cities)),
    }


def _symbols(state: State) -> Sentences:
    card, colour = state.card, state.flag_colour
    return {
        "nickname": say.naming("nickname", term("nickname", card.nickname.removeprefix("The "))),
        "bird": say.naming("bird", term("bird", card.bird)),
        "flower": say.naming("flower", term("flower", card.flower)),
        "flag": say.naming("flag", term("colour", colour)) if colour else say.plain("many-colours"),
    }


def _neighbours(state: State) -> Sentences:
    names = [name_of(code) for code in state.card.neighbours]
    if not names:
        return {
            "neighbour": say.plain("no-neighbour"),
            "neighbour-first": say.plain("none-next-door"),
            "neighbour-count": say.plain("touches-none"),
        }
    return {
        "neighbour": [say.naming("neighbour", name) for name in names],
        "neighbour-first": _each_letter("neighbour-first", (name[0] for name in names)),
        "neighbour-count": say.neighbours(len(names)),
    }


def _whereabouts(state: State) -> Sentences:
    zones = [term("time-zone", zone) for zone in state.card.time_zones]
    coasts = [term("us-coast", coast) for coast in state.coasts]
    return {
        "region": say.naming("region", term("us-region", state.region)),
        "coast": say.coasts(*coasts) if coasts else say.plain("no-coast"),
        "great-lake": say.plain("great-lake" if state.great_lake else "no-great-lake"),
        "foreign-border": say.plain("foreign-border" if state.foreign_border else "no-foreign-border"),
        "time-zones": say.time_zones(*zones),
        "time-zone-count": say.time_zone_count(len(zones)),
    }


def _history(state: State) -> Sentences:
    card = state.card
    return {
        "year": say.year(card.year),
        "president": say.plain("no-president")
        if card.president == NO_PRESIDENT
        else say.naming("president", term("president", card.president)),
        "statehood-rank": say.rank("statehood-rank", card.statehood_rank),
    }


def _sizes(state: State) -> Sentences:
    area, people = state.card.area_rank, state.card.population_rank
    return {
        "area-rank": say.rank("area-rank", area) if area > 1 else say.plain("largest"),
        "population-rank": say.rank("population-rank", people) if people > 1 else say.plain("most-people"),
        "votes": say.votes(state.card.electoral_votes),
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
        row["topic"]: line(range_id(row))
        for row in rows("state_cards/clue_ranges")
        if measures[row["topic"]] >= int(row["from"])
    }


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, name)).upper()


def _spelling(of: str, letters: str) -> Sentences:
    return {
        f"{of}-first": say.letter(f"{of}-first", letters[0]),
        f"{of}-last": say.letter(f"{of}-last", letters[-1]),
        f"{of}-letter": _each_letter(f"{of}-letter", letters),
    }


def _each_letter(topic: str, letters: Iterable[str]) -> list[str]:
    return [say.letter(topic, letter) for letter in sorted(set(letters))]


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
