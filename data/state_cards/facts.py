"""Each state's card, and the few other facts that clues use, from the atlas and the tables."""

from collections.abc import Mapping
from dataclasses import dataclass

from data.tabular import by_code, rows
from geoplay.atlas.places import all_states
from geoplay.atlas.state_cards import NO_PRESIDENT, StateCard


@dataclass(frozen=True)
class State:
    card: StateCard
    population: int
    city_populations: tuple[int, ...]
    region: str
    coasts: tuple[str, ...]
    great_lake: bool
    foreign_border: str
    flag_colour: str
    """The colour of more than half of the flag, if there is one."""
    land_sq_mi: int
    water_sq_mi: int


def states() -> list[State]:
    places, figures, symbols = all_states(), by_code("state_cards/figures"), by_code("state_cards/symbols")
    dates = {row["code"]: row["date"] for row in rows("places/statehood")}
    # The table's own order settles the Dakotas, which joined on the same day.
    by_statehood = sorted(dates, key=dates.__getitem__)
    area_ranks = _ranks({code: place.area_km2 for code, place in places.items()})
    population_ranks = _ranks({code: place.population for code, place in places.items()})
    found = []
    for code, place in places.items():
        row, cities = figures[code], _cities(code)
        land, water = int(row["land_sq_mi"]), int(row["water_sq_mi"])
        card = StateCard(
            code=code,
            name=place.name,
            capital=place.capital,
            nickname=symbols[code]["nickname"],
            bird=symbols[code]["bird"],
            flower=symbols[code]["flower"],
            cities=tuple(cities),
            neighbours=place.neighbours,
            time_zones=tuple(row["time_zones"].split()),
            year=int(dates[code][:4]),
            president=president_on(dates[code]),
            electoral_votes=int(row["electoral_votes"]),
            water_percent=round(100 * water / (land + water), 1),
            statehood_rank=by_statehood.index(code) + 1,
            area_rank=area_ranks[code],
            population_rank=population_ranks[code],
        )
        found.append(
            State(
                card=card,
                population=place.population,
                city_populations=tuple(cities.values()),
                region=row["region"],
                coasts=tuple(by_code("places/states")[code]["coast"].split()),
                great_lake=bool(row["great_lake"]),
                foreign_border=row["foreign_border"],
                flag_colour=symbols[code]["flag_colour"],
                land_sq_mi=land,
                water_sq_mi=water,
            )
        )
    return found


def president_on(date: str) -> str:
    so_far = [row["name"] for row in rows("state_cards/presidents") if row["took_office"] <= date]
    return so_far[-1] if so_far else NO_PRESIDENT


def _cities(code: str) -> dict[str, int]:
    sizes = {row["city"]: int(row["population"]) for row in rows("state_cards/cities") if row["code"] == code}
    return dict(sorted(sizes.items(), key=lambda city: -city[1]))


def _ranks(sizes: Mapping[str, float]) -> dict[str, int]:
    return {code: 1 + sum(other > size for other in sizes.values()) for code, size in sizes.items()}
