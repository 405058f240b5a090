"""The sentence for each id of a fact. One with a rank has another for first place, whose id ends in "-1"."""

from collections.abc import Mapping

from geoplay.text import tr, translatable, trn
from geoplay.text.number_words import number

CONTINENTS = {
    "europe": translatable("Europe"),
    "asia": translatable("Asia"),
    "africa": translatable("Africa"),
    "north-america": translatable("North America"),
    "south-america": translatable("South America"),
    "oceania": translatable("Oceania"),
}

_MESSAGES = {
    "largest-1": translatable("{name} is the largest country in the world by area."),
    # Translators: {rank} is a bare figure, such as 3. Add your language's ending.
    "largest": translatable("{name} is the {rank} largest country in the world by area."),
    "smallest-1": translatable("{name} is the smallest country in the world by area."),
    # Translators: {rank} is a bare figure, such as 3. Add your language's ending.
    "smallest": translatable("{name} is the {rank} smallest country in the world by area."),
    "populous-1": translatable("{name} has the largest population in the world."),
    # Translators: {rank} is a bare figure, such as 3. Add your language's ending.
    "populous": translatable("{name} has the {rank} largest population in the world."),
    "fewest-people": translatable("{name} has fewer people than any other country."),
    "largest-landlocked": translatable("{name} is the largest country with no coast on the open sea."),
    "largest-in-1": translatable("{name} is the largest country in {continent} by area."),
    # Translators: {rank} is a bare figure, such as 3. Add your language's ending.
    "largest-in": translatable("{name} is the {rank} largest country in {continent} by area."),
    "most-people-in": translatable("{name} has more people than any other country in {continent}."),
    "smallest-in": translatable("{name} is the smallest country in {continent} by area."),
    "surrounds": translatable("{name} completely surrounds {places}."),
    # Translators: {places} is one country.
    "surrounded": translatable("{name} is completely surrounded by {places}."),
    "doubly-landlocked": translatable(
        "{name} is doubly landlocked: neither it nor any of its neighbours reaches the open sea."
    ),
    "landlocked": translatable("{name} is landlocked: it has no coast on the open sea."),
    "arctic": translatable("The Arctic Circle runs through {name}."),
    "cancer": translatable("The Tropic of Cancer runs through {name}."),
    "equator": translatable("The Equator runs through {name}."),
    "capricorn": translatable("The Tropic of Capricorn runs through {name}."),
    "equator-capricorn": translatable("The Equator and the Tropic of Capricorn run through {name}."),
    "low": translatable("No land in {name} is more than a few metres above the sea."),
    "summit": translatable("The highest point in {name} is {peak}, about {figure} metres above sea level."),
    "borders": translatable("{name} borders {places}."),
    "no-neighbour": translatable("{name} has no land border with any other country."),
    "one-neighbour": translatable("{name} has a land border with only one country: {places}."),
    # Translators: {amount} is such as “85,000” or “39 million”.
    "people": translatable("About {amount} people live in {name}."),
    # Translators: {amount} is such as “85,000” or “1.2 million”.
    "area": translatable("{name} covers about {amount} square kilometres."),
    "capital": translatable("The capital of {name} is {capital}."),
    "capital-of": translatable("{capital} is the capital of {name}."),
    "largest-state-by-area-1": translatable("{name} is the largest state by total area."),
    # Translators: {rank} is a bare figure, such as 3. Add your language's ending.
    "largest-state-by-area": translatable("{name} is the {rank} largest state by total area."),
    "largest-state-by-people-1": translatable(
        "{name} is the largest state by population, in the 2020 census."
    ),
    # Translators: {rank} is a bare figure, such as 3. Add your language's ending.
    "largest-state-by-people": translatable(
        "{name} is the {rank} largest state by population, in the 2020 census."
    ),
    "smallest-state-by-area-1": translatable("{name} is the smallest state by total area."),
    # Translators: {rank} is a bare figure, such as 3. Add your language's ending.
    "smallest-state-by-area": translatable("{name} is the {rank} smallest state by total area."),
    "smallest-state-by-people-1": translatable(
        "{name} is the smallest state by population, in the 2020 census."
    ),
    # Translators: {rank} is a bare figure, such as 3. Add your language's ending.
    "smallest-state-by-people": translatable(
        "{name} is the {rank} smallest state by population, in the 2020 census."
    ),
    "lowest-state": translatable("Every other state has higher ground than {name}."),
    "no-state-beside": translatable("{name} does not border any other state."),
    "one-state-beside": translatable("{name} borders only one other state: {places}."),
    "statehood": translatable("{name} became a state in {year}."),
    "census": translatable("The 2020 census counted about {amount} people in {name}."),
    "namesake": translatable("{name} has the same name as its capital."),
    # Translators: {choices} is one neighbouring region, or “A or B”.
    "cross": translatable("From {name} you can cross into {choices}."),
    "covers": translatable("{name} covers about {figure} km²."),
    # Translators: {name} is a plural in English, such as the Canary Islands.
    "cover": translatable("{name} cover about {figure} km²."),
    "widest-province-or-territory": translatable(
        "{name} covers about {figure} km², more than any other province or territory in {country}."
    ),
    "widest-state-or-territory": translatable(
        "{name} covers about {figure} km², more than any other state or territory in {country}."
    ),
    "widest-state": translatable("{name} covers about {figure} km², more than any other state in {country}."),
    "widest-region": translatable(
        "{name} covers about {figure} km², more than any other region in {country}."
    ),
    "widest-prefecture": translatable(
        "{name} covers about {figure} km², more than any other prefecture in {country}."
    ),
    # Translators: Of a river.
    "length": translatable("It is about {amount} km long."),
    # Translators: Of a lake, an island or another feature.
    "extent": translatable("It covers about {amount} km²."),
}


def filled(id: str, values: Mapping[str, str]) -> str:
    if "n" not in values:
        return tr(_MESSAGES[id], **values)
    count = int(values["n"])
    return _counting(id, count, {**values, "n": number(count)})


def _counting(id: str, count: int, values: Mapping[str, str]) -> str:
    match id:
        case "among-largest":
            return trn(
                "{name} is one of the {n} largest country in the world by area.",
                "{name} is one of the {n} largest countries in the world by area.",
                count,
                **values,
            )
        case "among-smallest":
            return trn(
                "{name} is one of the {n} smallest country in the world by area.",
                "{name} is one of the {n} smallest countries in the world by area.",
                count,
                **values,
            )
        case "among-populous":
            return trn(
                "{name} is one of the {n} country with the most people.",
                "{name} is one of the {n} countries with the most people.",
                count,
                **values,
            )
        case "most-neighbours":
            return trn(
                "{name} borders {n} country, and no country borders more.",
                "{name} borders {n} countries, and no country borders more.",
                count,
                **values,
            )
        case "few-neighbours":
            return trn(
                "{name} has land borders with {n} country: {places}.",
                "{name} has land borders with {n} countries: {places}.",
                count,
                **values,
            )
        case "neighbours":
            return trn(
                "{name} has land borders with {n} country.",
                "{name} has land borders with {n} countries.",
                count,
                **values,
            )
        case "most-states-beside":
            return trn(
                "{name} borders {n} state, and no state borders more.",
                "{name} borders {n} states, and no state borders more.",
                count,
                **values,
            )
        case "few-states-beside":
            return trn(
                "{name} has land borders with {n} state: {places}.",
                "{name} has land borders with {n} states: {places}.",
                count,
                **values,
            )
        case "states-beside":
            return trn(
                "{name} has land borders with {n} state.",
                "{name} has land borders with {n} states.",
                count,
                **values,
            )
    raise KeyError(id)
