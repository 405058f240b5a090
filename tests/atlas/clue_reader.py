"""Reads a clue back and says whether it is true of a state, without the build's wording code."""

import re

from data.tabular import by_code, rows
from geoplay.atlas.places import all_states

COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
PLACES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
WORDS = {word: value for words in (COUNTS, PLACES) for value, word in enumerate(words, 1)}
FIGURES, SYMBOLS, STATES = (
    by_code("state_cards/figures"),
    by_code("state_cards/symbols"),
    by_code("places/states"),
)
CITY_SIZES = {(row["code"], row["city"]): int(row["population"]) for row in rows("state_cards/cities")}
CHICKENS = {"blue hen chicken", "Rhode Island Red"}


def amount(text):
    if text.endswith(" million"):
        return amount(text.removesuffix(" million").replace("a", "1")) * 1_000_000
    return WORDS.get(text) or int(re.sub(r"\D", "", text))


def within(value, phrase):
    for pattern, holds in (
        (r"between (.+) and (.+)", lambda low, high: low <= value <= high),
        (r"(?:fewer than|less than|before) (.+)", lambda limit: value < limit),
        (r"(?:more than|after) (.+)", lambda limit: value > limit),
        (r"(?:in )?(.+)", lambda exact: value == exact),
    ):
        if match := re.fullmatch(pattern, phrase):
            return holds(*map(amount, match.groups()))
    raise AssertionError(phrase)


def spelt(card, part):
    text = {"name": card.name, "capital": card.capital, "largest city": card.cities[0]}[part]
    return re.sub("[^A-Z]", "", text.upper())


def next_door(card):
    return [all_states()[code].name for code in card.neighbours]


def rank(card, measure):
    field = "area_km2" if measure == "area" else "population"
    order = sorted(all_states().values(), key=lambda state: -getattr(state, field))
    return [state.code for state in order].index(card.code) + 1


def far_west(card):
    return not set(card.time_zones) & {"Eastern", "Central", "Mountain", "Pacific"}


PART = "(name|capital|largest city)"
MEANINGS = {
    rf"Its {PART} begins with the letter (\w)": lambda c, part, x: spelt(c, part)[0] == x,
    rf"Its {PART} ends with the letter (\w)": lambda c, part, x: spelt(c, part)[-1] == x,
    rf"Its {PART} has the letter (\w) in it": lambda c, part, x: x in spelt(c, part),
    rf"Its {PART} has (\w+) letters": lambda c, part, n: len(spelt(c, part)) == amount(n),
    rf"Its {PART} has the state's own name in it": lambda c, part: spelt(c, "name") in spelt(c, part),
    r"Its name is (\w+) words? long": lambda c, n: c.name.count(" ") + 1 == amount(n),
    r"Its two-letter postal code ends with (\w)": lambda c, x: c.code[1] == x,
    r"Its capital is ([A-Z].+)": lambda c, city: c.capital == city,
    r"Its capital is also its largest city": lambda c: c.capital == c.cities[0],
    r"Its capital is one of its five largest cities, but not the largest": lambda c: (
        c.capital in c.cities[1:]
    ),
    r"Its capital is not one of its five largest cities": lambda c: c.capital not in c.cities,
    r"Its largest city is (.+)": lambda c, city: c.cities[0] == city,
    r"Its largest city had (.+) people in 2020": lambda c, n: within(CITY_SIZES[c.code, c.cities[0]], n),
    r"One of its five largest cities is (.+)": lambda c, city: city in c.cities,
    r"One of its five largest cities begins with the letter (\w)": lambda c, x: x in [n[0] for n in c.cities],
    r"Its nickname is the (.+)": lambda c, name: c.nickname == f"The {name}",
    r"Its state (bird|flower) is the (.+)": lambda c, field, name: f" {getattr(c, field)}".endswith(
        f" {name}"
    ),
    r"Its state bird is a kind of chicken": lambda c: c.bird in CHICKENS,
    r"Its state (bird|flower) is a kind of (?!chicken)(\w+)": lambda c, f, x: getattr(c, f).split()[-1] == x,
    r"Its state flower has the word “(\w+)” in its name": lambda c, word: word in c.flower.split(),
    r"Its flag is mostly (\w+)": lambda c, colour: SYMBOLS[c.code]["flag_colour"] == colour,
    r"Its flag has no colour that covers half of it": lambda c: not SYMBOLS[c.code]["flag_colour"],
    r"It (?:borders no state|touches no other state|has no state next door)": lambda c: not c.neighbours,
    r"It borders ([A-Z].+)": lambda c, name: name in next_door(c),
    r"It borders a state that begins with the letter (\w)": lambda c, x: x in [n[0] for n in next_door(c)],
    r"It borders exactly (\w+) states?": lambda c, n: len(c.neighbours) == amount(n),
    r"It is in the part of the USA that the census calls the (\w+)": lambda c, x: (
        FIGURES[c.code]["region"] == x
    ),
    r"It is on the (.+) coasts?": lambda c, seas: all(
        sea.lower() in STATES[c.code]["coast"] for sea in seas.split(" and ")
    ),
    r"It has no sea coast": lambda c: all_states()[c.code].landlocked,
    r"It touches at least one of the Great Lakes": lambda c: FIGURES[c.code]["great_lake"] == "yes",
    r"It touches none of the Great Lakes": lambda c: not FIGURES[c.code]["great_lake"],
    r"It borders another country, by land, lake or river": lambda c: bool(FIGURES[c.code]["foreign_border"]),
    r"It borders no other country": lambda c: not FIGURES[c.code]["foreign_border"],
    r"It is all in the (\w+) time zone": lambda c, zone: c.time_zones == (zone,),
    r"It is split between the (\w+) and (\w+) time zones": lambda c, *zones: c.time_zones == zones,
    r"It is (?:all in|split between) (\w+) time zones?(?:, both)? west of Pacific time": lambda c, n: (
        far_west(c) and len(c.time_zones) == amount(n)
    ),
    r"It lies in exactly (\w+) time zones?": lambda c, n: len(c.time_zones) == amount(n),
    r"It became a state (.+ \d{4})": lambda c, when: within(c.year, when),
    r"It became a state while (.+) was president": lambda c, name: c.president == name,
    r"It became a state before the first president took office": lambda c: c.year < 1789,
    r"It was ((?:between )?the .+) state to join the USA": lambda c, n: within(
        c.statehood_rank, n.replace("the ", "")
    ),
    r"It was one of the first (\w+) states": lambda c, n: c.statehood_rank <= amount(n),
    r"It was one of the last (\w+) states to join the USA": lambda c, n: c.statehood_rank > 50 - amount(n),
    r"It (?:is|was) the (?:(\w+) )?largest state by (area|population)(?: in 2020)?": lambda c, n, by: (
        rank(c, by) == amount(n or "first")
    ),
    r"It is one of the (\w+) largest states by area": lambda c, n: rank(c, "area") <= amount(n),
    r"It is one of the (\w+) smallest states by area": lambda c, n: rank(c, "area") > 50 - amount(n),
    r"It ranks (.+) by area, counting from the largest": lambda c, n: within(rank(c, "area"), n),
    r"It had (.+) people in 2020": lambda c, n: within(all_states()[c.code].population, n),
    r"It has (.+) electoral votes": lambda c, n: within(c.electoral_votes, n),
    r"It has (\w+) electoral votes or fewer": lambda c, n: c.electoral_votes <= amount(n),
    r"Its area is (.+) water": lambda c, share: within(c.water_percent, share),
}


def is_true(clue, card):
    """Fails on a sentence that has no reading, or more than one."""
    [(match, meaning)] = [
        (match, meaning)
        for pattern, meaning in MEANINGS.items()
        if (match := re.fullmatch(rf"{pattern}\.", clue))
    ]
    return meaning(card, *match.groups())
