"""GeoChallenge's 50 state cards. docs/state-cards.md says what each field counts."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType

from geoplay.atlas.shipped import read_json

NO_PRESIDENT = "None yet"


@dataclass(frozen=True)
class StateCard:
    code: str
    name: str
    capital: str
    nickname: str
    """With its article: "The Golden State"."""
    bird: str
    """As written in the middle of a sentence: "cactus wren", "American robin"."""
    flower: str
    """As written in the middle of a sentence."""
    cities: tuple[str, ...]
    """The five largest in the 2020 census, largest first."""
    neighbours: tuple[str, ...]
    """Codes of the bordering states."""
    time_zones: tuple[str, ...]
    """From east to west: "Eastern", "Central"."""
    year: int
    """The year of statehood."""
    president: str
    """Who held the office on the day of statehood, or "None yet"."""
    electoral_votes: int
    water_percent: float
    statehood_rank: int
    area_rank: int
    population_rank: int


@cache
def state_cards() -> Mapping[str, StateCard]:
    cards = {}
    for record in read_json("state-cards.json"):
        lists = {field: tuple(value) for field, value in record.items() if isinstance(value, list)}
        cards[record["code"]] = StateCard(**record | lists)
    return MappingProxyType(cards)


def outline(code: str) -> str:
    """A state's shape as an SVG element that takes the colour of the text, and does not name it."""
    return _outlines()[code]


@cache
def _outlines() -> dict[str, str]:
    return dict(read_json("state-outlines.json"))
