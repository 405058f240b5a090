"""The sentences of GeoChallenge's clues. One about spelling means the English name, and says so elsewhere."""

from geoplay.atlas.lines import names_are_english
from geoplay.text import listed, noun_for, tr, translatable, trn
from geoplay.text.number_words import number, ordinal
from geoplay.text.phrases import phrase

_LETTERS = {
    "name-first": (
        "Its name begins with the letter {letter}.",
        translatable("Its English name begins with the letter {letter}."),
    ),
    "name-last": (
        "Its name ends with the letter {letter}.",
        translatable("Its English name ends with the letter {letter}."),
    ),
    "name-letter": (
        "Its name has the letter {letter} in it.",
        translatable("Its English name has the letter {letter} in it."),
    ),
    "capital-first": (
        "Its capital begins with the letter {letter}.",
        translatable("Its capital’s English name begins with the letter {letter}."),
    ),
    "capital-last": (
        "Its capital ends with the letter {letter}.",
        translatable("Its capital’s English name ends with the letter {letter}."),
    ),
    "capital-letter": (
        "Its capital has the letter {letter} in it.",
        translatable("Its capital’s English name has the letter {letter} in it."),
    ),
    "largest-city-first": (
        "Its largest city begins with the letter {letter}.",
        translatable("Its largest city’s English name begins with the letter {letter}."),
    ),
    "city-first": (
        "One of its five largest cities begins with the letter {letter}.",
        translatable(
            "One of its five largest cities has an English name that begins with the letter {letter}."
        ),
    ),
    "neighbour-first": (
        "It borders a state that begins with the letter {letter}.",
        translatable("It borders a state whose English name begins with the letter {letter}."),
    ),
}
#: The topics that are about how a name is spelt in English.
SPELLING = frozenset({*_LETTERS, "name-length", "name-words", "capital-length"})

_PLAIN = {
    "capital-largest": translatable("Its capital is also its largest city."),
    "capital-large": translatable("Its capital is one of its five largest cities, but not the largest."),
    "capital-small": translatable("Its capital is not one of its five largest cities."),
    "many-colours": translatable("Its flag has no colour that covers half of it."),
    "no-neighbour": translatable("It borders no state."),
    "none-next-door": translatable("It has no state next door."),
    "touches-none": translatable("It touches no other state."),
    "no-coast": translatable("It has no sea coast."),
    "great-lake": translatable("It touches at least one of the Great Lakes."),
    "no-great-lake": translatable("It touches none of the Great Lakes."),
    "foreign-border": translatable("It borders another country, by land, lake or river."),
    "no-foreign-border": translatable("It borders no other country."),
    "no-president": translatable("It became a state before the first president took office."),
    "largest": translatable("It is the largest state by area."),
    "most-people": translatable("It was the largest state by population in 2020."),
}
_NAMING = {
    "code-last": translatable("Its two-letter postal code ends with {name}."),
    "capital": translatable("Its capital is {name}."),
    "largest-city": translatable("Its largest city is {name}."),
    "city": translatable("One of its five largest cities is {name}."),
    "nickname": translatable("Its nickname is the {name}."),
    "bird": translatable("Its state bird is the {name}."),
    "flower": translatable("Its state flower is the {name}."),
    # Translators: {name} is a colour.
    "flag": translatable("Its flag is mostly {name}."),
    "neighbour": translatable("It borders {name}."),
    "region": translatable("It is in the part of the USA that the census calls the {name}."),
    "president": translatable("It became a state while {name} was president."),
}
_RANKS = {
    # Translators: {rank} is a bare figure, such as 3. Add your language's ending.
    "statehood-rank": translatable("It was the {rank} state to join the USA."),
    # Translators: {rank} is a bare figure, such as 3. Add your language's ending.
    "area-rank": translatable("It is the {rank} largest state by area."),
    # Translators: {rank} is a bare figure, such as 3. Add your language's ending.
    "population-rank": translatable("It was the {rank} largest state by population in 2020."),
}


@phrase("clue")
def plain(which: str) -> str:
    return tr(_PLAIN[which])


@phrase("clue.names")
def naming(topic: str, name: str) -> str:
    return tr(_NAMING[topic], name=name)


@phrase("clue.rank")
def rank(topic: str, rank: int) -> str:
    return tr(_RANKS[topic], rank=ordinal(rank))


@phrase("clue.letter")
def letter(topic: str, letter: str) -> str:
    english, elsewhere = _LETTERS[topic]
    return english.format(letter=letter) if names_are_english() else tr(elsewhere, letter=letter)


@phrase("clue.name-length")
def name_length(letters: int) -> str:
    if names_are_english():
        return f"Its name has {_spelt_out(letters, 'letter')}."
    return trn("Its English name has {n} letter.", "Its English name has {n} letters.", letters)


@phrase("clue.name-words")
def name_words(words: int) -> str:
    if names_are_english():
        return f"Its name is {_spelt_out(words, 'word')} long."
    return trn("Its English name is {n} word long.", "Its English name is {n} words long.", words)


@phrase("clue.capital-length")
def capital_length(letters: int) -> str:
    if names_are_english():
        return f"Its capital has {_spelt_out(letters, 'letter')}."
    return trn(
        "Its capital’s English name has {n} letter.", "Its capital’s English name has {n} letters.", letters
    )


@phrase("clue.neighbours")
def neighbours(states: int) -> str:
    return trn("It borders exactly {n} state.", "It borders exactly {n} states.", states, n=number(states))


@phrase("clue.coasts")
def coasts(*names: str) -> str:
    if len(names) == 1:
        return tr("It is on the {name} coast.", name=names[0])
    return tr("It is on the {names} coasts.", names=listed(names))


@phrase("clue.zones")
def time_zones(*names: str) -> str:
    if len(names) == 1:
        return tr("It is all in the {name} time zone.", name=names[0])
    return tr("It is split between the {names} time zones.", names=listed(names))


@phrase("clue.zone-count")
def time_zone_count(zones: int) -> str:
    return trn(
        "It lies in exactly {n} time zone.", "It lies in exactly {n} time zones.", zones, n=number(zones)
    )


@phrase("clue.year")
def year(year: int) -> str:
    return tr("It became a state in {year}.", year=year)


@phrase("clue.votes")
def votes(votes: int) -> str:
    return trn("It has {n} electoral vote.", "It has {n} electoral votes.", votes, n=number(votes))


def _spelt_out(amount: int, noun: str) -> str:
    return f"{number(amount)} {noun_for(amount, noun)}"
